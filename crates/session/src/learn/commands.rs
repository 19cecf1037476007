//! Commands that list, open and steer lessons and puzzles.

use merels_rules::Side;
use serde::{Deserialize, Serialize};

use super::course::LESSONS;
use super::exercise::Exercise;
use super::progress::Progress;
use super::script::{Script, Series};
use super::{Goal, Grade, Puzzle, Theme};
use crate::command::Answer;
use crate::shape::{PointName, names};
use crate::{Refusal, Session};

/// A prime above the number of puzzles, so that each has its day before any comes again.
const DAILY_STRIDE: u64 = 7919;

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

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct DailyPuzzle {
    index: usize,
    goal: Goal,
    white: Vec<PointName>,
    black: Vec<PointName>,
}

impl DailyPuzzle {
    fn of(day: u32) -> Self {
        let index = (u64::from(day) * DAILY_STRIDE % Puzzle::all().len() as u64) as usize;
        let (goal, position) = (Puzzle::all()[index].goal(), Puzzle::all()[index].position());
        let [white, black] = Side::BOTH.map(|side| names(position.board(), position.pieces(side)));
        Self { index, goal, white, black }
    }
}

impl Session {
    pub(crate) fn learn(&mut self, command: LearnCommand) -> Result<Option<Answer>, Refusal> {
        let script = match command {
            LearnCommand::ListLessons => return Ok(Some(lessons(&self.progress()))),
            LearnCommand::ListPuzzles { day } => return Ok(Some(puzzles(&self.progress(), day))),
            LearnCommand::Help => return self.visit_mut::<Exercise>()?.give_help().map(|()| None),
            LearnCommand::GoOn => return self.visit_mut::<Exercise>()?.go_on().map(|()| None),
            LearnCommand::OpenLesson { name } => Script::lesson(&name),
            LearnCommand::OpenPuzzle { index, series } => Script::puzzle(index, series),
            LearnCommand::Restart => Some(self.visit_mut::<Exercise>()?.script.restarted()),
            LearnCommand::Next => {
                let script = self.visit_mut::<Exercise>()?.script;
                script.successor(&self.progress())
            }
        };
        self.visit = Some(Box::new(Exercise::new(script.ok_or(Refusal::Unavailable)?)));
        Ok(None)
    }

    fn progress(&mut self) -> Progress {
        Progress::load(&mut self.services.files)
    }
}

fn lessons(progress: &Progress) -> Answer {
    let entry = |name| LessonEntry { name, done: progress.lessons.contains(name) };
    Answer::Lessons { lessons: LESSONS.iter().map(|lesson| entry(lesson.name)).collect() }
}

fn puzzles(progress: &Progress, day: u32) -> Answer {
    let entries = Puzzle::all().iter().zip(progress.solved());
    let puzzles =
        entries.map(|(p, solved)| PuzzleEntry { grade: p.grade(), theme: p.theme(), solved });
    Answer::Puzzles { puzzles: puzzles.collect(), daily: DailyPuzzle::of(day) }
}
