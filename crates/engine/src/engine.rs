//! The engine: a game and a level in, a turn out.

use merels_rules::{Game, Turn};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::search::{Meter, Table};
use crate::{Knowledge, Level, Limits, Watch, classic};

/// The turn that the computer plays, and how it came to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal turn.
    pub turn: Turn,
    /// How many turns ahead it looked.
    pub depth: u8,
    /// How many positions it visited.
    pub nodes: u64,
}

/// The computer player. It is cheap to make, and takes its working memory when it first thinks.
///
/// An answer depends only on the arguments and on when the watch ends the search, never on
/// earlier calls.
pub struct Engine {
    knowledge: Option<Knowledge>,
    table: Table,
}

impl Engine {
    /// Without `knowledge`, Master uses the hand-made evaluation.
    pub fn new(knowledge: Option<Knowledge>) -> Self {
        Self { knowledge, table: Table::default() }
    }

    /// Whether it was given the tables and the network.
    pub fn has_knowledge(&self) -> bool {
        self.knowledge.is_some()
    }

    /// The turn that `level` plays in the app; `None` if the game is over or `watch` cancels.
    ///
    /// `seed` decides between equal turns.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        watch: &dyn Watch,
    ) -> Option<Choice> {
        self.choose_within(game, level, Limits::default(), seed, watch)
    }

    /// As [`Engine::choose`], with `limits` in place of the level's own.
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        watch: &dyn Watch,
    ) -> Option<Choice> {
        if game.outcome().is_some() {
            return None;
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut meter = Meter::new(watch);
        let found = classic::choose(game, level, limits, &mut rng, &mut self.table, &mut meter)?;
        let choice = Choice { turn: found.turn, depth: found.depth, nodes: meter.nodes() };
        (!watch.cancelled()).then_some(choice)
    }
}
