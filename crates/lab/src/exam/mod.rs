//! `merels-lab exam`: how often engines throw away a win or a draw.

pub(crate) mod paper;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressIterator;
use merels_engine::tables::Variant;
use merels_rules::{Game, Phase, Position, Rules, Side, Turn};
use serde::{Deserialize, Serialize};

use crate::referee::{Log, Player, PlayerSpec, Times, error_bar};
use crate::rule_names::{self, RulesArg};

pub(crate) const DEFAULT_FILE: &str = "reference/exam.tsv";
pub(crate) const OTHER_ENDINGS: &str = "reference/other-endings.tsv";
const HEADING_WITH_RULES: &str = "rules\tposition\tvalue\tturns_that_keep_it";
const HEADING: &str = "position\tphase\tvalue\tturns_that_keep_it";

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
    #[command(flatten)]
    game: RulesArg,
}

pub(crate) struct Question {
    pub(crate) position: Position,
    pub(crate) phase: &'static str,
    keeping: Vec<Turn>,
}

#[derive(Serialize, Deserialize)]
struct Mark {
    turn: String,
    slipped: bool,
    time: Duration,
    depth: Option<u32>,
}

/// The questions for `rules`, whose true values are for a game with no draw count. A file whose
/// first column names the rules may hold several games. Any other is for the standard game.
pub(crate) fn read(path: &Path, rules: Rules) -> Result<Vec<Question>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let names_rules = text.lines().next() == Some(HEADING_WITH_RULES);
    ensure!(
        names_rules || text.lines().next() == Some(HEADING),
        "{} must start with the line `{HEADING}` or `{HEADING_WITH_RULES}`",
        path.display()
    );
    let question = |line: &str| {
        let (named, position, turns) = match line.split('\t').collect::<Vec<_>>()[..] {
            [named, position, _, turns] if names_rules => {
                (rule_names::parse(named)?, position, turns)
            }
            [position, _, _, turns] => (Rules::default(), position, turns),
            _ => bail!("it must have four columns"),
        };
        if Variant::of(named) != Variant::of(rules) {
            return Ok(None);
        }
        let position = Position::parse(rules.with_draw_after(0), position)?;
        let keeping =
            turns.split(' ').map(|text| position.parse_turn(text)).collect::<Result<_, _>>()?;
        Ok(Some(Question { position, phase: phase(&position), keeping }))
    };
    let lines = text.lines().zip(1..).skip(1);
    let questions = lines.filter_map(|(line, number)| {
        question(line).with_context(|| format!("{}, line {number}", path.display())).transpose()
    });
    questions.collect()
}

fn phase(position: &Position) -> &'static str {
    match Side::BOTH.map(|side| position.phase(side)) {
        phases if phases.contains(&Phase::Placing) => "placing",
        phases if phases.contains(&Phase::Flying) => "flying",
        _ => "moving",
    }
}

pub(crate) fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let rules = args.game.rules.with_draw_after(0);
    let mut questions = read(&args.file, rules)?;
    questions.truncate(args.positions.unwrap_or(usize::MAX));
    ensure!(!questions.is_empty(), "there is no position to ask under these rules");
    let specs: Vec<&str> = args.players.iter().map(|spec| &*spec.text).collect();
    let mut log = Log::<Vec<Mark>>::open(
        args.log.as_deref(),
        &format!("exam {} {specs:?}", args.file.display()),
    )?;
    let mut players: Vec<_> =
        args.players.iter().map(|spec| Player::start(spec, rules)).collect::<Result<_>>()?;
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
        writeln!(out, "{spec}\n{}", report(&marks))?;
    }
    Ok(())
}

fn report(marks: &[(&Question, &Mark)]) -> String {
    let mut slips = BTreeMap::<&str, Vec<f64>>::new();
    for (question, mark) in marks {
        for group in ["all", question.phase] {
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
