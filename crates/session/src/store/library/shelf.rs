//! The library's files: numbered volumes, of which only the last grows.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::kept_game::KeptGame;
use crate::store::files::{Files, Stored};
use crate::store::storage::StorageError;

const PREFIX: &str = "games-";

/// About 100 KB: little to write when a game ends, and few files for a large import.
const GAMES_IN_A_VOLUME: usize = 200;

/// The last may be nearly empty, so two are needed to see the latest games.
const RECENT_VOLUMES: usize = 2;

#[derive(Default, Serialize, Deserialize)]
struct Content {
    games: Vec<KeptGame>,
}

impl Stored for Content {
    const FORMAT: u32 = 1;
}

#[derive(Default)]
struct Volume {
    number: u32,
    is_read: bool,
    is_changed: bool,
    content: Content,
}

impl Volume {
    fn name(&self) -> String {
        format!("{PREFIX}{}.json", self.number)
    }

    /// An unusable file is set aside, and leaves the volume empty.
    fn read(&mut self, files: &mut Files) {
        if !std::mem::replace(&mut self.is_read, true) {
            self.content = files.load(&self.name(), Some).unwrap_or_default();
        }
    }

    fn save(&mut self, files: &mut Files) {
        files.save(&self.name(), &self.content);
        self.is_changed = false;
    }
}

/// Where two volumes hold the same id, the later one is right.
#[derive(Default)]
pub(super) struct Shelf {
    /// In the order of their numbers.
    volumes: Vec<Volume>,
    is_listed: bool,
    /// Games that have no place yet, as the folder could not be listed.
    waiting: Vec<KeptGame>,
}

impl Shelf {
    pub(super) fn read_all(&mut self, files: &mut Files) {
        if let Err(error) = self.read_last(usize::MAX, files) {
            files.report_failure(&error);
        }
    }

    /// A folder that cannot be listed is reported when a game is to be stored.
    pub(super) fn read_recent(&mut self, files: &mut Files) {
        self.read_last(RECENT_VOLUMES, files).ok();
    }

    /// The games of the volumes that have been read, the latest first.
    pub(super) fn games(&self) -> Vec<&KeptGame> {
        let mut seen = HashSet::new();
        let stored = self.volumes.iter().flat_map(|volume| &volume.content.games);
        let mut games: Vec<_> = stored.rev().filter(|game| seen.insert(game.id.as_str())).collect();
        games.sort_by_key(|game| Reverse(game.time));
        games
    }

    /// Stores each game in place of any with its id.
    pub(super) fn put(&mut self, games: Vec<KeptGame>, files: &mut Files) {
        self.waiting.extend(games);
        if let Err(error) = self.store_waiting(files) {
            files.report_failure(&error);
        }
    }

    /// Tries again to store what is waiting, and says whether every game is on the disk.
    pub(super) fn catch_up(&mut self, files: &mut Files) -> bool {
        self.store_waiting(files).is_ok() && files.is_saved()
    }

    /// Removes a game from every volume that has been read.
    pub(super) fn take(&mut self, id: &str, files: &mut Files) -> Option<KeptGame> {
        let mut taken = None;
        for volume in &mut self.volumes {
            let copies = volume.content.games.extract_if(.., |game| game.id == id);
            if let Some(game) = copies.last() {
                taken = Some(game);
                volume.save(files);
            }
        }
        taken
    }

    /// Sets aside each volume with a game that the rules forbid, and goes on with its others.
    pub(super) fn weed(&mut self, files: &mut Files) {
        for volume in &mut self.volumes {
            let count = volume.content.games.len();
            volume.content.games.retain(|game| game.game.to_game().is_some());
            if volume.content.games.len() < count {
                files.set_aside_damaged(&volume.name());
                volume.save(files);
            }
        }
    }

    fn read_last(&mut self, count: usize, files: &mut Files) -> Result<(), StorageError> {
        if !self.is_listed {
            for number in files.list(PREFIX)?.iter().filter_map(|name| number_of(name)) {
                let index = self.volumes.partition_point(|volume| volume.number < number);
                self.volumes.insert(index, Volume { number, ..Volume::default() });
            }
            self.is_listed = true;
        }
        self.volumes.iter_mut().rev().take(count).for_each(|volume| volume.read(files));
        Ok(())
    }

    fn store_waiting(&mut self, files: &mut Files) -> Result<(), StorageError> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.read_last(RECENT_VOLUMES, files)?;
        let mut places = HashMap::new();
        for (index, volume) in self.volumes.iter().enumerate() {
            let ids = volume.content.games.iter().map(|game| game.id.clone());
            places.extend(ids.zip((0..).map(|place: usize| (index, place))));
        }
        for game in std::mem::take(&mut self.waiting) {
            let index = match places.get(&game.id) {
                Some(&(index, place)) => {
                    self.volumes[index].content.games[place] = game;
                    index
                }
                None => self.append(game),
            };
            self.volumes[index].is_changed = true;
        }
        self.volumes.iter_mut().filter(|volume| volume.is_changed).for_each(|v| v.save(files));
        Ok(())
    }

    /// Returns the index of the volume that got the game.
    fn append(&mut self, game: KeptGame) -> usize {
        let last = self.volumes.last();
        if last.is_none_or(|last| last.content.games.len() >= GAMES_IN_A_VOLUME) {
            let number = last.map_or(1, |last| last.number + 1);
            self.volumes.push(Volume { number, is_read: true, ..Volume::default() });
        }
        let index = self.volumes.len() - 1;
        self.volumes[index].content.games.push(game);
        index
    }
}

/// Only a name that [`Volume::name`] would give has a number.
fn number_of(name: &str) -> Option<u32> {
    let digits = name.strip_prefix(PREFIX)?.strip_suffix(".json")?;
    digits.parse::<u16>().ok().filter(|number| number.to_string() == digits).map(Into::into)
}
