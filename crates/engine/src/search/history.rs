//! The positions that led to a node, for spotting repetition.

use merels_rules::{Game, Position};

use super::MAX_PLY;
use super::transposition::position_key;

/// The game's positions since its last placement or mill, then the line being searched.
pub(crate) struct PositionHistory {
    keys: Vec<u64>,
    root: usize,
}

impl PositionHistory {
    pub(crate) fn new(game: &Game) -> Self {
        let positions = game.positions();
        let root = usize::from(game.position().quiet_turns()).min(positions.len() - 1);
        let mut keys = vec![0; root + MAX_PLY + 1];
        for (key, position) in keys.iter_mut().zip(&positions[positions.len() - 1 - root..]) {
            *key = position_key(position);
        }
        Self { keys, root }
    }

    /// Notes that the line reaches `position` at `ply`, and counts its earlier occurrences.
    #[inline]
    pub(crate) fn enter(&mut self, position: &Position, ply: usize) -> usize {
        let (here, key) = (self.root + ply, position_key(position));
        self.keys[here] = key;
        let pairs_back = usize::from(position.quiet_turns()).min(here) / 2;
        (2..=pairs_back).filter(|pairs| self.keys[here - 2 * pairs] == key).count()
    }

    /// As [`Self::enter`]: whether the line repeats itself, or the game is drawn by repetition.
    #[inline]
    pub(crate) fn is_repetition(&mut self, position: &Position, ply: usize) -> bool {
        let occurrences = self.enter(position, ply);
        occurrences > 0 && {
            let line = &self.keys[self.root..=self.root + ply];
            line.iter().rev().step_by(2).skip(1).any(|&key| key == line[ply])
                || occurrences >= 2 && position.rules().repetition_draws
        }
    }
}
