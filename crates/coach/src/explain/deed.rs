//! What one turn of a line does, for its caption.

use merels_rules::{Phase, PointSet, Position, Turn};
use serde::Serialize;

use crate::measure::slides;
use crate::reason::{Reason, closing_points, threats};

/// A fact about a turn, by the rules alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Deed {
    /// It closes a mill, and takes a piece.
    Takes,
    /// It closes a mill that takes nothing, as where the first one wins.
    ClosesMill,
    ShutsIn,
    OnlyMove,
    Blocks,
    /// It blocks one mill, and another can still be closed.
    BlocksOne,
    /// A mill is threatened, and no turn stops it.
    CannotStop,
    ThreatensTwo,
    OpensMill,
    Traps,
    Threatens,
    /// It leaves the rival fewer slides.
    Squeezes,
    Places,
    Moves,
    /// It leaves a threat standing that another turn stops. This and the next three are faults.
    IgnoresThreat,
    /// It leaves the point on which the rival then closes a mill.
    Unblocks,
    /// Taking another piece would have left the rival no mill to close.
    TakesWrongPiece,
    /// It leaves a point that the rival takes at once.
    GivesWay,
}

impl Deed {
    /// What `turn` does, and the points that show it.
    pub(super) fn of(position: &Position, turn: Turn) -> (Self, PointSet) {
        let (after, rival) = (position.play_unchecked(turn), !position.side_to_move());
        let (still_open, landing) = (closing_points(&after), PointSet::from(turn.step.to));
        if !turn.captures.is_empty() {
            return (Self::Takes, turn.captures);
        }
        if position.mills_closed(turn.step) > 0 {
            return (Self::ClosesMill, landing);
        }
        let reason = Reason::of(position, turn);
        let rings = reason.as_ref().map_or(PointSet::EMPTY, |reason| reason.points(position));
        match reason {
            Some(Reason::WinsByBlocking) => (Self::ShutsIn, after.pieces(rival)),
            Some(Reason::OnlyMove) => (Self::OnlyMove, still_open),
            Some(Reason::BlocksMill { .. }) if !still_open.is_empty() => {
                (Self::BlocksOne, still_open)
            }
            Some(Reason::BlocksMill { .. }) if threats(&after).len() > 1 => {
                (Self::ThreatensTwo, threats(&after))
            }
            Some(Reason::BlocksMill { .. }) => (Self::Blocks, landing),
            _ if !threats(position).is_empty() && !can_stop_mills(position) => {
                (Self::CannotStop, still_open)
            }
            Some(Reason::ThreatensTwo { .. }) => (Self::ThreatensTwo, rings),
            Some(Reason::OpensMill) => (Self::OpensMill, turn.step.from.into()),
            _ if !new_threats(position, &after).is_empty() => {
                (Self::Threatens, new_threats(position, &after))
            }
            Some(Reason::TrapsPiece { .. }) => (Self::Traps, rings),
            _ if squeezes(position, &after) => (Self::Squeezes, PointSet::EMPTY),
            _ if turn.step.from.is_none() => (Self::Places, PointSet::EMPTY),
            _ => (Self::Moves, PointSet::EMPTY),
        }
    }

    /// What is plainly wrong with `turn`, given the rival's `answer`.
    pub(super) fn fault(position: &Position, turn: Turn, answer: Turn) -> Option<(Self, PointSet)> {
        let (after, target) = (position.play_unchecked(turn), answer.step.to);
        let closes = after.mills_closed(answer.step) > 0;
        let is_safe = |other| closing_points(&position.play_unchecked(other)).is_empty();
        let mut same_step = position.legal_turns().into_iter().filter(|it| it.step == turn.step);
        let deed = if closes && same_step.any(is_safe) {
            Self::TakesWrongPiece
        } else if !turn.captures.is_empty() {
            return None;
        } else if turn.step.from == Some(target) {
            if closes { Self::Unblocks } else { Self::GivesWay }
        } else if closes && threats(position).contains(target) && can_stop_mills(position) {
            Self::IgnoresThreat
        } else {
            return None;
        };
        Some((deed, target.into()))
    }
}

/// Whether the side to move has a turn after which the rival can close no mill.
pub(crate) fn can_stop_mills(position: &Position) -> bool {
    position
        .legal_turns()
        .into_iter()
        .any(|turn| closing_points(&position.play_unchecked(turn)).is_empty())
}

fn new_threats(before: &Position, after: &Position) -> PointSet {
    threats(after) - closing_points(before)
}

/// Whether the turn that led to `after` left fewer slides to a rival that has to slide.
pub(super) fn squeezes(before: &Position, after: &Position) -> bool {
    let rival = after.side_to_move();
    after.phase(rival) == Phase::Sliding && slides(after, rival) < slides(before, rival)
}
