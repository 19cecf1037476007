//! Training positions: those that a search meets near games between fallible players.

use std::collections::HashSet;

use merels_engine::network::{Inputs, STAGES};
use merels_engine::tables::index::Symmetry;
use merels_engine::tables::{Value, mover_and_rival};
use merels_rules::{Position, Rules, Side, Turn};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;

use crate::solve::Solution;

/// Fixed, so that the samples do not depend on the number of cores.
const STREAMS: usize = 2;
/// The opening table plays these, and they are few enough to be learned by heart.
const FIRST_SAMPLED_TURN: usize = 7;
const LONGEST_GAME: usize = 90;
/// The chance in each turn that a decided game is broken off. A search cares about close calls.
const BREAK_OFF: f64 = 0.06;

/// A position with its value, in eight bytes.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// The mover's pieces and the rival's, three bytes each.
    pieces: [[u8; 3]; 2],
    hands: u8,
    pub(super) value: Value,
}

/// The bit sets and hands of the mover and the rival.
type Key = ((u32, u32), (u8, u8));

fn key(position: &Position) -> Key {
    let side = position.side_to_move();
    (mover_and_rival(position), (position.in_hand(side), position.in_hand(!side)))
}

impl Sample {
    pub(super) fn new(pieces: (u32, u32), hands: (u8, u8), value: Value) -> Self {
        let pieces =
            [pieces.0, pieces.1].map(|set| [set as u8, (set >> 8) as u8, (set >> 16) as u8]);
        Self { pieces, hands: hands.0 << 4 | hands.1, value }
    }

    fn key(self) -> Key {
        let [own, rival] = self.pieces.map(|[a, b, c]| u32::from_le_bytes([a, b, c, 0]));
        ((own, rival), (self.hands >> 4, self.hands & 15))
    }

    pub(super) fn turned(self, symmetry: Symmetry) -> Self {
        let ((own, rival), hands) = self.key();
        Self::new((symmetry.apply(own), symmetry.apply(rival)), hands, self.value)
    }

    pub(super) fn inputs(self) -> Inputs {
        let (pieces, hands) = self.key();
        Inputs::new(pieces, hands)
    }
}

/// `positions` under every symmetry of the board.
pub(super) fn images_of<'a>(positions: impl Iterator<Item = &'a Position>) -> HashSet<Key> {
    let images = |((own, rival), hands): Key| {
        Symmetry::all().map(move |symmetry| ((symmetry.apply(own), symmetry.apply(rival)), hands))
    };
    positions.map(key).flat_map(images).collect()
}

/// About `wanted` samples for each stage, none of them `barred`.
pub(super) fn collect(
    solution: &Solution,
    barred: &HashSet<Key>,
    wanted: [usize; STAGES],
    seed: u64,
) -> [Vec<Sample>; STAGES] {
    let stream = |nth: usize| {
        let wanted = wanted.map(|count| count / STREAMS);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed << 8 | nth as u64);
        let mut collector =
            Collector { solution, barred, wanted, pools: wanted.map(Vec::with_capacity) };
        while (0..STAGES).any(|stage| collector.lacks(stage)) {
            collector.play_game(&mut rng);
        }
        collector.pools
    };
    let streams: Vec<_> = (0..STREAMS).into_par_iter().map(stream).collect();
    std::array::from_fn(|stage| streams.iter().flat_map(|pools| &pools[stage]).copied().collect())
}

struct Collector<'a> {
    solution: &'a Solution,
    barred: &'a HashSet<Key>,
    wanted: [usize; STAGES],
    pools: [Vec<Sample>; STAGES],
}

impl Collector<'_> {
    fn lacks(&self, stage: usize) -> bool {
        self.pools[stage].len() < self.wanted[stage]
    }

    fn value(&self, position: &Position) -> Value {
        self.solution.value(position).expect("the solution holds all that play can reach")
    }

    fn keep(&mut self, position: &Position, value: Value) {
        let (pieces, hands) = key(position);
        let stage = Inputs::new(pieces, hands).stage();
        if self.lacks(stage)
            && position.outcome().is_none()
            && !self.barred.contains(&(pieces, hands))
        {
            self.pools[stage].push(Sample::new(pieces, hands, value));
        }
    }

    /// Each player has its own care, which keeps it from slipping, and its own greed.
    fn play_game(&mut self, rng: &mut impl Rng) {
        let players = Side::BOTH.map(|_| (rng.random_range(0.88..1.0), rng.random_range(0..6)));
        let (mut position, mut value) =
            (Position::start(Rules::default().with_draw_after(0)), Value::Draw);
        let mut turns = Vec::new();
        for number in 0..LONGEST_GAME {
            let (pieces, hands) = key(&position);
            let stage = Inputs::new(pieces, hands).stage();
            let is_wanted = (stage..STAGES).any(|later| self.lacks(later));
            if position.outcome().is_some()
                || !is_wanted
                || value != Value::Draw && rng.random_bool(BREAK_OFF)
            {
                return;
            }
            let (care, greed) = players[number % 2];
            list_shuffled(&position, &mut turns, rng);
            if number >= FIRST_SAMPLED_TURN && self.lacks(stage) {
                self.keep(&position, value);
                self.stray(position.play_unchecked(turns[turns.len() - 1]), rng);
            }
            let considered = turns.len().min(1 << greed);
            turns[..considered].sort_by_cached_key(|&turn| looks(&position.play_unchecked(turn)));
            let is_careful = rng.random_bool(care);
            let outcomes = turns.iter().map(|&turn| position.play_unchecked(turn));
            (position, value) = outcomes
                .map(|next| (next, self.value(&next)))
                .find(|&(_, after)| !is_careful || after == -value)
                .expect("some turn keeps the value");
        }
    }

    /// Follows a line of a search: any turn for one side, and a plausible answer.
    fn stray(&mut self, position: Position, rng: &mut impl Rng) {
        self.keep(&position, self.value(&position));
        let mut best = None;
        position.for_each_turn(|turn| {
            let next = position.play_unchecked(turn);
            let rank = looks(&next) + rng.random_range(0..12);
            if best.is_none_or(|(lowest, _)| rank < lowest) {
                best = Some((rank, next));
            }
        });
        if let Some((_, answer)) = best {
            self.keep(&answer, self.value(&answer));
        }
    }
}

fn list_shuffled(position: &Position, turns: &mut Vec<Turn>, rng: &mut impl Rng) {
    turns.clear();
    position.for_each_turn(|turn| turns.push(turn));
    turns.shuffle(rng);
}

/// A rough liking of the side to move for `position`: pieces, room and threats.
fn looks(position: &Position) -> i32 {
    let (board, empty, mover) = (position.board(), position.empty(), position.side_to_move());
    let worth = |side: Side, per_two: u32| {
        let pieces = position.pieces(side);
        let twos = board.line_view(pieces).open_two_count(board.line_view(empty));
        (8 * position.remaining(side) + board.slide_count(pieces, empty) + per_two * twos) as i32
    };
    worth(mover, 4) - worth(!mover, 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_image_of_a_barred_position_is_barred() {
        let position =
            Position::parse(Rules::default(), "WW./.B./.../....B./.../.../... w 7 7 0").unwrap();
        let barred = images_of([position].iter());
        let (pieces, hands) = key(&position);
        let sample = Sample::new(pieces, hands, Value::Draw);
        assert_eq!(barred, Symmetry::all().map(|symmetry| sample.turned(symmetry).key()).collect());
        assert_eq!(barred.len(), 16);
    }
}
