//! The file that holds the game in progress.

use serde::{Deserialize, Serialize};

use super::clock::GameClock;
use super::counsel::Counsel;
use super::undo::Undone;
use super::{Details, Match};
use crate::board::LiveBoard;
use crate::model::GameText;
use crate::store::Stored;

pub(crate) const GAME_FILE: &str = "game.json";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedMatch {
    details: Details,
    game: GameText,
    /// A turn that still waits for its capture.
    pending: Option<String>,
    clock: Option<GameClock>,
    undone: Vec<Undone>,
    /// The coach has yet to pass the last turn, or the player to stand by it.
    #[serde(default)]
    unconfirmed: bool,
}

impl Stored for SavedMatch {
    const FORMAT: u32 = 1;
}

impl Match {
    pub(crate) fn to_saved(&self) -> SavedMatch {
        let mut clock = self.clock;
        clock.iter_mut().for_each(|clock| clock.run(None));
        SavedMatch {
            details: self.details.clone(),
            game: GameText::of(self.game()),
            pending: self.pending_text(),
            clock,
            undone: self.undone.clone(),
            unconfirmed: self.counsel == Counsel::Checking || self.counsel.is_warning(),
        }
    }

    /// `None` unless all of it, down to what redo would bring back, is legal.
    pub(crate) fn restore(saved: SavedMatch) -> Option<Self> {
        let SavedMatch { details, game, pending, clock, undone, unconfirmed } = saved;
        details.seating.players[details.seating.near].is_person_here().then_some(())?;
        let mut game = Self {
            details,
            board: LiveBoard::new(game.to_game()?),
            clock,
            undone,
            counsel: Counsel::Silent,
            held: Vec::new(),
            handed_over: None,
        };
        game.notes().is_none_or(|notes| notes.fit(game.game().start())).then_some(())?;
        if let Some(text) = pending {
            let conclusion = game.board.withdraw_conclusion();
            game.thinker().is_none().then_some(())?;
            game.enter_text(&text).ok()?;
            game.board.pending()?;
            conclusion.map_or(Ok(()), |outcome| game.board.conclude(outcome)).ok()?;
        }
        if unconfirmed && !game.game().turns().is_empty() {
            game.update_counsel(true);
        }
        let redone = game.redone()?;
        game.handed_over = game.details.kept.then(|| GameText::of(&redone));
        Some(game)
    }
}
