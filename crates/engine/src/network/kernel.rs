//! The network's arithmetic in vector instructions: AVX2 where the processor has it, else SSE2,
//! NEON or WebAssembly's SIMD through `wide`. Integer sums are the same in any order.

use bytemuck::cast;
use wide::{i16x8, i32x4};

use super::{
    ACTIVATION_ONE, Accumulator, CEILING, Inputs, NARROW, Row, SCORE_UNIT, Stage, WEIGHT_BITS,
};

/// What each of `OUT` outputs takes from two inputs that lie side by side.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct PairWeights<const OUT: usize>([[i16; 2]; OUT]);

/// A fully connected layer, laid out for the multiply-and-add-pairs instruction.
pub(super) struct Dense<const OUT: usize> {
    pairs: Vec<PairWeights<OUT>>,
    biases: [i32; OUT],
}

impl<const OUT: usize> Dense<OUT> {
    /// Takes its weights, by output and then input, and its biases off the front of `numbers`.
    pub(super) fn take(numbers: &mut &[i16], inputs: usize) -> Self {
        let (own, rest) = numbers.split_at((inputs + 1) * OUT);
        *numbers = rest;
        let pair = |first: usize| {
            PairWeights(std::array::from_fn(|out| {
                [0, 1].map(|nth| own[out * inputs + first + nth])
            }))
        };
        Self {
            pairs: (0..inputs).step_by(2).map(pair).collect(),
            biases: std::array::from_fn(|out| i32::from(own[inputs * OUT + out]) * ACTIVATION_ONE),
        }
    }

    /// The plain way, which serves the last layer and is the measure of the others.
    #[inline(always)]
    pub(super) fn scalar(&self, inputs: &[i16]) -> [i32; OUT] {
        let mut sums = self.biases;
        for (pair, weights) in inputs.as_chunks::<2>().0.iter().zip(&self.pairs) {
            for (sum, weights) in sums.iter_mut().zip(weights.0) {
                let [first, second] =
                    [0, 1].map(|nth| i32::from(pair[nth]) * i32::from(weights[nth]));
                *sum = sum.wrapping_add(first + second);
            }
        }
        sums
    }
}

impl Dense<NARROW> {
    #[inline(always)]
    pub(super) fn portable(&self, inputs: &[i16]) -> [i32; NARROW] {
        let mut sums: [i32x4; NARROW / 4] = cast(self.biases);
        for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(&self.pairs) {
            let pair: i16x8 = cast(i32x4::splat(cast(pair)));
            for (sum, weights) in sums.iter_mut().zip(cast::<_, [i16x8; NARROW / 4]>(weights.0)) {
                *sum += pair.dot(weights);
            }
        }
        cast(sums)
    }

    /// Most inputs are zero, so it finds the pairs that are not and multiplies only those.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[inline]
    fn avx2(&self, inputs: &[i16]) -> [i32; NARROW] {
        use std::arch::x86_64::*;

        let mut sums: [__m256i; NARROW / 8] = cast(self.biases);
        for (pairs, weights) in inputs.as_chunks::<2>().0.chunks(64).zip(self.pairs.chunks(64)) {
            let mut live = 0;
            for (nth, &eight) in pairs.as_chunks::<8>().0.iter().enumerate() {
                let positive = _mm256_cmpgt_epi32(cast(eight), _mm256_setzero_si256());
                live |= (_mm256_movemask_ps(_mm256_castsi256_ps(positive)) as u64) << (8 * nth);
            }
            while live != 0 {
                let index = live.trailing_zeros() as usize;
                live &= live - 1;
                let pair = _mm256_set1_epi32(cast(pairs[index]));
                for (sum, weights) in
                    sums.iter_mut().zip(cast::<_, [__m256i; NARROW / 8]>(weights[index].0))
                {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, weights));
                }
            }
        }
        cast(sums)
    }
}

/// Swaps one input for another. The compiler turns this loop into vector instructions.
#[inline(always)]
pub(super) fn exchange(sums: &mut Row, old: &Row, new: &Row) {
    for ((sum, old), new) in sums.0.iter_mut().zip(&old.0).zip(&new.0) {
        *sum = sum.wrapping_sub(*old).wrapping_add(*new);
    }
}

/// The log-odds of a win and of a loss, in [`SCORE_UNIT`]s.
#[inline]
pub(super) fn log_odds(stage: &Stage, accumulator: &mut Accumulator, inputs: Inputs) -> [i32; 2] {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(stage: &Stage, accumulator: &mut Accumulator, inputs: Inputs) -> [i32; 2] {
            forward(stage, accumulator, inputs, |layer, inputs| layer.avx2(inputs))
        }
        // SAFETY: the processor has AVX2, as was just checked.
        return unsafe { with_avx2(stage, accumulator, inputs) };
    }
    forward(stage, accumulator, inputs, Dense::portable)
}

#[inline(always)]
pub(super) fn forward(
    stage: &Stage,
    accumulator: &mut Accumulator,
    inputs: Inputs,
    dense: impl Fn(&Dense<NARROW>, &[i16]) -> [i32; NARROW],
) -> [i32; 2] {
    accumulator.update(stage, inputs);
    let mut first = accumulator.sums;
    for sum in &mut first.0 {
        *sum = (*sum).clamp(0, CEILING);
    }
    let second = activate(dense(&stage.second, &first.0));
    let third = activate(dense(&stage.third, &second));
    stage.last.scalar(&third).map(|sum| sum / ((ACTIVATION_ONE << WEIGHT_BITS) / SCORE_UNIT))
}

#[inline(always)]
fn activate(sums: [i32; NARROW]) -> [i16; NARROW] {
    let mut activations = [0; NARROW];
    for (activation, sum) in activations.iter_mut().zip(sums) {
        let rounded = ((sum >> (WEIGHT_BITS - 1)) + 1) >> 1;
        *activation = rounded.clamp(0, CEILING.into()) as i16;
    }
    activations
}
