//! The arena and the exam, with a scripted engine.

use clap::Parser;
use tempfile::TempDir;

use crate::{Cli, Command, arena, exam};

/// Answers with its first argument if the position has no moves, its second after one, and so on.
const ENGINE: &str = r#"
while read -r line; do
  case $line in
    uci) printf 'option name Rules type combo\noption name DrawAfter type spin\nuciok\n' ;;
    isready) echo readyok ;;
    position*moves*) played=$(echo "${line#*moves}" | wc -w) ;;
    position*) played=0 ;;
    go*) (shift $played; echo "info depth 3 bestmove $1") ;;
  esac
done"#;

const EXAM: &str = "position\tphase\tvalue\tturns_that_keep_it
WW./.../.../....../.../.../BB. w 7 7 0\tplacing\twin\tg7xa1 g7xd1
WW./.B./.../....../.../.../B.. w 7 7 0\tplacing\tdraw\tg7xd6
";

fn folder() -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in [("engine", ENGINE), ("exam", EXAM), ("openings", "a3\n")] {
        std::fs::write(dir.path().join(name), text).unwrap();
    }
    dir
}

/// What the lab prints, or else its error. In an argument, `~` stands for `dir`.
fn lab(dir: &TempDir, args: &[&str]) -> Result<String, String> {
    let args = args.iter().map(|arg| arg.replace('~', dir.path().to_str().unwrap()));
    let mut out = Vec::new();
    match Cli::parse_from(["merels-lab".to_owned()].into_iter().chain(args)).command {
        Command::Arena(args) => arena::run(&args, &mut out),
        Command::Exam(args) => exam::run(&args, &mut out),
        _ => panic!("only the arena and the exam drive engines"),
    }
    .map_err(|error| format!("{error:#}"))?;
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn each_opening_is_played_from_both_sides_and_a_match_resumes() {
    let dir = folder();
    // The first wins with either colour, since the second never blocks.
    let players = ["sh ~/engine - a1 b3 b1 c3 c1", "sh ~/engine - a1 b3 b1 c2 c1"];
    let play = |games| {
        let rest =
            ["--rules", "three", "--openings", "~/openings", "--log", "~/log", "--games", games];
        lab(&dir, &[&["arena"], &players[..], &rest].concat()).unwrap()
    };
    assert!(play("2").starts_with("the first scores 100.0% ± 0.0: 2 won, 0 drawn, 0 lost\n"));
    assert!(play("3").contains("4 won"));
    let log = std::fs::read_to_string(dir.path().join("log")).unwrap();
    assert_eq!(log.matches(r#""first":"white","turns":"a3 a1 b3 b1 c3""#).count(), 2);
    assert_eq!(log.matches(r#""first":"black","turns":"a3 a1 b3 b1 c2 c1""#).count(), 2);
}

#[test]
fn only_the_second_engine_may_dispute_a_game() {
    let dir = folder();
    // The faulty one knows the turns of Black alone, so it fails in every other game.
    let (sound, faulty) = ("sh ~/engine - a1 b3 b1 c3 c1", "sh ~/engine - a1 a3 b1 a3 c1");
    let play = |first, second| {
        let rest =
            ["--rules", "three", "--openings", "~/openings", "--games", "2", "--skip-disputed"];
        lab(&dir, &[&["arena", first, second], &rest[..]].concat())
    };
    assert!(play(sound, faulty).unwrap().starts_with("1 disputed games are left out\n"));
    let error = play(faulty, sound).unwrap_err();
    assert!(error.contains("game 1") && error.contains("answers `a3`"), "{error}");
}

#[test]
fn a_wrong_capture_is_a_slip() {
    let report = lab(&folder(), &["exam", "--file", "~/exam", "sh ~/engine g7 xa1"]).unwrap();
    assert!(
        report.contains("1 slips in    2: 50.00%") && report.contains("median depth 3"),
        "{report}"
    );
}

#[test]
fn an_engine_at_fault_ends_the_run_with_the_cause() {
    let dir = folder();
    for (player, cause) in [
        ("sh ~/engine a7", "answers `a7`, which is not legal"),
        ("sh ~/engine g7 xd7", "answers `xd7`, which is not legal"),
        ("sh ~/engine; Skill=3", "it has no option Skill"),
        ("true", "it has quit"),
        ("./missing", "cannot start `./missing`"),
    ] {
        let error = lab(&dir, &["exam", "--file", "~/exam", player]).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
