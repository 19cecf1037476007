//! Commands on the game as a whole.

use merels_rules::{Ending, Game, Outcome, Side};
use serde::Deserialize;

use super::Match;
use crate::model::{Choices, Refusal};
use crate::scenes::scene::{Context, NewGame};

/// Those with `replace` are refused without it while a game is in progress.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum PlayCommand {
    NewGame {
        choices: Choices,
        replace: bool,
    },
    /// The same players and rules, with colours swapped.
    Rematch {
        replace: bool,
    },
    Undo,
    Redo,
    Resign {
        side: Side,
    },
    AgreeDraw,
    Hint,
    /// Stands by the turn that was warned of.
    KeepTurn,
    /// Stops the clock, if there is one, or lets it go on.
    Pause {
        paused: bool,
    },
}

impl PlayCommand {
    /// `has_board` is false while another scene is open over the game.
    pub(crate) fn run(
        self,
        game: &mut Match,
        has_board: bool,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        match self {
            Self::NewGame { choices, replace } => {
                let new_game =
                    NewGame { game: Game::new(choices.rules), choices: choices.clone(), replace };
                game.start(new_game, context)?;
                context.settings.remember(choices);
                Ok(())
            }
            Self::Pause { paused } => {
                game.pause(paused);
                Ok(())
            }
            _ if !has_board => Err(Refusal::Unavailable),
            Self::Rematch { replace } => game.rematch(replace, context),
            Self::Undo => game.undo(),
            Self::Hint => game.ask_for_hint(),
            Self::KeepTurn => game.keep_turn(),
            Self::Redo => game.redo(),
            Self::Resign { side } if game.is_person_here(side) => {
                game.conclude(Outcome::win(!side, Ending::Resignation))
            }
            Self::AgreeDraw if game.is_between_friends() => {
                game.conclude(Outcome::draw(Ending::Agreement))
            }
            Self::Resign { .. } | Self::AgreeDraw => Err(Refusal::Unavailable),
        }
    }
}

impl Match {
    /// Puts a new game in this one's place.
    pub(crate) fn start(&mut self, new: NewGame, context: &mut Context) -> Result<(), Refusal> {
        new.choices.check()?;
        self.check_replaceable(new.replace)?;
        let Context { library, files, rng, .. } = context;
        let seating = new.choices.seating(|| library.ladder(files).match_me, rng);
        *self = Self::new(new.game, seating, new.choices.time_control(), context);
        Ok(())
    }

    fn rematch(&mut self, replace: bool, context: &mut Context) -> Result<(), Refusal> {
        self.check_replaceable(replace)?;
        let game = Game::from_position(*self.game().start());
        *self = Self::new(game, self.seating().swapped(), self.time_control(), context);
        Ok(())
    }

    fn check_replaceable(&self, replace: bool) -> Result<(), Refusal> {
        if self.in_progress() && !replace { Err(Refusal::GameInProgress) } else { Ok(()) }
    }
}
