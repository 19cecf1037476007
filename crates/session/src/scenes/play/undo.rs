//! Undo and redo.

use merels_rules::{Ending, Game, Outcome};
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
        let conclusion = self.board.withdraw_conclusion();
        let turns = if conclusion.is_some() { Vec::new() } else { self.take_back_to(left) };
        self.undone.push(Undone { turns, conclusion });
        self.counsel = Counsel::Silent;
        self.held.clear();
        self.details.take_backs = self.details.take_backs.saturating_add(1);
        Ok(())
    }

    /// Leaves the first `left` turns, and returns the others.
    fn take_back_to(&mut self, left: usize) -> Vec<String> {
        let game = self.board.game();
        let turns = game.turn_texts().skip(left).chain(self.pending_text()).collect();
        if let Some(clock) = &mut self.clock {
            for before in &game.positions()[left..game.turns().len()] {
                clock.remove_increment(before.side_to_move());
            }
        }
        self.board.rewind(left);
        turns
    }

    /// The game as it stands once all that was undone is redone; `None` if any of that is illegal.
    pub(super) fn redone(&self) -> Option<Game> {
        let mut trial = self.clone();
        while !trial.undone.is_empty() {
            trial.redo().ok()?;
        }
        Some(trial.game().clone())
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
