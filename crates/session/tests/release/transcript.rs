//! Plays a transcript: steps at the margin, and under each what changed in the release's reply.

use std::fs;
use std::path::Path;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use merels_session::{Puzzle, Storage};
use serde_json::{Value, json};

use crate::app::App;
use crate::digest::digest;
use crate::expected::{apply, changes, missing};

const INDENT: &str = "    ";

/// Says where today's replies first fall short of the recorded ones, after each launch.
pub(crate) fn check(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let (mut user, mut released) = (User::new(path), json!({}));
    let (mut faults, mut has_failed) = (Vec::new(), false);
    let mut lines = text.lines().zip(1..).peekable();
    while let Some((step, number)) = lines.next() {
        while let Some((change, _)) = lines.next_if(|(line, _)| line.starts_with(INDENT)) {
            apply(&mut released, change.trim_start());
        }
        has_failed &= !step.starts_with("launch");
        if !has_failed && let Some(reply) = user.take(step) {
            let lacks = missing("", &released, Some(&reply));
            has_failed = !lacks.is_empty();
            if has_failed {
                faults.push(format!("{}:{number}: {step}", path.display()));
                faults.extend(lacks.iter().map(|lack| format!("{INDENT}{lack}")));
            }
        }
    }
    assert!(released.get("table").is_some(), "{} has not been recorded", path.display());
    faults
}

/// The transcript with today's replies under its steps.
pub(crate) fn record(path: &Path) -> String {
    let (mut user, mut last, mut text) = (User::new(path), json!({}), String::new());
    for step in fs::read_to_string(path).unwrap().lines().filter(|l| !l.starts_with(INDENT)) {
        text.extend([step, "\n"]);
        if let Some(reply) = user.take(step) {
            text.extend(changes("", &last, &reply).iter().map(|line| format!("{INDENT}{line}\n")));
            last = reply;
        }
    }
    text
}

struct User<'a> {
    folder: &'a Path,
    app: App,
    ignored: Vec<String>,
}

impl<'a> User<'a> {
    fn new(transcript: &'a Path) -> Self {
        Self { folder: transcript.parent().unwrap(), app: App::new(), ignored: Vec::new() }
    }

    /// Takes one step, and gives its reply if it has one. `docs/releases.md` lists the steps.
    fn take(&mut self, step: &str) -> Option<Value> {
        let (verb, rest) = first_word(step);
        let reply = match verb {
            "" | "#" => None,
            "launch" => Some(self.launch(rest)),
            "ignore" => {
                self.ignored.extend(rest.split(' ').map(str::to_owned));
                None
            }
            "wait" => {
                self.app.clock.advance(rest.parse().unwrap());
                None
            }
            "keep" => {
                self.keep(rest);
                None
            }
            "work" => {
                while self.app.session.job().is_some() {
                    self.app.work();
                }
                Some(self.reply(Value::Null, Value::Null))
            }
            "taps" => rest.split([' ', '-', 'x']).fold(None, |_, point| {
                Some(self.send(json!({"board": {"do": "tap", "point": point}})))
            }),
            "import" => Some(self.import(&self.read(rest))),
            "paste" => Some(self.import(serde_json::from_str::<String>(rest).unwrap().as_bytes())),
            "puzzle" => Some(self.open_puzzle(rest)),
            "request" => Some(self.request(serde_json::from_str(rest).unwrap())),
            group => {
                let (name, fields) = first_word(rest);
                let text = if fields.is_empty() { "{}" } else { fields };
                let mut command: Value = serde_json::from_str(text).expect(step);
                command["do"] = name.into();
                Some(self.send(json!({group: command})))
            }
        };
        Some(digest(reply?, &self.ignored))
    }

    fn read(&self, name: &str) -> Vec<u8> {
        let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let folder = if name.starts_with("reference/") { &project } else { self.folder };
        fs::read(folder.join(name)).expect(name)
    }

    /// A fixture such as `friends.game.json` is stored as `game.json`.
    fn launch(&mut self, fixtures: &str) -> Value {
        let mut disk = crate::app::Disk::default();
        for fixture in fixtures.split_whitespace() {
            disk.write(stored_name(fixture), &self.read(fixture)).unwrap();
        }
        (self.app, self.ignored) = (App::open(disk), Vec::new());
        self.reply(Value::Null, Value::Null)
    }

    fn keep(&mut self, names: &str) {
        let (source, fixture) = first_word(names);
        let bytes = if source == "export" {
            let reply = self.app.send(json!({"library": {"do": "exportAll"}})).unwrap();
            reply["answer"]["parts"][0].as_str().unwrap().into()
        } else {
            self.app.file(source)
        };
        fs::write(self.folder.join(fixture), bytes).unwrap();
    }

    fn import(&mut self, bytes: &[u8]) -> Value {
        self.send(json!({"library": {"do": "import", "base64": STANDARD.encode(bytes)}}))
    }

    fn open_puzzle(&mut self, text: &str) -> Value {
        let (series, position) = first_word(text);
        let index = Puzzle::all().iter().position(|p| p.position().to_string() == position);
        let series: Value = serde_json::from_str(series).unwrap();
        self.send(
            json!({"learn": {"do": "openPuzzle", "index": index.expect(text), "series": series}}),
        )
    }

    fn send(&mut self, command: Value) -> Value {
        self.request(json!({"revision": self.app.view()["revision"], "command": command}))
    }

    fn request(&mut self, request: Value) -> Value {
        match self.app.request(request) {
            Ok(mut reply) => {
                assert_eq!(reply["view"], self.app.view());
                self.reply(reply.get_mut("answer").unwrap().take(), Value::Null)
            }
            Err(refusal) => self.reply(Value::Null, json!(refusal)),
        }
    }

    fn reply(&self, answer: Value, refusal: Value) -> Value {
        let mut reply = self.app.view();
        (reply["answer"], reply["refusal"]) = (answer, refusal);
        reply
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

fn stored_name(fixture: &str) -> &str {
    fixture.rmatch_indices('.').nth(1).map_or(fixture, |(dot, _)| &fixture[dot + 1..])
}
