//! Commands on the game as a whole.

use merels_rules::{Ending, Game, Outcome, Side};
use serde::Deserialize;

use super::{Choices, Match};
use crate::table::Seating;
use crate::{Refusal, Session};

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
}

impl Session {
    pub(crate) fn play(&mut self, command: PlayCommand) -> Result<(), Refusal> {
        let game = &mut self.game;
        match command {
            PlayCommand::NewGame { choices, replace } => {
                self.start_game(Game::new(choices.rules), &choices, replace)?;
                self.services.settings.last_choices = choices;
                Ok(())
            }
            _ if self.visit.is_some() => Err(Refusal::Unavailable),
            PlayCommand::Rematch { replace } => self.rematch(replace),
            PlayCommand::Undo => game.undo(),
            PlayCommand::Hint => game.ask_for_hint(),
            PlayCommand::KeepTurn => game.keep_turn(),
            PlayCommand::Redo => game.redo(),
            PlayCommand::Resign { side } if game.details.seating.level(side).is_none() => {
                game.conclude(Outcome::win(!side, Ending::Resignation))
            }
            PlayCommand::AgreeDraw if game.is_between_friends() => {
                game.conclude(Outcome::draw(Ending::Agreement))
            }
            PlayCommand::Resign { .. } | PlayCommand::AgreeDraw => Err(Refusal::Unavailable),
        }
    }

    /// Plays on from `game`, with the players of `choices`, and brings that to the table.
    pub(crate) fn start_game(
        &mut self,
        game: Game,
        choices: &Choices,
        replace: bool,
    ) -> Result<(), Refusal> {
        choices.check()?;
        self.check_replaceable(replace)?;
        let seating = choices.seating(&mut self.services.rng);
        self.game = Match::new(game, seating, choices.time_control(), &mut self.services);
        self.visit = None;
        Ok(())
    }

    fn rematch(&mut self, replace: bool) -> Result<(), Refusal> {
        self.check_replaceable(replace)?;
        let Seating { players, near } = &self.game.details.seating;
        let swapped = Seating::new(!*near, &players[*near], &players[!*near]);
        let start = *self.game.game().start();
        let control = self.game.time_control();
        self.game = Match::new(Game::from_position(start), swapped, control, &mut self.services);
        Ok(())
    }

    fn check_replaceable(&self, replace: bool) -> Result<(), Refusal> {
        if self.game.in_progress() && !replace { Err(Refusal::GameInProgress) } else { Ok(()) }
    }
}
