//! The standard board as bit sets. Its turns are written apart from the rules crate's, so each
//! checks the other.

use anyhow::Result;
use merels_engine::tables::index::{POINTS, singles};
use merels_rules::{BySide, PointSet, Position, Rules, Setup, Side};
use rand::prelude::*;

pub(crate) const ALL_POINTS: u32 = (1 << POINTS) - 1;
/// A side flies with this many pieces, and has lost with fewer.
pub(crate) const FEWEST_PIECES: u32 = 3;

/// The sides of the three rings, then the four spokes.
pub(super) const LINES: [u32; 16] = {
    let mut lines = [0; 16];
    let mut line = 0;
    while line < 16 {
        let (ring, side) = (line as u32 / 4, line as u32 % 4);
        lines[line] = match ring {
            3 => 0x01_01_01 << (2 * side),
            _ => (0b1000_0011_u8.rotate_left(2 * side) as u32) << (8 * ring),
        };
        line += 1;
    }
    lines
};

pub(super) fn neighbours(point: u32) -> u32 {
    let along_ring = point.to_le_bytes().map(|ring| ring.rotate_left(1) | ring.rotate_right(1));
    let midpoint = point & 0x55_55_55;
    (u32::from_le_bytes(along_ring) | midpoint << 8 | midpoint >> 8) & ALL_POINTS
}

/// Those of `pieces` that stand in a mill.
pub(crate) fn in_mills(pieces: u32) -> u32 {
    LINES.into_iter().filter(|line| pieces & line == *line).fold(0, |all, line| all | line)
}

pub(crate) fn removable(pieces: u32) -> u32 {
    match pieces & !in_mills(pieces) {
        0 => pieces,
        loose => loose,
    }
}

/// Each slide or flight of `pieces` to a point not `blocked`: the pieces after it, and its target.
pub(crate) fn moves(pieces: u32, blocked: u32) -> impl Iterator<Item = (u32, u32)> {
    let flying = pieces.count_ones() == FEWEST_PIECES;
    singles(pieces).flat_map(move |from| {
        let reach = if flying { ALL_POINTS } else { neighbours(from) };
        singles(reach & !pieces & !blocked).map(move |to| (pieces ^ from | to, to))
    })
}

/// A position in which White and Black have the given pieces on the board and in hand.
pub(crate) fn random_position(
    random: &mut SmallRng,
    [white, black]: [(u32, u32); 2],
    side_to_move: Side,
) -> Result<Position> {
    let mut points: Vec<u32> = singles(ALL_POINTS).collect();
    points.shuffle(random);
    let mut take = |count| PointSet::from_bits(points.drain(..count as usize).sum());
    let mut setup = Setup::start(Rules::default());
    setup.pieces = BySide { white: take(white.0), black: take(black.0) };
    setup.in_hand = BySide { white: white.1 as u8, black: black.1 as u8 };
    setup.side_to_move = side_to_move;
    Ok(setup.position(Rules::default())?)
}
