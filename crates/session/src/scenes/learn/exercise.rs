//! A lesson or a puzzle on the live board. The player is White.

use merels_coach::{Goal, Grade, MoveView, Puzzle, Reason, Theme};
use merels_rules::{Game, Rules, Turn};
use serde::Serialize;

use super::course::LESSONS;
use super::script::{Script, Sequel};
use crate::board::{BoardView, Gesture, LiveBoard};
use crate::model::{Refusal, Seating};
use crate::scenes::scene::{Context, Scene};
use crate::store::Progress;
use crate::work::{Finding, Task};

const MILLIS_BEFORE_REPLY: u16 = 900;
/// Long enough for a child to watch the move and read a line. A tap cuts it short.
const MILLIS_OF_CONSEQUENCE: u16 = 3200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum ExerciseState {
    Asking,
    /// A right turn waits for its reply.
    Right,
    /// A wrong turn waits for its reply, or its refutation is being played out.
    Wrong,
    /// That reply is on the board, and both will be taken back.
    Consequence,
    /// A task is done, and the next has a new layout.
    Passed,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Aid {
    None,
    Theme,
    Answer,
}

pub(crate) struct Exercise {
    pub(super) script: Script,
    board: LiveBoard,
    state: ExerciseState,
    /// The turns that stood on the board when the present one was asked for.
    asked_at: usize,
    /// Whether a try at the present turn has been taken back.
    slipped: bool,
    help: Aid,
    /// Whether any answer has been shown. A puzzle then stays unsolved, to come back later.
    revealed: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Attempt {
    state: ExerciseState,
    slipped: bool,
    help: Aid,
    /// The help that asking would bring.
    next_help: Aid,
    revealed: bool,
    /// The answer, once it has been asked for.
    advice: Option<MoveView>,
    /// What that answer does, or else the latest turn.
    reason: Option<Reason>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LessonView {
    name: &'static str,
    /// Counted from 1.
    task: usize,
    tasks: usize,
    is_last: bool,
    attempt: Attempt,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct PuzzleView {
    index: usize,
    goal: Goal,
    grade: Grade,
    theme: Theme,
    /// The player's turns in the shortest solution.
    length: usize,
    attempt: Attempt,
}

pub(crate) enum ExerciseView {
    Lesson(LessonView),
    Puzzle(PuzzleView),
}

impl Exercise {
    pub(super) fn new(script: Script) -> Self {
        let mut exercise = Self {
            script,
            board: LiveBoard::new(Game::new(Rules::default())),
            state: ExerciseState::Asking,
            asked_at: 0,
            slipped: false,
            help: Aid::None,
            revealed: false,
        };
        exercise.lay_out();
        exercise
    }

    pub(super) fn give_help(&mut self) -> Result<(), Refusal> {
        self.expect(ExerciseState::Asking)?;
        self.help = self.next_help();
        self.revealed |= self.help == Aid::Answer;
        Ok(())
    }

    /// Goes on to the lesson's next layout.
    pub(super) fn go_on(&mut self) -> Result<(), Refusal> {
        self.expect(ExerciseState::Passed)?;
        self.script.advance();
        self.lay_out();
        Ok(())
    }

    fn expect(&self, state: ExerciseState) -> Result<(), Refusal> {
        if self.state == state { Ok(()) } else { Err(Refusal::Unavailable) }
    }

    fn game(&self) -> &Game {
        self.board.game()
    }

    fn is_puzzle(&self) -> bool {
        matches!(self.script, Script::Puzzle { .. })
    }

    /// A theme tells only of a puzzle's first turn.
    fn next_help(&self) -> Aid {
        let has_theme = self.is_puzzle() && self.asked_at == 0;
        if has_theme && self.help == Aid::None { Aid::Theme } else { Aid::Answer }
    }

    fn lay_out(&mut self) {
        if let Some(game) = self.script.game() {
            self.board = LiveBoard::new(game);
        }
        self.ask();
    }

    fn ask(&mut self) {
        self.asked_at = self.game().turns().len();
        (self.state, self.slipped, self.help) = (ExerciseState::Asking, false, Aid::None);
    }

    fn attempt(&mut self, gesture: &Gesture, context: &mut Context) -> Result<(), Refusal> {
        let answers = self.script.answers(self.game());
        match self.board.gesture(gesture)? {
            None => {}
            Some(turn) if !answers.contains(&turn) => self.state = ExerciseState::Wrong,
            Some(_) if self.script.reply(self.game()).is_some() => {
                self.state = ExerciseState::Right
            }
            Some(_) => self.pass(context),
        }
        Ok(())
    }

    fn pass(&mut self, context: &mut Context) {
        match self.script.sequel(self.game()) {
            Sequel::PlayOn => {
                self.script.advance();
                self.ask();
            }
            Sequel::NewLayout => self.state = ExerciseState::Passed,
            Sequel::End => {
                self.state = ExerciseState::Finished;
                if !(self.is_puzzle() && self.revealed) {
                    Progress::update(&mut context.files, |progress| self.script.record(progress));
                }
            }
        }
    }

    fn refutation(&self) -> Option<Turn> {
        self.script.refutation(self.game(), self.asked_at)
    }

    fn take_back(&mut self) {
        self.board.rewind(self.asked_at);
        (self.state, self.slipped) = (ExerciseState::Asking, true);
    }

    fn play_scripted(&mut self, turn: Option<Turn>) {
        let played = turn.map(|turn| self.board.enter(turn));
        debug_assert!(played.is_none_or(|played| played.is_ok()), "replies are legal");
    }

    /// An answer that fits the half-played turn, if one does.
    fn advice(&self) -> Option<Turn> {
        let is_wanted = self.state == ExerciseState::Asking && self.help == Aid::Answer;
        let answers = is_wanted.then(|| self.script.answers(self.game()))?;
        let begun = self.board.pending().map(|turn| turn.step);
        answers.into_iter().min_by_key(|answer| Some(answer.step) != begun)
    }

    fn attempt_view(&self) -> Attempt {
        let (game, advice) = (self.game(), self.advice());
        let latest = game.positions().iter().zip(game.turns().iter().copied()).next_back();
        let explained = advice.map(|turn| (game.position(), turn)).or(latest);
        Attempt {
            state: self.state,
            slipped: self.slipped,
            help: self.help,
            next_help: self.next_help(),
            revealed: self.revealed,
            advice: advice.map(|turn| MoveView::of(game.position(), turn)),
            reason: explained.and_then(|(position, turn)| Reason::of(position, turn)),
        }
    }

    pub(crate) fn view(&self) -> ExerciseView {
        let attempt = self.attempt_view();
        match self.script {
            Script::Lesson { index, task } => ExerciseView::Lesson(LessonView {
                name: LESSONS[index].name,
                task: task + 1,
                tasks: LESSONS[index].tasks.len(),
                is_last: index + 1 == LESSONS.len(),
                attempt,
            }),
            Script::Puzzle { index, .. } => {
                let puzzle = &Puzzle::all()[index];
                let lengths = puzzle.lines().iter().map(|line| line.len().div_ceil(2));
                let (goal, grade, theme) = (puzzle.goal(), puzzle.grade(), puzzle.theme());
                let length = lengths.min().unwrap_or(1);
                ExerciseView::Puzzle(PuzzleView { index, goal, grade, theme, length, attempt })
            }
        }
    }
}

impl Scene for Exercise {
    fn board(&self) -> BoardView {
        // Nameless players are called White and Black, as in the texts.
        self.board.view(&Seating::nameless(), self.state == ExerciseState::Asking)
    }

    fn gesture(&mut self, gesture: &Gesture, context: &mut Context) -> Result<(), Refusal> {
        match self.state {
            ExerciseState::Asking => return self.attempt(gesture, context),
            ExerciseState::Right | ExerciseState::Wrong => return Err(Refusal::ComputersTurn),
            ExerciseState::Consequence => self.take_back(),
            // A refusal would take the place of the closing words.
            ExerciseState::Passed | ExerciseState::Finished => {}
        }
        Ok(())
    }

    fn task(&self) -> Option<Task> {
        let is_wrong = self.state == ExerciseState::Wrong && self.game().outcome().is_none();
        if is_wrong
            && self.refutation().is_none()
            && let Some(level) = self.script.retorter()
        {
            return Some(Task::choose_turn(self.game(), level.into(), 0));
        }
        match self.state {
            ExerciseState::Right | ExerciseState::Wrong => {
                Some(Task::Wait { millis: MILLIS_BEFORE_REPLY })
            }
            ExerciseState::Consequence => Some(Task::Wait { millis: MILLIS_OF_CONSEQUENCE }),
            _ => None,
        }
    }

    fn receive(&mut self, finding: Finding, context: &mut Context) {
        match self.state {
            ExerciseState::Right => {
                self.play_scripted(self.script.reply(self.game()));
                self.pass(context);
            }
            ExerciseState::Wrong => {
                self.play_scripted(match finding {
                    Finding::Turn(text) => self.game().position().parse_turn(&text).ok(),
                    _ => self.refutation().or_else(|| self.script.retort(self.game())),
                });
                if self.refutation().is_none() {
                    self.state = ExerciseState::Consequence;
                }
            }
            ExerciseState::Consequence => self.take_back(),
            _ => {}
        }
    }
}
