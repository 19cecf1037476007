//! Explains a rule at the moment when it begins to apply.

use merels_rules::{Phase, PointSet, Position, Side};
use serde::Serialize;

use super::LiveBoard;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum RuleNote {
    PlacingOver,
    Flying {
        side: Side,
    },
    /// A piece may be, or just was, taken from a mill because its side had no other.
    AllInMills,
    /// A piece may be, or just was, taken from a mill because these rules allow it.
    MillsUnprotected,
    TwoCaptures,
}

impl LiveBoard {
    pub(super) fn note(&self) -> Option<RuleNote> {
        let (now, positions) = (self.game.position(), self.game.positions());
        if self.game.outcome().is_some() {
            return None;
        }
        if let Some(turn) = self.pending() {
            let takes_two = turn.captures.is_empty() && now.captures_earned(turn.step) > 1;
            let from_mill = note_on_taking(now, turn.captures, now.removable(turn.captures));
            return takes_two.then_some(RuleNote::TwoCaptures).or(from_mill);
        }
        // A note lasts two turns, so that it is still there after the computer's reply.
        let earlier = &positions[positions.len().saturating_sub(3)];
        let flies = |position: &Position, side| position.phase(side) == Phase::Flying;
        let placed_all = |position: &Position| Side::BOTH.iter().all(|&s| position.in_hand(s) == 0);
        let mover = now.side_to_move();
        let flier = [mover, !mover].into_iter().find(|&s| flies(now, s) && !flies(earlier, s));
        flier
            .map(|side| RuleNote::Flying { side })
            .or((placed_all(now) && !placed_all(earlier)).then_some(RuleNote::PlacingOver))
            .or_else(|| {
                let taken = self.game.turns().last().filter(|turn| turn.captures.len() == 1)?;
                note_on_taking(&positions[positions.len() - 2], PointSet::EMPTY, taken.captures)
            })
    }
}

fn note_on_taking(position: &Position, gone: PointSet, victims: PointSet) -> Option<RuleNote> {
    let standing = position.pieces(!position.side_to_move()) - gone;
    let from_mill = !(position.board().mill_members(standing) & victims).is_empty();
    let protects = position.rules().mills_protect;
    from_mill.then_some(if protects { RuleNote::AllInMills } else { RuleNote::MillsUnprotected })
}
