//! Hands the game to the library when it ends.

use serde::{Deserialize, Serialize};

use super::Match;
use crate::model::GameText;
use crate::store::Files;
use crate::store::library::{Dated, Help, KeptGame, Library};

/// How far the game's ending has got on its way into the library.
///
/// A file says only whether it is saved there, so that after a kill it is handed over again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub(super) enum Keeping {
    #[default]
    NotYet,
    HandedOver,
    Saved,
}

impl From<bool> for Keeping {
    fn from(is_saved: bool) -> Self {
        if is_saved { Self::Saved } else { Self::NotYet }
    }
}

impl From<Keeping> for bool {
    fn from(keeping: Keeping) -> Self {
        keeping == Keeping::Saved
    }
}

impl Match {
    /// Keeps the game if it has ended. Call it before saving the game.
    pub(crate) fn update_library(&mut self, library: &mut Library, files: &mut Files) {
        if self.game().outcome().is_none() {
            (self.details.keeping, self.details.next_step) = (Keeping::NotYet, None);
        } else if self.details.keeping == Keeping::NotYet {
            library.keep(self.to_kept(), files);
            self.details.keeping = Keeping::HandedOver;
            self.details.next_step = library.next_step(&self.details.id);
        }
        if library.catch_up(files) && self.details.keeping == Keeping::HandedOver {
            self.details.keeping = Keeping::Saved;
        }
    }

    pub(crate) fn to_kept(&self) -> KeptGame {
        let details = &self.details;
        KeptGame {
            id: details.id.clone(),
            time: details.started.cast_signed(),
            dated: Dated::Exactly,
            seating: details.seating.clone(),
            game: GameText::of(self.game()),
            outcome: self.game().outcome(),
            clock: self.time_control(),
            help: Help {
                hints: details.hints,
                take_backs: details.take_backs,
                head_start: details.head_start,
            },
            occasion: Vec::new(),
        }
    }
}
