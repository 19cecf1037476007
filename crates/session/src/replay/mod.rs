//! Steps through a game: the one on the table, or a kept one.

mod commands;

use merels_rules::{Game, Outcome};
use serde::Serialize;

pub(crate) use self::commands::ReplayCommand;
use crate::Refusal;
use crate::job::{Finding, Task};
use crate::scene::{Scene, Services};
use crate::table::{Gesture, MoveView, Seating, Table, TableView};
use crate::view::Activity;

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
    /// Those of the whole game. The table has only those up to the position shown.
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
}

impl Scene for Replay {
    fn table(&self) -> TableView {
        let is_at_end = self.shown == self.game.turns().len();
        let game = if is_at_end { self.game.clone() } else { self.so_far() };
        Table::new(game).view(&self.seating, false)
    }

    fn activity(&self) -> Activity {
        Activity::Replay(ReplayView {
            moves: self.moves(),
            outcome: self.game.outcome(),
            kept: self.kept.clone(),
            can_play_on: self.so_far().outcome().is_none(),
        })
    }

    fn gesture(&mut self, _: &Gesture, _: &mut Services) -> Result<(), Refusal> {
        Err(Refusal::OnlyWatching)
    }

    fn task(&self) -> Option<Task> {
        None
    }

    fn receive(&mut self, _: Finding, _: &mut Services) {}
}
