//! Study: the story, key moves, kept reviews, and values.

use merels_rules::{Game, Preset, Rules};
use merels_session::{Refusal, Storage};
use serde_json::{Value, json};

use crate::app::{App, run};

/// White must block g1 by flying there. Black has four pieces, and none can be taken.
const MUST_BLOCK: &str = "W../.W./..W/...B.B/.../.../BB. w 0 0 0";

impl App {
    pub(crate) fn study(&mut self, command: Value) -> Result<Value, Refusal> {
        Ok(self.send(json!({"study": command}))?["view"]["activity"].take())
    }

    /// Sends a command of Study that has no fields.
    pub(crate) fn study_do(&mut self, what: &str) -> Value {
        self.study(json!({"do": what})).unwrap()
    }

    pub(crate) fn studied(&self) -> Value {
        self.view()["activity"].take()
    }

    fn walk(&self) -> Value {
        self.studied()["page"]["walk"].take()
    }

    fn reviews(&self) -> Vec<String> {
        self.disk.list("review-").unwrap()
    }

    fn hints(&self) -> Value {
        serde_json::from_slice::<Value>(&self.file("game.json")).unwrap()["details"]["hints"].take()
    }

    /// The signs on the board, each as its point or its slide, with its result.
    fn signs(&self) -> Vec<String> {
        let marks = self.studied()["page"]["values"]["marks"].take();
        let sign = |mark: &Value| {
            let parts = [&mark["point"], &mark["toward"], &mark["value"]["result"]];
            parts.into_iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
        };
        let mut signs: Vec<_> = marks.as_array().unwrap().iter().map(sign).collect();
        signs.sort();
        signs
    }
}

fn lost_by_not_blocking(rules: Rules) -> App {
    let mut app = App::at(rules, MUST_BLOCK);
    app.taps("a7-b2 g4-g1xb2");
    app
}

fn reviewed(rules: Rules) -> App {
    let mut app = lost_by_not_blocking(rules);
    app.study_do("open");
    app.work();
    app
}

fn with_values(rules: Rules, position: &str) -> App {
    let mut app = App::at(rules, position);
    app.study_do("open");
    app.study(json!({"do": "values", "on": true})).unwrap();
    app.work();
    app
}

#[test]
fn the_story_is_there_before_the_review_and_each_person_has_one() {
    let mut app = lost_by_not_blocking(Rules::default());
    let opened = app.study_do("open");
    assert_eq!((&opened["percent"], &opened["keyMoves"]), (&json!(0), &json!([])));
    assert_eq!(opened["page"]["story"]["side"], "white", "the loser's comes first");
    assert_eq!(opened["page"]["sides"], json!(["white", "black"]));

    app.work();
    let done = app.studied();
    assert_eq!((&done["percent"], &done["page"]), (&Value::Null, &opened["page"]));
    let key = json!({"turn": 1, "number": 1, "side": "white", "cost": "loses_game"});
    assert_eq!(done["keyMoves"], json!([key]));
    assert_eq!(done["standings"].as_array().unwrap().len(), 3);

    let winner = app.study(json!({"do": "story", "side": "black"})).unwrap();
    assert_eq!(winner["page"]["story"]["side"], "black");
    assert_eq!(winner["keyMoves"], json!([]));
}

