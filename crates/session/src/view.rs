//! All that the screen shows.

use serde::Serialize;

use crate::coach::ReviewView;
use crate::editor::EditorView;
use crate::learn::{LessonView, PuzzleView};
use crate::notice::Notice;
use crate::play::MatchView;
use crate::replay::ReplayView;
use crate::settings::Settings;
use crate::table::TableView;

/// All that the screen shows. It is read as JSON; `ui/types.d.ts` gives the form.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct View {
    /// Grows with every change, so that a view that arrives late can be dropped.
    pub(crate) serial: u32,
    /// Grows when the table changes. A request quotes it.
    pub(crate) revision: u32,
    pub(crate) table: TableView,
    pub(crate) activity: Activity,
    pub(crate) settings: Settings,
    pub(crate) notices: Vec<Notice>,
    /// The percentage of the engine's data that has arrived, while it is being fetched.
    pub(crate) download: Option<u8>,
    /// Whether this launch found no saved game, so that the lessons are worth offering.
    pub(crate) newcomer: bool,
}

/// What the table is being used for, with whatever goes with that.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Activity {
    Game(MatchView),
    Editor(EditorView),
    Lesson(LessonView),
    Puzzle(PuzzleView),
    Replay(ReplayView),
    Review(ReviewView),
}
