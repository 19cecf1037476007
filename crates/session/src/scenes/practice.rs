//! An ending that is practised against perfect play. The player is White.

use merels_coach::{Drill, DrillVerdict, MoveView, Reason, Spoil};
use merels_engine::Value;
use merels_rules::{BySide, Game, Position, Rules, Setup, Side};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::scene::{Context, Next, Scene};
use crate::board::{BoardView, Gesture, LiveBoard};
use crate::model::{GameText, Refusal, Seating};
use crate::work::{DrillFinding, DrillTask, Finding, Task};

/// A draw counts as held after this many of White's turns.
const TURNS_TO_HOLD: usize = 10;
const MILLIS_BEFORE_REPLY: u16 = 700;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum PracticeCommand {
    /// Deals a new position.
    Open { drill: Drill },
    /// Marks a best turn.
    Help,
    /// Takes back the turn that spoiled the ending.
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "PracticeState"))]
#[serde(rename_all = "camelCase")]
enum State {
    Dealing,
    Asking,
    Judging,
    /// The verdict is in, and Black's reply waits for White's piece to land.
    Replying,
    Spoiled,
    Finished,
    /// The tables could not be had.
    Unavailable,
}

pub(crate) struct Practice {
    drill: Drill,
    seed: u32,
    board: LiveBoard,
    state: State,
    /// The turns that stood on the board when the present one was asked for.
    asked_at: usize,
    /// The latest verdict. Its advice is for the turn that is asked for next.
    verdict: DrillVerdict,
    shows_advice: bool,
    /// Whether any advice has been shown, or any turn taken back.
    helped: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PracticeView {
    drill: Drill,
    state: State,
    /// For how many more of White's turns the draw must be held; `None` where White must win.
    turns_to_hold: Option<usize>,
    spoil: Option<Spoil>,
    advice: Option<MoveView>,
    /// What the advice does, or else the latest turn.
    reason: Option<Reason>,
    helped: bool,
}

/// An ending as the list shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DrillView {
    drill: Drill,
    must_win: bool,
    pieces: BySide<usize>,
}

impl DrillView {
    pub(crate) fn all() -> Vec<Self> {
        let view = |&drill: &Drill| Self {
            drill,
            must_win: drill.goal() == Value::Win,
            pieces: drill.pieces(),
        };
        Drill::ALL.iter().map(view).collect()
    }
}

impl PracticeCommand {
    pub(crate) fn run(
        self,
        practice: Result<&mut Practice, Refusal>,
        context: &mut Context,
    ) -> Result<Next<Practice>, Refusal> {
        match self {
            Self::Open { drill } => {
                return Ok(Next::Open(Practice::new(drill, context.rng.random())));
            }
            Self::Help => practice?.show_advice()?,
            Self::TakeBack => practice?.take_back()?,
        }
        Ok(Next::Stay)
    }
}

impl Practice {
    fn new(drill: Drill, seed: u32) -> Self {
        Self {
            drill,
            seed,
            board: LiveBoard::new(Game::new(Rules::default())),
            state: State::Dealing,
            asked_at: 0,
            verdict: DrillVerdict { spoil: None, reply: None, advice: None },
            shows_advice: false,
            helped: false,
        }
    }

    fn game(&self) -> &Game {
        self.board.game()
    }

    fn expect(&self, state: State) -> Result<(), Refusal> {
        if self.state == state { Ok(()) } else { Err(Refusal::Unavailable) }
    }

    fn show_advice(&mut self) -> Result<(), Refusal> {
        self.expect(State::Asking)?;
        // The advice is for a whole turn, so a mill that waits for its capture is taken back.
        self.board.rewind(self.asked_at);
        (self.shows_advice, self.helped) = (true, true);
        Ok(())
    }

    fn take_back(&mut self) -> Result<(), Refusal> {
        self.expect(State::Spoiled)?;
        self.board.rewind(self.asked_at);
        (self.verdict.spoil, self.helped) = (None, true);
        self.ask();
        Ok(())
    }

