//! Back-propagation and Adam for the network of one stage.

use std::array::from_fn;

use merels_engine::network::{ACTIVE, INPUTS, LIMIT, Layer, NARROW, WIDE, Weights};
use merels_engine::tables::Value;
use merels_engine::tables::index::singles;
use multiversion::multiversion;
use rand::{Rng, RngExt};

use super::samples::Sample;

/// Most samples are soon judged almost rightly. One of those stands in for several, to save time.
const EASY_ERROR: f32 = 0.02;
const ONE_EASY_IN: usize = 8;
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.01;
/// Added to every gradient, so that the running means never become subnormal, which is slow.
const NEGLIGIBLE: f32 = 1e-12;

pub(super) struct Learner {
    weights: Weights,
    gradient: Weights,
    /// Running means of the gradient and of its square.
    mean: Weights,
    square: Weights,
}

/// The activations for one sample.
#[repr(C, align(64))]
struct Pass {
    first: [f32; WIDE],
    second: [f32; NARROW],
    third: [f32; NARROW],
    rows: [usize; ACTIVE],
    /// Of a win and of a loss.
    chances: [f32; 2],
}

fn weights_from(mut number: impl FnMut(usize) -> f32) -> Weights {
    fn layer<const IN: usize, const OUT: usize>(
        number: &mut impl FnMut(usize) -> f32,
    ) -> Layer<IN, OUT> {
        Layer { weights: from_fn(|_| from_fn(|_| number(IN))), biases: [0.0; OUT] }
    }
    let rows = (0..INPUTS).map(|_| from_fn(|_| number(16 * ACTIVE))).collect();
    Weights {
        rows,
        second: layer(&mut number),
        third: layer(&mut number),
        last: layer(&mut number),
    }
}

fn parts(weights: &mut Weights) -> [&mut [f32]; 7] {
    let Weights { rows, second, third, last } = weights;
    [
        rows.as_flattened_mut(),
        second.weights.as_flattened_mut(),
        &mut second.biases,
        third.weights.as_flattened_mut(),
        &mut third.biases,
        last.weights.as_flattened_mut(),
        &mut last.biases,
    ]
}

/// The layers after the first, ready for going forward.
type Later = (ByInput<WIDE, NARROW>, ByInput<NARROW, NARROW>, ByInput<NARROW, 2>);

fn later_layers(weights: &Weights) -> Later {
    (ByInput::new(&weights.second), ByInput::new(&weights.third), ByInput::new(&weights.last))
}

fn truth(value: Value) -> [f32; 2] {
    [Value::Win, Value::Loss].map(|result| f32::from(value == result))
}

impl Learner {
    pub(super) fn new(rng: &mut impl Rng) -> Self {
        let weights =
            weights_from(|inputs| rng.random_range(-1.0..1.0) * (6.0 / inputs as f32).sqrt());
        let zeros = weights_from(|_| 0.0);
        Self { weights, gradient: zeros.clone(), mean: zeros.clone(), square: zeros }
    }

    pub(super) fn into_weights(self) -> Weights {
        self.weights
    }

    /// One step down the cross-entropy of `batch`.
    pub(super) fn learn(&mut self, batch: &[Sample], rate: f32) {
        add_gradient(&self.weights, &mut self.gradient, batch);
        let moments = parts(&mut self.mean).into_iter().zip(parts(&mut self.square));
        let pairs = parts(&mut self.weights).into_iter().zip(parts(&mut self.gradient));
        for ((weights, gradient), (mean, square)) in pairs.zip(moments) {
            adam(weights, gradient, mean, square, rate);
        }
    }

