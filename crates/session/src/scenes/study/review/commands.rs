//! Opening a review, moving about in it, and leaving it.

use serde::Deserialize;

use super::{Mode, Reviewing};
use crate::model::Refusal;
use crate::scenes::scene::Next;
use crate::scenes::study::replay::Replay;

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

impl ReviewCommand {
    /// `beneath` is the replay from which the review was opened, if it was.
    pub(crate) fn run(
        self,
        review: &mut Reviewing,
        beneath: Option<&mut Replay>,
    ) -> Result<Next<Reviewing>, Refusal> {
        match self {
            Self::Open => return Err(Refusal::Unavailable),
            Self::Close => {
                beneath.into_iter().for_each(|replay| replay.go_to(review.replay.shown));
                return Ok(Next::Close);
            }
            Self::GoTo { turns } => review.go_to(turns),
            Self::Step { by } => review.go_to(review.replay.shown.saturating_add_signed(by)),
            Self::ShowBetter => review.take_back(Mode::Better)?,
            Self::TryAgain => review.take_back(Mode::Trying)?,
        }
        Ok(Next::Stay)
    }
}
