//! The new-game sheet's choices.

use merels_engine::Level;
use merels_rules::{Rules, Side};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::player::{Player, Seating};
use super::refusal::Refusal;
use super::time::TimeControl;

/// In characters.
pub(crate) const LONGEST_NAME: usize = 40;

/// It has the choices for both kinds of opponent, so that the sheet remembers them all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Choices {
    opponent: Opponent,
    pub(crate) level: Level,
    /// The player's colour against the computer.
    colour: Colour,
    names: [String; 2],
    /// The colour of the first of `names`.
    first_colour: Colour,
    clock: Option<TimeControl>,
    pub(crate) rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Opponent {
    Computer,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Colour {
    White,
    Black,
    Lot,
}

impl Colour {
    fn side(self, rng: &mut impl Rng) -> Side {
        match self {
            Self::White => Side::White,
            Self::Lot if rng.random() => Side::White,
            Self::Black | Self::Lot => Side::Black,
        }
    }
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer,
            level: Level::Easy,
            colour: Colour::White,
            names: Default::default(),
            first_colour: Colour::White,
            clock: None,
            rules: Rules::default(),
        }
    }
}

impl Choices {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if self.names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(Refusal::NameTooLong { most: LONGEST_NAME });
        }
        Ok(())
    }

    pub(crate) fn seating(&self, rng: &mut impl Rng) -> Seating {
        match self.opponent {
            Opponent::Computer => Seating::against_computer(self.colour.side(rng), self.level),
            Opponent::Friend => {
                let human = |name: &String| Player::Human { name: name.trim().to_owned() };
                let [first, second] = self.names.each_ref().map(human);
                Seating::new(self.first_colour.side(rng), &first, &second)
            }
        }
    }

    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        self.clock.filter(|_| self.opponent == Opponent::Friend)
    }
}
