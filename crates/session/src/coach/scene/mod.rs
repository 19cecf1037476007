//! The review on the live board: a replay with the coach's findings, and second tries.

mod commands;
mod findings;

use merels_rules::Turn;
use serde::Serialize;

pub(crate) use self::commands::ReviewCommand;
use self::findings::{Findings, Mistake};
use super::advice::{Harm, Suggestion};
use super::verdict::changes_result;
use super::work::Question;
use super::{CoachFinding, CoachTask, Flaw, Verdict};
use crate::Refusal;
use crate::game_text::GameText;
use crate::job::{Finding, Task};
use crate::replay::Replay;
use crate::scene::{Scene, Services};
use crate::table::{Gesture, MoveView, Table, TableView};
use crate::view::Activity;

struct Reviewing {
    replay: Replay,
    from_replay: bool,
    percent: u8,
    findings: Option<Findings>,
    mode: Mode,
    /// In every mode but watching, the board with the flawed turn taken back.
    retry: Option<Table>,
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
    fn new(replay: Replay, from_replay: bool) -> Self {
        Self { replay, from_replay, percent: 0, findings: None, mode: Mode::Watching, retry: None }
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
        let mut table = Table::new(self.replay.game.clone());
        table.rewind(index);
        (self.mode, self.retry) = (mode, Some(table));
        Ok(())
    }

    /// The better turn and the old one need no search, which might contradict the review.
    fn known_answer(&self, tried: Turn) -> Option<Mode> {
        let Mistake { index, harm, better, .. } = self.mistake()?;
        if tried == better.played {
            return Some(Mode::Mended { turn: better.clone() });
        }
        (tried == self.replay.game.turns()[*index]).then(|| Mode::Missed { harm: harm.clone() })
    }

    /// A second try must hold what the review found to be there.
    fn answer(&self, mut verdict: Verdict) -> Option<Mode> {
        let (mistake, game) = (self.mistake()?, self.retry.as_ref()?.game());
        if changes_result(mistake.verdict.before, verdict.after) {
            (verdict.before, verdict.flaw) = (mistake.verdict.before, Some(Flaw::ChangedResult));
        }
        if let Some(harm) = Harm::of(game.position(), &verdict) {
            return Some(Mode::Missed { harm });
        }
        let line: Vec<String> = game.turn_texts().last().into_iter().chain(verdict.reply).collect();
        let turn = Suggestion::of(&game.positions()[mistake.index], &line, verdict.after)?;
        Some(Mode::Mended { turn })
    }
}

impl Scene for Reviewing {
    fn table(&self) -> TableView {
        match &self.retry {
            Some(table) => table.view(&self.replay.seating, matches!(self.mode, Mode::Trying)),
            None => self.replay.table(),
        }
    }

    fn activity(&self) -> Activity {
        Activity::Review(ReviewView {
            moves: self.replay.moves(),
            shown: self.replay.shown,
            percent: self.percent,
            findings: self.findings.clone(),
            mode: self.mode.clone(),
        })
    }

    fn gesture(&mut self, gesture: &Gesture, _: &mut Services) -> Result<(), Refusal> {
        let table = self.retry.as_mut().filter(|_| matches!(self.mode, Mode::Trying));
        if let Some(tried) = table.ok_or(Refusal::OnlyReviewing)?.gesture(gesture)? {
            self.mode = self.known_answer(tried).unwrap_or(Mode::Checking);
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

    fn receive(&mut self, finding: Finding, _: &mut Services) {
        match finding {
            Finding::Coach(CoachFinding::Progress { percent }) => self.percent = percent,
            Finding::Coach(CoachFinding::Review(review)) => {
                let findings = Findings::of(&review, &self.replay.game, &self.replay.seating);
                self.go_to(findings.first_key_turn().map_or(usize::MAX, |index| index + 1));
                self.findings = Some(findings);
            }
            Finding::Coach(CoachFinding::LastTurn(verdict)) => {
                self.mode = self.answer(verdict).unwrap_or(Mode::Watching);
            }
            _ => {}
        }
    }
}
