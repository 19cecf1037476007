//! `merels-lab`: the tools that make and measure the computer player. Never shipped in the app.

mod analysis;
mod arena;
mod distil;
mod exam;
mod key_moves;
mod ladder;
mod puzzles;
mod referee;
mod repertoire;
mod review;
mod rule_names;
mod solve;
mod train;

use std::io::stdout;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Compute win, draw or loss for every position of a game
    Solve(solve::Args),
    /// Make the app's tables of endings and openings from the solution
    Distil(distil::Args),
    /// Train a game's network
    Train(train::Args),
    /// Make or prove Master's repertoire for a solved game
    Repertoire(repertoire::Args),
    /// Count the positions in which engines throw away a win or a draw
    Exam(exam::Args),
    /// Write a fresh exam for a solved game
    WriteExam(exam::paper::Args),
    /// Play a match between two UCI engines
    Arena(Box<arena::Args>),
    /// Measure the rivals against each other and against scripted players
    Ladder(ladder::Args),
    /// Mine the app's puzzles from the solved game, or verify them
    Puzzles(puzzles::Args),
    /// Measure the coach's reviews against the solution
    Review(review::Args),
    /// Check the coach's key moves on games that learners lost
    KeyMoves(key_moves::Args),
    /// Measure the analysis of every legal turn against the solution
    Analysis(analysis::Args),
}

fn main() -> anyhow::Result<()> {
    match Cli::parse().command {
        Command::Solve(args) => solve::run(&args),
        Command::Distil(args) => distil::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Repertoire(args) => repertoire::run(&args),
        Command::Exam(args) => exam::run(&args, &mut stdout()),
        Command::WriteExam(args) => exam::paper::run(&args),
        Command::KeyMoves(args) => key_moves::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Analysis(args) => analysis::run(&args),
        Command::Arena(args) => arena::run(&args, &mut stdout()),
        Command::Ladder(args) => ladder::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn no_flags_clash_in_any_command() {
        super::Cli::command().debug_assert();
    }
}
