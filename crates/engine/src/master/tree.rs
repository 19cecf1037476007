//! Master's search below the root: principal variation search with reductions.
//!
//! No turn is ever left out of a node that reports a forced result: a reduction only shortens a
//! line, and a cut by an estimate returns an estimate. So a forced score is a proof.

use merels_rules::{Game, Position, Turn};

use super::judge::{Judge, may_repeat};

use crate::Knowledge;
use crate::network::SCORE_UNIT;
use crate::search::{
    Bound, Entry, FORCED, INFINITY, MAX_PLY, Meter, Orderer, Picker, Stopped, Table, Trail,
    final_score,
};

/// 8 MB.
const TABLE_BITS: u32 = 19;
/// Up to this depth, a node ends if its estimate is above beta by a [`SCORE_UNIT`] for each turn.
const DEEPEST_CUT: i32 = 4;
/// A node whose estimate is this far above beta is searched two turns less deep.
const CLEAR_LEAD: i32 = SCORE_UNIT * 3 / 4;
/// From this depth on it pays to order turns by the network, and to look endings up.
const DEEP_NODE: i32 = 3;

/// The scores that are of interest: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether the score is above `alpha`.
    pub(super) fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

pub(super) struct Tree<'a, 'w> {
    pub(super) table: &'a mut Table,
    pub(super) meter: &'a mut Meter<'w>,
    pub(super) judge: Judge<'a>,
    pub(super) trail: Trail,
    orderer: Orderer,
}

impl<'a, 'w> Tree<'a, 'w> {
    pub(super) fn new(
        game: &Game,
        knowledge: Option<&'a Knowledge>,
        table: &'a mut Table,
        meter: &'a mut Meter<'w>,
    ) -> Self {
        table.reset(TABLE_BITS);
        let judge = Judge::new(knowledge, game.position());
        Self { table, meter, judge, trail: Trail::new(game), orderer: Orderer::new() }
    }

    /// The score of `next` for the side that moved there, which is also the side `window` is for.
    #[inline]
    pub(super) fn reply(
        &mut self,
        next: &Position,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        Ok(-self.node(next, depth, ply, Window { alpha: -window.beta, beta: -window.alpha })?)
    }

    /// As [`Self::reply`] for a turn that is not expected to be best: it must first beat `alpha`
    /// in a cheaper search.
    pub(super) fn late_reply(
        &mut self,
        next: &Position,
        (depth, reduction): (i32, i32),
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        let narrow = Window::above(window.alpha);
        let mut score = self.reply(next, depth - reduction, ply, narrow)?;
        if score > window.alpha && reduction > 0 && depth > 0 {
            score = self.reply(next, depth, ply, narrow)?;
        }
        if score > window.alpha && score < window.beta && depth > 0 {
            score = self.reply(next, depth, ply, window)?;
        }
        Ok(score)
    }

    fn node(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.meter.visit()?;
        if let Some(score) = final_score(position, ply) {
            return Ok(score);
        }
        if self.trail.leads_nowhere(position, ply) {
            return Ok(0);
        }
        if self.judge.has_ending(position)
            && is_worth_a_look_up(position, depth, ply)
            && let Some(score) = self.judge.ending(position, ply)
        {
            self.meter.look_soon();
            return Ok(score);
        }
        if ply >= MAX_PLY || depth <= 0 && self.judge.is_learned() {
            return Ok(self.judge.estimate(position));
        }
        if depth <= 0 {
            return self.settle(position, ply, window);
        }

        let known = self.table.get(position, ply);
        if let Some(entry) = known
            && !window.is_open()
            && holds_here(&entry, position, depth)
            && entry.settles(window.alpha, window.beta)
        {
            return Ok(entry.score);
        }
        let mut depth = depth;
        if !window.is_open() && window.beta.abs() < FORCED {
            let estimate = self.judge.estimate(position);
            if depth <= DEEPEST_CUT && estimate - depth * SCORE_UNIT >= window.beta {
                return Ok(estimate);
            }
            if depth >= 3 && estimate - CLEAR_LEAD >= window.beta {
                depth -= 2;
            }
        }
        let picker = Picker::new(&self.orderer, known.and_then(|entry| entry.turn), ply);
        self.branch(position, picker, depth, ply, window)
    }

    fn branch(
        &mut self,
        position: &Position,
        mut picker: Picker,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        let (mut best, mut best_turn, mut tried) = (-INFINITY, None, 0);
        let is_ranked = depth >= DEEP_NODE && self.judge.is_learned();
        while let Some(turn) = self.next_turn(position, &mut picker, is_ranked) {
            let next = position.play_unchecked(turn);
            let window = Window { alpha: window.alpha.max(best), ..window };
            let score = if tried == 0 {
                self.reply(&next, depth - 1, ply + 1, window)?
            } else {
                let reduction =
                    if is_ranked || turn.captures.is_empty() { reduction(depth, tried) } else { 0 };
                self.late_reply(&next, (depth - 1, reduction), ply + 1, window)?
            };
            tried += 1;
            if score > best {
                (best, best_turn) = (score, Some(turn));
            }
            if score >= window.beta {
                picker.reward(&mut self.orderer, position.side_to_move(), turn, depth);
                break;
            }
        }
        picker.close(&mut self.orderer);

        let bound = Bound::of(best, window.alpha, window.beta);
        let entry = Entry {
            turn: best_turn,
            score: best,
            bound,
            depth: depth as u8,
            reach: reach(position),
        };
        self.table.put(position, ply, entry);
        Ok(best)
    }

    #[inline(always)]
    fn next_turn(
        &mut self,
        position: &Position,
        picker: &mut Picker,
        is_ranked: bool,
    ) -> Option<Turn> {
        if !is_ranked {
            return picker.next(&mut self.orderer, position);
        }
        picker.next_by(&mut self.orderer, position, |turn| {
            self.meter.count();
            -self.judge.estimate(&position.play_unchecked(turn))
        })
    }

    /// Plays out the mills that can be closed, which the hand-made evaluation does not foresee.
    fn settle(&mut self, position: &Position, ply: usize, window: Window) -> Result<i32, Stopped> {
        let mut best = self.judge.estimate(position);
        let mut picker = Picker::mills(&self.orderer, ply);
        while best < window.beta
            && let Some(turn) = picker.next(&mut self.orderer, position)
        {
            let window = Window { alpha: window.alpha.max(best), ..window };
            best = best.max(self.reply(&position.play_unchecked(turn), 0, ply + 1, window)?);
        }
        picker.close(&mut self.orderer);
        Ok(best)
    }
}

/// A look-up may have to decompress, which costs as much as a small search.
fn is_worth_a_look_up(position: &Position, depth: i32, ply: usize) -> bool {
    match ply {
        ..=2 => depth <= 0 || !may_repeat(position),
        3 => true,
        _ => depth >= DEEP_NODE,
    }
}

fn reach(position: &Position) -> u16 {
    position.turns_until_draw().unwrap_or(u16::MAX)
}

/// Whether a stored score stands for a search of `depth` here, where the draw count may differ.
fn holds_here(entry: &Entry, position: &Position, depth: i32) -> bool {
    let reach = reach(position);
    if entry.score.abs() >= FORCED {
        return reach >= entry.reach;
    }
    i32::from(entry.depth) >= depth
        && (reach == entry.reach || i32::from(reach.min(entry.reach)) > depth + 8)
}

/// How many turns less a turn is searched at first, after `tried` others.
fn reduction(depth: i32, tried: i32) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    ((depth * depth).ilog2() * (tried * tried).ilog2() / 10).min(depth as u32 - 2) as i32
}
