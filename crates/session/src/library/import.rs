//! Takes the games of a file or a paste into the library, each only once.

use std::collections::HashMap;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use merels_rules::record::{self, Record, RecordError, RecordFault, RecordNote};
use merels_rules::{Game, Position};
use serde::Serialize;

use super::kept::Kept;
use super::pgn::own_id;
use crate::editor::Editor;
use crate::{Refusal, Session};

/// What an import did.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Imported {
    added: usize,
    /// How many games were in the library already.
    known: usize,
    /// The game's id, if there was just one.
    only: Option<String>,
    /// It was just a position, which is now being set up.
    is_position: bool,
    notes: Vec<RecordNote>,
}

impl Session {
    /// Nothing changes until the whole input has been read.
    pub(super) fn import(&mut self, base64: &str) -> Result<Imported, Refusal> {
        let now = self.services.clock.now().as_secs().cast_signed();
        let (mut games, mut position) = (Vec::new(), None);
        let notes = record::read_each(&decode(base64)?, |record| {
            position = bare_position(&record).filter(|_| games.is_empty());
            games.push(Kept::from_record(&record, now));
        })?;
        if let Some(position) = position {
            self.visit = Some(Box::new(Editor::at(&position)));
            return Ok(Imported { is_position: true, notes, ..Imported::default() });
        }
        let (shelf, files) = (&mut self.library.shelf, &mut self.services.files);
        shelf.read_all(files);
        let (count, mut only) = (games.len(), None);
        let mut merger = Merger::onto(&shelf.games());
        for game in games {
            only = Some(merger.offer(game)).filter(|_| count == 1);
        }
        let news = merger.news;
        let added = news.len();
        shelf.put(news, files);
        Ok(Imported { added, known: count - added, only, is_position: false, notes })
    }
}

fn decode(base64: &str) -> Result<Vec<u8>, Refusal> {
    if base64.len() > record::MAX_BYTES.div_ceil(3) * 4 {
        return Err(RecordError::from(RecordFault::TooLarge).into());
    }
    STANDARD.decode(base64).map_err(|error| Refusal::Malformed { cause: error.to_string() })
}

fn bare_position(record: &Record) -> Option<Position> {
    let is_bare = record.game.turns().is_empty() && record.game.conclusion().is_none();
    (is_bare && own_id(record).is_none()).then(|| *record.game.start())
}

/// Sorts out which of the games offered are news to the library.
struct Merger<'a> {
    kept: HashMap<&'a str, &'a Kept>,
    news: Vec<Kept>,
    places: HashMap<String, usize>,
}

impl<'a> Merger<'a> {
    fn onto(games: &[&'a Kept]) -> Self {
        let kept = games.iter().map(|&game| (game.id.as_str(), game)).collect();
        Self { kept, news: Vec::new(), places: HashMap::new() }
    }

    fn find(&self, id: &str) -> Option<&Kept> {
        let new = self.places.get(id).map(|&place| &self.news[place]);
        new.or_else(|| self.kept.get(id).copied())
    }

    /// Returns the id under which the library will have the game.
    fn offer(&mut self, mut game: Kept) -> String {
        match self.find(&game.id) {
            Some(old) if old.game == game.game || leads_to(&game, old) => return game.id,
            // The same id with other moves, as after editing a file: both are kept.
            Some(old) if !leads_to(old, &game) => {
                game.id = game.fingerprint();
                if self.find(&game.id).is_some() {
                    return game.id;
                }
            }
            _ => {}
        }
        let id = game.id.clone();
        match self.places.get(&id) {
            Some(&place) => self.news[place] = game,
            None => {
                self.places.insert(id.clone(), self.news.len());
                self.news.push(game);
            }
        }
        id
    }
}

/// Whether `earlier` is an unfinished game that `later` goes on with.
fn leads_to(earlier: &Kept, later: &Kept) -> bool {
    let goes_on = |(earlier, later): (Game, Game)| {
        earlier.start() == later.start() && later.turns().starts_with(earlier.turns())
    };
    earlier.outcome.is_none()
        && earlier.game.to_game().zip(later.game.to_game()).is_some_and(goes_on)
}
