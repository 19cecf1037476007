//! A finished review, as the UI shows it.

use merels_engine::Value;
use merels_rules::{Game, Side};
use serde::Serialize;

use crate::coach::advice::{Harm, Suggestion};
use crate::coach::{Flaw, Review, Verdict, Worth};
use crate::table::Seating;

const MOST_KEY_TURNS: usize = 3;
/// If fewer turns changed the result, pieces that were given away make up the number.
const FEWEST_KEY_TURNS: usize = 2;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Findings {
    /// Before the first turn, and after each.
    standings: Vec<Standing>,
    mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct Standing {
    /// From -1000, where Black wins, to 1000, where White does.
    lead: i16,
    /// `None` where it looks even.
    leader: Option<Side>,
    forced: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Mistake {
    /// Of the turn in the game.
    pub(super) index: usize,
    flaw: Flaw,
    /// It is one of the few that decided the game.
    is_key: bool,
    pub(super) harm: Harm,
    pub(super) better: Suggestion,
    #[serde(skip)]
    pub(super) verdict: Verdict,
}

impl Standing {
    fn of(worth: Worth, side: Side) -> Self {
        let whites = if side == Side::White { worth } else { -worth };
        let leader = match whites.outlook() {
            Value::Win => Some(Side::White),
            Value::Draw => None,
            Value::Loss => Some(Side::Black),
        };
        Self { lead: whites.expected, leader, forced: worth.forced }
    }
}

impl Findings {
    pub(super) fn of(review: &Review, game: &Game, seating: &Seating) -> Self {
        let positions = game.positions();
        let mover = |index: usize| positions[index].side_to_move();
        let verdicts = || review.verdicts.iter().take(game.turns().len()).enumerate();
        let start = verdicts().take(1).map(|(_, verdict)| Standing::of(verdict.before, mover(0)));
        let rest = verdicts().map(|(index, verdict)| Standing::of(verdict.after, mover(index)));
        let key = key_turns(review, |index| seating.level(mover(index)).is_none());
        let mistake = |(index, verdict): (usize, &Verdict)| {
            Some(Mistake {
                index,
                flaw: verdict.flaw?,
                is_key: key.contains(&index),
                harm: Harm::of(&positions[index + 1], verdict)?,
                better: Suggestion::of(&positions[index], &verdict.best_line, verdict.before)?,
                verdict: verdict.clone(),
            })
        };
        Self {
            standings: start.chain(rest).collect(),
            mistakes: verdicts().filter_map(mistake).collect(),
        }
    }

    pub(super) fn mistake_at(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index == index)
    }

    pub(super) fn first_key_turn(&self) -> Option<usize> {
        self.mistakes.iter().find(|mistake| mistake.is_key).map(|mistake| mistake.index)
    }
}

/// The last turn that changed the result, then the costliest, a person's before the computer's.
fn key_turns(review: &Review, is_persons: impl Fn(usize) -> bool) -> Vec<usize> {
    let last = review.turns_with(Flaw::ChangedResult).last().map(|(index, _)| index);
    let ranked = |flaw| {
        let mut turns: Vec<_> = review.turns_with(flaw).collect();
        turns.sort_by_key(|&(index, it)| (Some(index) != last, !is_persons(index), -it.loss()));
        turns.into_iter().map(|(index, _)| index)
    };
    let mut key: Vec<usize> = ranked(Flaw::ChangedResult).take(MOST_KEY_TURNS).collect();
    key.extend(ranked(Flaw::GaveAwayPiece).take(FEWEST_KEY_TURNS.saturating_sub(key.len())));
    key
}
