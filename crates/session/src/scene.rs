//! Whatever occupies the table: the player's game, or something that visits it.

use std::any::Any;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;

use crate::files::Files;
use crate::job::{Finding, Task};
use crate::settings::Settings;
use crate::table::{Gesture, TableView};
use crate::view::Activity;
use crate::{Clock, Refusal};

/// What every scene may use.
pub(crate) struct Services {
    pub(crate) files: Files,
    pub(crate) settings: Settings,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) rng: Xoshiro256PlusPlus,
}

pub(crate) trait Scene: Any + Send {
    fn table(&self) -> TableView;

    fn activity(&self) -> Activity;

    /// Carries out a gesture on the board, or changes nothing.
    fn gesture(&mut self, gesture: &Gesture, services: &mut Services) -> Result<(), Refusal>;

    /// The background work wanted now. Work goes on for as long as the task stays equal.
    fn task(&self) -> Option<Task>;

    /// Takes in what the present task has found.
    fn receive(&mut self, finding: Finding, services: &mut Services);
}
