//! The boards as data: their points, and the strokes that one would draw them with.

use super::Board;

/// A straight stroke through two or three points. A stroke through three is a mill line.
pub(super) type Stroke = &'static [&'static str];

#[rustfmt::skip]
const NINE_POINTS: &[&str] = &[
    "d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5",
    "d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6",
    "d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7",
];
#[rustfmt::skip]
const NINE_STROKES: &[Stroke] = &[
    &["a7", "d7", "g7"], &["g7", "g4", "g1"], &["a1", "d1", "g1"], &["a7", "a4", "a1"],
    &["b6", "d6", "f6"], &["f6", "f4", "f2"], &["b2", "d2", "f2"], &["b6", "b4", "b2"],
    &["c5", "d5", "e5"], &["e5", "e4", "e3"], &["c3", "d3", "e3"], &["c5", "c4", "c3"],
    &["d7", "d6", "d5"], &["e4", "f4", "g4"], &["d3", "d2", "d1"], &["a4", "b4", "c4"],
];
#[rustfmt::skip]
const NINE_DIAGONALS: &[Stroke] = &[
    &["a7", "b6", "c5"], &["g7", "f6", "e5"], &["g1", "f2", "e3"], &["a1", "b2", "c3"],
];

#[rustfmt::skip]
const SIX_POINTS: &[&str] = &[
    "c4", "d4", "d3", "d2", "c2", "b2", "b3", "b4",
    "c5", "e5", "e3", "e1", "c1", "a1", "a3", "a5",
];
#[rustfmt::skip]
const SIX_STROKES: &[Stroke] = &[
    &["a5", "c5", "e5"], &["e5", "e3", "e1"], &["a1", "c1", "e1"], &["a5", "a3", "a1"],
    &["b4", "c4", "d4"], &["d4", "d3", "d2"], &["b2", "c2", "d2"], &["b4", "b3", "b2"],
    &["c5", "c4"], &["d3", "e3"], &["c2", "c1"], &["a3", "b3"],
];
const SIX_DIAGONALS: &[Stroke] = &[&["a5", "b4"], &["e5", "d4"], &["e1", "d2"], &["a1", "b2"]];

const THREE_POINTS: &[&str] = &["b3", "c3", "c2", "c1", "b1", "a1", "a2", "a3", "b2"];
#[rustfmt::skip]
const THREE_STROKES: &[Stroke] = &[
    &["a3", "b3", "c3"], &["a2", "b2", "c2"], &["a1", "b1", "c1"],
    &["a3", "a2", "a1"], &["b3", "b2", "b1"], &["c3", "c2", "c1"],
];
const THREE_DIAGONALS: &[Stroke] = &[&["a3", "b2", "c1"], &["a1", "b2", "c3"]];

/// A board without diagonals, then with them.
pub(crate) type BoardPair = [Board; 2];

const fn pair(
    points: &'static [&'static str],
    strokes: &[Stroke],
    diagonals: &[Stroke],
) -> BoardPair {
    [Board::build(points, &[strokes]), Board::build(points, &[strokes, diagonals])]
}

pub(crate) static NINE: BoardPair = pair(NINE_POINTS, NINE_STROKES, NINE_DIAGONALS);
pub(crate) static SIX: BoardPair = pair(SIX_POINTS, SIX_STROKES, SIX_DIAGONALS);
pub(crate) static THREE: BoardPair = pair(THREE_POINTS, THREE_STROKES, THREE_DIAGONALS);
