//! Easy to Expert: alpha-beta to a fixed depth, which gives exactly what minimax would.

#[cfg(test)]
mod tests;

use std::time::Duration;

use merels_rules::{Game, Phase, Point, PointSet, Position, Step, Turn};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::evaluation::{PIECE, evaluate};
use crate::search::{
    Bound, Entry, FORCED, Found, INFINITY, MAX_PLY, Meter, Orderer, Picker, Stopped, Table, Trail,
    final_score,
};
use crate::{Level, Limits};

const TABLE_BITS: u32 = 15;
/// How often Easy plays any turn at all.
const EASY_WHIM: f64 = 0.5;
const EXPERT_TIME: Duration = Duration::from_secs(1);

/// A capture now is better than the same one later, which may never come.
const TAKING_NOW: i32 = PIECE / 10;
/// What the side that is ahead pays for each time that it has been in a position before.
const SHUFFLING: i32 = PIECE / 4;
/// It takes this many quiet turns for a position to occur thrice.
const SHORTEST_REPETITION: u16 = 8;

/// Which of the legal `turns` a level plays; `None` if it was cancelled too early.
pub(crate) fn choose(
    game: &Game,
    mut turns: Vec<Turn>,
    level: Level,
    limits: Limits,
    rng: &mut impl Rng,
    table: &mut Table,
    meter: &mut Meter,
) -> Option<Found> {
    turns.shuffle(rng);
    if level == Level::Easy && rng.random_bool(EASY_WHIM) {
        turns.truncate(1);
    }
    let (surest, deepest) = match level {
        Level::Easy => (1, 1),
        Level::Medium => (2, 2),
        Level::Hard => (4, 4),
        Level::Expert | Level::Master => (4, 6),
    };
    let (surest, limits) =
        if limits == Limits::default() { (surest, Limits::time(EXPERT_TIME)) } else { (1, limits) };

    let mut search = Search::new(game, table, meter);
    let mut candidates = search.candidates(game.position(), &turns);
    let mut found = None;
    for depth in 1..=limits.depth.unwrap_or(deepest).clamp(1, MAX_PLY as u8) {
        if depth == surest + 1 {
            search.meter.enforce(limits, 100);
        }
        let Ok(best) = search.root(game.position(), &mut candidates, depth) else { break };
        found = Some(best);
        if best.score.abs() >= FORCED {
            break;
        }
    }
    found
}

/// A turn at the root.
struct Candidate {
    turn: Turn,
    /// Of two equal turns, the one with the lower lot is played.
    lot: usize,
    /// Added to its estimate, to make progress.
    bias: i32,
}

struct Search<'a, 'w> {
    table: &'a mut Table,
    meter: &'a mut Meter<'w>,
    orderer: Orderer,
    trail: Trail,
    /// By side: where the step went that last refuted a turn next to the leaves.
    last_refutation: [PointSet; 2],
    repetition_draws: bool,
}

impl<'a, 'w> Search<'a, 'w> {
    fn new(game: &Game, table: &'a mut Table, meter: &'a mut Meter<'w>) -> Self {
        table.reset(TABLE_BITS);
        let repetition_draws = game.rules().repetition_draws;
        Self {
            table,
            meter,
            orderer: Orderer::new(),
            trail: Trail::new(game),
            last_refutation: Default::default(),
            repetition_draws,
        }
    }

    fn candidates(&mut self, position: &Position, turns: &[Turn]) -> Vec<Candidate> {
        let ahead = evaluate(position) > 0;
        let candidate = |(lot, &turn): (usize, &Turn)| {
            let visits = self.trail.enter(&position.play_unchecked(turn), 1) as i32;
            let bias =
                TAKING_NOW * turn.captures.len() as i32 - SHUFFLING * visits * i32::from(ahead);
            Candidate { turn, lot, bias }
        };
        turns.iter().enumerate().map(candidate).collect()
    }

