//! The side lines and comments that Study has added to the player's own game.

use super::Match;
use crate::model::{GameText, Notes};
use crate::store::Files;
use crate::store::library::{KeptGame, Library};

impl Match {
    pub(crate) fn notes(&self) -> Option<&Notes> {
        self.details.notes.as_ref()
    }

    pub(crate) fn set_notes(&mut self, notes: Option<Notes>) {
        self.details.notes = notes;
    }

    /// Whether `kept` is this game, though perhaps with more or fewer turns.
    pub(crate) fn is_copied_by(&self, kept: &KeptGame) -> bool {
        kept.id == self.details.id && kept.game.starts_like(&GameText::of(self.game()))
    }

    /// Takes over what an import has added to this game's copy in the library.
    pub(crate) fn adopt_notes(&mut self, library: &mut Library, files: &mut Files) {
        let copy = library.find(&self.details.id, files).filter(|kept| self.is_copied_by(kept));
        if let Some(notes) = copy.and_then(|kept| kept.notes) {
            self.details.notes = Notes::joined(self.notes(), Some(&notes), self.game());
        }
    }
}
