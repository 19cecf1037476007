//! The learned evaluation: a small network in integer arithmetic, so the same on every processor.
//!
//! Only `merels-lab train` needs this module from outside the crate.

mod inputs;
mod kernel;
#[cfg(test)]
mod tests;
mod vector;

use std::borrow::Cow;

use merels_rules::Position;

pub use inputs::{ACTIVE, INPUTS, Inputs, STAGES};
use kernel::{Dense, Output, TILE, Tile};

use crate::tables::container::Format;
use crate::tables::{DataError, is_solved_game};

/// The units of the first layer.
pub const WIDE: usize = 256;
/// The units of the second layer, and of the third.
pub const NARROW: usize = 32;
/// No weight or activation goes beyond this, so no sum overflows.
pub const LIMIT: f32 = 4.0;

/// An activation of 1, and a first-layer weight of 1.
const ACTIVATION_ONE: i32 = 256;
const CEILING: i16 = LIMIT as i16 * ACTIVATION_ONE as i16;
/// A later layer's weight of 1 is `1 << WEIGHT_BITS`.
const WEIGHT_BITS: u32 = 10;
/// The score at which the chance of no win has fallen to 1/e.
pub(crate) const SCORE_UNIT: i32 = 512;
const HIGHEST_SCORE: i32 = 32 * SCORE_UNIT;

const FORMAT: Format = Format { magic: *b"MRLSNETW", version: 1 };

/// A fully connected layer as it is trained.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layer<const IN: usize, const OUT: usize> {
    /// By output, then input.
    pub weights: [[f32; IN]; OUT],
    /// By output.
    pub biases: [f32; OUT],
}

/// The network of one stage as it is trained. Each layer but the last is clamped to `0..=LIMIT`.
#[derive(Clone)]
pub struct Weights {
    /// What each of the [`INPUTS`] adds to the first layer.
    pub rows: Vec<[f32; WIDE]>,
    /// The second layer.
    pub second: Layer<WIDE, NARROW>,
    /// The third layer.
    pub third: Layer<NARROW, NARROW>,
    /// The log-odds that the side to move wins, and that it loses.
    pub last: Layer<NARROW, 2>,
}

/// The contents of `network.bin` for these weights, rounded to integers.
pub fn encode(stages: &[Weights; STAGES]) -> Vec<u8> {
    let mut payload = Vec::new();
    let mut put = |numbers: &[f32], one: i32| {
        let rounded = numbers.iter().map(|x| (x.clamp(-LIMIT, LIMIT) * one as f32).round() as i16);
        payload.extend(rounded.flat_map(i16::to_le_bytes));
    };
    for Weights { rows, second, third, last } in stages {
        put(rows.as_flattened(), ACTIVATION_ONE);
        for numbers in [
            second.weights.as_flattened(),
            &second.biases,
            third.weights.as_flattened(),
            &third.biases,
            last.weights.as_flattened(),
            &last.biases,
        ] {
            put(numbers, 1 << WEIGHT_BITS);
        }
    }
    FORMAT.seal(&payload)
}

/// The first layer's sums, or what one input adds to them.
type Row = [Tile; WIDE / TILE];

struct Stage {
    rows: Vec<Row>,
    second: Dense<{ WIDE / 2 }>,
    third: Dense<{ NARROW / 2 }>,
    last: Output,
}

/// The quantised network.
pub(crate) struct Network {
    stages: Vec<Stage>,
}

impl Network {
    pub(crate) fn open(file: Cow<'static, [u8]>) -> Result<Self, DataError> {
        const NUMBERS: usize = INPUTS * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * (NARROW + 2);
        let payload = FORMAT.open(file)?;
        if payload.len() != STAGES * NUMBERS * size_of::<i16>() {
            return Err(DataError::Malformed);
        }
        let read_stage = |bytes: &[u8]| {
            let numbers: Vec<i16> =
                bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
            let (rows, mut rest) = numbers.split_at(INPUTS * WIDE);
            Stage {
                rows: rows
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&row| bytemuck::cast::<[i16; WIDE], _>(row))
                    .collect(),
                second: Dense::take(&mut rest),
                third: Dense::take(&mut rest),
                last: Output::take(&mut rest),
            }
        };
        Ok(Self { stages: payload.chunks(payload.len() / STAGES).map(read_stage).collect() })
    }

    /// Whether it was trained for `position`, and so for all that can follow.
    pub(crate) fn covers(position: &Position) -> bool {
        let side = position.side_to_move();
        let lead = position.in_hand(side).checked_sub(position.in_hand(!side));
        is_solved_game(position.rules()) && matches!(lead, Some(0 | 1))
    }
}

/// The first layer's sums for the position that was evaluated last.
#[derive(Clone)]
struct Accumulator {
    sums: Row,
    inputs: Inputs,
}

impl Accumulator {
    fn new(stage: &Stage, inputs: Inputs) -> Self {
        let mut sums: Row = bytemuck::Zeroable::zeroed();
        for row in inputs.rows() {
            let weights: &[i16] = bytemuck::cast_slice(&stage.rows[row]);
            for (sum, &weight) in
                bytemuck::cast_slice_mut::<_, i16>(&mut sums).iter_mut().zip(weights)
            {
                *sum = sum.wrapping_add(weight);
            }
        }
        Self { sums, inputs }
    }
}

/// Evaluates the positions of one search. Each differs from the last in few lines of the board,
/// and only those are added in again.
pub(crate) struct Accumulators<'a> {
    network: &'a Network,
    /// By stage and side to move.
    by_stage: [[Option<Accumulator>; 2]; STAGES],
}

impl<'a> Accumulators<'a> {
    pub(crate) fn new(network: &'a Network) -> Self {
        Self { network, by_stage: Default::default() }
    }

    /// `ln(chance of no loss / chance of no win)` for the side to move, in [`SCORE_UNIT`]s.
    ///
    /// Near zero that is the expected result; far from zero it still tells safer wins apart.
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        let inputs = Inputs::of(position);
        let stage = &self.network.stages[inputs.stage()];
        let accumulator = self.by_stage[inputs.stage()][position.side_to_move() as usize]
            .get_or_insert_with(|| Accumulator::new(stage, inputs));
        let [win, loss] = kernel::log_odds(stage, accumulator, inputs);
        (softplus(win) - softplus(loss)).clamp(-HIGHEST_SCORE, HIGHEST_SCORE)
    }
}

/// `ln(1 + e^x)`, with both in [`SCORE_UNIT`]s.
fn softplus(x: i32) -> i32 {
    const STEP: i32 = SCORE_UNIT / 2;
    const BELOW_ZERO: [i32; 16] = [355, 243, 160, 103, 65, 40, 25, 15, 9, 6, 3, 2, 1, 1, 0, 0];
    let distance = x.abs().min(14 * STEP);
    let (index, part) = ((distance / STEP) as usize, distance % STEP);
    x.max(0) + (BELOW_ZERO[index] * (STEP - part) + BELOW_ZERO[index + 1] * part) / STEP
}
