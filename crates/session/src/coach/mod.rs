//! The coach: why a turn is good, hints, warnings, and the review of a game.

mod advice;
mod adviser;
mod counsel;
mod reason;
mod review;
mod scene;
mod verdict;
mod work;

pub(crate) use self::counsel::Counsel;
pub(crate) use self::reason::{Reason, closing_points, threats};
pub use self::review::Review;
pub(crate) use self::scene::{ReviewCommand, ReviewView};
pub use self::verdict::{Flaw, Verdict, Worth};
pub(crate) use self::work::{CoachFinding, CoachTask};
