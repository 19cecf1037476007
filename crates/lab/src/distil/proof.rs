//! Proves the shipped tables, through the calls that the computer player makes.
//!
//! For every ending: its value is the solution's; if it is lost, its distance is that of its longest
//! turn; if it is won, its distance is that of its shortest, and every turn that the tables
//! recommend achieves it. By induction the winner reaches each mill within the distance whatever
//! the defence, and no sooner against the best. So a win that fits the draw count is won, and no
//! other can be.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use merels_engine::tables::index::{POINTS, classes, classify, spread, subsets};
use merels_engine::tables::{Endings, Opening, Probe, Value, mover_and_rival};
use merels_rules::{BySide, Game, PointSet, Position, Rules, Setup, Side, Turn};
use rayon::prelude::*;

use crate::solve::Solution;
use crate::solve::board::FEWEST_PIECES;

/// The draw counts that the app offers; 0 is never.
const DRAW_COUNTS: [u16; 4] = [40, 50, 100, 0];

#[derive(Default)]
struct Tally {
    positions: u64,
    wins: u64,
    wins_beyond_50: u64,
    longest: u8,
    games: u64,
}

impl Tally {
    fn add(self, other: Self) -> Result<Self> {
        Ok(Self {
            positions: self.positions + other.positions,
            wins: self.wins + other.wins,
            wins_beyond_50: self.wins_beyond_50 + other.wins_beyond_50,
            longest: self.longest.max(other.longest),
            games: self.games + other.games,
        })
    }
}

pub(super) fn endings(endings: &Endings, solution: &Solution) -> Result<()> {
    let most_pieces = endings.most_pieces();
    println!("mover\trival\tpositions\twins\tbeyond 50 turns\tlongest win\tgames played out");
    for movers in FEWEST_PIECES..=most_pieces - FEWEST_PIECES {
        for rivals in FEWEST_PIECES..=most_pieces - movers {
            let rows = classes(rivals)
                .par_iter()
                .map(|&rival| prove_row(endings, solution, movers, rival));
            let Tally { positions, wins, wins_beyond_50, longest, games } =
                rows.try_reduce(Tally::default, Tally::add)?;
            println!(
                "{movers}\t{rivals}\t{positions}\t{wins}\t{wins_beyond_50}\t{longest}\t{games}"
            );
        }
    }
    println!("every ending that can be won within the draw count is won, against any defence");
    Ok(())
}

fn prove_row(endings: &Endings, solution: &Solution, movers: u32, rival: u32) -> Result<Tally> {
    let rules = Rules::default().with_draw_after(0);
    let (mut tally, mut setup, mut longest) = (Tally::default(), Setup::start(rules), None);
    setup.in_hand = BySide::default();
    for mover in subsets(POINTS - rival.count_ones(), movers).map(|set| spread(set, rival)) {
        setup.pieces =
            BySide { white: PointSet::from_bits(mover), black: PointSet::from_bits(rival) };
        let position = setup.position(rules)?;
        let probe =
            prove_position(endings, solution, &position).with_context(|| position.to_string())?;
        tally.positions += 1;
        if probe.value == Value::Win {
            tally.wins += 1;
            tally.wins_beyond_50 += u64::from(probe.distance > 50);
            if probe.distance > tally.longest {
                (tally.longest, longest) = (probe.distance, Some(setup));
            }
        }
    }
    if let Some(setup) = longest {
        tally.games = play_out(endings, setup, tally.longest)?;
    }
    Ok(tally)
}

fn prove_position(endings: &Endings, solution: &Solution, position: &Position) -> Result<Probe> {
    let probe_of = |position: &Position| endings.probe(position).context("it is not covered");
    let probe = probe_of(position)?;
    ensure!(Some(probe.value) == solution.value(position), "the solution denies {probe:?}");
    if probe.value == Value::Draw {
        return Ok(probe);
    }
    let mut keeping: Vec<(Turn, u8)> = Vec::new();
    for turn in position.legal_turns() {
        let next = probe_of(&position.play_unchecked(turn))?;
        ensure!(-next.value <= probe.value, "{} escapes", position.turn_text(turn));
        let distance = if turn.captures.is_empty() { next.distance + 1 } else { 1 };
        keeping.extend((-next.value == probe.value).then_some((turn, distance)));
    }
    let distances = keeping.iter().map(|&(_, distance)| distance);
    let best =
        if probe.value == Value::Win { distances.min() } else { distances.max().or(Some(0)) };
    ensure!(best == Some(probe.distance), "its best turn takes {best:?}, but it is {probe:?}");
    if probe.value == Value::Win {
        let chosen = endings.best_turns(position).unwrap_or_default();
        let achieves = |&turn: &Turn| keeping.contains(&(turn, probe.distance));
        ensure!(
            !chosen.is_empty() && chosen.iter().all(achieves),
            "a chosen turn makes no progress"
        );
    }
    Ok(probe)
}

/// Plays a win to its end under each draw count: from a fresh count, with just enough turns left,
/// and with one too few. Tells how many games that was.
fn play_out(endings: &Endings, mut setup: Setup, distance: u8) -> Result<u64> {
    let mut games = 0;
    for count in DRAW_COUNTS {
        let spare = count.saturating_sub(distance.into());
        for quiet_turns in HashSet::from([0, spare, spare + 1]) {
            setup.quiet_turns = quiet_turns;
            let start = setup.position(Rules::default().with_draw_after(count))?;
            let mut game = Game::from_position(start);
            while game.outcome().is_none() {
                let turns = endings.best_turns(game.position()).unwrap_or_default();
                game.play(*turns.first().context("the tables offer no turn")?)?;
            }
            let in_time = count == 0 || quiet_turns + u16::from(distance) <= count;
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            let proven = endings.probe(&start).is_some_and(|probe| probe.proven);
            let as_foretold = winner == in_time.then_some(Side::White) && proven == in_time;
            ensure!(
                as_foretold,
                "{start} ends with the winner {winner:?} under a count of {count}"
            );
            games += 1;
        }
    }
    Ok(games)
}

/// Walks every line of play that the opening covers, and compares each position with the solution.
pub(super) fn opening(opening: &Opening, solution: &Solution) -> Result<()> {
    let (mut level, mut positions) = (vec![Position::start(Rules::default())], 0);
    for placements in 0..=opening.placements() {
        if placements > 0 {
            level = successors(&level);
        }
        level.par_iter().try_for_each(|position| {
            let (stored, solved) = (opening.value(position), solution.value(position));
            ensure!(stored == solved, "the opening has {stored:?} for {position}, not {solved:?}");
            Ok(())
        })?;
        positions += level.len();
    }
    println!("all {positions} positions of the first {} placements match", opening.placements());
    Ok(())
}

/// The positions a turn later, without most of those that are symmetric to another.
fn successors(level: &[Position]) -> Vec<Position> {
    let (mut seen, mut next) = (HashSet::new(), Vec::new());
    for position in level {
        position.for_each_turn(|turn| {
            let after = position.play_unchecked(turn);
            let (mover, rival) = mover_and_rival(&after);
            let (_, symmetry) = classify(rival);
            next.extend(
                seen.insert((symmetry.apply(mover), symmetry.apply(rival))).then_some(after),
            );
        });
    }
    next
}
