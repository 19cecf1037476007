//! The coach's part of the background work.

use merels_engine::{Engine, Watch};
use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::review::{Review, judge_backwards};
use super::verdict::{Verdict, Worth};
use crate::game_text::GameText;

const NODES_FOR_A_HINT: u64 = 300_000;
const NODES_FOR_A_CHECK: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CoachTask {
    pub(crate) game: GameText,
    pub(super) question: Question,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Question {
    /// `begun` is the part of the turn that is already on the board.
    Hint {
        begun: Option<String>,
    },
    LastTurn,
    Review,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum CoachFinding {
    Hint { line: Vec<String>, worth: Worth },
    LastTurn(Verdict),
    Progress { percent: u8 },
    Review(Review),
}

impl CoachTask {
    /// `None` if it was cancelled, or there was nothing to answer.
    pub(crate) fn run(
        &self,
        engine: &mut Engine,
        watch: &dyn Watch,
        mut found: impl FnMut(CoachFinding),
    ) -> Option<()> {
        let game = self.game.to_game()?;
        match &self.question {
            Question::Hint { begun } => {
                let mut turns = game.legal_turns();
                if let Some(text) = begun {
                    let begun = game.rules().board().parse_turn(text)?;
                    turns.retain(|t| t.step == begun.step && t.captures.covers(begun.captures));
                }
                let hint =
                    Adviser { engine, watch, nodes: NODES_FOR_A_HINT }.hint(&game, &turns)?;
                found(CoachFinding::Hint {
                    line: hint.line_text(game.position()),
                    worth: hint.worth,
                });
            }
            Question::LastTurn => {
                let adviser = Adviser { engine, watch, nodes: NODES_FOR_A_CHECK };
                let last = game.turns().len().checked_sub(1)?;
                judge_backwards(adviser, &game, last, |it| found(CoachFinding::LastTurn(it)))?;
            }
            Question::Review => {
                let mut told = 0;
                let review = Review::of(&game, engine, watch, |done| {
                    let percent = (100 * done / game.turns().len()) as u8;
                    if std::mem::replace(&mut told, percent) != percent {
                        found(CoachFinding::Progress { percent });
                    }
                })?;
                found(CoachFinding::Review(review));
            }
        }
        Some(())
    }
}
