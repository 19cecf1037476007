//! Picks the few turns of a side that teach the most.

use merels_engine::{Engine, Watch};
use merels_rules::{Ending, Game, Side};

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

/// What was found for one side, in the order of the game.
#[derive(Default)]
pub(crate) struct Chosen {
    pub(crate) key_moves: Vec<KeyMove>,
    /// The flawed turns that can be shown too, but are not among the key moves.
    pub(crate) others: Vec<KeyMove>,
}

struct Candidate {
    index: usize,
    suspect: Suspect,
    merit: i32,
}

/// `None` if `watch` cancels. It calls `progress` after each of the side's turns.
pub(crate) fn choose(
    (game, review): (&Game, &Review),
    side: Side,
    engine: &mut Engine,
    watch: &dyn Watch,
    mut progress: impl FnMut(),
) -> Option<Chosen> {
    let judged = game.turns().len().min(review.verdicts.len());
    let own = || (0..judged).filter(|&index| game.positions()[index].side_to_move() == side);
    let moment = |index: usize| Moment::new(game, index, &review.verdicts[index]);
    let has_lost = game.outcome().is_some_and(|outcome| outcome.winner == Some(!side));
    let mut chosen = Chosen::default();
    for (standard, most) in [(Standard::Clear, MOST_KEY_MOVES), (Standard::LastResort, 1)] {
        let mut candidates = Vec::new();
        for index in own().take_while(|_| !watch.cancelled()) {
            let moment = moment(index);
            let rate = |suspect| Candidate { index, suspect, merit: merit(game, &moment, suspect) };
            candidates.extend(moment.suspects(standard).into_iter().map(rate));
            if standard == Standard::Clear {
                progress();
            }
        }
        while chosen.key_moves.len() < most
            && !watch.cancelled()
            && let Some(Candidate { index, suspect, .. }) =
                take_best(&mut candidates, &chosen.key_moves)
        {
            let found = moment(index).prove(suspect, standard, engine, watch);
            chosen
                .key_moves
                .extend(found.filter(|new| !chosen.key_moves.iter().any(|it| repeats(it, new))));
        }
        if !has_lost || !chosen.key_moves.is_empty() {
            break;
        }
    }
    for index in own().filter(|&index| review.verdicts[index].flaw.is_some()) {
        if !watch.cancelled() && chosen.key_moves.iter().all(|key| key.turn != index + 1) {
            let has_room = chosen.key_moves.is_empty();
            let list = if has_room { &mut chosen.key_moves } else { &mut chosen.others };
            list.extend(moment(index).explain(engine, watch));
        }
    }
    chosen.key_moves.sort_by_key(|key| key.turn);
    (!watch.cancelled()).then_some(chosen)
}

/// How much a turn can teach: it mattered, the game was still a contest, and its cost is near.
fn merit(game: &Game, moment: &Moment, Suspect { cost, moves }: Suspect) -> i32 {
    let position = moment.before.position();
    let side = position.side_to_move();
    let was_shut_in =
        game.outcome().is_some_and(|it| it.ending == Ending::Blocked && it.winner == Some(!side));
    let stakes = match moment.verdict.flaw {
        Some(Flaw::ChangedResult) => 70,
        _ => i32::from(moment.verdict.loss().clamp(0, 300)) / 10,
    };
    let contest = 15 * lead(position, side).clamp(-3, 0);
    let gravity = match cost {
        Cost::MissesWin => 75,
        Cost::LosesGame | Cost::LosesRoom if was_shut_in => 90,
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
