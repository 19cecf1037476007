//! What the coach has to say during a game: a hint that was asked for, or a warning.

use merels_rules::Turn;
use serde::Serialize;

use super::advice::{Harm, Suggestion};
use super::work::{CoachFinding, CoachTask, Question};
use crate::game_text::GameText;
use crate::table::Table;

/// It speaks of the table as it stands, and is dropped when a turn is played or taken back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Counsel {
    Silent,
    SeekingHint,
    Hint {
        hint: Suggestion,
    },
    /// The turn just played is being looked at, and the computer waits.
    Checking,
    /// The computer waits until the player has taken the turn back, or stood by it.
    Warning {
        harm: Harm,
    },
}

impl Counsel {
    pub(crate) fn task(&self, table: &Table) -> Option<CoachTask> {
        let position = table.game().position();
        let question = match self {
            Self::SeekingHint => {
                Question::Hint { begun: table.pending().map(|turn| position.turn_text(turn)) }
            }
            Self::Checking => Question::LastTurn,
            _ => return None,
        };
        Some(CoachTask { game: GameText::of(table.game()), question })
    }

    pub(crate) fn from_finding(finding: CoachFinding, table: &Table) -> Self {
        let position = table.game().position();
        let counsel = match finding {
            CoachFinding::Hint { line, worth } => {
                Suggestion::of(position, &line, worth).map(|hint| Self::Hint { hint })
            }
            CoachFinding::LastTurn(verdict) if verdict.throws_game_away() => {
                Harm::of(position, &verdict).map(|harm| Self::Warning { harm })
            }
            _ => None,
        };
        counsel.unwrap_or(Self::Silent)
    }

    /// Whether it is a hint of `begun`, which may still lack a capture.
    pub(crate) fn advises(&self, begun: Turn) -> bool {
        matches!(self, Self::Hint { hint: Suggestion { played, .. } }
            if played.step == begun.step && played.captures.covers(begun.captures))
    }

    pub(crate) fn is_hint(&self) -> bool {
        matches!(self, Self::Hint { .. })
    }

    pub(crate) fn is_warning(&self) -> bool {
        matches!(self, Self::Warning { .. })
    }
}
