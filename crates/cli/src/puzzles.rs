//! `merels-cli puzzles`.

use std::io::{Write, stdout};

use merels_coach::Puzzle;

use crate::Failure;

pub(crate) fn run() -> Result<(), Failure> {
    let mut out = stdout().lock();
    for puzzle in Puzzle::all() {
        let position = puzzle.position();
        let answers = puzzle.turns_after(&[]).into_iter().map(|turn| position.turn_text(turn));
        writeln!(out, "{position}\t{}", answers.collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}
