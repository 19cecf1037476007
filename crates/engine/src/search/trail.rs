//! The positions that led to a node, for spotting repetition.

use merels_rules::{Game, Position};

use super::MAX_PLY;
use super::table::position_key;

/// The game's positions since its last placement or mill, then the line being searched.
pub(crate) struct Trail {
    keys: Vec<u64>,
    root: usize,
}

impl Trail {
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
}