    fn ask(&mut self) {
        (self.state, self.asked_at, self.shows_advice) =
            (State::Asking, self.game().turns().len(), false);
    }

    fn turns_to_hold(&self) -> Option<usize> {
        let held = self.game().turns().len() / 2;
        (self.drill.goal() == Value::Draw).then(|| TURNS_TO_HOLD.saturating_sub(held))
    }

    fn reply(&mut self) -> Option<()> {
        if let Some(text) = &self.verdict.reply {
            self.board.enter(self.game().position().parse_turn(text).ok()?).ok()?;
        }
        if self.verdict.spoil.is_some() {
            self.state = State::Spoiled;
        } else if self.game().outcome().is_some() || self.turns_to_hold() == Some(0) {
            self.state = State::Finished;
        } else {
            self.ask();
        }
        Some(())
    }

    fn take_in(&mut self, finding: Finding) -> Option<()> {
        match finding {
            Finding::Drill(Some(DrillFinding::Dealt { position, advice })) => {
                let start = Position::parse(Rules::default(), &position).ok()?;
                self.board = LiveBoard::new(Game::from_position(start));
                self.verdict.advice = Some(advice);
                self.ask();
            }
            Finding::Drill(Some(DrillFinding::Judged(verdict))) => {
                (self.verdict, self.state) = (verdict, State::Replying);
            }
            Finding::Waited => self.reply()?,
            _ => return None,
        }
        Some(())
    }

    pub(crate) fn view(&self) -> PracticeView {
        let (game, position) = (self.game(), self.game().position());
        let advice = self
            .verdict
            .advice
            .as_ref()
            .filter(|_| self.shows_advice && self.state == State::Asking);
        let advice = advice.and_then(|text| position.parse_turn(text).ok());
        let latest = game.positions().iter().zip(game.turns().iter().copied()).next_back();
        let explained = advice.map(|turn| (position, turn)).or(latest);
        PracticeView {
            drill: self.drill,
            state: self.state,
            turns_to_hold: self.turns_to_hold(),
            spoil: self.verdict.spoil,
            advice: advice.map(|turn| MoveView::of(position, turn)),
            reason: explained.and_then(|(position, turn)| Reason::of(position, turn)),
            helped: self.helped,
        }
    }
}

impl Scene for Practice {
    fn board(&self) -> BoardView {
        let (rules, seating) = (Rules::default(), Seating::nameless());
        match self.state {
            State::Dealing | State::Unavailable => {
                BoardView::still(rules, &Setup::start(rules), &seating)
            }
            state => self.board.view(&seating, state == State::Asking),
        }
    }

    fn gesture(&mut self, gesture: &Gesture, _: &mut Context) -> Result<(), Refusal> {
        match self.state {
            State::Asking => {
                if self.board.gesture(gesture)?.is_some() {
                    let has_won =
                        self.game().outcome().is_some_and(|end| end.winner == Some(Side::White));
                    self.state = if has_won { State::Finished } else { State::Judging };
                }
            }
            State::Judging | State::Replying => return Err(Refusal::ComputersTurn),
            State::Spoiled => self.take_back()?,
            // A refusal would take the place of the words under the board.
            State::Dealing | State::Finished | State::Unavailable => {}
        }
        Ok(())
    }

    fn task(&self) -> Option<Task> {
        let game = match self.state {
            State::Dealing => None,
            State::Judging => Some(GameText::of(self.game())),
            State::Replying => return Some(Task::Wait { millis: MILLIS_BEFORE_REPLY }),
            _ => return None,
        };
        let seed = self.seed.wrapping_add(self.game().turns().len() as u32);
        Some(Task::Drill(DrillTask { drill: self.drill, game, seed }))
    }

    fn receive(&mut self, finding: Finding, _: &mut Context) {
        if self.take_in(finding).is_none() {
            self.state = State::Unavailable;
        }
    }
}
