//! The coach: why a turn is good, hints, warnings, the review of a game, and the puzzles.
//!
//! Everything here is a function of a game, with no screen and no file. It returns kinds and
//! values, and leaves the sentences to its caller.

mod advice;
mod adviser;
mod findings;
mod hint;
mod move_view;
mod puzzle;
mod reason;
mod review;
mod verdict;

pub use advice::{Harm, Suggestion};
pub use findings::{Findings, Mistake, SecondTry};
pub use hint::Hint;
pub use move_view::MoveView;
pub use puzzle::{Goal, Grade, Puzzle, PuzzleError, Theme};
pub use reason::Reason;
pub use review::{Review, judge_last_turn};
pub use verdict::{Flaw, Verdict, Worth};
