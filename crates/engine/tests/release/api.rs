//! Every public item of `merels-engine` 0.1.0. If this stops compiling, so do its users.

#![allow(dead_code, clippy::type_complexity, reason = "it is checked by being compiled")]

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Deref, Neg};
use std::str::FromStr;
use std::time::{Duration, Instant};

use merels_engine::network::{
    ACTIVE, INPUTS, Inputs, LIMIT, Layer, NARROW, STAGES, WIDE, Weights, encode,
};
use merels_engine::tables::container::{DataError, Format, Payload};
use merels_engine::tables::index::{
    MOST_PIECES, POINTS, Symmetry, choose, classes, classify, rank, singles, spread, squeeze,
    subsets,
};
use merels_engine::tables::{Endings, Opening, Probe, Value, is_solved_game, mover_and_rival};
use merels_engine::{
    Analysis, Choice, Engine, Knowledge, KnowledgeError, Level, Limits, Score, UnknownLevel,
    Unwatched, Watch,
};
use merels_rules::{Game, Position, Rules, Turn};

use crate::shapes::{Json, Plain, Shared, fields, implements, variants};

const _: usize = ACTIVE;
const _: usize = INPUTS;

implements!(Inputs: Copy + Debug + Shared);
const _: fn((u32, u32), (u8, u8)) -> Inputs = Inputs::new;
const _: fn(Inputs) -> usize = Inputs::stage;
const _: fn(Inputs) -> [usize; 18] = Inputs::rows;

const _: usize = STAGES;
const _: usize = WIDE;
const _: usize = NARROW;
const _: f32 = LIMIT;

implements!(Layer<3, 2>: Clone + Shared);
fields!(Layer<3, 2> { weights: [[f32; 3]; 2], biases: [f32; 2] });

implements!(Weights: Clone + Shared);
fields!(
    Weights { rows: Vec<[f32; 256]>, second: Layer<WIDE, NARROW>, third: Layer<NARROW, NARROW>,
    last: Layer<NARROW, 2> }
);

const _: fn(&[Weights; 4]) -> Vec<u8> = encode;

implements!(DataError: Copy + Eq + Error + Shared);
variants!(
    open DataError: WrongKind, WrongVersion { found: u32, expected: u32 }, WrongLength { found: u64,
    expected: u64 }, Damaged, Malformed
);

