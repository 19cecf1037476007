//! `merels-lab exam`: how often engines throw away a win or a draw.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressIterator;
use merels_rules::{Game, Position, Rules, Turn};
use serde::{Deserialize, Serialize};

use crate::referee::{Log, Player, PlayerSpec, Times, error_bar};

pub(crate) const DEFAULT_FILE: &str = "reference/exam.tsv";
pub(crate) const HEADING: &str = "position\tphase\tvalue\tturns_that_keep_it";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Engines that answer each position in turn, each as "PROGRAM ARGUMENTS; OPTION=VALUE; go LIMITS"
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<PlayerSpec>,
    /// The positions, with the turns that keep their values
    #[arg(long, value_name = "FILE", default_value = DEFAULT_FILE)]
    file: PathBuf,
    /// Ask only the first N positions
    #[arg(long, value_name = "N")]
    positions: Option<usize>,
    /// Keep each answer in this file, and go on from those that are in it
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

pub(crate) struct Question {
    pub(crate) position: Position,
    pub(crate) phase: String,
    keeping: Vec<Turn>,
}

#[derive(Serialize, Deserialize)]
struct Mark {
    turn: String,
    slipped: bool,
    time: Duration,
    depth: Option<u32>,
}

/// True values are for the standard game with no draw count.
fn rules() -> Rules {
    Rules::default().with_draw_after(0)
}

pub(crate) fn read(path: &Path) -> Result<Vec<Question>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        text.lines().next() == Some(HEADING),
        "{} must start with the line `{HEADING}`",
        path.display()
    );
    let question = |line: &str| {
        let [position, phase, _, turns] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("it must have four columns");
        };
        let position = Position::parse(rules(), position)?;
        let keeping =
            turns.split(' ').map(|text| position.parse_turn(text)).collect::<Result<_, _>>()?;
        Ok(Question { position, phase: phase.to_owned(), keeping })
    };
    let lines = text.lines().zip(1..).skip(1);
    lines
        .map(|(line, number)| {
            question(line).with_context(|| format!("{}, line {number}", path.display()))
        })
        .collect()
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut questions = read(&args.file)?;
    questions.truncate(args.positions.unwrap_or(usize::MAX));
    ensure!(!questions.is_empty(), "there is no position to ask");
    let specs: Vec<&str> = args.players.iter().map(|spec| &*spec.text).collect();
    let mut log = Log::<Vec<Mark>>::open(
        args.log.as_deref(),
        &format!("exam {} {specs:?}", args.file.display()),
    )?;
    let mut players: Vec<_> =
        args.players.iter().map(|spec| Player::start(spec, rules())).collect::<Result<_>>()?;
    for (number, question) in questions.iter().enumerate().skip(log.entries.len()).progress() {
        let mark = |player: &mut Player| {
            player.new_game(number as u64)?;
            let answer = player.answer(&Game::from_position(question.position))?;
            let (turn, slipped) = (
                question.position.turn_text(answer.turn),
                !question.keeping.contains(&answer.turn),
            );
            Ok(Mark { turn, slipped, time: answer.time, depth: answer.depth })
        };
        log.push(players.iter_mut().map(mark).collect::<Result<_>>()?)?;
    }
    for (index, spec) in specs.iter().enumerate() {
        let marks: Vec<_> =
            questions.iter().zip(log.entries.iter().map(|marks| &marks[index])).collect();
        println!("{spec}\n{}", report(&marks));
    }
    Ok(())
}

fn report(marks: &[(&Question, &Mark)]) -> String {
    let mut slips = BTreeMap::<&str, Vec<f64>>::new();
    for (question, mark) in marks {
        for group in ["all", &question.phase] {
            slips.entry(group).or_default().push(mark.slipped.into());
        }
    }
    let mut text = String::new();
    for (group, slips) in slips {
        let (count, slipped) = (slips.len(), slips.iter().sum::<f64>());
        let (percent, error) = (100.0 * slipped / count as f64, 100.0 * error_bar(&slips));
        text +=
            &format!("  {group:8} {slipped:4} slips in {count:4}: {percent:.2}% ± {error:.2}\n");
    }
    let mut depths: Vec<u32> = marks.iter().filter_map(|(_, mark)| mark.depth).collect();
    depths.sort_unstable();
    if let Some(median) = depths.get(depths.len() / 2) {
        text += &format!("  median depth {median}\n");
    }
    text + &format!("  {}", Times(marks.iter().map(|(_, mark)| mark.time).collect()))
}
