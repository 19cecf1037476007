//! A round of the player's own mistakes: key moves of several games, each asked as a puzzle.

use serde::Serialize;

use super::key_move::{KeyMoveWalk, Origin, Part};
use super::subject::Subject;
use super::{Page, Study};
use crate::model::Refusal;
use crate::scenes::play::Match;
use crate::scenes::scene::Context;
use crate::store::{Files, OwnMistake, OwnMistakes};

/// A round is short enough for a child to finish. What is left over stays due.
const LONGEST_ROUND: usize = 5;

#[derive(Clone)]
pub(super) struct Round {
    /// The player's local date.
    day: u32,
    puzzles: Vec<OwnMistake>,
    index: usize,
    result: Option<RoundResult>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RoundResult {
    /// In days; `None` if the puzzle is solved for good.
    comes_back_in: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(super) struct RoundView {
    /// Counted from 1.
    place: usize,
    count: usize,
    /// `None` until the player has answered, or has looked at the answer.
    result: Option<RoundResult>,
}

impl Round {
    pub(super) fn due_on(day: u32, context: &mut Context) -> Option<Self> {
        let Context { library, files, .. } = context;
        let mut puzzles = OwnMistakes::load(library, files).due(day, files);
        puzzles.truncate(LONGEST_ROUND);
        (!puzzles.is_empty()).then_some(Self { day, puzzles, index: 0, result: None })
    }

    /// The round at its next puzzle, if it has one.
    pub(super) fn next(&self) -> Option<Self> {
        let index = self.index + 1;
        (index < self.puzzles.len()).then(|| Self { index, result: None, ..self.clone() })
    }

    /// Studies the game of the present puzzle, with its key move taken back.
    pub(super) fn open(self, own: &Match, context: &mut Context) -> Result<Study, Refusal> {
        let OwnMistake { game_id, key, .. } = self.puzzles[self.index].clone();
        let subject = Subject::kept(&game_id, own, context)?;
        let mut walk = KeyMoveWalk::new(key, &subject.game, Origin::Round(self));
        walk.begin(Part::Trying);
        Ok(Study { page: Page::KeyMove(Box::new(walk)), ..Study::new(subject, own, context) })
    }

    /// Only the first answer counts.
    pub(super) fn record(&mut self, is_clean: bool, files: &mut Files) {
        if self.result.is_none() {
            let comes_back_in = self.puzzles[self.index].record(is_clean, self.day, files);
            self.result = Some(RoundResult { comes_back_in });
        }
    }

    pub(super) fn view(&self) -> RoundView {
        RoundView { place: self.index + 1, count: self.puzzles.len(), result: self.result }
    }
}
