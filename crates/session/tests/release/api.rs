//! Every public item of `merels-session` 0.1.0. If this stops compiling, so do its users.

#![allow(dead_code, clippy::type_complexity, reason = "it is checked by being compiled")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Neg;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use merels_engine::{Engine, Value};
use merels_rules::record::RecordError;
use merels_rules::{
    Game, IllegalTurn, Outcome, Position, PositionError, SetupError, Turn, TurnError,
};
use merels_session::{
    Clock, Flaw, Goal, Grade, Job, Knowledge, MemoryStorage, Puzzle, PuzzleError, Refusal, Reply,
    Report, Request, Review, SETTINGS_FILE, Session, Storage, StorageError, SystemClock, Theme,
    Verdict, View, Watch, Worker, Worth,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::shapes::{Json, Plain, Shared, fields, implements, variants};

implements!(Flaw: Json + Plain);
variants!(open Flaw: ChangedResult, GaveAwayPiece);

implements!(Review: Clone + Debug + Eq + Json + Shared);
fields!(open Review { verdicts: Vec<Verdict> });
fn review_of(a: &Game, b: &mut Engine, c: &dyn Watch, d: impl FnMut(usize)) -> Option<Review> {
    Review::of(a, b, c, d)
}
fn review_turns_with(a: &Review, b: Flaw) -> impl Iterator<Item = (usize, &Verdict)> {
    Review::turns_with(a, b)
}

implements!(Verdict: Clone + Debug + Eq + Json + Shared);
fields!(
    open Verdict { before: Worth, after: Worth, flaw: Option<Flaw>, best_line: Vec<String>,
    reply: Option<String> }
);

implements!(Worth: Json + Neg<Output = Worth> + Plain);
fields!(open Worth { expected: i16, forced: bool });
const _: fn(Worth) -> Value = Worth::outlook;
const _: fn(Worth) -> Option<Value> = Worth::proof;

implements!(Reply: Debug + Serialize + Shared);

implements!(Request: Clone + Debug + DeserializeOwned + Shared);

struct OwnClock;
impl Clock for OwnClock {
    fn now(&self) -> Duration {
        unimplemented!()
    }
}
implements!(dyn Clock: Send + Sync);

implements!(MemoryStorage: Clone + Debug + Default + Shared + Storage);

struct OwnStorage;
impl Storage for OwnStorage {
    fn read(&self, _: &str) -> Result<Option<Vec<u8>>, StorageError> {
        unimplemented!()
    }
    fn write(&mut self, _: &str, _: &[u8]) -> Result<(), StorageError> {
        unimplemented!()
    }
    fn remove(&mut self, _: &str) -> Result<(), StorageError> {
        unimplemented!()
    }
    fn list(&self, _: &str) -> Result<Vec<String>, StorageError> {
        unimplemented!()
    }
}
const _: fn(&OwnStorage, &str) -> Result<String, StorageError> = Storage::name_to_keep;
const _: fn(&mut OwnStorage, &str) -> Result<String, StorageError> = Storage::set_aside;
implements!(dyn Storage: Send);

implements!(StorageError: Clone + Eq + Error + From<std::io::Error> + Shared);
fn storage_error_new(a: impl Display) -> StorageError {
    StorageError::new(a)
}

implements!(SystemClock: Clock + Copy + Debug + Shared);
const _: SystemClock = SystemClock;

implements!(Job: Clone + Debug + Json + Shared);
const _: fn(&Job) -> u32 = Job::id;
const _: fn(&Job) -> Duration = Job::pause;
const _: fn(&Job) -> bool = Job::wants_knowledge;

implements!(Report: Clone + Debug + Json + Shared);

implements!(Worker: Shared);
const _: fn(Option<Knowledge>) -> Worker = Worker::new;
const _: fn(&mut Worker, &Job, &dyn Watch, &mut dyn FnMut(Report)) = Worker::run;

implements!(Goal: Hash + Plain + Serialize);
variants!(open Goal: Finish, Decide, Defend);

implements!(Grade: Copy + Debug + Hash + Json + Ord + Shared);
variants!(open Grade: Beginner, Medium, Hard);

implements!(Puzzle: Clone + Debug + Display + Eq + FromStr<Err = PuzzleError> + Shared);
const _: fn() -> &'static [Puzzle] = Puzzle::all;
const _: fn(Position, Goal, Grade, Vec<Vec<Turn>>) -> Result<Puzzle, PuzzleError> = Puzzle::new;
const _: fn(&Puzzle) -> &Position = Puzzle::position;
const _: fn(&Puzzle) -> Goal = Puzzle::goal;
const _: fn(&Puzzle) -> Grade = Puzzle::grade;
const _: fn(&Puzzle) -> Theme = Puzzle::theme;
const _: fn(&Puzzle) -> &[Vec<Turn>] = Puzzle::lines;
const _: fn(&Puzzle, &[Turn]) -> Vec<Turn> = Puzzle::turns_after;
const _: fn(&Position) -> u64 = Puzzle::key_of;

implements!(PuzzleError: Clone + Eq + Error + From<PositionError> + From<TurnError> + Shared);
variants!(
    open PuzzleError: Fields, Position { 0: PositionError }, Turn { 0: TurnError }, Lines, NoTheme
);

implements!(Theme: Copy + Debug + Hash + Json + Ord + Shared);
variants!(open Theme: Trap, RightPiece, Mill, Fork, Block, OpenMill, Threat, Quiet);

implements!(
    Refusal: Clone + Eq + Error + From<IllegalTurn> + From<RecordError> + From<serde_json::Error> +
    Serialize + Shared
);
variants!(
    open Refusal: Malformed { cause: String }, Stale, Unavailable, ComputersTurn,
    Illegal { why: IllegalTurn }, ChooseFirst, RivalPiece, PieceBlocked, MustTake, WarningOpen,
    OnlyReviewing, GameInProgress, OnlyWatching, NoSuchGame, FaultyRecord { error: RecordError },
    Impossible { reason: SetupError }, AlreadyOver { outcome: Outcome }, NameTooLong { most: usize }
);

implements!(Session: Send);
const _: fn(Box<dyn Storage>, Arc<dyn Clock>, u64) -> Session = Session::open;
const _: fn(&mut Session, Request) -> Result<Reply, Refusal> = Session::handle;
const _: fn(&Session) -> View = Session::view;
const _: fn(&Session) -> Option<Job> = Session::job;
const _: fn(&mut Session, Report) -> Option<View> = Session::report;
const _: fn(&mut Session, bool) = Session::set_away;
const _: fn(&mut Session, Option<u8>) = Session::set_download;
const _: fn(&mut Session, StorageError) = Session::save_failed;
const _: fn(&mut Session) = Session::save_recovered;

const _: &str = SETTINGS_FILE;

implements!(View: Clone + Debug + Serialize + Shared);

const _: fn(Knowledge) -> merels_engine::Knowledge = |same| same;

const _: fn(&dyn Watch) -> &dyn merels_engine::Watch = |same| same;