#[test]
fn a_key_move_plays_out_to_its_cost_and_is_tried_again() {
    let mut app = reviewed(Rules::default());
    let saved = app.file("game.json");
    assert_eq!(app.study(json!({"do": "keyMove", "turn": 2})), Err(Refusal::Unavailable));
    app.study(json!({"do": "keyMove", "turn": 1})).unwrap();
    assert_eq!((app.moves().len(), app.tap("d6")), (0, Err(Refusal::OnlyReviewing)));
    app.study(json!({"do": "watch", "steps": 99})).unwrap();
    assert_eq!(
        (&app.walk()["shown"], &app.table()["outcome"]["winner"]),
        (&json!(2), &json!("black"))
    );

    app.study(json!({"do": "begin", "part": "better"})).unwrap();
    app.study(json!({"do": "watch", "steps": 1})).unwrap();
    let better = app.moves().remove(0);
    assert!(better.ends_with("-g1"), "{better}");

    app.study(json!({"do": "begin", "part": "trying"})).unwrap();
    app.taps("a7-c3");
    assert_eq!(app.walk()["phase"], "checking");
    app.work();
    assert_eq!((&app.walk()["phase"], &app.walk()["shown"]), (&json!("wrong"), &json!(1)));
    app.study(json!({"do": "watch", "steps": 99})).unwrap();
    assert_eq!(app.table()["outcome"]["winner"], "black", "the wrong try is played out too");

    app.study(json!({"do": "begin", "part": "trying"})).unwrap();
    app.taps(&better);
    assert_eq!(app.walk()["phase"], "right");
    assert_eq!(app.study_do("goOn")["page"]["kind"], "story");
    assert_eq!(app.study_do("close")["kind"], "game");
    assert_eq!(app.file("game.json"), saved);
}

#[test]
fn a_review_reports_progress_and_ends_when_study_is_closed() {
    let mut app = lost_by_not_blocking(Rules::default());
    app.study_do("open");
    let mut reports = run(&app.session.job().unwrap()).into_iter();
    app.session.report(reports.next().unwrap()).unwrap();
    assert!((1..100).contains(&app.studied()["percent"].as_u64().unwrap()));
    app.study_do("close");
    assert!(reports.all(|report| app.session.report(report).is_none()));
    assert!(app.session.job().is_none() && app.reviews().is_empty());
}

#[test]
fn a_review_is_kept_apart_from_the_volumes_and_goes_with_its_game() {
    let mut house_rules = Rules::default();
    house_rules.mills_protect = false;
    let mut app = lost_by_not_blocking(house_rules);
    let volume = app.file("games-1.json");
    app.study_do("open");
    app.work();
    assert_eq!((app.reviews().len(), app.file("games-1.json")), (1, volume));

    let (first, mut app) = (app.studied(), app.relaunched());
    assert_eq!(app.study_do("open"), first);
    assert!(app.session.job().is_none());

    let id = app.page(0)["games"][0]["id"].take();
    app.library(json!({"do": "delete", "id": id})).unwrap();
    assert!(app.reviews().is_empty());
}

#[test]
fn a_review_goes_when_its_game_gets_another_ending() {
    let mut app = reviewed(Rules::default());
    let mut other = App::new();
    other.import(app.export_all()).unwrap();
    let id = other.page(0)["games"][0]["id"].take();
    other.study(json!({"do": "open", "id": id})).unwrap();
    other.work();
    assert_eq!(other.reviews().len(), 1);

    app.study_do("close");
    app.play("undo").unwrap();
    app.taps("g4-g1xd6");
    other.import(app.export_all()).unwrap();
    assert_eq!((app.reviews(), other.reviews()), (vec![], vec![]));
}

#[test]
fn a_review_without_the_engines_data_is_shown_while_a_better_one_is_tried_for() {
    let mut app = reviewed(Rules::default()).relaunched();
    let opened = app.study_do("open");
    assert_eq!((&opened["percent"], &opened["keyMoves"][0]["turn"]), (&Value::Null, &json!(1)));
    let job = app.session.job().unwrap();
    assert!(job.wants_knowledge());
    assert_eq!(run(&job).len(), 1, "without the data, nothing is searched again");
    app.work();
    assert_eq!((app.studied(), app.session.job().is_none()), (opened, true));
}

#[test]
fn looking_back_at_a_live_game_is_free_and_anything_more_is_one_hint() {
    let helps = [
        json!({"do": "story"}),
        json!({"do": "values", "on": true}),
        json!({"do": "play", "turn": "a1"}),
    ];
    for help in helps {
        let mut app = App::friends();
        app.taps("d6 d2");
        assert_eq!(app.study_do("open")["wouldBeHelp"], true);
        app.study(json!({"do": "step", "by": -1})).unwrap();
        assert_eq!((app.hints(), app.session.job().is_none()), (json!(0), true));
        app.study(help).unwrap();
        assert_eq!(app.hints(), 1);
        app.study_do("moves");
        app.taps("g7");
        assert_eq!(app.hints(), 1);
    }

    let mut app = App::friends();
    app.taps("d6 d2");
    app.send(json!({"editor": {"do": "open"}})).unwrap();
    app.study_do("analyse");
    app.taps("g7");
    assert_eq!(app.hints(), 1, "a set-up of the same position is no way round");
    assert_eq!(app.study_do("close")["kind"], "editor");
    assert_eq!(reviewed(Rules::default()).hints(), 0);
}

