//! The released `replay` and `review` requests, carried out on Study with their released replies.
//!
//! The app's own UI sends none of them.

use merels_coach::{Findings, Harm, Mistake, MoveView, SecondTry, Suggestion};
use merels_rules::{Game, Outcome};
use serde::{Deserialize, Serialize};

use super::lines::Lines;
use super::subject::Subject;
use super::{Opened, Page, Study};
use crate::board::{BoardView, Gesture, LiveBoard};
use crate::model::{Choices, GameText, Refusal};
use crate::scenes::play::Match;
use crate::scenes::scene::{Context, Next};
use crate::work::{CoachFinding, CoachTask, Question, Task};

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum ReplayCommand {
    Open,
    GoTo { turns: usize },
    Step { by: isize },
    PlayOn { choices: Choices, replace: bool },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum ReviewCommand {
    Open,
    Close,
    GoTo { turns: usize },
    Step { by: isize },
    ShowBetter,
    TryAgain,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReplayView {
    moves: Vec<MoveView>,
    outcome: Option<Outcome>,
    kept: Option<String>,
    can_play_on: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ReviewView {
    moves: Vec<MoveView>,
    shown: usize,
    percent: u8,
    findings: Option<Findings>,
    mode: Mode,
}

pub(crate) enum ReleasedView {
    Replay(ReplayView),
    Review(Box<ReviewView>),
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Mode {
    #[default]
    Watching,
    Better,
    Trying,
    Checking,
    Mended {
        turn: Suggestion,
    },
    Missed {
        harm: Harm,
    },
}

impl From<SecondTry> for Mode {
    fn from(judged: SecondTry) -> Self {
        match judged {
            SecondTry::Mended(turn) => Self::Mended { turn },
            SecondTry::Missed(harm) => Self::Missed { harm },
        }
    }
}

/// A replay, a review, or a review that was opened from a replay.
#[derive(Default)]
pub(super) struct Released {
    is_replay: bool,
    is_review: bool,
    percent: u8,
    findings: Option<Findings>,
    mode: Mode,
    /// In every mode but watching: the mistake, and the board on which it is taken back.
    retry: Option<(Mistake, LiveBoard)>,
}

impl Study {
    /// A replay of the kept game `id`, or else of the player's own.
    pub(crate) fn replay(
        id: Option<&str>,
        own: &Match,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let subject = id.map_or(Ok(Subject::own(own)), |id| Subject::kept(id, own, context))?;
        let page = Page::Released(Box::new(Released { is_replay: true, ..Released::default() }));
        Ok(Self { page, ..Self::new(subject, own, context) })
    }

    /// `None` unless a released request has opened it.
    pub(crate) fn released_view(&self) -> Option<ReleasedView> {
        let Page::Released(page) = &self.page else { return None };
        let game = &self.subject.game;
        let history = game.positions().iter().zip(game.turns());
        let moves = history.map(|(before, &turn)| MoveView::of(before, turn)).collect();
        Some(if page.is_review {
            let (findings, mode) = (page.findings.clone(), page.mode.clone());
            let (shown, percent) = (self.lines.depth(), page.percent);
            ReleasedView::Review(Box::new(ReviewView { moves, shown, percent, findings, mode }))
        } else {
            let (outcome, kept) = (game.outcome(), self.subject.library_id());
            let can_play_on = self.so_far().outcome().is_none();
            ReleasedView::Replay(ReplayView { moves, outcome, kept, can_play_on })
        })
    }

    fn released(&mut self, is_review: bool) -> Result<(&mut Released, &mut Lines), Refusal> {
        match &mut self.page {
            Page::Released(page) if page.is_review == is_review => Ok((page, &mut self.lines)),
            _ => Err(Refusal::Unavailable),
        }
    }

    fn begin_review(&mut self, is_replay: bool, own: &mut Match) -> Result<(), Refusal> {
        self.subject.has_story().then_some(()).ok_or(Refusal::Unavailable)?;
        *self.released(false)?.0 = Released { is_replay, is_review: true, ..Released::default() };
        if self.subject.helps_with(own) {
            own.count_hint();
        }
        Ok(())
    }
}

impl ReplayCommand {
    pub(crate) fn run(
        self,
        study: Result<&mut Study, Refusal>,
        own: &Match,
        context: &mut Context,
    ) -> Result<Next<Opened>, Refusal> {
        let study = study.and_then(|study| study.released(false).map(drop).map(|()| study));
        match self {
            Self::Open => return Ok(Next::Open(Study::replay(None, own, context)?.into())),
            Self::PlayOn { choices, replace } => return study?.play_on(choices, replace),
            Self::GoTo { turns } => study?.lines.go_to_played(turns),
            Self::Step { by } => {
                let lines = &mut study?.lines;
                lines.go_to_played(lines.depth().saturating_add_signed(by));
            }
        }
        Ok(Next::Stay)
    }
}

impl ReviewCommand {
    /// `study` is `None` while the player's own game has the board.
    pub(crate) fn run(
        self,
        study: Option<&mut Study>,
        own: &mut Match,
        context: &mut Context,
    ) -> Result<Next<Opened>, Refusal> {
        let study = match (study, &self) {
            (None, Self::Open) => {
                let mut study = Study::replay(None, own, context)?;
                return study.begin_review(false, own).map(|()| Next::Open(study.into()));
            }
            (Some(study), Self::Open) => return study.begin_review(true, own).map(|()| Next::Stay),
            (study, _) => study.ok_or(Refusal::Unavailable)?,
        };
        let (page, lines) = study.released(true)?;
        match self {
            Self::Close if !page.is_replay => return Ok(Next::Close),
            Self::Open | Self::Close => *page = Released { is_replay: true, ..Released::default() },
            Self::GoTo { turns } => page.go_to(turns, lines),
            Self::Step { by } => page.go_to(lines.depth().saturating_add_signed(by), lines),
            Self::ShowBetter => page.take_back(Mode::Better, lines)?,
            Self::TryAgain => page.take_back(Mode::Trying, lines)?,
        }
        Ok(Next::Stay)
    }
}

impl Released {
    fn go_to(&mut self, turns: usize, lines: &mut Lines) {
        lines.go_to_played(turns);
        (self.mode, self.retry) = (Mode::Watching, None);
    }

    fn take_back(&mut self, mode: Mode, lines: &Lines) -> Result<(), Refusal> {
        let found = self.findings.as_ref().zip(lines.depth().checked_sub(1));
        let mistake = found.and_then(|(findings, index)| findings.mistake_at(index));
        let mistake = mistake.ok_or(Refusal::Unavailable)?.clone();
        let mut board = lines.board().clone();
        board.rewind(mistake.index);
        (self.mode, self.retry) = (mode, Some((mistake, board)));
        Ok(())
    }

    pub(super) fn board(&self, study: &Study) -> BoardView {
        let seating = study.subject.seating();
        match &self.retry {
            Some((_, board)) => board.view(seating, matches!(self.mode, Mode::Trying)),
            None if study.lines.depth() == study.subject.game.turns().len() => study.final_board(),
            None => study.lines.board().view(seating, false),
        }
    }

    pub(super) fn gesture(&mut self, gesture: &Gesture) -> Result<(), Refusal> {
        let refusal = if self.is_review { Refusal::OnlyReviewing } else { Refusal::OnlyWatching };
        let retry = self.retry.as_mut().filter(|_| matches!(self.mode, Mode::Trying));
        let (mistake, board) = retry.ok_or(refusal)?;
        if let Some(tried) = board.gesture(gesture)? {
            self.mode = mistake.judge_known(tried).map_or(Mode::Checking, Mode::from);
        }
        Ok(())
    }

    pub(super) fn task(&self, game: &Game) -> Option<Task> {
        let (game, question) = match (&self.findings, &self.mode) {
            (None, _) if self.is_review => (game, Question::Review),
            (_, Mode::Checking) => (self.retry.as_ref()?.1.game(), Question::LastTurn),
            _ => return None,
        };
        Some(Task::Coach(CoachTask { game: GameText::of(game), question }))
    }

    pub(super) fn receive(&mut self, finding: CoachFinding, subject: &Subject, lines: &mut Lines) {
        match (finding, &self.retry) {
            (CoachFinding::Progress { percent }, _) => self.percent = percent,
            (CoachFinding::Review(review), _) => {
                let is_person = |side| subject.seating().players[side].is_person_here();
                let findings = Findings::of(&review, &subject.game, is_person);
                self.go_to(findings.first_key_turn().map_or(usize::MAX, |index| index + 1), lines);
                self.findings = Some(findings);
            }
            (CoachFinding::LastTurn(verdict), Some((mistake, board))) => {
                self.mode = mistake.judge(board.game(), verdict).map_or(Mode::Watching, Mode::from);
            }
            _ => {}
        }
    }
}
