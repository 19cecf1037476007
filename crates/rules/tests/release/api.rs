//! Every public item of `merels-rules` 0.1.0. If this stops compiling, so do its users.

#![allow(dead_code, clippy::type_complexity, reason = "it is checked by being compiled")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroU16;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Index, IndexMut, Not, Sub};
use std::str::FromStr;

use merels_rules::record::{
    Import, MAX_BYTES, MAX_DEPTH, Moment, Record, RecordError, RecordFault, RecordNote, read,
    read_each,
};
use merels_rules::{
    Board, BySide, Ending, Game, IllegalTurn, LineView, Outcome, Phase, Point, PointSet, Points,
    Position, PositionError, Preset, Rules, Setup, SetupError, Side, Step, StepList, Turn,
    TurnError, UnknownPreset, perft,
};
use serde::Serialize;

use crate::shapes::{Json, Plain, Shared, fields, implements, variants};

implements!(RecordError: Clone + Eq + Error + From<RecordFault> + Serialize + Shared);
fields!(
    open RecordError { game: Option<u32>, line: Option<u32>, move_number: Option<u32>,
    side: Option<Side>, text: String, cause: Box<RecordFault> }
);

implements!(
    RecordFault: Clone + Eq + Error + From<IllegalTurn> + From<PositionError> + Serialize + Shared
);
variants!(
    open RecordFault: TooLarge, TooDeep, NotText, NoGame, Unreadable,
    Illegal { reason: IllegalTurn }, Unclosed, BadTag, UnknownRules,
    BadPosition { detail: Option<PositionError> }, ImpossiblePosition { reason: SetupError },
    CapturePending, TwoResults
);

implements!(Moment: Copy + Debug + Hash + Ord + Shared);
const _: fn(i64) -> Option<Moment> = Moment::from_unix;
const _: fn(u32, u32, u32) -> Option<Moment> = Moment::from_date;
const _: fn(Moment) -> i64 = Moment::unix;
const _: fn(Moment) -> (u32, u32, u32) = Moment::date;
const _: fn(Moment) -> Option<(u32, u32, u32)> = Moment::time;

implements!(RecordNote: Clone + Debug + Display + Eq + Serialize + Shared);
variants!(
    open RecordNote: SideLines, Comments, LongerDrawCount { game: u32, turns: Option<u16> },
    ResultCorrected { game: u32 }, Numbering { game: u32, move_number: u32 },
    RulesGuessed { game: u32, preset: Preset }, DateUnclear { game: u32, text: String }
);

const _: usize = MAX_BYTES;
const _: usize = MAX_DEPTH;

implements!(Record: Clone + Debug + Eq + Shared);
fields!(open Record { game: Game, names: BySide<String>, played: Option<Moment> });
const _: fn(Game) -> Record = Record::new;
fn record_tags(a: &Record) -> impl Iterator<Item = (&str, &str)> {
    Record::tags(a)
}
fn record_tag<'a>(a: &'a Record, b: &str) -> Option<&'a str> {
    Record::tag(a, b)
}
fn record_set_tag(a: &mut Record, b: &'static str, c: impl Into<String>) {
    Record::set_tag(a, b, c)
}
const _: fn(&Record) -> String = Record::to_pgn;

implements!(Import: Clone + Debug + Eq + Shared);
fields!(open Import { records: Vec<Record>, notes: Vec<RecordNote> });

const _: fn(&[u8]) -> Result<Import, RecordError> = read;

fn call_read_each(a: &[u8], b: impl FnMut(Record)) -> Result<Vec<RecordNote>, RecordError> {
    read_each(a, b)
}

implements!(Board: Debug + Shared);
const _: fn(&Board) -> PointSet = Board::points;
const _: fn(&Board) -> u8 = Board::size;
const _: fn(&Board, Point) -> &'static str = Board::name;
const _: fn(&Board, &str) -> Option<Point> = Board::point_named;
const _: fn(&Board, Point) -> (u8, u8) = Board::grid;
const _: fn(&Board) -> Vec<Point> = Board::reading_order;
const _: fn(&Board, Point) -> PointSet = Board::neighbours;
const _: fn(&Board) -> &[[Point; 2]] = Board::edges;
const _: fn(&Board) -> &[PointSet] = Board::lines;
const _: fn(&Board, PointSet) -> LineView = Board::line_view;
fn board_mills(a: &Board, b: PointSet) -> impl Iterator<Item = PointSet> {
    Board::mills(a, b)
}
const _: fn(&Board, PointSet) -> PointSet = Board::mill_members;
const _: fn(&Board, PointSet, Point) -> u32 = Board::mills_through;
const _: fn(&Board, PointSet, PointSet) -> PointSet = Board::closing_points;
const _: fn(&Board, PointSet, PointSet) -> u32 = Board::slide_count;
const _: fn(&Board, Step) -> String = Board::step_text;
const _: fn(&Board, &str) -> Option<Step> = Board::parse_step;
const _: fn(&Board, &str) -> Option<Turn> = Board::parse_turn;

