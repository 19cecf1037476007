use serde_json::{Value, json};

use crate::{assert_fails, output};

/// A game that White loses by not blocking g1, then one with no mistake.
const UNBLOCKED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/unblocked.pgn");
/// White has a won ending, and shuffles until the draw count ends the game.
const DAWDLED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/dawdled.pgn");

#[test]
fn mistakes_are_counted_from_one_with_a_line_for_each_game() {
    let printed = output(&["review", UNBLOCKED, "--json"]);
    let games: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    let mistake = &games[0]["mistakes"][0];
    assert_eq!((&mistake["turn"], &mistake["played"]), (&json!(1), &json!("a7-b2")));
    assert_eq!(mistake["after"], json!({"result": "loss", "forced": true}));
    assert!(mistake["better"].as_str().unwrap().ends_with("-g1"));
    assert_eq!(games[1..], [json!({"mistakes": [], "pieces_given_away": [], "key_moves": []})]);
}

#[test]
fn without_json_it_prints_sentences() {
    let printed = output(&["review", UNBLOCKED]);
    assert!(printed.starts_with("turn 1: White's a7-b2 turns a "), "{printed}");
    assert!(printed.ends_with("\n\nno mistake found\n"), "{printed}");
}

#[test]
fn the_turn_that_makes_a_win_too_slow_for_the_draw_count_is_a_mistake() {
    assert_eq!(
        output(&["review", DAWDLED])
            .lines()
            .filter(|it| it.starts_with("turn "))
            .collect::<Vec<_>>(),
        ["turn 19: White's d2-b2 turns a forced win into a likely draw; better is e5-e4"]
    );
}

#[test]
fn a_missing_file_is_named() {
    assert_fails(&["review", "no-such.pgn", "--json"], 1, "cannot read no-such.pgn");
}
