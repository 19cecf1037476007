//! The released `replay` requests: stepping through a game, and playing on from it.

use merels_session::Refusal;
use serde_json::{Value, json};

use crate::app::App;

fn replay(app: &mut App, command: Value) -> Result<Value, Refusal> {
    app.send(json!({"replay": command}))
}

fn replaying(turns: &str) -> App {
    let mut app = App::friends();
    app.taps(turns);
    app.send(json!({"play": {"do": "resign", "side": "black"}})).unwrap();
    replay(&mut app, json!({"do": "open"})).unwrap();
    app
}

#[test]
fn steps_stop_at_both_ends_and_leave_the_game_alone() {
    let mut app = replaying("a7 a1 d7 d1 g7xa1");
    let saved = app.file("game.json");
    assert_eq!(app.table()["outcome"]["ending"], "resignation");
    for (by, shown) in [(1, 5), (-1, 4), (-9, 0), (-1, 0), (2, 2)] {
        replay(&mut app, json!({"do": "step", "by": by})).unwrap();
        assert_eq!(app.moves().len(), shown);
    }
    assert_eq!(app.table()["outcome"], Value::Null);
    assert_eq!(app.view()["activity"]["moves"][4]["text"], "g7xa1");
    assert_eq!(app.tap("b2").unwrap_err(), Refusal::OnlyWatching);
    assert_eq!(app.file("game.json"), saved);

    app.send(json!({"app": {"do": "backToGame"}})).unwrap();
    assert_eq!(app.moves().len(), 5);
    assert_eq!(replay(&mut app, json!({"do": "step", "by": 1})).unwrap_err(), Refusal::Unavailable);
}

#[test]
fn a_game_is_played_on_from_the_turn_shown() {
    let mut app = replaying("a7 a1 d7 d1 g7xa1");
    replay(&mut app, json!({"do": "goTo", "turns": 3})).unwrap();
    replay(&mut app, json!({"do": "playOn", "choices": {"colour": "black"}, "replace": false}))
        .unwrap();
    app.taps("g7");
    assert_eq!(app.relaunched().moves(), ["a7", "a1", "d7", "g7"]);
}
