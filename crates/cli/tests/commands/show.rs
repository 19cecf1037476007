use serde_json::{Value, json};

use crate::{assert_fails, output};

const THREE_WON: [&str; 8] = ["show", "--rules", "three", "a3", "a1", "b3", "b1", "c3"];

#[test]
fn it_draws_the_board() {
    let expected = r"3 W---W---W
  | \ | / |
2 .---.---.
  | / | \ |
1 B---B---.
  a   b   c

position: WWW/.../BB. b 0 1 0
result: 1-0
legal turns: none
";
    assert_eq!(output(&THREE_WON), expected);
}

#[test]
fn json_gives_position_result_and_turns() {
    let parse = |args: &[&str]| {
        serde_json::from_str::<Value>(&output(&[args, &["--json"]].concat())).unwrap()
    };
    assert_eq!(
        parse(&THREE_WON),
        json!({ "position": "WWW/.../BB. b 0 1 0", "result": "1-0", "legal_turns": [] })
    );
    let open = parse(&["show", "a7", "a1", "d7", "d1"]);
    assert_eq!(open["result"], "*");
    assert!(open["legal_turns"].as_array().unwrap().contains(&json!("g7xa1")));
    let drawn = parse(&["show", "--position", "WW./.B./.../W...BW/.../B../B.W w 0 0 49", "a4-b4"]);
    assert_eq!((&drawn["result"], &drawn["legal_turns"]), (&json!("1/2-1/2"), &json!([])));
}

#[test]
fn a_bad_turn_is_named_with_its_number() {
    assert_fails(&["show", "d6", "d6"], 1, "turn 2, `d6`");
    assert_fails(&["show", "d4"], 1, "turn 1, `d4`");
    assert_fails(&[&THREE_WON[..], &["c1"]].concat(), 1, "turn 6, `c1`");
}
