//! One key move: what it led to, what was better, and the player's second tries.

use merels_coach::{Attempt, KeyMove, Playout};
use merels_rules::Game;
use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::board::{Gesture, LiveBoard};
use crate::model::{GameText, Refusal};
use crate::store::Files;
use crate::work::{StudyQuestion, StudyTask};

pub(super) struct KeyMoveWalk {
    pub(super) key: KeyMove,
    pub(super) origin: Origin,
    /// The game up to the key move, which has not been played yet.
    before: Game,
    phase: Phase,
    playout: Option<Playout>,
    board: LiveBoard,
}

/// What it was opened from, which decides what follows it.
pub(super) enum Origin {
    Story,
    Moves,
    Round(Round),
}

/// What the player can ask to see.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KeyMovePart"))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Part {
    Played,
    Better,
    Trying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KeyMovePhase"))]
#[serde(rename_all = "camelCase")]
enum Phase {
    Played,
    Better,
    Trying,
    Checking,
    Right,
    Wrong,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(super) struct WalkView {
    phase: Phase,
    playout: Option<Playout>,
    /// How many of the playout's steps are on the board.
    shown: usize,
}

impl KeyMoveWalk {
    pub(super) fn new(key: KeyMove, game: &Game, origin: Origin) -> Self {
        let mut before = game.clone();
        before.truncate(key.turn - 1);
        let (board, playout) = (LiveBoard::new(before.clone()), key.played(before.position()));
        Self { key, origin, before, phase: Phase::Played, playout, board }
    }

    pub(super) fn board(&self) -> &LiveBoard {
        &self.board
    }

    pub(super) fn takes_gestures(&self) -> bool {
        self.phase == Phase::Trying
    }

    /// Goes back to the position before the key move, and begins `part` from there.
    pub(super) fn begin(&mut self, part: Part) {
        let before = self.before.position();
        (self.phase, self.playout) = match part {
            Part::Played => (Phase::Played, self.key.played(before)),
            Part::Better => (Phase::Better, self.key.mended(before)),
            Part::Trying => (Phase::Trying, None),
        };
        self.board = LiveBoard::new(self.before.clone());
    }

    /// Puts this many steps of the playout on the board, or all if it has fewer.
    pub(super) fn watch(&mut self, steps: usize) -> Result<(), Refusal> {
        let playout = self.playout.as_ref().ok_or(Refusal::Unavailable)?;
        let mut board = LiveBoard::new(self.before.clone());
        for &turn in playout.turns().iter().take(steps) {
            board.enter(turn)?;
        }
        self.board = board;
        Ok(())
    }

    pub(super) fn gesture(&mut self, gesture: &Gesture) -> Result<(), Refusal> {
        if !self.takes_gestures() {
            return Err(Refusal::OnlyReviewing);
        }
        if let Some(tried) = self.board.gesture(gesture)? {
            self.phase = Phase::Checking;
            if let Some(attempt) = self.key.judge_known(self.before.position(), tried) {
                self.answer(Some(&attempt));
            }
        }
        Ok(())
    }

    pub(super) fn task(&self) -> Option<StudyTask> {
        (self.phase == Phase::Checking).then(|| StudyTask {
            game: GameText::of(self.board.game()),
            question: StudyQuestion::Attempt(Box::new(self.key.clone())),
        })
    }

    /// Without a verdict, the player is asked again.
    pub(super) fn answer(&mut self, attempt: Option<&Attempt>) {
        let Some(attempt) = attempt else { return self.begin(Part::Trying) };
        self.phase = if attempt.right { Phase::Right } else { Phase::Wrong };
        self.playout = attempt.playout(self.before.position());
    }

    /// In a round, stores how the player has fared. A look at the answer counts as a wrong one.
    pub(super) fn record(&mut self, files: &mut Files) {
        if let (Origin::Round(round), Phase::Right | Phase::Wrong | Phase::Better) =
            (&mut self.origin, self.phase)
        {
            round.record(self.phase == Phase::Right, files);
        }
    }

    pub(super) fn view(&self) -> WalkView {
        let shown = self.board.game().turns().len() - self.before.turns().len();
        WalkView { phase: self.phase, playout: self.playout.clone(), shown }
    }
}
