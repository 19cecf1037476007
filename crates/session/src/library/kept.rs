//! One game of the library.

use merels_rules::Outcome;
use serde::{Deserialize, Serialize};

use crate::game_text::GameText;
use crate::play::{Match, TimeControl};
use crate::table::Seating;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Kept {
    pub(super) id: String,
    /// Seconds since 1970. It orders the list, so a game with no date has that of its import.
    pub(super) time: i64,
    pub(super) dated: Dated,
    pub(super) seating: Seating,
    pub(super) game: GameText,
    /// Stored, so that counting results replays nothing. An imported game may have none.
    pub(super) outcome: Option<Outcome>,
    pub(super) clock: Option<TimeControl>,
    pub(super) help: Help,
    /// The event, site and round of an imported game, by the names of their tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) occasion: Vec<(String, String)>,
}

/// How well it is known when a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Dated {
    Exactly,
    ToTheDay,
    Not,
}

/// What made a game easier than one played straight through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Help {
    pub(super) hints: u32,
    pub(super) take_backs: u32,
    /// It began from a replay or a position set up by hand.
    pub(super) head_start: bool,
}

impl Help {
    pub(super) fn was_used(self) -> bool {
        self != Self::default()
    }
}

impl Kept {
    pub(super) fn of(game: &Match) -> Self {
        let details = &game.details;
        Self {
            id: details.id.clone(),
            time: details.started.cast_signed(),
            dated: Dated::Exactly,
            seating: details.seating.clone(),
            game: GameText::of(game.game()),
            outcome: game.game().outcome(),
            clock: game.time_control(),
            help: Help {
                hints: details.hints,
                take_backs: details.take_backs,
                head_start: details.head_start,
            },
            occasion: Vec::new(),
        }
    }
}
