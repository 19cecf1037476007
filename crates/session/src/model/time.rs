//! The time of day, and the time that a game allows.

use std::num::NonZeroU8;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// The time of day.
pub trait Clock: Send + Sync {
    /// The time since the start of 1970, UTC.
    fn now(&self) -> Duration;
}

/// The operating system's clock. WebAssembly has none.
#[derive(Clone, Copy, Debug)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

/// The time that each side starts with, and gains with every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TimeControl {
    pub(crate) minutes: NonZeroU8,
    pub(crate) increment_seconds: u8,
}
