//! Hands out a position's turns, the most promising first, and lists each kind only when needed.

use merels_rules::{Phase, Point, PointSet, Position, Side, Step, Turn};

use super::MAX_PLY;
use super::table::point_code;

/// Room for the turns that wait along a line of play, so that the search never allocates.
const WAITING_TURNS: usize = MAX_PLY * 128;

const HISTORY_LIMIT: i32 = 1 << 12;
const BLOCKS_A_MILL: i32 = 3 * HISTORY_LIMIT;
const KILLER: i32 = 2 * HISTORY_LIMIT;

/// What a search has learned about which turns tend to be good.
pub(crate) struct Orderer {
    /// A stack that the pickers of a line share.
    waiting: Vec<Ranked>,
    /// The last quiet step that refuted a turn, by ply.
    killers: [Option<Step>; MAX_PLY + 1],
    /// By side, origin and target.
    steps: [[[i16; 32]; 32]; 2],
    /// By side and the point of the piece taken.
    victims: [[i16; 32]; 2],
}

impl Orderer {
    pub(crate) fn new() -> Self {
        Self {
            waiting: Vec::with_capacity(WAITING_TURNS),
            killers: [None; MAX_PLY + 1],
            steps: [[[0; 32]; 32]; 2],
            victims: [[0; 32]; 2],
        }
    }

    #[inline]
    fn history(&mut self, side: Side, turn: Turn) -> &mut i16 {
        match turn.captures.first() {
            Some(victim) => &mut self.victims[side as usize][victim.index() % 32],
            None => {
                &mut self.steps[side as usize][point_code(turn.step.from) % 32]
                    [turn.step.to.index() % 32]
            }
        }
    }

    #[inline]
    fn nudge(&mut self, side: Side, turn: Turn, bonus: i32) {
        let history = self.history(side, turn);
        *history += (bonus - i32::from(*history) * bonus.abs() / HISTORY_LIMIT) as i16;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hint,
    ListMills,
    Mills,
    Quiet,
}

/// The turns of one position. Pickers share a stack, so each must be closed before its parent goes on.
pub(crate) struct Picker {
    hint: Option<Turn>,
    stage: Stage,
    ply: usize,
    /// Its turns are `waiting[first..end]`; those before `next` have been handed out.
    first: usize,
    next: usize,
    end: usize,
    mills_only: bool,
}

impl Picker {
    /// All turns, starting with `hint`, which must be legal.
    #[inline]
    pub(crate) fn new(orderer: &Orderer, hint: Option<Turn>, ply: usize) -> Self {
        let first = orderer.waiting.len();
        Self { hint, stage: Stage::Hint, ply, first, next: first, end: first, mills_only: false }
    }

    /// Only the turns that close a mill.
    #[inline]
    pub(crate) fn mills(orderer: &Orderer, ply: usize) -> Self {
        Self { mills_only: true, ..Self::new(orderer, None, ply) }
    }

    #[inline(always)]
    pub(crate) fn next(&mut self, orderer: &mut Orderer, position: &Position) -> Option<Turn> {
        loop {
            if self.next < self.end {
                let turn = take_best(&mut orderer.waiting[self.next..self.end]);
                self.next += 1;
                if turn == self.hint {
                    continue;
                }
                return turn;
            }
            match self.stage {
                Stage::Hint => {
                    self.stage = Stage::ListMills;
                    if self.hint.is_some() {
                        return self.hint;
                    }
                }
                Stage::ListMills => {
                    self.stage = Stage::Mills;
                    list_mills(orderer, position);
                }
                Stage::Mills if !self.mills_only => {
                    self.stage = Stage::Quiet;
                    list_quiet(orderer, position, self.ply);
                }
                Stage::Mills | Stage::Quiet => return None,
            }
            self.end = orderer.waiting.len();
        }
    }

    /// As [`Self::next`], but all turns after the hint go by `rank`, the highest first.
    #[inline]
    pub(crate) fn next_by(
        &mut self,
        orderer: &mut Orderer,
        position: &Position,
        mut rank: impl FnMut(Turn) -> i32,
    ) -> Option<Turn> {
        if self.stage == Stage::ListMills || self.stage == Stage::Hint && self.hint.is_none() {
            position.for_each_turn(|turn| orderer.waiting.push(Ranked::new(rank(turn), turn)));
            (self.stage, self.end) = (Stage::Quiet, orderer.waiting.len());
        }
        self.next(orderer, position)
    }

