//! A turn by the names of its points.

use merels_rules::{Position, Side, Turn};
use serde::Serialize;

/// A turn by the names of its points, so that it can be shown without knowing the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct MoveView {
    text: String,
    side: Side,
    from: Option<&'static str>,
    to: &'static str,
    captures: Vec<&'static str>,
}

impl MoveView {
    /// `turn` as it is played from `position`. It may still lack its capture.
    pub fn of(position: &Position, turn: Turn) -> Self {
        let board = position.board();
        Self {
            text: position.turn_text(turn),
            side: position.side_to_move(),
            from: turn.step.from.map(|from| board.name(from)),
            to: board.name(turn.step.to),
            captures: board.names(turn.captures),
        }
    }
}
