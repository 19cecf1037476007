//! `merels-cli review`.

use std::path::PathBuf;

use merels_coach::{Flaw, Review, Verdict, Worth};
use merels_engine::{Engine, Knowledge, Unwatched, Value};
use merels_rules::Game;
use serde_json::json;

use crate::Failure;
use crate::replay::print_each;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A record, in any form that `replay` reads; - for standard input
    file: PathBuf,
    /// Print {"mistakes", "pieces_given_away"}, one line a game
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let mut engine = Engine::new(Some(Knowledge::embedded()));
    print_each(&args.file, args.json, |record| {
        let review = Review::of(&record.game, &mut engine, &Unwatched, |_| {});
        let review = review.expect("nothing cancels it");
        if args.json { json(&record.game, &review) } else { plain(&record.game, &review) }
    })
}

fn result_name(worth: Worth) -> &'static str {
    match worth.outlook() {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

fn json(game: &Game, review: &Review) -> String {
    let worth = |worth: Worth| json!({"result": result_name(worth), "forced": worth.forced});
    let entry = |(index, verdict): (usize, &Verdict)| {
        let position = &game.positions()[index];
        json!({
            "turn": index + 1,
            "side": position.side_to_move(),
            "played": position.turn_text(game.turns()[index]),
            "better": verdict.best_line.first(),
            "before": worth(verdict.before),
            "after": worth(verdict.after),
        })
    };
    let entries = |flaw| review.turns_with(flaw).map(entry).collect::<Vec<_>>();
    json!({
        "mistakes": entries(Flaw::ChangedResult),
        "pieces_given_away": entries(Flaw::GaveAwayPiece),
    })
    .to_string()
}

fn plain(game: &Game, review: &Review) -> String {
    let worth = |worth: Worth| {
        format!("a {} {}", if worth.forced { "forced" } else { "likely" }, result_name(worth))
    };
    let line = |(index, verdict): (usize, &Verdict)| {
        let position = &game.positions()[index];
        let (side, played) = (position.side_to_move(), position.turn_text(game.turns()[index]));
        let harm = match verdict.flaw? {
            Flaw::GaveAwayPiece => "gives a piece away".to_owned(),
            _ => format!("turns {} into {}", worth(verdict.before), worth(verdict.after)),
        };
        let better = verdict.best_line.first()?;
        Some(format!("turn {}: {side}'s {played} {harm}; better is {better}", index + 1))
    };
    let lines: Vec<String> = review.verdicts.iter().enumerate().filter_map(line).collect();
    if lines.is_empty() { "no mistake found".to_owned() } else { lines.join("\n") }
}