    /// Learns that `turn`, the last one handed out, refutes the rival's, and those before it do not.
    #[inline]
    pub(crate) fn reward(&self, orderer: &mut Orderer, side: Side, turn: Turn, depth: i32) {
        let bonus = (depth * depth * 8).min(HISTORY_LIMIT / 4);
        for index in self.first..self.next.saturating_sub(1) {
            if let Some(failed) = orderer.waiting[index].turn() {
                orderer.nudge(side, failed, -bonus);
            }
        }
        orderer.nudge(side, turn, bonus);
        if turn.captures.is_empty() {
            orderer.killers[self.ply] = Some(turn.step);
        }
    }

    #[inline]
    pub(crate) fn close(self, orderer: &mut Orderer) {
        orderer.waiting.truncate(self.first);
    }
}

/// A turn with its rank, in one word that compares by rank.
#[derive(Clone, Copy)]
struct Ranked(i64);

impl Ranked {
    #[inline(always)]
    fn new(rank: i32, turn: Turn) -> Self {
        let step = (point_code(turn.step.from) << 5 | turn.step.to.index()) as i64;
        Self(i64::from(rank) << 42 | step << 32 | i64::from(turn.captures.bits()))
    }

    #[inline(always)]
    fn turn(self) -> Option<Turn> {
        let point = |shift: u32| Point::new((self.0 >> shift & 31) as usize);
        let step = Step { from: point(37), to: point(32)? };
        Some(Turn { step, captures: PointSet::from_bits(self.0 as u32) })
    }
}

/// Moves the highest ranked turn to the front. Most nodes need only one or two, so no full sort.
#[inline(always)]
fn take_best(turns: &mut [Ranked]) -> Option<Turn> {
    let (front, rest) = turns.split_first_mut()?;
    let mut best = *front;
    for other in rest {
        (best, *other) = (Ranked(best.0.max(other.0)), Ranked(best.0.min(other.0)));
    }
    *front = best;
    best.turn()
}

/// Calls `visit` with each step by which `side` would close a mill, were it to move.
#[inline]
fn for_each_closing_step(position: &Position, side: Side, mut visit: impl FnMut(Step)) {
    let (board, own, phase) = (position.board(), position.pieces(side), position.phase(side));
    for to in board.closing_points(own, position.empty()) {
        if phase == Phase::Placing {
            visit(Step { from: None, to });
        }
        let sources = match phase {
            Phase::Flying => own,
            Phase::Placing if !position.rules().slides_while_placing() => continue,
            _ => own & board.neighbours(to),
        };
        for from in sources {
            let step = Step { from: Some(from), to };
            if board.mills_through(step.applied_to(own), to) > 0
                && position.barred(side) != Some(step)
            {
                visit(step);
            }
        }
    }
}

/// Where the rival threatens to close a mill.
#[inline]
fn threatened_points(position: &Position) -> PointSet {
    let mut points = PointSet::EMPTY;
    for_each_closing_step(position, !position.side_to_move(), |step| points |= step.to.into());
    points
}

fn list_mills(orderer: &mut Orderer, position: &Position) {
    let (board, side) = (position.board(), position.side_to_move());
    for_each_closing_step(position, side, |step| {
        let empty =
            position.empty() ^ position.pieces(side) ^ step.applied_to(position.pieces(side));
        let empty = board.line_view(empty);
        position.for_each_turn_of(step, |turn| {
            let twos_left =
                board.line_view(position.pieces(!side) - turn.captures).open_two_count(empty);
            let rank = i32::from(*orderer.history(side, turn)) - twos_left as i32 * HISTORY_LIMIT;
            orderer.waiting.push(Ranked::new(rank, turn));
        });
    });
}

fn list_quiet(orderer: &mut Orderer, position: &Position, ply: usize) {
    let side = position.side_to_move();
    let closing = position.board().closing_points(position.pieces(side), position.empty());
    let (threatened, killer) = (threatened_points(position), orderer.killers[ply]);
    let mut list = |from: Option<Point>, targets: PointSet| {
        for to in targets {
            let step = Step { from, to };
            if closing.contains(to) && position.mills_closed(step) > 0 {
                continue;
            }
            let rank = i32::from(*orderer.history(side, step.into()))
                + i32::from(threatened.contains(to)) * BLOCKS_A_MILL
                + i32::from(killer == Some(step)) * KILLER;
            orderer.waiting.push(Ranked::new(rank, step.into()));
        }
    };
    list(None, position.placements());
    if position.may_shift() {
        position.pieces(side).into_iter().for_each(|from| list(Some(from), position.targets(from)));
    }
}
