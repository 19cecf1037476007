//! One game of the library.

use crate::model::{GameText, Notes, Seating, TimeControl};
use merels_rules::{Game, Outcome};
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
    /// The side lines and comments, which are no part of the game's fingerprint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) notes: Option<Notes>,
}

impl KeptGame {
    /// A place for the lines that are tried from the start of `game`, which has no turns.
    ///
    /// Its id comes from the position, so each position has one analysis on every device.
    pub(crate) fn analysis(game: &Game, now: i64) -> Self {
        let game = GameText::of(game);
        Self {
            id: format!("analysis-{}", stable_hash(&game)),
            time: now,
            dated: Dated::Exactly,
            seating: Seating::nameless(),
            game,
            outcome: None,
            clock: None,
            help: Help::default(),
            occasion: Vec::new(),
            notes: None,
        }
    }

    pub(crate) fn is_analysis(&self) -> bool {
        !self.game.has_turns() && self.outcome.is_none()
    }

    /// Whether the rules allow its turns and all its side lines.
    pub(super) fn is_sound(&self) -> bool {
        let has_sound_notes = |game: Game| self.notes.as_ref().is_none_or(|n| n.fit(game.start()));
        self.game.to_game().is_some_and(has_sound_notes)
    }
}

/// 64-bit FNV-1a of the JSON. It is stored, and the standard hash may change between releases.
pub(super) fn stable_hash(content: &impl Serialize) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let bytes = serde_json::to_vec(content).unwrap_or_default();
    format!("{:016x}", bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix))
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
