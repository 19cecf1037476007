//! What Master can say of a position without searching: a table's word, or an estimate.

use merels_rules::Position;

use crate::network::{Evaluator, Network, SCORE_UNIT};
use crate::tables::Value;
use crate::{Knowledge, evaluation};

/// Estimates shrink over this many last turns of the draw count, so the side ahead presses on.
const FADING_TURNS: i32 = 40;
/// What is left of an estimate on the count's last turn, as if it had this many more.
const FADING_FLOOR: i32 = 8;

/// The hand-made evaluation in the network's scale: a piece more wins about two games in three.
pub(crate) fn rescale(hand_made: i32) -> i32 {
    hand_made * SCORE_UNIT / evaluation::PIECE
}

pub(super) struct Judge<'a> {
    evaluator: Option<Evaluator<'a>>,
}

impl<'a> Judge<'a> {
    /// Uses `knowledge` only if it was made for the game of `root`.
    pub(super) fn new(knowledge: Option<&'a Knowledge>, root: &Position) -> Self {
        let knowledge = knowledge.filter(|_| Network::covers(root));
        Self { evaluator: knowledge.and_then(Knowledge::network).map(Evaluator::new) }
    }

    /// Whether its estimates come from the network, which allows for mills about to close.
    #[inline]
    pub(super) fn is_learned(&self) -> bool {
        self.evaluator.is_some()
    }

    #[inline]
    pub(super) fn estimate(&mut self, position: &Position) -> i32 {
        let score = match &mut self.evaluator {
            Some(evaluator) => evaluator.evaluate(position),
            None => rescale(evaluation::evaluate(position)),
        };
        let left = position.turns_until_draw().map_or(FADING_TURNS, i32::from).min(FADING_TURNS);
        score * (left + FADING_FLOOR) / (FADING_TURNS + FADING_FLOOR)
    }

    /// The score of an ending in the tables, under the draw count.
    pub(super) fn ending(&mut self, _position: &Position, _ply: usize) -> Option<i32> {
        None
    }

    /// The value of a position in the tables, with no draw count.
    pub(super) fn value(&mut self, _position: &Position) -> Option<Value> {
        None
    }
}
