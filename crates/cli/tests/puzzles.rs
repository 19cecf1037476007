//! `merels-cli puzzles`, read as a script would read it.

use std::process::Command;

use merels_coach::Puzzle;
use merels_rules::{Position, Rules};

#[test]
fn each_line_is_a_position_and_its_whole_answers() {
    let output = Command::new(env!("CARGO_BIN_EXE_merels-cli")).arg("puzzles").output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(text.lines().count(), Puzzle::all().len());
    for (line, puzzle) in text.lines().zip(Puzzle::all()) {
        let (position, answers) = line.split_once('\t').unwrap();
        let position = Position::parse(Rules::default(), position).unwrap();
        let answers: Vec<_> = answers.split(' ').map(|t| position.parse_turn(t).unwrap()).collect();
        assert_eq!((&position, answers), (puzzle.position(), puzzle.turns_after(&[])));
    }
}
