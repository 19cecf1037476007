//! Picks the few turns of a side that teach the most.

use merels_engine::{Engine, Watch};
use merels_rules::{Ending, Game, Outcome, Side};

use super::suspect::Suspect;
use super::{Cost, KeyMove, Moment, Standard};
use crate::measure::lead;
use crate::review::Review;
use crate::verdict::Flaw;

const MOST_KEY_MOVES: usize = 3;
/// Within this many turns, the same cost is most likely the same mistake.
const SAME_EPISODE: usize = 4;
/// A second or third key move must have this much merit.
const LEAST_MERIT: i32 = 0;
/// Each earlier key move with the same cost takes this off a turn's merit.
const REPETITION: i32 = 25;

/// The turns that can be played out.
#[derive(Default)]
pub(crate) struct Chosen {
    pub(crate) key_moves: Vec<KeyMove>,
    /// The flawed turns that can be shown too, but are not among the key moves.
    pub(crate) others: Vec<KeyMove>,
}

#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    suspect: Suspect,
    merit: i32,
}

/// Chooses for one side of one game.
pub(crate) struct Chooser<'a> {
    pub(crate) game: &'a Game,
    pub(crate) review: &'a Review,
    pub(crate) side: Side,
    pub(crate) engine: &'a mut Engine,
    pub(crate) watch: &'a dyn Watch,
}

impl<'a> Chooser<'a> {
    /// `None` if the watch cancels. It calls `progress` once for each of the side's turns.
    pub(crate) fn choose(&mut self, progress: impl FnMut()) -> Option<Chosen> {
        let mut keys = Vec::new();
        let candidates = self.candidates(Standard::Clear, progress);
        self.fill(&mut keys, MOST_KEY_MOVES, candidates.clone(), Standard::Clear);

        // A loser should see what it lost, and how it was shut in, even if that came too late to matter.
        let has_lost = self.game.outcome().is_some_and(|it| it.winner == Some(!self.side));
        if was_shut_in(self.game, self.side) {
            self.include(&mut keys, &candidates, |cost| {
                matches!(cost, Cost::LosesRoom | Cost::LosesGame)
            });
        }
        if has_lost {
            self.include(&mut keys, &candidates, |cost| !cost.is_miss());
        }
        if has_lost && keys.is_empty() {
            let candidates = self.candidates(Standard::Fair, || {});
            self.fill(&mut keys, 1, candidates.clone(), Standard::Fair);
            self.fill(&mut keys, 1, candidates, Standard::LastResort);
        }
        let mut others = Vec::new();
        for index in self.turns().filter(|&index| self.review.verdicts[index].flaw.is_some()) {
            if keys.iter().all(|key| key.turn != index + 1) {
                let list = if keys.is_empty() { &mut keys } else { &mut others };
                list.extend(self.moment(index).explain(self.engine, self.watch));
            }
        }
        (!self.watch.cancelled()).then_some(Chosen { key_moves: keys, others })
    }

    /// The indices of the side's turns, until the watch cancels.
    fn turns(&self) -> impl Iterator<Item = usize> + use<'a> {
        let Self { game, review, side, watch, .. } = *self;
        let judged = 0..game.turns().len().min(review.verdicts.len());
        let own = judged.filter(move |&index| game.positions()[index].side_to_move() == side);
        own.take_while(|_| !watch.cancelled())
    }

    fn moment(&self, index: usize) -> Moment<'a> {
        Moment::new(self.game, index, &self.review.verdicts[index])
    }

    fn candidates(&self, standard: Standard, mut progress: impl FnMut()) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for index in self.turns() {
            let moment = self.moment(index);
            let rate =
                |suspect| Candidate { index, suspect, merit: merit(self.game, &moment, suspect) };
            candidates.extend(moment.suspects(standard).into_iter().map(rate));
            progress();
        }
        candidates
    }

    /// Makes sure that one of `keys` has a cost that `is_wanted`, if need be in place of the last.
    fn include(
        &mut self,
        keys: &mut Vec<KeyMove>,
        candidates: &[Candidate],
        is_wanted: fn(Cost) -> bool,
    ) {
        if keys.iter().any(|key| is_wanted(key.cost)) {
            return;
        }
        let wanted = candidates.iter().filter(|it| is_wanted(it.suspect.cost)).copied().collect();
        let mut found = Vec::new();
        self.fill(&mut found, 1, wanted, Standard::Fair);
        keys.retain(|key| found.iter().all(|it| it.turn != key.turn));
        keys.truncate(MOST_KEY_MOVES - found.len());
        keys.extend(found);
    }

    /// Adds to `keys` until there are `most`, the best first. Proofs are dear, so it stops there.
    fn fill(
        &mut self,
        keys: &mut Vec<KeyMove>,
        most: usize,
        mut candidates: Vec<Candidate>,
        standard: Standard,
    ) {
        while keys.len() < most
            && !self.watch.cancelled()
            && let Some(Candidate { index, suspect, .. }) = take_best(&mut candidates, keys)
        {
            let found = self.moment(index).prove(suspect, standard, self.engine, self.watch);
            keys.extend(found.filter(|new| !keys.iter().any(|it| repeats(it, new))));
        }
    }
}

fn was_shut_in(game: &Game, side: Side) -> bool {
    game.outcome() == Some(Outcome::win(!side, Ending::Blocked))
}

/// How much a turn can teach: it mattered, the game was still a contest, and its cost is near.
fn merit(game: &Game, moment: &Moment, Suspect { cost, moves }: Suspect) -> i32 {
    let position = moment.before.position();
    let side = position.side_to_move();
    let stakes = match moment.verdict.flaw {
        Some(Flaw::ChangedResult) => 70,
        _ => i32::from(moment.verdict.loss().clamp(0, 300)) / 10,
    };
    let contest = 15 * lead(position, side).clamp(-3, 0);
    let gravity = match cost {
        Cost::MissesWin => 75,
        Cost::LosesGame | Cost::LosesRoom if was_shut_in(game, side) => 90,
        Cost::LosesGame => 70,
        Cost::LosesPiece => 60,
        Cost::LosesRoom => 55,
        Cost::MissesPiece => 35,
    };
    stakes + contest + gravity - 14 * i32::from(moves)
}

/// Takes out the best candidate that adds something to `chosen`. Of equals, that is the later one,
/// as it was the last chance.
fn take_best(candidates: &mut Vec<Candidate>, chosen: &[KeyMove]) -> Option<Candidate> {
    let alike = |it: &Candidate| {
        let cost = it.suspect.cost;
        chosen.iter().filter(move |key| key.cost == cost)
    };
    let merit = |it: &Candidate| it.merit - REPETITION * alike(it).count() as i32;
    candidates.retain(|it| {
        chosen.iter().all(|key| key.turn != it.index + 1)
            && alike(it).all(|key| key.turn.abs_diff(it.index + 1) > SAME_EPISODE)
            && (chosen.is_empty() || merit(it) >= LEAST_MERIT)
    });
    let best = (0..candidates.len()).max_by_key(|&at| merit(&candidates[at]))?;
    Some(candidates.remove(best))
}

/// Whether the two are the same chance, missed twice.
fn repeats(one: &KeyMove, other: &KeyMove) -> bool {
    one.better == other.better
        && (one.cost == other.cost || one.turn.abs_diff(other.turn) <= SAME_EPISODE)
}
