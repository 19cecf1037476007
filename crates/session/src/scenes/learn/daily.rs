//! Today's puzzle: one that suits the player, and stays the same all day.

use merels_coach::{Goal, Grade, Puzzle};
use merels_rules::Side;
use serde::{Deserialize, Serialize};

use crate::model::PointName;
use crate::store::{Files, Stored};

const DAILY_FILE: &str = "daily.json";

/// A prime above the number of puzzles, so that each of a grade has its day before any comes again.
const STRIDE: u64 = 7919;

/// A player who has solved this many puzzles of a grade, or of harder ones, is past that grade.
const SOLVED_TO_MOVE_ON: usize = 10;
/// A player who has solved this many puzzles of a grade, or harder ones, is ready for that grade.
const SOLVED_TO_STAY: usize = 3;

/// The pick is stored, since solving puzzles would otherwise change it in the course of the day.
#[derive(Serialize, Deserialize)]
struct Pick {
    day: u32,
    position: String,
}

impl Stored for Pick {
    const FORMAT: u32 = 1;
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct DailyPuzzle {
    index: usize,
    goal: Goal,
    white: Vec<PointName>,
    black: Vec<PointName>,
}

impl DailyPuzzle {
    /// `solved` has an entry for each of [`Puzzle::all`].
    pub(super) fn of(day: u32, solved: &[bool], files: &mut Files) -> Self {
        let puzzles = Puzzle::all();
        let text_of = |index: usize| puzzles[index].position().to_string();
        let stored = files.load(DAILY_FILE, Some::<Pick>).filter(|pick| pick.day == day);
        let stored =
            stored.and_then(|pick| (0..puzzles.len()).find(|&i| text_of(i) == pick.position));
        let index = stored.unwrap_or_else(|| {
            let index = pick(day, solved);
            files.save(DAILY_FILE, &Pick { day, position: text_of(index) });
            index
        });
        let position = puzzles[index].position();
        let [white, black] = Side::BOTH.map(|side| position.board().names(position.pieces(side)));
        Self { index, goal: puzzles[index].goal(), white, black }
    }
}

/// A puzzle of the player's grade: an unsolved one, while any is left.
fn pick(day: u32, solved: &[bool]) -> usize {
    let grade = grade_for(solved);
    let mut indexes: Vec<_> =
        (0..solved.len()).filter(|&index| Puzzle::all()[index].grade() == grade).collect();
    let first = u64::from(day) * STRIDE % indexes.len() as u64;
    indexes.rotate_left(first as usize);
    indexes.into_iter().min_by_key(|&index| solved[index]).unwrap_or_default()
}

fn grade_for(solved: &[bool]) -> Grade {
    let solved_from = |grade| {
        let entries = Puzzle::all().iter().zip(solved);
        entries.filter(|&(puzzle, &solved)| solved && puzzle.grade() >= grade).count()
    };
    let is_ready = |&(grade, easier): &(Grade, Grade)| {
        solved_from(grade) >= SOLVED_TO_STAY || solved_from(easier) >= SOLVED_TO_MOVE_ON
    };
    let steps = [(Grade::Hard, Grade::Medium), (Grade::Medium, Grade::Beginner)];
    steps.into_iter().find(is_ready).map_or(Grade::Beginner, |(grade, _)| grade)
}
