//! The background work of an ending that is practised. It needs the engine's tables.

use merels_coach::{Drill, DrillVerdict};
use merels_engine::Engine;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::model::GameText;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DrillTask {
    pub(crate) drill: Drill,
    /// The game whose last turn is to be judged. Without one, a new position is wanted.
    pub(crate) game: Option<GameText>,
    pub(crate) seed: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum DrillFinding {
    Dealt { position: String, advice: String },
    Judged(DrillVerdict),
}

impl DrillTask {
    /// `None` if the engine has no tables.
    pub(super) fn run(&self, engine: &Engine) -> Option<DrillFinding> {
        let (endings, rng) =
            (engine.endings()?, &mut Xoshiro256PlusPlus::seed_from_u64(self.seed.into()));
        Some(match &self.game {
            Some(game) => DrillFinding::Judged(self.drill.judge(&game.to_game()?, endings, rng)?),
            None => {
                let (position, best) = self.drill.deal(endings, rng)?;
                DrillFinding::Dealt {
                    position: position.to_string(),
                    advice: position.turn_text(best),
                }
            }
        })
    }
}
