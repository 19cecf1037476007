//! Shortens a reply so that a transcript can be read, and hides what is no promise.

use merels_session::Puzzle;
use serde_json::{Map, Value, json};

use crate::expected::mask;

const NO_PROMISE: [&str; 14] = [
    "serial",
    "revision",
    // The words of a parser's complaint list the commands, to which more may be added.
    "refusal/cause",
    // Puzzles may be added and reordered.
    "activity/index",
    "answer/daily/index",
    "answer/daily/goal",
    "answer/daily/white",
    "answer/daily/black",
    // A better network may judge and continue otherwise.
    "activity/counsel/hint/sequel",
    "activity/counsel/harm/reply",
    "activity/mode/harm/reply",
    "activity/mode/turn/sequel",
    "activity/findings/standings/*/lead",
    "activity/findings/standings/*/leader",
];

const MARKS: [&str; 8] =
    ["placeable", "target", "movable", "selected", "removable", "mill", "last", "taken"];

/// `reply` has the fields of the view, `answer` and `refusal` side by side.
pub(crate) fn digest(mut reply: Value, ignored: &[String]) -> Value {
    let mut shorten = |path, short: fn(&[Value]) -> Value| {
        if let Some(value) = reply.pointer_mut(path) {
            *value = short(value.as_array().expect(path));
        }
    };
    shorten("/table/points", points);
    shorten("/table/shape/points", grid);
    shorten("/table/shape/edges", edges);
    shorten("/answer/lessons", |all| {
        all.iter().map(|l| (text(&l["name"]), l["done"].clone())).collect()
    });
    shorten("/answer/puzzles", solved_puzzles);
    shorten("/answer/parts", |parts| parts.iter().map(|part| games(text(part))).collect());
    shorten("/answer/bytes", |bytes| {
        bytes[..5]
            .iter()
            .map(|byte| byte.as_u64().unwrap() as u8 as char)
            .collect::<String>()
            .into()
    });
    reply.pointer_mut("/answer/layout").into_iter().for_each(round);
    for path in NO_PROMISE.into_iter().chain(ignored.iter().map(String::as_str)) {
        mask(&mut reply, path);
    }
    reply
}

/// A hundredth of a millimetre is finer than any printer.
fn round(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(round),
        Value::Object(fields) => fields.values_mut().for_each(round),
        _ if value.is_f64() => *value = json!((value.as_f64().unwrap() * 100.0).round() / 100.0),
        _ => {}
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn words(words: impl Iterator<Item = String>) -> Value {
    words.collect::<Vec<_>>().join(" ").into()
}

/// The names of the points with each piece and each mark.
fn points(points: &[Value]) -> Value {
    let with = |has: &dyn Fn(&Value) -> bool| {
        words(points.iter().filter(|point| has(point)).map(|point| text(&point["name"]).to_owned()))
    };
    let pieces = [("empty", Value::Null), ("white", json!("white")), ("black", json!("black"))]
        .map(|(name, piece)| (name, with(&|point| point.get("piece") == Some(&piece))));
    let marks =
        MARKS.map(|mark| (mark, with(&|p| p["marks"].as_array().unwrap().contains(&mark.into()))));
    pieces.into_iter().chain(marks).collect()
}

fn grid(points: &[Value]) -> Value {
    words(points.iter().map(|p| format!("{}:{},{}", text(&p["name"]), p["x"], p["y"])))
}

fn edges(edges: &[Value]) -> Value {
    words(edges.iter().map(|edge| format!("{}-{}", text(&edge[0]), text(&edge[1]))))
}

/// The solved puzzles by their positions, and how many they are.
fn solved_puzzles(entries: &[Value]) -> Value {
    assert_eq!(entries.len(), Puzzle::all().len());
    let solved = Puzzle::all().iter().zip(entries).filter(|(_, entry)| entry["solved"] != false);
    let solved: Map<_, _> = solved
        .map(|(puzzle, entry)| (puzzle.position().to_string().replace('/', "|"), entry.clone()))
        .collect();
    json!({"count": solved.len(), "solved": solved})
}

/// Each game of a PGN text as its tags and its moves, so that tags may be added.
fn games(pgn: &str) -> Value {
    let blocks: Vec<_> = pgn.trim_end().split("\n\n").collect();
    let game = |blocks: &[&str]| -> Value {
        let tags = blocks[0].lines().map(|line| {
            let (name, value) = line[1..line.len() - 2].split_once(" \"").expect(line);
            (name, value)
        });
        tags.chain([("moves", blocks[1])]).collect()
    };
    blocks.chunks(2).map(game).collect()
}
