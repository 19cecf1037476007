use serde_json::Value;

use crate::{assert_fails, output};

fn turns(args: &[&str]) -> Vec<Value> {
    let text = output(&[&["analyse", "--json", "--nodes", "2000"], args].concat());
    serde_json::from_str::<Value>(&text).unwrap()["turns"].as_array().unwrap().clone()
}

#[test]
fn every_first_placement_is_a_proven_draw() {
    let turns = turns(&[]);
    assert_eq!(turns.len(), 24);
    assert!(turns.iter().all(|turn| turn["result"] == "draw" && turn["forced"] == true));
}

#[test]
fn the_best_turn_comes_first_under_other_rules() {
    let text = output(&["analyse", "--rules", "three", "--nodes", "2000", "a3", "a2", "b3", "b2"]);
    assert_eq!(text.lines().next(), Some("c3          win   proven, ends the game"));
    assert!(text.ends_with("loss  proven, ends within 2 turns\n"), "{text}");
}

#[test]
fn the_draw_count_is_respected() {
    let position = "WW./.B./.../W...BW/.../.../B.. w 0 0 49";
    let results = |count| {
        let turns = turns(&["--position", position, "--draw-after", count]);
        turns.iter().filter(|turn| turn["result"] == "draw" && turn["turns_to_end"] == 1).count()
    };
    assert_eq!([results("50"), results("0")], [3, 0]);
}

#[test]
fn a_finished_game_has_no_turns_and_a_bad_turn_is_named() {
    let game = ["--rules", "three", "a3", "a2", "b3", "b2", "c3"];
    assert!(turns(&game).is_empty());
    assert_eq!(output(&[&["analyse"], &game[..]].concat()), "the game is over: 1-0\n");
    assert_fails(&["analyse", "d6", "d6"], 1, "turn 2, `d6`");
}
