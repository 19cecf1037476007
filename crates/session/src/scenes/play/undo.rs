//! Undo and redo.

use merels_rules::{Ending, Outcome};
use serde::{Deserialize, Serialize};

use super::Match;
use super::counsel::Counsel;
use crate::model::Refusal;

/// What one undo took back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Undone {
    /// The last may still lack its capture.
    turns: Vec<String>,
    conclusion: Option<Outcome>,
}

impl Match {
    pub(super) fn can_undo(&self) -> bool {
        self.turns_left_by_undo().is_some()
    }

    /// Undo withdraws a resignation or half a turn, or else goes back to a person's last turn.
    fn turns_left_by_undo(&self) -> Option<usize> {
        let game = self.game();
        let played = game.turns().len();
        match game.conclusion() {
            Some(outcome) => (outcome.ending != Ending::Time).then_some(played),
            None if self.board.pending().is_some() => Some(played),
            None => game.positions()[..played]
                .iter()
                .rposition(|before| self.is_person_here(before.side_to_move())),
        }
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let left = self.turns_left_by_undo().ok_or(Refusal::Unavailable)?;
        let game = self.board.game();
        let turns = game.turn_texts().skip(left).chain(self.pending_text()).collect();
        self.undone.push(Undone { turns, conclusion: game.conclusion() });
        if let Some(clock) = &mut self.clock {
            for before in &game.positions()[left..game.turns().len()] {
                clock.remove_increment(before.side_to_move());
            }
        }
        self.board.rewind(left);
        self.counsel = Counsel::Silent;
        self.details.take_backs = self.details.take_backs.saturating_add(1);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        let Undone { turns, conclusion } = self.undone.pop().ok_or(Refusal::Unavailable)?;
        // A look back that changes nothing is no take-back.
        self.details.take_backs = self.details.take_backs.saturating_sub(1);
        for text in turns {
            self.enter_text(&text)?;
        }
        conclusion.map_or(Ok(()), |outcome| self.board.conclude(outcome))
    }

    pub(super) fn pending_text(&self) -> Option<String> {
        self.board.pending().map(|turn| self.game().position().turn_text(turn))
    }

    pub(super) fn enter_text(&mut self, text: &str) -> Result<(), Refusal> {
        self.enter(self.game().rules().board().parse_turn(text).ok_or(Refusal::Unavailable)?)
    }
}
