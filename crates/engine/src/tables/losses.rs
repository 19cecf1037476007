//! The lost positions of one ending, with their distances. Blocks are decoded on first use and kept.

use std::sync::OnceLock;

use super::coder::BLOCK;
use super::grid::{Grid, Row};

const FLAG_BYTES: usize = BLOCK / 8;

/// Rows are the loser's pieces, so all that the winner can reach without a mill lies in one row.
/// A symbol is 0 where the position is not lost, or else one more than its distance.
pub(super) struct Losses {
    pub(super) grid: Grid,
    /// A flag for each position of a block, then the distances of those that are flagged.
    decoded: Vec<OnceLock<Box<[u8]>>>,
}

impl Losses {
    pub(super) fn new(grid: Grid) -> Self {
        Self { decoded: vec![OnceLock::new(); grid.filled_blocks()], grid }
    }

    /// The distance of the position, if the side with `row`'s pieces is to move and loses it.
    #[inline]
    pub(super) fn distance(&self, payload: &[u8], row: Row, winner: u32) -> Option<u8> {
        let cell = self.grid.cell(row, winner)?;
        let block = self.decoded[cell.block]
            .get_or_init(|| compact(&self.grid.decode(payload, cell, BLOCK)));
        let (flags, distances) = block.split_at(FLAG_BYTES);
        let (words, at) = (flags.as_chunks().0, cell.column % BLOCK);
        let up_to_here = u64::from_le_bytes(words[at / 64]) << (63 - at % 64);
        (up_to_here >> 63 != 0).then(|| {
            let earlier =
                words[..at / 64].iter().map(|&word| u64::from_le_bytes(word).count_ones());
            distances[(earlier.sum::<u32>() + up_to_here.count_ones() - 1) as usize]
        })
    }
}

fn compact(symbols: &[u8; BLOCK]) -> Box<[u8]> {
    let (mut block, mut length) = ([0; FLAG_BYTES + BLOCK], FLAG_BYTES);
    for (at, &symbol) in symbols.iter().enumerate() {
        block[at / 8] |= u8::from(symbol != 0) << (at % 8);
        block[length] = symbol.wrapping_sub(1);
        length += usize::from(symbol != 0);
    }
    block[..length].into()
}
