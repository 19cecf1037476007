//! `merels-lab arena`: a match between two engines, each opening played from both sides.

mod adversary;
mod openings;
mod review;

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use merels_rules::{Game, Outcome, Rules, Side};
use serde::{Deserialize, Serialize};

use self::adversary::Adversary;
pub(crate) use self::openings::{openings, replay};
use crate::referee::{Answer, Log, Player, PlayerSpec, Times, error_bar};
use crate::rule_names::RulesArg;
use crate::solve::Solution;

/// With no draw count, a game this long is called a draw.
const LONGEST_GAME: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The engine whose score is given, as "PROGRAM ARGUMENTS; OPTION=VALUE; go LIMITS"
    first: PlayerSpec,
    /// Its opponent. `adversary` plays from --solution, and steers toward Master's errors
    second: PlayerSpec,
    /// How many games; an odd number is rounded up
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    game: RulesArg,
    /// The turns without a mill that draw; 0 is never
    #[arg(long, value_name = "TURNS", default_value_t = 50)]
    draw_after: u16,
    /// The first turns of each pair of games, a line each [default: reference/openings.txt under
    /// the standard rules, else two random turns]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Play random openings of four turns that are drawn with best play, or even by the search
    #[arg(long, conflicts_with = "openings")]
    drawn_openings: bool,
    /// Start every game from the empty board
    #[arg(long, conflicts_with_all = ["openings", "drawn_openings"])]
    empty_board: bool,
    /// Leave out each game that the second engine will not play on, and play another in its place.
    /// Sanmill disagrees with some games of Russian Mill
    #[arg(long)]
    skip_disputed: bool,
    /// Keep each game in this file, and go on from those that are in it
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Count each engine's slips by the solution in this folder
    #[arg(long, value_name = "DIR")]
    solution: Option<PathBuf>,
    /// Write positions from the games to this file, as a fresh exam to tune on
    #[arg(long, value_name = "FILE", requires = "solution")]
    write_exam: Option<PathBuf>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Played {
    /// The colour of the first engine.
    first: Side,
    turns: String,
    /// `None` if it was cut short.
    outcome: Option<Outcome>,
    /// For each turn after the opening, of the first engine and of the second.
    times: [Vec<Duration>; 2],
}

impl Played {
    fn points(&self) -> f64 {
        let winner = self.outcome.and_then(|outcome| outcome.winner);
        winner.map_or(0.5, |winner| f64::from(winner == self.first))
    }
}

/// Marks a fault of the second engine. One of the first is never left out, as it would flatter its score.
#[derive(Debug, thiserror::Error)]
#[error("the second engine does not play on")]
struct Disputed;

enum Contestant<'a> {
    Engine(Player),
    Adversary(Adversary<'a>),
}

impl<'a> Contestant<'a> {
    fn start(spec: &PlayerSpec, rules: Rules, solution: Option<&'a Solution>) -> Result<Self> {
        Ok(match &*spec.text {
            adversary::NAME => {
                Self::Adversary(Adversary::new(solution.context("the adversary needs --solution")?))
            }
            _ => Self::Engine(Player::start(spec, rules)?),
        })
    }

    fn new_game(&mut self, seed: u64) -> Result<()> {
        match self {
            Self::Engine(player) => player.new_game(seed)?,
            Self::Adversary(adversary) => adversary.new_game(seed),
        }
        Ok(())
    }

    fn answer(&mut self, game: &Game) -> Result<Answer> {
        let started = Instant::now();
        match self {
            Self::Engine(player) => player.answer(game),
            Self::Adversary(adversary) => {
                Ok(Answer { turn: adversary.turn(game)?, time: started.elapsed(), depth: None })
            }
        }
    }
}

