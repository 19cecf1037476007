//! One game of the library.

use crate::model::{GameText, Seating, TimeControl};
use merels_rules::Outcome;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct KeptGame {
    pub(crate) id: String,
    /// Seconds since 1970. It orders the list, so a game with no date has that of its import.
    pub(crate) time: i64,
    pub(crate) dated: Dated,
    pub(crate) seating: Seating,
    pub(crate) game: GameText,
    /// Stored, so that counting results replays nothing. An imported game may have none.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) help: Help,
    /// The event, site and round of an imported game, by the names of their tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) occasion: Vec<(String, String)>,
}

/// How well it is known when a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Dated {
    Exactly,
    ToTheDay,
    Not,
}

/// What made a game easier than one played straight through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Help {
    pub(crate) hints: u32,
    pub(crate) take_backs: u32,
    /// It began from a replay or a position set up by hand.
    pub(crate) head_start: bool,
}

impl Help {
    pub(crate) fn was_used(self) -> bool {
        self != Self::default()
    }
}
