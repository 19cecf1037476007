//! Opening a review, moving about in it, and leaving it.

use serde::Deserialize;

use super::{Mode, Reviewing};
use crate::replay::Replay;
use crate::{Refusal, Session};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum ReviewCommand {
    /// Reviews the game that is being replayed, or else the player's own.
    Open,
    /// Goes back to where it was opened from, and cancels any work that is left.
    Close,
    /// Shows the position after this many turns, or the last if there are fewer.
    GoTo {
        turns: usize,
    },
    Step {
        by: isize,
    },
    /// Shows what should have been played in place of the flawed turn on the board.
    ShowBetter,
    /// Takes back the flawed turn on the board, for the player to find a better one.
    TryAgain,
}

impl Session {
    pub(crate) fn review(&mut self, command: ReviewCommand) -> Result<(), Refusal> {
        match command {
            ReviewCommand::Open => self.open_review()?,
            ReviewCommand::Close => {
                let Reviewing { replay, from_replay, .. } = self.visit_mut()?;
                self.visit = from_replay.then(|| Box::new(replay.clone()) as _);
            }
            ReviewCommand::GoTo { turns } => self.visit_mut::<Reviewing>()?.go_to(turns),
            ReviewCommand::Step { by } => {
                let review = self.visit_mut::<Reviewing>()?;
                review.go_to(review.replay.shown.saturating_add_signed(by));
            }
            ReviewCommand::ShowBetter => self.visit_mut::<Reviewing>()?.take_back(Mode::Better)?,
            ReviewCommand::TryAgain => self.visit_mut::<Reviewing>()?.take_back(Mode::Trying)?,
        }
        Ok(())
    }

    fn open_review(&mut self) -> Result<(), Refusal> {
        let from_replay = self.visit.is_some();
        let replay = if from_replay {
            self.visit_mut::<Replay>()?.clone()
        } else {
            Replay::new(self.game.game().clone(), self.game.details.seating.clone(), None)
        };
        if replay.game.turns().is_empty() {
            return Err(Refusal::Unavailable);
        }
        // The review of a game that goes on shows moves that can still be played.
        if replay.game.outcome().is_none() && replay.game == *self.game.game() {
            self.game.details.hints = self.game.details.hints.saturating_add(1);
        }
        self.visit = Some(Box::new(Reviewing::new(replay, from_replay)));
        Ok(())
    }
}
