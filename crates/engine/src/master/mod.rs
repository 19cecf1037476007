//! Master: iterative deepening over [`tree`], then a choice among equal turns.

mod analysis;
mod judge;
mod traps;
mod tree;

use std::time::Duration;

use merels_rules::{Game, Position, Turn};
use rand::Rng;
use rand::seq::SliceRandom;

pub use analysis::Analysis;
pub(crate) use judge::rescale;
use tree::{Tree, Window};

use crate::search::{FORCED, Found, INFINITY, MAX_PLY, Meter, Stopped, Table};
use crate::{Knowledge, Limits, Value};

/// What Master takes in the app. A fast processor meets the nodes first.
const OWN_LIMITS: Limits =
    Limits { time: Some(Duration::from_millis(900)), depth: None, nodes: Some(2_000_000) };
/// How much of the limits goes to finding the best turn. The rest is for comparing equal ones.
const PERCENT_FOR_SEARCH: u32 = 82;
/// The same where the tables have already ruled out every slip.
const PERCENT_FOR_SAFE_SEARCH: u32 = 40;
/// A forced result is searched this many turns deeper, for a quicker win or a slower loss.
const DEPTHS_AFTER_FORCED: usize = 4;
/// Enough to see a repetition coming. The tables know the rest.
const DEPTH_IN_THE_TABLES: u8 = 3;
/// A lead counts for this many times less after a turn back to an earlier position.
const SHUFFLING_DIVISOR: i32 = 4;

/// A turn at the root.
#[derive(Clone, Copy)]
struct Candidate {
    turn: Turn,
    next: Position,
    /// What the tables say of it for the mover, with no draw count.
    value: Option<Value>,
    /// It goes back to a position that the game has been in.
    shuffles: bool,
}

/// A search from a game's present position.
pub(crate) struct Master<'a, 'w> {
    tree: Tree<'a, 'w>,
    root: Position,
    /// The best so far comes first.
    candidates: Vec<Candidate>,
}

impl<'a, 'w> Master<'a, 'w> {
    /// `turns` are the legal turns to choose from.
    pub(crate) fn new(
        game: &Game,
        turns: &[Turn],
        knowledge: Option<&'a Knowledge>,
        table: &'a mut Table,
        meter: &'a mut Meter<'w>,
    ) -> Self {
        let (root, tree) = (*game.position(), Tree::new(game, knowledge, table, meter));
        let best = tree
            .judge
            .best_turns(&root)
            .filter(|best| turns.len() > 1 && best.iter().any(|turn| turns.contains(turn)));
        let candidate = |&turn: &Turn| {
            let next = root.play_unchecked(turn);
            Candidate {
                turn,
                next,
                value: tree.judge.value(&next).map(|value| -value),
                shuffles: false,
            }
        };
        let is_best = |turn: &&Turn| best.as_ref().is_none_or(|best| best.contains(turn));
        let candidates = turns.iter().filter(is_best).map(candidate).collect();
        let mut master = Self { tree, root, candidates };
        if master.knows_all_values() && !judge::may_repeat(&root) {
            let best = master.candidates.iter().filter_map(|candidate| candidate.value).max();
            master.candidates.retain(|candidate| candidate.value == best);
        }
        master
    }

    fn knows_all_values(&self) -> bool {
        self.candidates.iter().all(|candidate| candidate.value.is_some())
    }

    /// The turn to play; `None` if it was cancelled too early.
    pub(crate) fn choose(&mut self, limits: Limits, rng: &mut impl Rng) -> Option<Found> {
        let limits = if limits == Limits::default() { OWN_LIMITS } else { limits };
        self.candidates.shuffle(rng);
        for candidate in &mut self.candidates {
            candidate.shuffles = self.tree.trail.enter(&candidate.next, 1) > 0;
        }
        let has_choice = self.candidates.len() > 1;
        let depth = limits.depth.or((!has_choice).then_some(2));
        let percent =
            if self.knows_all_values() { PERCENT_FOR_SAFE_SEARCH } else { PERCENT_FOR_SEARCH };
        let found = self.deepen(Limits { depth, ..limits }, percent)?;
        self.tree.meter.enforce(limits, 100);
        Some(Found { turn: self.trickiest(found, rng), ..found })
    }

    /// Searches ever deeper until `percent` of `limits` are used. The first depth is always finished.
    fn deepen(&mut self, limits: Limits, percent: u32) -> Option<Found> {
        let mut found = None;
        let mut forced_depths = 0;
        let deepest = if self.tree.judge.has_ending(&self.root) {
            DEPTH_IN_THE_TABLES
        } else {
            MAX_PLY as u8
        };
        for depth in 1..=limits.depth.unwrap_or(deepest).clamp(1, MAX_PLY as u8) {
            let finished = self.search_root(depth, &mut found);
            self.tree.meter.enforce(limits, percent);
            forced_depths += usize::from(found.is_some_and(|found| found.score.abs() >= FORCED));
            if finished.is_err() || forced_depths > DEPTHS_AFTER_FORCED {
                break;
            }
        }
        found
    }

    /// Updates `found` as better turns show up, so that an unfinished depth is not wasted.
    fn search_root(&mut self, depth: u8, found: &mut Option<Found>) -> Result<(), Stopped> {
        let was_lost = found.is_some_and(|found| found.score <= -FORCED);
        let mut best = -INFINITY;
        for index in 0..self.candidates.len() {
            let candidate = self.candidates[index];
            // The game is not proven lost while a turn is left to try, and that one is the best hope.
            if index > 0 && best <= -FORCED && !was_lost {
                *found = Some(Found { turn: candidate.turn, score: 1 - FORCED, depth });
            }
            let score = self.score_above(candidate, depth.into(), best)?;
            if score > best {
                best = score;
                self.candidates[..=index].rotate_right(1);
            }
            if best > -FORCED || index + 1 == self.candidates.len() {
                *found = Some(Found { turn: self.candidates[0].turn, score: best, depth });
            }
        }
        Ok(())
    }

    /// The candidate's score if that is above `floor`; otherwise `floor` or less.
    fn score_above(
        &mut self,
        candidate: Candidate,
        depth: i32,
        floor: i32,
    ) -> Result<i32, Stopped> {
        let is_discounted = |score| candidate.shuffles && (1..FORCED).contains(&score);
        let alpha =
            if is_discounted(floor) { (floor * SHUFFLING_DIVISOR).min(FORCED - 1) } else { floor };
        let window = Window { alpha, ..Window::FULL };
        let score = if floor == -INFINITY {
            self.tree.reply(&candidate.next, depth - 1, 1, window)?
        } else {
            self.tree.late_reply(&candidate.next, (depth - 1, 0), 1, window)?
        };
        Ok(if is_discounted(score) { score / SHUFFLING_DIVISOR } else { score })
    }
}