    /// The mean cross-entropy, and the share of samples whose likeliest value is the true one.
    pub(super) fn measure(&self, samples: &[Sample]) -> (f64, f64) {
        let (mut loss, mut right) = (0.0, 0.0);
        for (sample, [win, lose]) in samples.iter().zip(chances(&self.weights, samples)) {
            let misses = [win, lose]
                .into_iter()
                .zip(truth(sample.value))
                .map(|(chance, truth)| (chance - truth).abs());
            loss -= misses.map(|miss| f64::from(1.0 - miss).max(1e-9).ln()).sum::<f64>();
            let guesses = [(win, Value::Win), (lose, Value::Loss), (1.0 - win - lose, Value::Draw)];
            let likeliest = guesses.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
            right += f64::from(likeliest.is_some_and(|(_, value)| value == sample.value));
        }
        (loss / samples.len() as f64, right / samples.len() as f64)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+fma", "x86_64+avx2+fma"))]
fn chances(weights: &Weights, samples: &[Sample]) -> Vec<[f32; 2]> {
    let (later, mut chances) = (later_layers(weights), Vec::with_capacity(samples.len()));
    for &sample in samples {
        chances.push(forward(weights, &later, sample).chances);
    }
    chances
}

#[multiversion(targets("x86_64+avx512f+avx512vl+fma", "x86_64+avx2+fma"))]
fn add_gradient(weights: &Weights, gradient: &mut Weights, batch: &[Sample]) {
    let later = later_layers(weights);
    for (index, &sample) in batch.iter().enumerate() {
        let pass = forward(weights, &later, sample);
        let truth = truth(sample.value);
        let errors = [pass.chances[0] - truth[0], pass.chances[1] - truth[1]];

        let is_easy = errors[0].abs() + errors[1].abs() < EASY_ERROR;
        if is_easy && index % ONE_EASY_IN != 0 {
            continue;
        }
        let errors = errors.map(|error| if is_easy { error * ONE_EASY_IN as f32 } else { error });
        let errors = backward(&weights.last, &mut gradient.last, &pass.third, &errors);
        let errors = backward(&weights.third, &mut gradient.third, &pass.second, &errors);
        let errors = backward(&weights.second, &mut gradient.second, &pass.first, &errors);
        for row in pass.rows {
            add_scaled(&mut gradient.rows[row], 1.0, &errors);
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+fma", "x86_64+avx2+fma"))]
fn adam(
    weights: &mut [f32],
    gradient: &mut [f32],
    mean: &mut [f32],
    square: &mut [f32],
    rate: f32,
) {
    for (((weight, gradient), mean), square) in
        weights.iter_mut().zip(gradient).zip(mean).zip(square)
    {
        let slope = std::mem::take(gradient) + NEGLIGIBLE;
        *mean += (1.0 - MOMENTUM) * (slope - *mean);
        *square += (1.0 - MEMORY) * (slope * slope - *square);
        let step = *mean / (square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight;
        *weight = (*weight - rate * step).clamp(-LIMIT, LIMIT);
    }
}

#[inline(always)]
fn forward(weights: &Weights, (second, third, last): &Later, sample: Sample) -> Pass {
    let rows = sample.inputs().rows();
    let mut first = [0.0; WIDE];
    for row in rows {
        add_scaled(&mut first, 1.0, &weights.rows[row]);
    }
    let first = activate(first);
    let second = activate(second.apply(&first));
    let third = activate(third.apply(&second));
    let chances = last.apply(&third).map(|odds| 1.0 / (1.0 + (-odds.max(-20.0)).exp()));
    Pass { first, second, third, rows, chances }
}

#[inline(always)]
fn activate<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = sum.clamp(0.0, LIMIT);
    }
    sums
}

/// A layer's weights by input, so that the many inputs that are zero can be passed over.
#[repr(C, align(64))]
struct ByInput<const IN: usize, const OUT: usize> {
    weights: [[f32; OUT]; IN],
    biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> ByInput<IN, OUT> {
    fn new(layer: &Layer<IN, OUT>) -> Self {
        Self {
            weights: from_fn(|input| from_fn(|out| layer.weights[out][input])),
            biases: layer.biases,
        }
    }

    #[inline(always)]
    fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (inputs, weights) in
            inputs.as_chunks::<NARROW>().0.iter().zip(self.weights.as_chunks::<NARROW>().0)
        {
            for index in non_zero(inputs) {
                add_scaled(&mut sums, inputs[index], &weights[index]);
            }
        }
        sums
    }
}

/// The places of those of at most 32 `numbers` that are not zero.
#[inline(always)]
fn non_zero<const N: usize>(numbers: &[f32; N]) -> impl Iterator<Item = usize> {
    let mut mask = 0;
    for (index, &number) in numbers.iter().enumerate() {
        mask |= u32::from(number != 0.0) << index;
    }
    singles(mask).map(|bit| bit.trailing_zeros() as usize % N)
}

/// Adds to `gradient` what the `errors` of a layer's outputs teach, and gives those of its inputs.
#[inline(always)]
fn backward<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    let mut input_errors = [0.0; IN];
    for out in non_zero(errors) {
        gradient.biases[out] += errors[out];
        add_scaled(&mut gradient.weights[out], errors[out], inputs);
        add_scaled(&mut input_errors, errors[out], &layer.weights[out]);
    }
    for (error, &input) in input_errors.iter_mut().zip(inputs) {
        *error = if input > 0.0 && input < LIMIT { *error } else { 0.0 };
    }
    input_errors
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
