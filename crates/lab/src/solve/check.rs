//! Checks a solution against independent figures and against the rules.

use std::collections::{HashMap, HashSet};
use std::ops::Neg;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use merels_engine::tables::Value;
use merels_engine::tables::index::{MOST_PIECES, POINTS, Symmetry, choose, classes};
use merels_rules::{Position, Rules, Side};
use rand::prelude::*;
use rayon::prelude::*;

use super::Solution;
use super::board::random_position;
use super::cube;
use super::store::Store;
use super::table::Table;

const COUNTS: &str = include_str!("../../../../reference/solution-counts.tsv");
const EXAM: &str = include_str!("../../../../reference/exam.tsv");
const SAMPLES_PER_TABLE: u64 = 500;

pub(super) fn all(dir: &Path, game_pieces: u32) -> Result<()> {
    println!("all {} rows of the reference counts match", counts(dir, game_pieces)?);
    let tables = Table::all(game_pieces);
    let solution = Solution::open_tables(dir, game_pieces, &tables)?;
    println!("all {} random positions agree with the rules", against_rules(&solution, &tables)?);
    if game_pieces == MOST_PIECES {
        let solution = Solution::open(dir)?;
        println!("all {} positions of the exam match", exam(&solution)?);
        let start = solution.value(&Position::start(Rules::default()));
        ensure!(start == Some(Value::Draw), "the empty board is {start:?}, not a draw");
        println!("the empty board is a draw");
    }
    Ok(())
}

/// Checks that random positions of each table have the value of their best turn.
pub(super) fn against_rules(solution: &Solution, tables: &[Table]) -> Result<usize> {
    let mut random = SmallRng::seed_from_u64(0);
    let samples = tables.iter().flat_map(|&table| (0..SAMPLES_PER_TABLE).map(move |_| table));
    let positions = samples.map(|table| sample(table, &mut random)).collect::<Result<Vec<_>>>()?;
    positions.par_iter().try_for_each(|position| {
        let after = |turn| solution.value(&position.play_unchecked(turn)).map(Value::neg);
        let best = position.legal_turns().into_iter().map(after).max().unwrap_or(Some(Value::Loss));
        let value = solution.value(position);
        ensure!(
            value.is_some() && value == best,
            "{position} is {value:?}, its best turn {best:?}"
        );
        Ok(())
    })?;
    Ok(positions.len())
}

fn sample(table: Table, random: &mut SmallRng) -> Result<Position> {
    let hunter = (table.hunter_pieces, table.hunter_hand);
    let prey = (random.random_range(table.prey_pieces()), table.prey_hand);
    random_position(
        random,
        [hunter, prey],
        if table.hunter_to_move { Side::White } else { Side::Black },
    )
}

/// Compares the value and the best turns of each position of the exam.
fn exam(solution: &Solution) -> Result<usize> {
    for line in EXAM.lines().skip(1) {
        let [text, _, value, turns] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("the exam has a bad line: {line}");
        };
        let position = Position::parse(Rules::default(), text)?;
        let found = solution.value(&position).map(|value| format!("{value:?}").to_lowercase());
        ensure!(found.as_deref() == Some(value), "{text} is {found:?}, not a {value}");
        let turns = turns.split(' ').map(|turn| position.parse_turn(turn));
        let best: HashSet<_> = solution.best_turns(&position).into_iter().flatten().collect();
        ensure!(
            best == turns.collect::<Result<_, _>>()?,
            "{text} has other best turns than the exam's"
        );
    }
    Ok(EXAM.lines().count() - 1)
}

/// Compares the moving phase's wins, draws and losses with the reference. Tells how many rows it compared.
pub(super) fn counts(dir: &Path, game_pieces: u32) -> Result<usize> {
    let decided = count_decided(&Store::new(dir), game_pieces)?;
    let mut compared = 0;
    for line in COUNTS.lines().skip(1) {
        let fields = line.split('\t').map(str::parse).collect::<Result<Vec<u64>, _>>()?;
        let (mover, rival) = (fields[0] as u32, fields[1] as u32);
        if mover.max(rival) <= game_pieces {
            let (wins, losses) = (decided[&(true, mover, rival)], decided[&(false, rival, mover)]);
            let positions = choose(POINTS, mover) as u64 * choose(POINTS - mover, rival) as u64;
            let (found, expected) =
                ([wins, positions.saturating_sub(wins + losses), losses], &fields[2..]);
            ensure!(
                found == expected,
                "{mover} v {rival} has wins, draws, losses {found:?}, not {expected:?}"
            );
            compared += 1;
        }
    }
    Ok(compared)
}

/// The positions that the hunter wins, by whether it is to move, its pieces and the prey's.
fn count_decided(store: &Store, game_pieces: u32) -> Result<HashMap<(bool, u32, u32), u64>> {
    let mut decided = HashMap::new();
    for table in Table::all(game_pieces).into_iter().filter(|table| !table.is_placing()) {
        let rows = store.load(table)?;
        for prey in table.prey_pieces() {
            let sets = cube::of_sizes(table.free_points(), &(prey..=prey));
            let count_row = |(class, &hunter): (usize, &u32)| {
                let unmoved = Symmetry::all().filter(|symmetry| symmetry.apply(hunter) == hunter);
                let won =
                    rows.row(class).iter().zip(&sets).map(|(row, sets)| (row & sets).count_ones());
                u64::from(won.sum::<u32>()) * (Symmetry::all().count() / unmoved.count()) as u64
            };
            let count = classes(table.hunter_pieces).par_iter().enumerate().map(count_row).sum();
            decided.insert((table.hunter_to_move, table.hunter_pieces, prey), count);
        }
    }
    Ok(decided)
}
