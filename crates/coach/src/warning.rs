//! The warning that a player gets for a turn that throws the game away.

use merels_engine::{Engine, Watch};
use merels_rules::Game;
use serde::{Deserialize, Serialize};

use crate::advice::Harm;
use crate::explain::{Line, Playout};
use crate::key_move::Moment;
use crate::review::judge_last_turn;
use crate::verdict::Verdict;

/// What the check of a turn found. It is plain data, so it can cross to another thread or worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TurnCheck {
    verdict: Verdict,
    /// Only for a turn that is worth a warning, and whose cost can be shown.
    line: Option<Line>,
}

impl TurnCheck {
    /// Checks the latest turn of `game`; `None` if there is none, or `watch` cancels.
    pub fn search(game: &Game, engine: &mut Engine, watch: &dyn Watch) -> Option<Self> {
        let verdict = judge_last_turn(game, engine, watch)?;
        let moment = Moment::new(game, game.turns().len() - 1, &verdict);
        let key = verdict.throws_game_away().then(|| moment.explain(engine, watch)).flatten();
        let line = key.map(|key| key.played_line());
        (!watch.cancelled()).then_some(Self { verdict, line })
    }

    /// The harm of the latest turn of `game`, if it is grave enough to interrupt the game for.
    pub fn harm(&self, game: &Game) -> Option<Harm> {
        Harm::worth_a_warning(game.position(), &self.verdict)
    }

    /// That turn played out until its cost can be seen; `None` if the cost lies too deep.
    pub fn playout(&self, game: &Game) -> Option<Playout> {
        self.line.as_ref()?.playout(&game.positions()[game.turns().len().checked_sub(1)?])
    }
}