implements!(LineView: Copy + Debug + Shared);
const _: fn(LineView) -> u32 = LineView::mill_count;
const _: fn(LineView, LineView) -> u32 = LineView::open_two_count;

implements!(Game: Clone + Debug + Eq + Shared);
const _: fn(Rules) -> Game = Game::new;
const _: fn(Position) -> Game = Game::from_position;
const _: fn(&Game) -> Rules = Game::rules;
const _: fn(&Game) -> &Position = Game::start;
const _: fn(&Game) -> &Position = Game::position;
const _: fn(&Game) -> &[Position] = Game::positions;
const _: fn(&Game) -> &[Turn] = Game::turns;
fn game_turn_texts(a: &Game) -> impl Iterator<Item = String> {
    Game::turn_texts(a)
}
const _: fn(&Game) -> Option<Outcome> = Game::outcome;
const _: fn(&Game) -> Option<Outcome> = Game::conclusion;
const _: fn(&Game) -> Vec<Turn> = Game::legal_turns;
const _: fn(&mut Game, Turn) -> Result<(), IllegalTurn> = Game::play;
const _: fn(&mut Game, Outcome) -> Result<(), IllegalTurn> = Game::conclude;
const _: fn(&mut Game, usize) = Game::truncate;

implements!(IllegalTurn: Copy + Eq + Error + Serialize + Shared);
variants!(
    open IllegalTurn: GameOver, OffBoard, Occupied, HandEmpty, MustPlace, NotOwnPiece, NotAdjacent,
    MillReturn, CaptureMissing, CaptureUnearned, NotRivalPiece, Protected
);

