//! Opening a replay, moving about in it, and leaving it for a game.

use merels_rules::IllegalTurn;
use serde::Deserialize;

use super::Replay;
use crate::play::Choices;
use crate::{Refusal, Session};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum ReplayCommand {
    /// Replays the game on the table.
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

impl Session {
    pub(crate) fn replay(&mut self, command: ReplayCommand) -> Result<(), Refusal> {
        match command {
            ReplayCommand::Open => {
                let (game, seating) = (self.game.game().clone(), self.game.details.seating.clone());
                self.visit = Some(Box::new(Replay::new(game, seating, None)));
            }
            ReplayCommand::GoTo { turns } => self.visit_mut::<Replay>()?.go_to(turns),
            ReplayCommand::Step { by } => {
                let replay = self.visit_mut::<Replay>()?;
                replay.go_to(replay.shown.saturating_add_signed(by));
            }
            ReplayCommand::PlayOn { choices, replace } => {
                let game = self.visit_mut::<Replay>()?.so_far();
                if game.outcome().is_some() {
                    return Err(IllegalTurn::GameOver.into());
                }
                self.start_game(game, &choices, replace)?;
            }
        }
        Ok(())
    }
}
