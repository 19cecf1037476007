//! What the network sees of a position: the pattern on each line, and the numbers of pieces.

use merels_rules::Position;

use crate::tables::mover_and_rival;

const LINES: usize = 16;
const PATTERNS: usize = 27;
/// Each side has none to nine pieces on the board, and in hand.
const COUNTS: usize = 100;

/// How many networks there are: for early placing, late placing, sliding and flying.
pub const STAGES: usize = 4;
/// How many inputs there are.
pub const INPUTS: usize = LINES * PATTERNS + 2 * COUNTS;
/// How many of them a position turns on.
pub const ACTIVE: usize = LINES + 2;

/// By ring and the pieces on it: a byte for each line, in which each point is a base-3 digit.
static DIGITS: [[u128; 256]; 3] = {
    let mut digits = [[0; 256]; 3];
    let mut entry = 0;
    while entry < 3 * 256 {
        let (ring, pieces) = (entry / 256, entry % 256);
        let mut side = 0;
        while side < 4 {
            let [before, middle, after] = [
                pieces >> ((2 * side + 7) % 8) & 1,
                pieces >> (2 * side) & 1,
                pieces >> (2 * side + 1) & 1,
            ];
            digits[ring][pieces] |= ((before + 3 * middle + 9 * after) as u128)
                << (8 * (4 * ring + side))
                | (middle as u128 * 3u128.pow(ring as u32)) << (8 * (12 + side));
            side += 1;
        }
        entry += 1;
    }
    digits
};

/// A position of the standard game, as the side to move sees it.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    /// The pattern on each line, then the pieces on the board and those in hand.
    states: [u8; ACTIVE],
    stage: u8,
}

impl Inputs {
    #[inline]
    pub(crate) fn of(position: &Position) -> Self {
        let side = position.side_to_move();
        Self::new(mover_and_rival(position), (position.in_hand(side), position.in_hand(!side)))
    }

    /// From the bit sets and hands of the mover and the rival, who have at most nine pieces each.
    #[inline]
    pub fn new(pieces: (u32, u32), hands: (u8, u8)) -> Self {
        let digits = |set: u32| -> u128 {
            DIGITS.iter().zip(set.to_le_bytes()).map(|(ring, byte)| ring[usize::from(byte)]).sum()
        };
        let on_board = (pieces.0.count_ones() as u8, pieces.1.count_ones() as u8);
        let mut states = [0; ACTIVE];
        states[..LINES].copy_from_slice(&(digits(pieces.0) + 2 * digits(pieces.1)).to_le_bytes());
        states[LINES] = 10 * on_board.0 + on_board.1;
        states[LINES + 1] = 10 * hands.0 + hands.1;
        let stage = match hands.0 + hands.1 {
            5.. => 0,
            1.. => 1,
            0 if on_board.0.min(on_board.1) > 3 => 2,
            0 => 3,
        };
        Self { states, stage }
    }

    /// Which of the [`STAGES`] evaluates it.
    #[inline]
    pub fn stage(self) -> usize {
        self.stage.into()
    }

    /// The inputs that are on, each below [`INPUTS`].
    #[inline]
    pub fn rows(self) -> [usize; ACTIVE] {
        std::array::from_fn(|slot| self.row(slot))
    }

    #[inline(always)]
    fn row(&self, slot: usize) -> usize {
        slot.min(LINES) * PATTERNS
            + slot.saturating_sub(LINES) * COUNTS
            + usize::from(self.states[slot])
    }

    /// Each input that is off in `next`, with the one that takes its place.
    #[inline(always)]
    pub(super) fn changes(self, next: Self) -> impl Iterator<Item = (usize, usize)> {
        let differs = |slot: usize| u32::from(self.states[slot] != next.states[slot]) << slot;
        // No state reaches 128, so adding 127 sets the top bit of each byte that differs. The
        // product gathers those eight bits in its top byte.
        let eight_differ = |first: usize| {
            let word = |states: [u8; ACTIVE]| {
                u64::from_le_bytes(std::array::from_fn(|at| states[first + at]))
            };
            let tops = ((word(self.states) ^ word(next.states)) + 0x7F7F_7F7F_7F7F_7F7F)
                & 0x8080_8080_8080_8080;
            ((tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32) << first
        };
        let changed = eight_differ(0) | eight_differ(8) | differs(LINES) | differs(LINES + 1);
        crate::tables::index::singles(changed).map(move |bit| {
            let slot = bit.trailing_zeros() as usize;
            (self.row(slot), next.row(slot))
        })
    }
}
