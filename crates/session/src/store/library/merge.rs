//! Merges imported games into the library, so that it has each of them once.

use std::collections::HashMap;

use merels_rules::Game;

use super::kept_game::KeptGame;

/// Sorts out which of the games offered are news to the library.
pub(super) struct Merger<'a> {
    kept: HashMap<&'a str, &'a KeptGame>,
    news: Vec<KeptGame>,
    places: HashMap<String, usize>,
}

impl<'a> Merger<'a> {
    pub(super) fn onto(games: &[&'a KeptGame]) -> Self {
        let kept = games.iter().map(|&game| (game.id.as_str(), game)).collect();
        Self { kept, news: Vec::new(), places: HashMap::new() }
    }

    /// The games to store, each in place of any with its id.
    pub(super) fn into_news(self) -> Vec<KeptGame> {
        self.news
    }

    fn find(&self, id: &str) -> Option<&KeptGame> {
        let new = self.places.get(id).map(|&place| &self.news[place]);
        new.or_else(|| self.kept.get(id).copied())
    }

    /// Returns the id under which the library will have the game.
    pub(super) fn offer(&mut self, mut game: KeptGame) -> String {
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
fn leads_to(earlier: &KeptGame, later: &KeptGame) -> bool {
    let goes_on = |(earlier, later): (Game, Game)| {
        earlier.start() == later.start() && later.turns().starts_with(earlier.turns())
    };
    earlier.outcome.is_none()
        && earlier.game.to_game().zip(later.game.to_game()).is_some_and(goes_on)
}