#[test]
fn every_legal_turn_gets_a_value_under_every_rule_set() {
    for preset in Preset::ALL {
        let mut app = App::with_game(json!({"opponent": "friend", "rules": preset.rules()}));
        assert_eq!(app.study_do("explore")["page"]["values"]["isSearching"], true);
        app.work();
        assert!(app.session.job().is_none());
        assert_eq!(app.signs().len(), Game::new(preset.rules()).legal_turns().len(), "{preset}");
    }
}

#[test]
fn values_follow_a_turn_from_the_piece_to_its_capture() {
    let mut app = with_values(Rules::default(), "W../.W./..W/...B.B/.../.../BB. b 0 0 0");
    let signs = app.signs();
    assert!(signs.contains(&"g4 g1 win".to_owned()), "{signs:?}");
    assert_eq!(signs.len(), 8, "one for each slide");
    let best = app.studied()["page"]["values"]["turns"][0]["value"].take();
    assert_eq!((&best["isExact"], &best["movesToEnd"]), (&json!(true), &json!(1)));

    app.taps("g4");
    let targets: Vec<_> = app.signs().iter().map(|sign| sign[..2].to_owned()).collect();
    assert_eq!(targets, app.marked("target"));
    app.taps("g1");
    assert_eq!(app.signs(), ["a7 win", "d6 win", "e5 win"]);
    assert!(app.session.job().is_none(), "half a turn needs no new search");
}

#[test]
fn a_flier_has_its_best_value_until_it_is_chosen() {
    let mut app = with_values(Rules::default(), MUST_BLOCK);
    assert_eq!(app.signs().len(), 3);
    app.taps("a7");
    let losing = app.signs().into_iter().filter(|sign| sign.ends_with("loss")).count();
    assert_eq!((app.signs().len(), losing), (17, 16));
    let worst = app.studied()["page"]["values"]["turns"][50]["value"].take();
    assert_eq!((&worst["result"], &worst["movesToEnd"]), (&json!("loss"), &json!(1)));
}

#[test]
fn values_are_cancelled_by_a_step_or_by_hiding_them() {
    let mut app = with_values(Rules::default(), MUST_BLOCK);
    app.taps("a7-b2");
    let late = run(&app.session.job().unwrap());
    app.study(json!({"do": "step", "by": -1})).unwrap();
    assert!(late.into_iter().all(|report| app.session.report(report).is_none()));
    assert_eq!((app.signs().len(), app.session.job().is_none()), (3, true));

    app.study(json!({"do": "step", "by": 1})).unwrap();
    assert!(app.session.job().is_some());
    let hidden = app.study(json!({"do": "values", "on": false})).unwrap();
    assert!(hidden["page"]["values"].is_null() && app.session.job().is_none());
}

#[test]
fn a_side_line_is_played_on_or_set_up() {
    let mut app = App::friends();
    app.taps("d6 d2 f4");
    app.resign("black");
    app.study_do("open");
    app.study(json!({"do": "goToPlayed", "turns": 1})).unwrap();
    app.taps("b4");
    let in_side_line = app.table()["points"].as_array().unwrap().clone();
    let play_on = json!({"do": "playOn", "choices": {"opponent": "friend"}, "replace": false});
    assert_eq!(app.study(play_on).unwrap()["kind"], "game");
    assert_eq!(app.moves(), ["d6", "b4"]);

    app.study_do("open");
    assert_eq!(app.study_do("setUp")["kind"], "editor");
    let pieces = |points: &[Value]| points.iter().map(|p| p["piece"].clone()).collect::<Value>();
    assert_eq!(pieces(app.table()["points"].as_array().unwrap()), pieces(&in_side_line));
}
