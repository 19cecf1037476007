//! The review on the live board: a replay with the coach's findings, and second tries.

mod commands;

use merels_coach::{Findings, Harm, Mistake, MoveView, SecondTry, Suggestion};
use serde::Serialize;

pub(crate) use self::commands::ReviewCommand;
use super::replay::Replay;
use crate::board::{BoardView, Gesture, LiveBoard};
use crate::model::{GameText, Refusal};
use crate::scenes::play::Match;
use crate::scenes::scene::{Context, Next, Scene};
use crate::work::{CoachFinding, CoachTask, Finding, Question, Task};

pub(crate) struct Reviewing {
    replay: Replay,
    percent: u8,
    findings: Option<Findings>,
    mode: Mode,
    /// In every mode but watching, the board with the flawed turn taken back.
    retry: Option<LiveBoard>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "ReviewMode"))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Mode {
    Watching,
    Better,
    Trying,
    Checking,
    Mended { turn: Suggestion },
    Missed { harm: Harm },
}

impl From<SecondTry> for Mode {
    fn from(judged: SecondTry) -> Self {
        match judged {
            SecondTry::Mended(turn) => Self::Mended { turn },
            SecondTry::Missed(harm) => Self::Missed { harm },
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewView {
    /// Those of the whole game.
    moves: Vec<MoveView>,
    /// How many of them have been stepped through. The last of those is the one spoken of.
    shown: usize,
    percent: u8,
    /// `None` until the work is done.
    findings: Option<Findings>,
    mode: Mode,
}

impl Reviewing {
    /// Reviews the game of `replay`. `own_game` is the player's, which may be the same one.
    pub(crate) fn open(replay: Replay, own_game: &mut Match) -> Result<Next<Self>, Refusal> {
        if replay.game.turns().is_empty() {
            return Err(Refusal::Unavailable);
        }
        // The review of a game that goes on shows moves that can still be played.
        if replay.game.outcome().is_none() && replay.game == *own_game.game() {
            own_game.count_hint();
        }
        Ok(Next::Push(Self {
            replay,
            percent: 0,
            findings: None,
            mode: Mode::Watching,
            retry: None,
        }))
    }

    fn go_to(&mut self, turns: usize) {
        self.replay.go_to(turns);
        (self.mode, self.retry) = (Mode::Watching, None);
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.findings.as_ref()?.mistake_at(self.replay.shown.checked_sub(1)?)
    }

    fn take_back(&mut self, mode: Mode) -> Result<(), Refusal> {
        let index = self.mistake().ok_or(Refusal::Unavailable)?.index;
        let mut board = LiveBoard::new(self.replay.game.clone());
        board.rewind(index);
        (self.mode, self.retry) = (mode, Some(board));
        Ok(())
    }

    pub(crate) fn view(&self) -> ReviewView {
        ReviewView {
            moves: self.replay.moves(),
            shown: self.replay.shown,
            percent: self.percent,
            findings: self.findings.clone(),
            mode: self.mode.clone(),
        }
    }
}

impl Scene for Reviewing {
    fn board(&self) -> BoardView {
        match &self.retry {
            Some(board) => board.view(&self.replay.seating, matches!(self.mode, Mode::Trying)),
            None => self.replay.board(),
        }
    }

    fn gesture(&mut self, gesture: &Gesture, _: &mut Context) -> Result<(), Refusal> {
        let board = self.retry.as_mut().filter(|_| matches!(self.mode, Mode::Trying));
        if let Some(tried) = board.ok_or(Refusal::OnlyReviewing)?.gesture(gesture)? {
            self.mode = self
                .mistake()
                .and_then(|mistake| mistake.judge_known(tried))
                .map_or(Mode::Checking, Mode::from);
        }
        Ok(())
    }

    fn task(&self) -> Option<Task> {
        let (game, question) = match (&self.findings, &self.mode) {
            (None, _) => (&self.replay.game, Question::Review),
            (_, Mode::Checking) => (self.retry.as_ref()?.game(), Question::LastTurn),
            _ => return None,
        };
        Some(Task::Coach(CoachTask { game: GameText::of(game), question }))
    }

    fn receive(&mut self, finding: Finding, _: &mut Context) {
        match finding {
            Finding::Coach(CoachFinding::Progress { percent }) => self.percent = percent,
            Finding::Coach(CoachFinding::Review(review)) => {
                let is_person = |side| self.replay.seating.players[side].is_person_here();
                let findings = Findings::of(&review, &self.replay.game, is_person);
                self.go_to(findings.first_key_turn().map_or(usize::MAX, |index| index + 1));
                self.findings = Some(findings);
            }
            Finding::Coach(CoachFinding::LastTurn(verdict)) => {
                let tried = self.mistake().zip(self.retry.as_ref());
                let judged =
                    tried.and_then(|(mistake, board)| mistake.judge(board.game(), verdict));
                self.mode = judged.map_or(Mode::Watching, Mode::from);
            }
            _ => {}
        }
    }
}