pub(crate) fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let rules = args.game.rules.with_draw_after(args.draw_after);
    let count = args.games.next_multiple_of(2) as usize;
    let pairs = if args.skip_disputed { count } else { count / 2 };
    let openings = match args.drawn_openings {
        true => openings::drawn_openings(rules, pairs)?,
        false if args.empty_board => vec![Game::new(rules)],
        false => openings(args.openings.as_deref(), rules, pairs)?,
    };
    let solution = args.solution.as_ref().map(|dir| Solution::of_rules(dir, rules)).transpose()?;
    let specs = [&args.first, &args.second];
    let heading = format!("arena {:?} {rules:?} {:?}", specs.map(|spec| &spec.text), args.openings);
    let heading = if args.drawn_openings { heading + " drawn" } else { heading };
    let heading = if args.empty_board { heading + " empty" } else { heading };
    let mut log = Log::<Option<Played>>::open(args.log.as_deref(), &heading)?;
    let start = |spec| Contestant::start(spec, rules, solution.as_ref());
    let mut players = [start(specs[0])?, start(specs[1])?];
    let played = |entries: &[Option<Played>]| entries.iter().flatten().count();
    let progress = ProgressBar::new(count as u64);
    while played(&log.entries) < count {
        let number = log.entries.len();
        let game = play(&mut players, openings[number / 2 % openings.len()].clone(), number);
        // So many disputes mean a broken engine.
        let may_skip = args.skip_disputed && number - played(&log.entries) < count;
        log.push(match game.with_context(|| format!("game {}", number + 1)) {
            Err(error) if may_skip && error.is::<Disputed>() => {
                progress.suspend(|| eprintln!("left out: {error:#}"));
                None
            }
            game => Some(game?),
        })?;
        progress.set_position(played(&log.entries) as u64);
    }
    progress.finish_and_clear();

    let games: &[Played] = &Vec::from_iter(log.entries.iter().flatten().take(count).cloned());
    if let disputed @ 1.. = log.entries.len() - played(&log.entries) {
        writeln!(out, "{disputed} disputed games are left out")?;
    }
    writeln!(out, "{}", score(games))?;
    for (index, spec) in specs.iter().enumerate() {
        let times = Times(games.iter().flat_map(|game| &game.times[index]).copied().collect());
        writeln!(out, "{}\n  {times}", spec.text)?;
        if let Some(solution) = &solution {
            writeln!(out, "  {}", review::slips(solution, games, index)?)?;
        }
    }
    if let Some((solution, path)) = solution.as_ref().zip(args.write_exam.as_ref()) {
        std::fs::write(path, review::exam(solution, games)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn play(players: &mut [Contestant; 2], mut game: Game, number: usize) -> Result<Played> {
    let first = Side::BOTH[number % 2];
    let mut times = [Vec::new(), Vec::new()];
    for player in players.iter_mut() {
        player.new_game(number as u64)?;
    }
    while game.outcome().is_none() && game.turns().len() < LONGEST_GAME {
        let index = usize::from(game.position().side_to_move() != first);
        let answer = players[index].answer(&game);
        let answer = if index == 1 { answer.context(Disputed)? } else { answer? };
        times[index].push(answer.time);
        game.play(answer.turn)?;
    }
    let turns = game.turn_texts().collect::<Vec<_>>().join(" ");
    Ok(Played { first, turns, outcome: game.outcome(), times })
}

/// The two games of an opening are not independent, so the error bar is over pairs.
fn score(games: &[Played]) -> String {
    let [won, drawn, lost] =
        [1.0, 0.5, 0.0].map(|points| games.iter().filter(|game| game.points() == points).count());
    let pairs: Vec<f64> =
        games.chunks(2).map(|pair| pair.iter().map(Played::points).sum::<f64>() / 2.0).collect();
    let (percent, error) =
        (100.0 * pairs.iter().sum::<f64>() / pairs.len() as f64, 100.0 * error_bar(&pairs));
    format!("the first scores {percent:.1}% ± {error:.1}: {won} won, {drawn} drawn, {lost} lost")
}
