//! Hints and warnings in the player's own game.

use merels_rules::IllegalTurn;

use super::Match;
use super::counsel::Counsel;
use crate::model::Refusal;
use crate::work::CoachFinding;

impl Match {
    /// Whether a person may use the board now.
    pub(super) fn check_open(&self) -> Result<(), Refusal> {
        if self.counsel.is_warning() {
            return Err(Refusal::WarningOpen);
        }
        self.thinker().map_or(Ok(()), |_| Err(Refusal::ComputersTurn))
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check_open()?;
        if self.game().outcome().is_some() {
            return Err(IllegalTurn::GameOver.into());
        }
        if !self.counsel.is_hint() {
            self.counsel = Counsel::SeekingHint;
        }
        Ok(())
    }

    pub(super) fn keep_turn(&mut self) -> Result<(), Refusal> {
        self.counsel
            .is_warning()
            .then(|| self.counsel = Counsel::Silent)
            .ok_or(Refusal::Unavailable)
    }

    /// After a person has played a turn, or the first part of one.
    pub(super) fn update_counsel(&mut self, wants_warnings: bool) {
        self.counsel = match self.board.pending() {
            Some(begun) if self.counsel.advises(begun) => return,
            // A turn that the coach itself gave is never warned of.
            None if wants_warnings
                && self.game().outcome().is_none()
                && !self.game().turns().last().is_some_and(|&turn| self.counsel.advises(turn)) =>
            {
                Counsel::Checking
            }
            _ => Counsel::Silent,
        };
    }

    pub(super) fn take_counsel(&mut self, finding: CoachFinding) {
        self.counsel = Counsel::from_finding(finding, &self.board);
        if self.counsel.is_hint() {
            self.count_hint();
        }
    }
}
