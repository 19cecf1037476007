//! Lessons and puzzles.

mod commands;
mod course;
mod exercise;
mod lesson;
mod progress;
mod puzzle;
mod script;

pub(crate) use self::commands::{DailyPuzzle, LearnCommand, LessonEntry, PuzzleEntry};
pub(crate) use self::exercise::{LessonView, PuzzleView};
pub use self::puzzle::{Goal, Grade, Puzzle, PuzzleError, Theme};
