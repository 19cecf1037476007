//! The optional clock of a two-player game.

use std::time::Duration;

use crate::model::TimeControl;
use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

/// The time that each side has left. A clock that is loaded from a file is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameClock {
    pub(crate) control: TimeControl,
    millis_left: BySide<u32>,
    /// Whose time is running, and up to when it has been charged.
    #[serde(skip)]
    running: Option<(Side, Duration)>,
}

impl GameClock {
    pub(super) fn new(control: TimeControl) -> Self {
        let millis = u32::from(control.minutes.get()) * 60_000;
        Self { control, millis_left: BySide::from_fn(|_| millis), running: None }
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn run(&mut self, running: Option<(Side, Duration)>) {
        self.running = running;
    }

    /// Charges the time up to `now`, and returns the side whose time that ends.
    pub(super) fn charge(&mut self, now: Duration) -> Option<Side> {
        let (side, since) = self.running?;
        let spent = now.saturating_sub(since).as_millis().try_into().unwrap_or(u32::MAX);
        self.millis_left[side] = self.millis_left[side].saturating_sub(spent);
        self.running = Some((side, now));
        (self.millis_left[side] == 0).then_some(side)
    }

    pub(super) fn add_increment(&mut self, side: Side) {
        self.millis_left[side] = self.millis_left[side].saturating_add(self.increment());
    }

    /// For a turn that is taken back. It never ends the game by itself.
    pub(super) fn remove_increment(&mut self, side: Side) {
        let left = self.millis_left[side];
        self.millis_left[side] = left.saturating_sub(self.increment()).max(left.min(1000));
    }

    fn increment(&self) -> u32 {
        u32::from(self.control.increment_seconds) * 1000
    }
}
