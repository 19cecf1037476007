//! Opening a replay, moving about in it, and leaving it for a game.

use merels_rules::IllegalTurn;
use serde::Deserialize;

use super::Replay;
use crate::model::{Choices, Refusal};
use crate::scenes::play::Match;
use crate::scenes::scene::Next;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum ReplayCommand {
    /// Replays the game on the board.
    Open,
    /// Shows the position after this many turns, or the last if there are fewer.
    GoTo {
        turns: usize,
    },
    Step {
        by: isize,
    },
    /// Starts a game that has the turns up to the position shown.
    PlayOn {
        choices: Choices,
        replace: bool,
    },
}

impl ReplayCommand {
    /// `game` is the player's own.
    pub(crate) fn run(
        self,
        replay: Result<&mut Replay, Refusal>,
        game: &Match,
    ) -> Result<Next<Replay>, Refusal> {
        match self {
            Self::Open => return Ok(Next::Open(Replay::of(game))),
            Self::GoTo { turns } => replay?.go_to(turns),
            Self::Step { by } => {
                let replay = replay?;
                replay.go_to(replay.shown.saturating_add_signed(by));
            }
            Self::PlayOn { choices, replace } => {
                let game = replay?.so_far();
                if game.outcome().is_some() {
                    return Err(IllegalTurn::GameOver.into());
                }
                return Ok(Next::start_game(game, choices, replace));
            }
        }
        Ok(Next::Stay)
    }
}