implements!(PositionError: Clone + Eq + Error + From<SetupError> + Shared);
variants!(
    open PositionError: FieldCount { 0: usize }, RowCount { expected: usize, found: usize },
    Row { row: usize, expected: usize, text: String }, Field { field: &'static str, text: String },
    Impossible { 0: SetupError }
);

implements!(TurnError: Clone + Eq + Error + From<IllegalTurn> + Shared);
variants!(open TurnError: Unreadable, Illegal { 0: IllegalTurn });

implements!(Ending: Hash + Json + Plain);
variants!(
    open Ending: TwoPieces, Blocked, FirstMill, FullBoard, DrawCount, Repetition, Resignation,
    Agreement, Time, Recorded
);

implements!(Outcome: Hash + Json + Plain);
fields!(Outcome { winner: Option<Side>, ending: Ending });
const fn outcome_win(a: Side, b: Ending) -> Outcome {
    Outcome::win(a, b)
}
const fn outcome_draw(a: Ending) -> Outcome {
    Outcome::draw(a)
}
const _: fn(Option<Outcome>) -> &'static str = Outcome::result_text;

const _: fn(&Position, u32) -> u64 = perft;

implements!(Point: Copy + Debug + Hash + Ord + Shared);
const _: usize = Point::COUNT;
const fn point_new(a: usize) -> Option<Point> {
    Point::new(a)
}
const fn point_index(a: Point) -> usize {
    Point::index(a)
}

implements!(
    PointSet: BitAnd<Output = PointSet> + BitOr<Output = PointSet> + BitOrAssign +
    BitXor<Output = PointSet> + Copy + Debug + Default + From<Option<Point>> + From<Point> +
    FromIterator<Point> + Hash + IntoIterator<Item = Point, IntoIter = Points> + Ord + Shared +
    Sub<Output = PointSet>
);
const _: PointSet = PointSet::EMPTY;
const fn point_set_from_bits(a: u32) -> PointSet {
    PointSet::from_bits(a)
}
const fn point_set_bits(a: PointSet) -> u32 {
    PointSet::bits(a)
}
const fn point_set_len(a: PointSet) -> u32 {
    PointSet::len(a)
}
const fn point_set_is_empty(a: PointSet) -> bool {
    PointSet::is_empty(a)
}
const fn point_set_contains(a: PointSet, b: Point) -> bool {
    PointSet::contains(a, b)
}
const fn point_set_covers(a: PointSet, b: PointSet) -> bool {
    PointSet::covers(a, b)
}
const fn point_set_with(a: PointSet, b: Point) -> PointSet {
    PointSet::with(a, b)
}
const fn point_set_without(a: PointSet, b: Point) -> PointSet {
    PointSet::without(a, b)
}
const fn point_set_first(a: PointSet) -> Option<Point> {
    PointSet::first(a)
}

implements!(Points: Clone + Debug + Iterator<Item = Point> + Shared);

implements!(Phase: Hash + Plain);
variants!(Phase: Placing = 0, Sliding = 1, Flying = 2);

implements!(Position: Display + Hash + Plain);
const _: fn(&Position, Step) -> Result<(), IllegalTurn> = Position::check_step;
const _: fn(&Position, PointSet, Point) -> Result<(), IllegalTurn> = Position::check_capture;
const _: fn(&Position, Turn) -> Result<(), IllegalTurn> = Position::check_turn;
const _: fn(&Position, PointSet) -> Result<Vec<Point>, IllegalTurn> = Position::capture_order;
const _: fn(&Position, Turn) -> Result<Position, IllegalTurn> = Position::play;
const _: fn(Rules, &str) -> Result<Position, PositionError> = Position::parse;
const _: fn(&Position, &str) -> Result<Turn, TurnError> = Position::parse_turn;
const _: fn(&Position, Turn) -> String = Position::turn_text;
const _: fn(Rules) -> Position = Position::start;
const _: fn(&Position) -> Setup = Position::to_setup;
const _: fn(&Position) -> Rules = Position::rules;
const _: fn(&Position) -> &'static Board = Position::board;
const _: fn(&Position) -> Side = Position::side_to_move;
const _: fn(&Position, Side) -> PointSet = Position::pieces;
const _: fn(&Position, Side) -> u8 = Position::in_hand;
const _: fn(&Position, Side) -> u32 = Position::remaining;
const _: fn(&Position, Side) -> Option<Step> = Position::barred;
const _: fn(&Position) -> PointSet = Position::empty;
const _: fn(&Position, Point) -> Option<Side> = Position::piece_at;
const _: fn(&Position) -> u16 = Position::quiet_turns;
const _: fn(&Position) -> Option<u16> = Position::turns_until_draw;
const _: fn(&Position, Side) -> Phase = Position::phase;
const _: fn(&Position) -> bool = Position::is_beaten;
const _: fn(&Position) -> Option<Outcome> = Position::outcome;
const _: fn(&Position) -> PointSet = Position::placements;
const _: fn(&Position) -> bool = Position::may_shift;
const _: fn(&Position, Point) -> PointSet = Position::targets;
const _: fn(&Position) -> PointSet = Position::movable;
const _: fn(&Position) -> StepList = Position::steps;
const _: fn(&Position) -> u32 = Position::step_count;
const _: fn(&Position, Step) -> u32 = Position::mills_closed;
const _: fn(&Position, Step) -> u32 = Position::captures_earned;
const _: fn(&Position, PointSet) -> PointSet = Position::removable;
fn position_for_each_turn_of(a: &Position, b: Step, c: impl FnMut(Turn)) {
    Position::for_each_turn_of(a, b, c)
}
fn position_for_each_turn(a: &Position, b: impl FnMut(Turn)) {
    Position::for_each_turn(a, b)
}
const _: fn(&Position) -> Vec<Turn> = Position::legal_turns;
const _: fn(&Position, Turn) -> Position = Position::play_unchecked;
const _: fn(&Position, &Position) -> bool = Position::repeats;

const _: fn(StepList) -> arrayvec::ArrayVec<Step, 64> = |same| same;

implements!(Preset: Default + Display + FromStr<Err = UnknownPreset> + Hash + Json + Plain);
variants!(open Preset: Standard, Colonial, ColonialPlain, Twelve, Morabaraba, Lasker, Six, Three);
const _: &[Preset] = Preset::ALL;
const _: fn(Preset) -> &'static str = Preset::name;
const _: fn(Preset) -> Rules = Preset::rules;

implements!(Rules: Default + Hash + Json + Plain);
fields!(
    open Rules { preset: Preset, diagonals: bool, flying: bool, mills_protect: bool,
    double_capture: bool, draw_after: Option<NonZeroU16>, repetition_draws: bool }
);
const _: fn(Rules) -> &'static Board = Rules::board;
const _: fn(Rules) -> u8 = Rules::pieces;
const _: fn(Rules) -> bool = Rules::slides_while_placing;
const _: fn(Rules) -> bool = Rules::first_mill_wins;
const _: fn(Rules, u16) -> Rules = Rules::with_draw_after;

implements!(UnknownPreset: Clone + Eq + Error + Shared);

implements!(Setup: Plain);
fields!(
    open Setup { pieces: BySide<PointSet>, in_hand: BySide<u8>, side_to_move: Side,
    quiet_turns: u16, barred: BySide<Option<Step>> }
);
const _: fn(Rules) -> Setup = Setup::start;
const _: fn(&Setup, Rules) -> Result<Position, SetupError> = Setup::position;

implements!(SetupError: Copy + Eq + Error + Serialize + Shared);
variants!(
    open SetupError: OffBoard, Overlap, TooManyPieces { side: Side, count: u32, most: u8 },
    TooFewPieces { side: Side, count: u32 }, AlreadyWon { side: Side }
);

implements!(BySide<u8>: Default + Hash + Index<Side, Output = u8> + IndexMut<Side> + Json + Plain);
fields!(BySide<u8> { white: u8, black: u8 });
fn by_side_from_fn(a: impl FnMut(Side) -> u8) -> BySide<u8> {
    BySide::<u8>::from_fn(a)
}

implements!(Side: Display + Hash + Json + Not<Output = Side> + Plain);
variants!(Side: White = 0, Black = 1);
const _: [Side; 2] = Side::BOTH;

implements!(Step: Hash + Plain);
fields!(Step { from: Option<Point>, to: Point });
const _: fn(Step, PointSet) -> PointSet = Step::applied_to;

implements!(Turn: From<Step> + Hash + Plain);
fields!(Turn { step: Step, captures: PointSet });