implements!(Format: Copy + Debug + Shared);
fields!(Format { magic: [u8; 8], version: u32 });
const _: fn(Format, &[u8]) -> Vec<u8> = Format::seal;
const _: fn(Format, Cow<'static, [u8]>) -> Result<Payload, DataError> = Format::open;

implements!(Payload: Deref<Target = [u8]> + Shared);

const _: u32 = POINTS;
const _: u32 = MOST_PIECES;

implements!(Symmetry: Plain);
fn symmetry_all() -> impl Iterator<Item = Symmetry> {
    Symmetry::all()
}
const _: fn(Symmetry, u32) -> u32 = Symmetry::apply;

const _: fn(u32) -> &'static [u32] = classes;
const _: fn(u32) -> (usize, Symmetry) = classify;
const _: fn(u32, u32) -> usize = choose;

fn call_subsets(a: u32, b: u32) -> impl Iterator<Item = u32> {
    subsets(a, b)
}

fn call_singles(a: u32) -> impl Iterator<Item = u32> + Clone {
    singles(a)
}

const _: fn(u32, u32) -> u32 = squeeze;
const _: fn(u32, u32) -> u32 = spread;
const _: fn(u32, u32) -> usize = rank;

implements!(Endings: Shared);
const _: fn(Cow<'static, [u8]>) -> Result<Endings, DataError> = Endings::from_bytes;
fn endings_pack<E: From<DataError>>(
    a: u32,
    b: impl FnMut(u32, u32) -> Result<Vec<Vec<u8>>, E>,
) -> Result<Vec<u8>, E> {
    Endings::pack(a, b)
}
const _: fn(&Endings) -> u32 = Endings::most_pieces;
const _: fn(&Endings, &Position) -> bool = Endings::covers;
const _: fn(&Endings, &Position) -> Option<Probe> = Endings::probe;
const _: fn(&Endings, &Position) -> Option<Vec<Turn>> = Endings::best_turns;

implements!(Probe: Plain);
fields!(open Probe { value: Value, result: Value, distance: u8, proven: bool });

implements!(Opening: Shared);
const _: fn(Cow<'static, [u8]>) -> Result<Opening, DataError> = Opening::from_bytes;
fn opening_pack(
    a: u32,
    b: impl Fn((u32, u32), (u32, u32)) -> Option<Value>,
) -> Result<Vec<u8>, DataError> {
    Opening::pack(a, b)
}
const _: fn(&Opening) -> u32 = Opening::placements;
const _: fn(&Opening, &Position) -> Option<Value> = Opening::value;
const _: fn(&Opening, &Position) -> Option<Vec<Turn>> = Opening::best_turns;

implements!(Value: Copy + Debug + Hash + Neg<Output = Value> + Ord + Shared);
variants!(Value: Loss = 0, Draw = 1, Win = 2);

const _: fn(Rules) -> bool = is_solved_game;
const _: fn(&Position) -> (u32, u32) = mover_and_rival;

implements!(Choice: Plain);
fields!(open Choice { turn: Turn, score: Score, depth: u8, nodes: u64 });

implements!(Engine: Shared);
const _: fn(Option<Knowledge>) -> Engine = Engine::new;
const _: fn(&Engine, &Position) -> bool = Engine::knows;
const _: fn(&mut Engine, &Game, Level, u64, &dyn Watch) -> Option<Choice> = Engine::choose;
const _: fn(&mut Engine, &Game, Level, Limits, u64, &dyn Watch) -> Option<Choice> =
    Engine::choose_within;
const _: fn(&mut Engine, &Game, &[Turn], Level, Limits, u64, &dyn Watch) -> Option<Choice> =
    Engine::choose_among;
const _: fn(&mut Engine, &Game, u64, &dyn Watch) -> Option<Analysis> = Engine::analyse;
const _: fn(&mut Engine, &Game, Turn, u64, &dyn Watch) -> Option<Analysis> = Engine::analyse_turn;

implements!(Knowledge: Clone + Debug + Shared);
const _: &[&str] = Knowledge::FILES;
fn knowledge_from_files(
    a: impl FnMut(&str) -> Option<Cow<'static, [u8]>>,
) -> Result<Knowledge, KnowledgeError> {
    Knowledge::from_files(a)
}
#[cfg(feature = "embedded")]
const _: fn() -> Knowledge = Knowledge::embedded;

implements!(KnowledgeError: Clone + Eq + Error + Shared);
variants!(
    open KnowledgeError: Missing { 0: &'static str }, Unusable { 0: &'static str, 1: DataError }
);

implements!(
    Level: Copy + Debug + Display + FromStr<Err = UnknownLevel> + Hash + Json + Ord + Shared
);
variants!(Level: Easy = 0, Medium = 1, Hard = 2, Expert = 3, Master = 4);
const _: &[Level] = Level::ALL;
const _: fn(Level) -> &'static str = Level::name;

implements!(UnknownLevel: Clone + Eq + Error + Shared);

implements!(Analysis: Clone + Debug + Eq + Shared);
fields!(open Analysis { turn: Turn, line: Vec<Turn>, score: Score, depth: u8, nodes: u64 });

implements!(Score: Neg<Output = Score> + Plain);
variants!(
    open Score: Proven { value: Value, turns: Option<u16> }, Table { 0: Value }, Estimate { 0: i16 }
);
const _: fn(Score) -> f32 = Score::expected;
const _: fn(Score) -> Option<Value> = Score::proven;

implements!(Limits: Default + Plain);
fields!(open Limits { time: Option<Duration>, depth: Option<u8>, nodes: Option<u64> });
const _: fn(Duration) -> Limits = Limits::time;
const _: fn(u8) -> Limits = Limits::depth;
const _: fn(u64) -> Limits = Limits::nodes;

implements!(Unwatched: Copy + Debug + Shared + Watch);
const _: Unwatched = Unwatched;

struct OwnWatch;
impl Watch for OwnWatch {
    fn elapsed(&self) -> Duration {
        unimplemented!()
    }
    fn cancelled(&self) -> bool {
        unimplemented!()
    }
}
const _: fn(&OwnWatch) -> bool = Watch::hurried;
implements!(Instant: Watch);
const _: &dyn Watch = &OwnWatch;

const _: fn(merels_engine::tables::DataError) -> DataError = |same| same;

const _: fn(merels_engine::Value) -> Value = |same| same;
