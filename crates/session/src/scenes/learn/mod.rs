//! Lessons and puzzles.

mod commands;
mod course;
mod daily;
mod exercise;
mod lesson;
mod script;

pub(crate) use self::commands::{LearnAnswer, LearnCommand};
pub(crate) use self::exercise::{Exercise, ExerciseView, LessonView, PuzzleView};
