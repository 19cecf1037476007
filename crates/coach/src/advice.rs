//! A good turn and a bad one, as the UI shows and words them.

use merels_engine::Value;
use merels_rules::{PointSet, Position, Turn};
use serde::Serialize;

use crate::explain::{Aim, CaptureReason};
use crate::move_view::MoveView;
use crate::reason::Reason;
use crate::verdict::{Flaw, Verdict, Worth};

/// A turn to play, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    #[serde(skip)]
    pub(crate) played: Turn,
    turn: MoveView,
    reason: Option<Reason>,
    /// The points that the reason speaks of.
    rings: Vec<&'static str>,
    pub(crate) aim: Option<Aim>,
    /// Why it takes that piece.
    capture: Option<CaptureReason>,
    /// The play that is expected next.
    sequel: Vec<MoveView>,
    wins_by_force: bool,
}

impl Suggestion {
    /// `None` unless `line` starts with a legal turn.
    pub(crate) fn of(position: &Position, line: &[String], worth: Worth) -> Option<Self> {
        let mut reached = *position;
        let mut turns = line.iter().map_while(|text| {
            let turn = reached.parse_turn(text).ok()?;
            let view = MoveView::of(&reached, turn);
            reached = reached.play(turn).ok()?;
            Some((turn, view))
        });
        let (played, _) = turns.next()?;
        Some(Self {
            sequel: turns.map(|(_, view)| view).collect(),
            wins_by_force: worth.proof() == Some(Value::Win),
            ..Self::of_turn(position, played)
        })
    }

    /// What the rules alone say of `played`, which must be legal.
    pub(crate) fn of_turn(position: &Position, played: Turn) -> Self {
        let reason = Reason::of(position, played);
        let rings = reason.as_ref().map_or(PointSet::EMPTY, |reason| reason.points(position));
        Self {
            played,
            turn: MoveView::of(position, played),
            reason,
            rings: position.board().names(rings.without(played.step.to) - played.captures),
            aim: Aim::at_sight(position, played),
            capture: CaptureReason::of(position, played),
            sequel: Vec::new(),
            wins_by_force: false,
        }
    }

    /// Whether it is the turn `begun`, which may still lack a capture.
    pub fn continues(&self, begun: Turn) -> bool {
        self.played.step == begun.step && self.played.captures.covers(begun.captures)
    }
}

/// What a flawed turn costs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Harm {
    cost: Cost,
    /// The rival's best answer.
    reply: Option<Suggestion>,
}

/// The first two rest on a proof, and the last on the rules. The others are estimates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Cost {
    ForcedLoss,
    /// A forced win was there, and no longer seems to be.
    ForcedWin,
    LooksLost,
    Lead,
    Piece,
}

impl Harm {
    /// The harm of a turn that led to `after`, if it is grave enough to interrupt a game for.
    pub fn worth_a_warning(after: &Position, verdict: &Verdict) -> Option<Self> {
        Self::of(after, verdict).filter(|_| verdict.throws_game_away())
    }

    /// `after` is the position that the turn led to. `None` if the turn has no flaw.
    pub(crate) fn of(after: &Position, verdict: &Verdict) -> Option<Self> {
        let cost = match (verdict.flaw?, verdict.after.outlook()) {
            (Flaw::GaveAwayPiece, _) => Cost::Piece,
            (_, Value::Loss) if verdict.after.forced => Cost::ForcedLoss,
            (_, Value::Loss) => Cost::LooksLost,
            _ if verdict.before.forced => Cost::ForcedWin,
            _ => Cost::Lead,
        };
        let reply = Suggestion::of(after, verdict.reply.as_slice(), -verdict.after);
        Some(Self { cost, reply })
    }
}
