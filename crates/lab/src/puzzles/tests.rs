//! The shipped endings stand in for the solution, which is too large for a test.

use std::path::Path;

use merels_coach::{Goal, Puzzle};

use super::compose::compose;
use super::forcing::Truth;
use super::verify::{Flaw, verify};

fn truth() -> Truth {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/data/endings.bin");
    Truth { solution: None, endings: super::read_endings(&path).unwrap() }
}

fn in_the_endings(truth: &Truth) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().filter(|puzzle| truth.endings.covers(puzzle.position()))
}

#[test]
fn the_puzzles_in_the_endings_are_sound_and_can_be_composed_again() {
    let truth = truth();
    assert!(in_the_endings(&truth).count() >= 30);
    for puzzle in in_the_endings(&truth) {
        assert_eq!(verify(&truth, puzzle), Ok(()), "{puzzle}");
        assert_eq!(compose(&truth, puzzle.position()).as_ref(), Some(puzzle));
    }
}

#[test]
fn a_spoiled_puzzle_fails() {
    let truth = truth();
    let is_long_win = |p: &&Puzzle| p.goal() == Goal::Finish && p.lines()[0].len() == 3;
    let puzzle = in_the_endings(&truth).find(is_long_win).unwrap();
    let (position, lines) = (*puzzle.position(), puzzle.lines());
    let flaw = |goal, lines: &[Vec<_>]| {
        verify(&truth, &Puzzle::new(position, goal, puzzle.grade(), lines.to_vec()).unwrap())
    };
    assert_eq!(flaw(Goal::Defend, lines), Err(Flaw::Value(position)));
    assert!(
        matches!(flaw(Goal::Finish, &lines[1..]), Err(Flaw::Answers(_))),
        "an answer is missing"
    );
    let cut_short: Vec<_> = lines.iter().map(|line| line[..1].to_vec()).collect();
    assert!(matches!(flaw(Goal::Finish, &cut_short), Err(Flaw::Unfinished(_))));
}

#[test]
fn a_reply_that_gives_up_early_fails() {
    let truth = truth();
    let is_long = |p: &&Puzzle| p.goal() == Goal::Finish && p.lines().iter().all(|l| l.len() > 3);
    let long = in_the_endings(&truth).filter(is_long);
    let spoiled = long.filter(|p| p.turns_after(&[]).len() == 1).find_map(with_a_feeble_reply);
    assert!(matches!(verify(&truth, &spoiled.unwrap()), Err(Flaw::Reply(_))));
}

/// The puzzle with a reply that loses at once, if it has one.
fn with_a_feeble_reply(puzzle: &Puzzle) -> Option<Puzzle> {
    let (position, first) = (*puzzle.position(), puzzle.lines()[0][0]);
    let after = position.play_unchecked(first);
    let line = after.legal_turns().into_iter().find_map(|reply| {
        let next = after.play_unchecked(reply);
        let last = next.legal_turns().into_iter().find(|&t| next.play_unchecked(t).is_beaten())?;
        Some(vec![first, reply, last])
    })?;
    Puzzle::new(position, puzzle.goal(), puzzle.grade(), vec![line]).ok()
}
