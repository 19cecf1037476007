//! The lessons that the player has finished, and the puzzles solved.

use std::collections::BTreeSet;

use merels_coach::Puzzle;
use merels_rules::{Position, Rules};
use serde::{Deserialize, Serialize};

use super::files::{Files, Stored};

const PROGRESS_FILE: &str = "learning.json";

/// Entries that this version does not know are kept, since a later version may have written them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// By name.
    pub(crate) lessons: BTreeSet<String>,
    /// By position instead of number, so that puzzles may be added, dropped, reordered or turned.
    pub(crate) puzzles: BTreeSet<String>,
}

impl Stored for Progress {
    const FORMAT: u32 = 1;
}

impl Progress {
    pub(crate) fn load(files: &mut Files) -> Self {
        files.load(PROGRESS_FILE, Some).unwrap_or_default()
    }

    pub(crate) fn update(files: &mut Files, change: impl FnOnce(&mut Self) -> bool) {
        let mut progress = Self::load(files);
        // One new entry must not displace all the progress in a file that cannot be read just now.
        if change(&mut progress) && !files.is_unreadable(PROGRESS_FILE) {
            files.save(PROGRESS_FILE, &progress);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lessons.is_empty() && self.puzzles.is_empty()
    }

    /// For each of [`Puzzle::all`], whether it is solved.
    pub(crate) fn solved(&self) -> Vec<bool> {
        let positions =
            self.puzzles.iter().flat_map(|text| Position::parse(Rules::default(), text));
        let keys: Vec<_> = positions.map(|position| Puzzle::key_of(&position)).collect();
        Puzzle::all().iter().map(|p| keys.contains(&Puzzle::key_of(p.position()))).collect()
    }
}
