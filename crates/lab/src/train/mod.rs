//! `merels-lab train`: teaches the network the values of the solved game.

mod learner;
mod samples;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use merels_engine::network::{self, STAGES, Weights};
use merels_engine::tables::index::Symmetry;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use self::learner::Learner;
use self::samples::Sample;
use crate::exam;
use crate::solve::Solution;

const STAGE_NAMES: [&str; STAGES] = ["early placing", "late placing", "sliding", "flying"];
/// Most leaves of a search that starts while placing are sliding positions too.
const PERCENT_OF_EFFORT: [usize; STAGES] = [12, 28, 50, 10];
const BATCH: usize = 2048;
const PEAK_RATE: f32 = 0.004;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that `solve` wrote
    #[arg(long, value_name = "DIR", default_value = "target/solution")]
    solution: PathBuf,
    /// The exam, whose positions and their mirror images are left out
    #[arg(long, value_name = "FILE", default_value = exam::DEFAULT_FILE)]
    exam: PathBuf,
    /// Millions of positions to look up
    #[arg(long, value_name = "MILLIONS", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    positions: u16,
    /// How often each is shown, each time turned or mirrored at random
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..))]
    epochs: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The file to write
    #[arg(long, value_name = "FILE", default_value = "crates/engine/data/network.bin")]
    out: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let solution = Solution::open(&args.solution)?;
    let barred =
        samples::images_of(exam::read(&args.exam)?.iter().map(|question| &question.position));
    let wanted = PERCENT_OF_EFFORT.map(|percent| usize::from(args.positions) * 10_000 * percent);
    let started = Instant::now();
    let pools = samples::collect(&solution, &barred, wanted, args.seed);
    println!("{} million positions in {:.0?}", args.positions, started.elapsed());

    let shown = wanted.iter().sum::<usize>() * usize::from(args.epochs);
    let style = ProgressStyle::with_template("training {wide_bar} {percent}%, {eta} left")?;
    let progress = ProgressBar::new(shown as u64).with_style(style);
    let train = |stage: usize, mut pool: Vec<Sample>| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed + stage as u64);
        // Samples lie game by game, so those held out come from games of their own.
        let held_out = pool.split_off(pool.len() - pool.len() / 100);
        let learner = fit(&mut pool, args.epochs.into(), &mut rng, &progress);
        let (loss, accuracy) = learner.measure(&held_out);
        let (name, percent) = (STAGE_NAMES[stage], 100.0 * accuracy);
        progress
            .suspend(|| println!("{name}: loss {loss:.4}, {percent:.2}% right on games held out"));
        learner.into_weights()
    };
    // Half of the effort goes to each of two cores.
    let [early, late, sliding, flying] = pools;
    let (sliding, [early, late, flying]) =
        rayon::join(|| train(2, sliding), || [train(0, early), train(1, late), train(3, flying)]);
    progress.finish_and_clear();

    let stages: [Weights; STAGES] = [early, late, sliding, flying];
    std::fs::write(&args.out, network::encode(&stages))
        .with_context(|| format!("cannot write {}", args.out.display()))?;
    println!("wrote {} after {:.0?}", args.out.display(), started.elapsed());
    Ok(())
}

/// Adam, at a rate that rises briefly and then falls to zero.
fn fit(
    pool: &mut [Sample],
    epochs: usize,
    rng: &mut Xoshiro256PlusPlus,
    progress: &ProgressBar,
) -> Learner {
    let symmetries: Vec<Symmetry> = Symmetry::all().collect();
    let mut learner = Learner::new(rng);
    let steps = (epochs * pool.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    for _ in 0..epochs {
        pool.shuffle(rng);
        for batch in pool.chunks(BATCH) {
            step += 1.0;
            let rate = PEAK_RATE * (step / steps * 50.0).min(1.0 - step / steps);
            let turned =
                |sample: &Sample| sample.turned(symmetries[rng.random_range(..symmetries.len())]);
            learner.learn(&batch.iter().map(turned).collect::<Vec<_>>(), rate);
            progress.inc(batch.len() as u64);
        }
    }
    learner
}

#[cfg(test)]
mod tests {
    use merels_engine::tables::Value;

    use super::*;

    #[test]
    fn it_learns_a_rule_that_holds_for_unseen_positions() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
        let sample = |_| {
            let own = rng.random::<u32>() & rng.random::<u32>() & 0x55_55_55;
            let rival = rng.random::<u32>() & rng.random::<u32>() & 0x55_55_55 & !own;
            let crossings = |set: u32| (set & 0x55_00).count_ones();
            let lead = crossings(own).cmp(&crossings(rival));
            Sample::new(
                (own, rival),
                (0, 0),
                [Value::Loss, Value::Draw, Value::Win][(lead as i8 + 1) as usize],
            )
        };
        let mut pool: Vec<Sample> = (0..600).map(sample).collect();
        let unseen = pool.split_off(400);
        let (_, untrained) = Learner::new(rng).measure(&unseen);
        let (_, trained) = fit(&mut pool, 30, rng, &ProgressBar::hidden()).measure(&unseen);
        assert!(untrained < 0.6 && trained > 0.9, "from {untrained} to {trained}");
    }
}
