//! Looking at a game that has been played.

mod replay;
mod review;

pub(crate) use self::replay::{Replay, ReplayCommand, ReplayView};
pub(crate) use self::review::{ReviewCommand, ReviewView, Reviewing};
