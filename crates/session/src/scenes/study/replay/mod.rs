//! Steps through a game: the one on the board, or a kept one.

mod commands;

use merels_coach::MoveView;
use merels_rules::{Game, Outcome};
use serde::Serialize;

pub(crate) use self::commands::ReplayCommand;
use crate::board::{BoardView, Gesture, LiveBoard};
use crate::model::{Refusal, Seating};
use crate::scenes::play::Match;
use crate::scenes::scene::{Context, Scene};

#[derive(Clone)]
pub(crate) struct Replay {
    pub(crate) game: Game,
    pub(crate) seating: Seating,
    /// The game's id in the library, if that is where it comes from.
    kept: Option<String>,
    /// How many of the turns are on the board.
    pub(crate) shown: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReplayView {
    /// Those of the whole game. The board has only those up to the position shown.
    moves: Vec<MoveView>,
    outcome: Option<Outcome>,
    kept: Option<String>,
    can_play_on: bool,
}

impl Replay {
    /// It opens on the last position.
    pub(crate) fn new(game: Game, seating: Seating, kept: Option<String>) -> Self {
        Self { shown: game.turns().len(), game, seating, kept }
    }

    /// A replay of the player's own game.
    pub(crate) fn of(game: &Match) -> Self {
        Self::new(game.game().clone(), game.seating().clone(), None)
    }

    pub(crate) fn moves(&self) -> Vec<MoveView> {
        let history = self.game.positions().iter().zip(self.game.turns());
        history.map(|(before, &turn)| MoveView::of(before, turn)).collect()
    }

    pub(crate) fn go_to(&mut self, turns: usize) {
        self.shown = turns.min(self.game.turns().len());
    }

    /// The game up to the position shown, without any resignation or the like.
    fn so_far(&self) -> Game {
        let mut game = self.game.clone();
        game.truncate(self.shown);
        game
    }

    pub(crate) fn view(&self) -> ReplayView {
        ReplayView {
            moves: self.moves(),
            outcome: self.game.outcome(),
            kept: self.kept.clone(),
            can_play_on: self.so_far().outcome().is_none(),
        }
    }
}

impl Scene for Replay {
    fn board(&self) -> BoardView {
        let is_at_end = self.shown == self.game.turns().len();
        let game = if is_at_end { self.game.clone() } else { self.so_far() };
        LiveBoard::new(game).view(&self.seating, false)
    }

    fn gesture(&mut self, _: &Gesture, _: &mut Context) -> Result<(), Refusal> {
        Err(Refusal::OnlyWatching)
    }
}
