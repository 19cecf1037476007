//! Reads values from a finished solve.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use memmap2::Mmap;
use merels_engine::tables::index::{MOST_PIECES, POINTS, classify, squeeze};
use merels_engine::tables::{Value, is_solved_game, mover_and_rival};
use merels_rules::{Position, Turn};

use super::board::FEWEST_PIECES;
use super::packing::Packing;
use super::store::Store;
use super::table::Table;

/// The solved game, memory-mapped. Values are for the side to move, with no draw count.
pub(crate) struct Solution {
    game_pieces: u32,
    /// Each table with the length of its rows.
    tables: HashMap<Table, (Mmap, usize)>,
    /// By the pieces in the prey's hand.
    packings: Vec<Packing>,
}

impl Solution {
    /// Opens what `merels-lab solve` wrote to `dir`.
    pub(crate) fn open(dir: impl AsRef<Path>) -> Result<Self> {
        Self::open_tables(dir.as_ref(), MOST_PIECES, &Table::all(MOST_PIECES))
    }

    pub(super) fn open_tables(dir: &Path, game_pieces: u32, tables: &[Table]) -> Result<Self> {
        let store = Store::new(dir);
        let map = |&table: &Table| Ok((table, (store.map(table)?, table.row_bytes())));
        let packing =
            |hand| Packing::new(POINTS, &super::table::pieces_on_board(game_pieces, hand));
        let tables = tables.iter().map(map).collect::<Result<_>>()?;
        Ok(Self { game_pieces, tables, packings: (0..=game_pieces).map(packing).collect() })
    }

    /// `None` under other rules, or with hands that taking turns to place cannot produce.
    pub(crate) fn value(&self, position: &Position) -> Option<Value> {
        if !is_solved_game(position.rules()) {
            return None;
        }
        let side = position.side_to_move();
        let hands = (position.in_hand(side).into(), position.in_hand(!side).into());
        self.value_of(mover_and_rival(position), hands)
    }

    /// The legal turns that keep the position's value.
    pub(crate) fn best_turns(&self, position: &Position) -> Option<Vec<Turn>> {
        let kept = Some(-self.value(position)?);
        let mut turns = position.legal_turns();
        turns.retain(|&turn| self.value(&position.play_unchecked(turn)) == kept);
        Some(turns)
    }

    /// As [`Self::value`], from the bit sets and hands of the mover and the rival.
    pub(crate) fn value_of(&self, pieces: (u32, u32), hands: (u32, u32)) -> Option<Value> {
        let (mover, rival) = ((pieces.0, hands.0), (pieces.1, hands.1));
        Some(if pieces.0.count_ones() + hands.0 < FEWEST_PIECES {
            Value::Loss
        } else if self.hunter_wins(mover, rival, true)? {
            Value::Win
        } else if self.hunter_wins(rival, mover, false)? {
            Value::Loss
        } else {
            Value::Draw
        })
    }

    fn hunter_wins(
        &self,
        (hunter, hunter_hand): (u32, u32),
        (prey, prey_hand): (u32, u32),
        hunter_to_move: bool,
    ) -> Option<bool> {
        let (game_pieces, hunter_pieces) = (self.game_pieces, hunter.count_ones());
        let table = Table { game_pieces, hunter_pieces, hunter_hand, prey_hand, hunter_to_move };
        let (bytes, row_bytes) = self.tables.get(&table)?;
        table.prey_pieces().contains(&prey.count_ones()).then(|| {
            let (class, symmetry) = classify(hunter);
            let set = squeeze(symmetry.apply(prey), symmetry.apply(hunter));
            let place = self.packings[prey_hand as usize].place(set);
            bytes[class * row_bytes + place / 8] >> (place % 8) & 1 != 0
        })
    }
}
