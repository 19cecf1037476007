use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use crate::program;

struct Uci {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Uci {
    fn start() -> Self {
        let piped = Stdio::piped;
        let mut child = program()
            .arg("uci")
            .stdin(piped())
            .stdout(piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Sends `commands`, and gives the lines up to the one that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        writeln!(self.child.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| line.starts_with(last)) {
            lines.push(self.lines.next().unwrap().unwrap());
        }
        lines
    }

    fn best(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove").pop().unwrap().replace("bestmove ", "")
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}

const MILL_IN_ONE: &str = "position fen WW./.B./.../W...BW/.../.../B.. w 0 0 0";

#[test]
fn it_introduces_its_options() {
    let lines = Uci::start().ask("uci", "uciok").join("\n");
    for option in ["Rules", "Level type combo default master", "DrawAfter", "Seed"] {
        assert!(lines.contains(&format!("option name {option}")), "{lines}");
    }
}

#[test]
fn a_capture_is_a_token_of_its_own() {
    let mut uci = Uci::start();
    let lines = uci.ask(&format!("{MILL_IN_ONE}\ngo depth 1"), "bestmove");
    assert!(lines[0].starts_with("info depth 1 score mate 1 nodes "), "{lines:?}");
    assert_eq!(lines[1], "bestmove g4-g7");
    let lines = uci.ask(&format!("{MILL_IN_ONE} moves g4-g7\ngo"), "bestmove");
    assert!(lines[0].contains(" nodes 0 time "), "{lines:?}");
    let capture = lines[1].strip_prefix("bestmove ").unwrap();
    assert!(["xd6", "xf4", "xa1"].contains(&capture));
    assert_eq!(uci.best(&format!("{MILL_IN_ONE} moves g4-g7 {capture}\ngo")), "none");
}

#[test]
fn it_finds_the_capture_for_a_step_that_it_did_not_choose() {
    let commands =
        "setoption name Level value medium\nposition startpos moves a7 a1 d7 d1 b4 d6 g7\ngo";
    assert!(["xa1", "xd1"].contains(&&*Uci::start().best(commands)));
}

#[test]
fn options_set_the_rules_the_level_and_the_seed() {
    let mut uci = Uci::start();
    let three =
        "setoption name Rules value three\nposition startpos moves a3 a1 b3 b1\ngo nodes 100";
    assert_eq!(uci.best(three), "c3");
    let hard =
        "setoption name Rules value standard\nsetoption name Level value hard\nucinewgame\ngo";
    assert!(uci.ask(hard, "bestmove")[0].starts_with("info depth 4 "));
    let mut openings = || -> Vec<_> {
        (0..8).map(|seed| uci.best(&format!("setoption name Seed value {seed}\ngo"))).collect()
    };
    let first = openings();
    assert_eq!(first, openings());
    assert!(first.iter().any(|turn| *turn != first[0]));

    let late = "position fen WW./.B./.../W...BW/.../.../B.. w 0 0 50\ngo";
    assert_eq!(uci.best(late), "none");
    assert_ne!(uci.best(&format!("setoption name DrawAfter value 0\n{late}")), "none");
}

#[test]
fn it_listens_while_it_thinks() {
    let mut uci = Uci::start();
    assert_eq!(uci.ask("go infinite\nisready", "readyok"), ["readyok"]);
    assert_eq!(uci.best("stop").len(), 2);
    assert_eq!(uci.best("go movetime 3600000\nquit").len(), 2);
}

#[test]
fn a_bad_command_is_named_and_the_engine_goes_on() {
    let mut uci = Uci::start();
    for (command, message) in [
        ("dance", "unknown command `dance`"),
        ("setoption name Level value genius", "unknown level `genius`"),
        ("setoption name DrawAfter value -1", "DrawAfter needs a whole number"),
        ("go depth", "go [movetime MS]"),
        ("position fen W w 9 9 0", "7 rows"),
        ("position startpos moves d6 d6", "turn 2, `d6`"),
        ("position startpos moves a7 a1 d7 d1 g7 b4", "turn 5, `g7`"),
        ("go", "the last one was refused"),
    ] {
        let lines = uci.ask(&format!("{command}\nisready"), "readyok");
        assert!(
            lines[0].starts_with("info string error: ") && lines[0].contains(message),
            "{lines:?}"
        );
    }
    assert_eq!(uci.best("position startpos\ngo nodes 1").len(), 2);
}
