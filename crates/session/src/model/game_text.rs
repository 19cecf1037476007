//! A game in notation, as files and jobs carry it.

use merels_rules::{Game, Outcome, Position, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameText {
    rules: Rules,
    start: String,
    /// The turns in notation, separated by spaces.
    turns: String,
    conclusion: Option<Outcome>,
}

impl GameText {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            rules: game.rules(),
            start: game.start().to_string(),
            turns: game.turn_texts().collect::<Vec<_>>().join(" "),
            conclusion: game.conclusion(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn has_turns(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Whether both begin from one position, under the same rules.
    pub(crate) fn starts_like(&self, other: &Self) -> bool {
        (self.rules, &self.start) == (other.rules, &other.start)
    }

    /// Replays the turns; `None` if the rules forbid any of it.
    pub(crate) fn to_game(&self) -> Option<Game> {
        let mut game = Game::from_position(Position::parse(self.rules, &self.start).ok()?);
        for text in self.turns.split_whitespace() {
            game.play(self.rules.board().parse_turn(text)?).ok()?;
        }
        if let Some(outcome) = self.conclusion {
            game.conclude(outcome).ok()?;
        }
        Some(game)
    }
}
