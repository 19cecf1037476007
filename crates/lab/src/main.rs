//! `merels-lab`: the tools that make and measure the computer player. Never shipped in the app.

mod distil;
mod solve;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Compute win, draw or loss for every position of the standard game
    Solve(solve::Args),
    /// Make the app's tables of endings and openings from the solution
    Distil(distil::Args),
}

fn main() -> anyhow::Result<()> {
    match Cli::parse().command {
        Command::Solve(args) => solve::run(&args),
        Command::Distil(args) => distil::run(&args),
    }
}
