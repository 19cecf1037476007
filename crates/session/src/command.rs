//! The command set, defined once for both shells.

use serde::{Deserialize, Serialize};

use crate::View;
use crate::coach::ReviewCommand;
use crate::editor::EditorCommand;
use crate::learn::{DailyPuzzle, LearnCommand, LessonEntry, PuzzleEntry};
use crate::library::{Imported, LibraryCommand, Page, Standings};
use crate::notice::Notice;
use crate::play::PlayCommand;
use crate::replay::ReplayCommand;
use crate::settings::Preferences;
use crate::shape::PresetView;
use crate::sheet::{SheetCommand, SheetLayout};
use crate::table::Gesture;

/// What the player chose. It is made from JSON; `ui/types.d.ts` gives the form.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Request {
    /// The revision of the view that the player was looking at.
    pub(crate) revision: u32,
    pub(crate) command: Command,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Command {
    App(AppCommand),
    Board(Gesture),
    Editor(EditorCommand),
    Learn(LearnCommand),
    Library(LibraryCommand),
    Play(PlayCommand),
    Replay(ReplayCommand),
    Review(ReviewCommand),
    Sheet(SheetCommand),
}

impl Command {
    /// Whether it means something else once the board has changed.
    pub(crate) fn can_go_stale(&self) -> bool {
        matches!(self, Self::Board(_))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum AppCommand {
    /// Asks for the view; a clock that has run out is noticed.
    Look,
    ListPresets,
    Prefer {
        preferences: Preferences,
    },
    Dismiss {
        notice: Notice,
    },
    SetAway {
        away: bool,
    },
    /// Leaves a lesson, replay or the like for the player's own game.
    BackToGame,
}

/// The result of a request that was carried out.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Reply {
    pub(crate) view: View,
    pub(crate) answer: Option<Answer>,
}

/// What a command fetches that is no part of the view.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Answer {
    Presets {
        presets: Vec<PresetView>,
    },
    Games {
        page: Page,
    },
    Standings {
        standings: Standings,
    },
    Lessons {
        lessons: Vec<LessonEntry>,
    },
    Puzzles {
        puzzles: Vec<PuzzleEntry>,
        daily: DailyPuzzle,
    },
    /// There are several parts if one would be too large to import.
    Pgn {
        parts: Vec<String>,
    },
    Imported {
        imported: Imported,
    },
    SheetLayout {
        layout: SheetLayout,
    },
    Pdf {
        bytes: Vec<u8>,
    },
}