    /// Finds the best candidate and moves it to the front.
    fn root(
        &mut self,
        position: &Position,
        candidates: &mut [Candidate],
        depth: u8,
    ) -> Result<Found, Stopped> {
        let mut best = -INFINITY;
        for index in 0..candidates.len() {
            let Candidate { turn, lot, bias } = candidates[index];
            let biased =
                |score: i32, by: i32| if score.abs() < FORCED { score + by } else { score };
            let to_beat = best - i32::from(lot < candidates[0].lot);
            let next = position.play_unchecked(turn);
            let reply = self.node(&next, depth - 1, 1, -INFINITY, -biased(to_beat, -bias))?;
            if biased(-reply, bias) > to_beat {
                best = biased(-reply, bias);
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(Found { turn: candidates[0].turn, score: best, depth })
    }

    #[inline(always)]
    fn node(
        &mut self,
        position: &Position,
        depth: u8,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.meter.visit()?;
        match (self.result(position, ply), depth) {
            (Some(score), _) => Ok(score),
            (None, 0) => Ok(evaluate(position)),
            (None, 1) => self.last_turn(position, ply, beta),
            (None, _) => self.branch(position, depth, ply, alpha, beta),
        }
    }

    /// The score of a game that is over.
    #[inline(always)]
    fn result(&mut self, position: &Position, ply: usize) -> Option<i32> {
        match final_score(position, ply) {
            None if self.repetition_draws && self.trail.enter(position, ply) >= 2 => Some(0),
            score => score,
        }
    }

    #[inline(always)]
    fn leaf(&mut self, position: &Position, turn: Turn, ply: usize) -> Result<i32, Stopped> {
        self.meter.visit()?;
        let next = position.play_unchecked(turn);
        Ok(-match self.result(&next, ply + 1) {
            Some(score) => score,
            None => evaluate(&next),
        })
    }

    /// Tries each capture that `step` may earn, until one reaches `beta`.
    #[inline(always)]
    fn best_leaf_of(
        &mut self,
        position: &Position,
        step: Step,
        ply: usize,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let mut best = Ok(-INFINITY);
        position.for_each_turn_of(step, |turn| {
            if let Ok(so_far) = best
                && so_far < beta
            {
                best = self.leaf(position, turn, ply).map(|score| score.max(so_far));
            }
        });
        best
    }

    /// Evaluating a turn costs less than ranking it or looking it up, so the last ones are taken
    /// as they come: mills first, then steps to where the last refutation went.
    fn last_turn(&mut self, position: &Position, ply: usize, beta: i32) -> Result<i32, Stopped> {
        let mut best = -INFINITY;
        let (board, own) = (position.board(), position.pieces(position.side_to_move()));
        let closing = board.closing_points(own, position.empty());
        let promising = self.last_refutation[ply % 2] & position.empty();
        for targets in [closing, promising - closing, position.empty() - closing - promising] {
            for to in targets {
                for step in steps_to(position, to) {
                    best = best.max(if closing.contains(to) {
                        self.best_leaf_of(position, step, ply, beta)?
                    } else {
                        self.leaf(position, step.into(), ply)?
                    });
                    if best >= beta {
                        self.last_refutation[ply % 2] = step.to.into();
                        return Ok(best);
                    }
                }
            }
        }
        Ok(best)
    }

    fn branch(
        &mut self,
        position: &Position,
        depth: u8,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        // A stored score holds only if the same draws lie within the same depth.
        let reach = position.turns_until_draw().unwrap_or(u16::MAX).min(u16::from(depth) + 1);
        let may_repeat = self.repetition_draws
            && position.quiet_turns().saturating_add(depth.into()) >= SHORTEST_REPETITION;
        let known = self.table.get(position, ply);
        if let Some(entry) = known
            && (entry.depth, entry.reach) == (depth, reach)
            && !may_repeat
            && entry.settles(alpha, beta)
        {
            return Ok(entry.score);
        }

        let mut picker = Picker::new(&self.orderer, known.and_then(|entry| entry.turn), ply);
        let (mut best, mut best_turn) = (-INFINITY, None);
        while let Some(turn) = picker.next(&mut self.orderer, position) {
            let next = position.play_unchecked(turn);
            let score = -self.node(&next, depth - 1, ply + 1, -beta, -alpha.max(best))?;
            if score > best {
                (best, best_turn) = (score, Some(turn));
            }
            if score >= beta {
                picker.reward(&mut self.orderer, position.side_to_move(), turn, depth.into());
                break;
            }
        }
        picker.close(&mut self.orderer);

        let bound = Bound::of(best, alpha, beta);
        let depth = if may_repeat { 0 } else { depth };
        self.table.put(position, ply, Entry { turn: best_turn, score: best, bound, depth, reach });
        Ok(best)
    }
}

/// The legal steps to an empty point.
#[inline(always)]
fn steps_to(position: &Position, to: Point) -> impl Iterator<Item = Step> {
    let side = position.side_to_move();
    let mut sources = match position.phase(side) {
        Phase::Flying => position.pieces(side),
        _ if position.may_shift() => position.pieces(side) & position.board().neighbours(to),
        _ => PointSet::EMPTY,
    };
    if let Some(barred) = position.barred(side).filter(|barred| barred.to == to) {
        sources = sources - barred.from.into();
    }
    let (mut places, mut sources) = (position.in_hand(side) > 0, sources.into_iter());
    std::iter::from_fn(move || {
        let from = if std::mem::take(&mut places) { None } else { Some(sources.next()?) };
        Some(Step { from, to })
    })
}
