//! `merels-cli perft`.

use std::io::{Write, stdout};
use std::time::Instant;

use crate::Failure;
use crate::start::Start;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many turns each sequence has
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    #[command(flatten)]
    start: Start,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let position = args.start.position()?;
    let started = Instant::now();
    let count = merels_rules::perft(&position, args.depth);
    let seconds = started.elapsed().as_secs_f64();
    // A shorter time says nothing about speed.
    if seconds >= 0.1 {
        let millions = count as f64 / seconds / 1e6;
        writeln!(stdout(), "{seconds:.2} s, {millions:.0} million sequences a second")?;
    }
    Ok(writeln!(stdout(), "{count}")?)
}
