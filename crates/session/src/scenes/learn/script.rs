//! What a lesson or a puzzle expects at each turn.

use merels_coach::{Grade, Puzzle, Theme};
use merels_engine::Level;
use merels_rules::{Game, Turn};
use serde::{Deserialize, Serialize};

use super::course::LESSONS;
use super::lesson::{Layout, LessonTask, turns_like};
use crate::store::Progress;

/// The puzzles that "next" goes through.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Series {
    Grade(Grade),
    Theme(Theme),
}

impl Series {
    fn has(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Grade(grade) => puzzle.grade() == grade,
            Self::Theme(theme) => puzzle.theme() == theme,
        }
    }
}

/// Its indexes are always in range.
#[derive(Clone, Copy)]
pub(super) enum Script {
    Lesson { index: usize, task: usize },
    Puzzle { index: usize, series: Series },
}

/// What comes after a right turn and any reply to it.
pub(super) enum Sequel {
    PlayOn,
    NewLayout,
    End,
}

impl Script {
    pub(super) fn lesson(name: &str) -> Option<Self> {
        let index = LESSONS.iter().position(|lesson| lesson.name == name)?;
        Some(Self::Lesson { index, task: 0 })
    }

    pub(super) fn puzzle(index: usize, series: Series) -> Option<Self> {
        Puzzle::all().get(index).filter(|p| series.has(p)).map(|_| Self::Puzzle { index, series })
    }

    /// The game that it sets up, unless it plays on.
    pub(super) fn game(self) -> Option<Game> {
        match self {
            Self::Lesson { index, task } => task_at(index, task).layout.map(Layout::game),
            Self::Puzzle { index, .. } => {
                Some(Game::from_position(*Puzzle::all()[index].position()))
            }
        }
    }

    pub(super) fn answers(self, game: &Game) -> Vec<Turn> {
        self.turns(game, |task| task.right)
    }

    pub(super) fn reply(self, game: &Game) -> Option<Turn> {
        self.turns(game, |task| task.replies).first().copied()
    }

    /// The level that answers a wrong turn, unless the lesson has its own answers.
    ///
    /// Looking further than the task asks, the engine would often put off the very mill that shows
    /// the mistake.
    pub(super) fn retorter(self) -> Option<Level> {
        match self {
            Self::Lesson { index, task } => {
                task_at(index, task).retorts.is_empty().then_some(Level::Hard)
            }
            Self::Puzzle { index, .. } => Some(match Puzzle::all()[index].grade() {
                Grade::Beginner => Level::Medium,
                Grade::Medium => Level::Hard,
                _ => Level::Expert,
            }),
        }
    }

    /// The next turn of the lesson's refutation, if the turns from `asked_at` on have begun one.
    pub(super) fn refutation(self, game: &Game, asked_at: usize) -> Option<Turn> {
        let Self::Lesson { index, task } = self else { return None };
        let played =
            game.turn_texts().skip(asked_at).fold(String::new(), |all, it| all + &it + " ");
        let rest =
            task_at(index, task).refutations.iter().find_map(|it| it.strip_prefix(&played))?;
        game.position().parse_turn(rest.split(' ').next()?).ok()
    }

    /// The reply to a wrong turn in a lesson.
    pub(super) fn retort(self, game: &Game) -> Option<Turn> {
        self.turns(game, |task| task.retorts).first().copied()
    }

    fn turns(self, game: &Game, list: fn(&LessonTask) -> &'static str) -> Vec<Turn> {
        match self {
            Self::Lesson { index, task } => turns_like(game.position(), list(task_at(index, task))),
            Self::Puzzle { index, .. } => Puzzle::all()[index].turns_after(game.turns()),
        }
    }

    pub(super) fn sequel(self, game: &Game) -> Sequel {
        match self {
            Self::Lesson { index, task } => match LESSONS[index].tasks.get(task + 1) {
                Some(LessonTask { layout: None, .. }) => Sequel::PlayOn,
                Some(_) => Sequel::NewLayout,
                None => Sequel::End,
            },
            Self::Puzzle { .. } if self.answers(game).is_empty() => Sequel::End,
            Self::Puzzle { .. } => Sequel::PlayOn,
        }
    }

    /// Goes on to a lesson's next task. The sequel must not be the end.
    pub(super) fn advance(&mut self) {
        if let Self::Lesson { task, .. } = self {
            *task += 1;
        }
    }

    pub(super) fn restarted(self) -> Self {
        match self {
            Self::Lesson { index, .. } => Self::Lesson { index, task: 0 },
            puzzle @ Self::Puzzle { .. } => puzzle,
        }
    }

    /// The next lesson, or the next puzzle of the series: an unsolved one, while any is left.
    pub(super) fn successor(self, progress: &Progress) -> Option<Self> {
        match self {
            Self::Lesson { index, .. } => Self::lesson(LESSONS.get(index + 1)?.name),
            Self::Puzzle { index, series } => {
                let (puzzles, solved) = (Puzzle::all(), progress.solved());
                let others = (index + 1..puzzles.len()).chain(0..index);
                let others = others.filter(|&other| series.has(&puzzles[other]));
                Self::puzzle(others.min_by_key(|&other| solved[other])?, series)
            }
        }
    }

    /// Notes that it is finished, and says whether that is news.
    pub(super) fn record(self, progress: &mut Progress) -> bool {
        match self {
            Self::Lesson { index, .. } => progress.lessons.insert(LESSONS[index].name.to_owned()),
            Self::Puzzle { index, .. } => {
                progress.puzzles.insert(Puzzle::all()[index].position().to_string())
            }
        }
    }
}

fn task_at(lesson: usize, task: usize) -> &'static LessonTask {
    &LESSONS[lesson].tasks[task]
}
