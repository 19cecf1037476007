//! Steps and turns.

use crate::{Point, PointSet};

/// A placement, slide or flight: the part of a turn before any capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Where the piece stood; `None` for one from the hand.
    pub from: Option<Point>,
    /// Where it lands.
    pub to: Point,
}

impl Step {
    /// `pieces` after this step.
    #[inline]
    pub fn applied_to(self, pieces: PointSet) -> PointSet {
        (pieces - self.from.into()).with(self.to)
    }
}

/// All that one player does: a step, and the captures that it earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The placement, slide or flight.
    pub step: Step,
    /// The rival's pieces that it takes: none, one, or two under a house rule.
    pub captures: PointSet,
}

impl From<Step> for Turn {
    #[inline]
    fn from(step: Step) -> Self {
        Self { step, captures: PointSet::EMPTY }
    }
}
