//! What the player has set, and last chose.

use super::files::Stored;
use crate::model::Choices;
use serde::{Deserialize, Serialize};

/// The name under which [`Storage`](crate::Storage) is given the settings, as one JSON object.
pub const SETTINGS_FILE: &str = "settings.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    pub(crate) preferences: Preferences,
    pub(crate) last_choices: Choices,
}

impl Stored for Settings {
    const FORMAT: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Preferences {
    sound: bool,
    haptics: bool,
    face_to_face: bool,
    /// Offer to take back a move that throws the game away.
    pub(crate) warnings: bool,
    look: Look,
    scheme: Scheme,
    /// `None` follows the system.
    language: Option<Language>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            sound: true,
            haptics: true,
            face_to_face: false,
            warnings: false,
            look: Look::Wood,
            scheme: Scheme::System,
            language: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Look {
    Wood,
    Camp,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Scheme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Language {
    En,
    De,
    Es,
    Fr,
    Hu,
    Zh,
}
