//! Commands that list, open and steer lessons and puzzles.

use merels_coach::{Grade, Puzzle, Theme};
use serde::{Deserialize, Serialize};

use super::course::LESSONS;
use super::daily::DailyPuzzle;
use super::exercise::Exercise;
use super::script::{Script, Series};
use crate::model::Refusal;
use crate::scenes::scene::{Context, Next};
use crate::store::{Files, Progress};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum LearnCommand {
    ListLessons,
    /// `day` is the player's local date, as days since 1 January 1970.
    ListPuzzles {
        day: u32,
    },
    OpenLesson {
        name: String,
    },
    OpenPuzzle {
        index: usize,
        series: Series,
    },
    /// Tells a puzzle's theme, or else shows the answer.
    Help,
    /// From a task that is passed to the next.
    GoOn,
    Restart,
    /// To the next lesson, or the next puzzle of the series.
    Next,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum LearnAnswer {
    Lessons { lessons: Vec<LessonEntry> },
    Puzzles { puzzles: Vec<PuzzleEntry>, daily: DailyPuzzle },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct LessonEntry {
    name: &'static str,
    done: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct PuzzleEntry {
    grade: Grade,
    theme: Theme,
    solved: bool,
}

impl LearnCommand {
    pub(crate) fn run(
        self,
        exercise: Result<&mut Exercise, Refusal>,
        context: &mut Context,
    ) -> Result<(Next<Exercise>, Option<LearnAnswer>), Refusal> {
        let mut progress = || Progress::load(&mut context.files);
        let script = match self {
            Self::ListLessons => return Ok((Next::Stay, Some(lessons(&progress())))),
            Self::ListPuzzles { day } => {
                return Ok((Next::Stay, Some(puzzles(day, &mut context.files))));
            }
            Self::Help => return exercise?.give_help().map(|()| (Next::Stay, None)),
            Self::GoOn => return exercise?.go_on().map(|()| (Next::Stay, None)),
            Self::OpenLesson { name } => Script::lesson(&name),
            Self::OpenPuzzle { index, series } => Script::puzzle(index, series),
            Self::Restart => Some(exercise?.script.restarted()),
            Self::Next => exercise?.script.successor(&progress()),
        };
        Ok((Next::Open(Exercise::new(script.ok_or(Refusal::Unavailable)?)), None))
    }
}

fn lessons(progress: &Progress) -> LearnAnswer {
    let entry = |name| LessonEntry { name, done: progress.lessons.contains(name) };
    LearnAnswer::Lessons { lessons: LESSONS.iter().map(|lesson| entry(lesson.name)).collect() }
}

fn puzzles(day: u32, files: &mut Files) -> LearnAnswer {
    let solved = Progress::load(files).solved();
    let daily = DailyPuzzle::of(day, &solved, files);
    let entries = Puzzle::all().iter().zip(solved);
    let puzzles =
        entries.map(|(p, solved)| PuzzleEntry { grade: p.grade(), theme: p.theme(), solved });
    LearnAnswer::Puzzles { puzzles: puzzles.collect(), daily }
}
