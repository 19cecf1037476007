//! Merges imported games into the library, so that it has each of them once.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::collections::HashMap;

use merels_rules::Game;

use super::kept_game::KeptGame;

/// Sorts out which of the games offered are news to the library.
pub(super) struct Merger<'a> {
    kept: HashMap<&'a str, &'a KeptGame>,
    /// The id of each kept game, by the one that another device gives it when their ids clash.
    /// It is slow to make, and not needed for games that the library already knows by id.
    aliases: OnceCell<HashMap<String, &'a str>>,
    news: Vec<KeptGame>,
    places: HashMap<String, usize>,
}

/// How an offered game stands to the kept game that has its id.
enum Relation {
    SameOrEarlier,
    Later,
    /// Neither came from the other by play, as when a file has been edited.
    Unrelated,
}

impl<'a> Merger<'a> {
    pub(super) fn onto(games: &[&'a KeptGame]) -> Self {
        let kept = games.iter().map(|&game| (game.id.as_str(), game)).collect();
        Self { kept, aliases: OnceCell::new(), news: Vec::new(), places: HashMap::new() }
    }

    /// The games to store, each in place of any with its id.
    pub(super) fn into_news(self) -> Vec<KeptGame> {
        self.news
    }

    /// Returns the id under which the library will have the game.
    pub(super) fn offer(&mut self, mut game: KeptGame) -> String {
        match self.find(&game.id).map(|old| Relation::of(&game, old)) {
            Some(Relation::SameOrEarlier) => return game.id,
            Some(relation) => {
                let alias = game.fingerprint();
                if self.find(&alias).is_some() {
                    return alias;
                }
                if matches!(relation, Relation::Unrelated) {
                    game.id = alias;
                }
            }
            None => {
                if let Some(&id) = self.aliases().get(&game.id) {
                    return id.to_owned();
                }
            }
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

    fn find(&self, id: &str) -> Option<&KeptGame> {
        let new = self.places.get(id).map(|&place| &self.news[place]);
        new.or_else(|| self.kept.get(id).copied())
    }

    fn aliases(&self) -> &HashMap<String, &'a str> {
        self.aliases
            .get_or_init(|| self.kept.iter().map(|(&id, game)| (game.fingerprint(), id)).collect())
    }
}

impl Relation {
    fn of(offered: &KeptGame, kept: &KeptGame) -> Self {
        let is_same = offered.game == kept.game;
        if !is_same && leads_to(offered, kept) {
            return Self::SameOrEarlier;
        }
        if !is_same && leads_to(kept, offered) {
            return Self::Later;
        }
        // A game gets another ending only by a take-back, so more of them mark the later version.
        match offered.help.take_backs.cmp(&kept.help.take_backs) {
            Ordering::Less => Self::SameOrEarlier,
            Ordering::Greater => Self::Later,
            Ordering::Equal if is_same => Self::SameOrEarlier,
            Ordering::Equal => Self::Unrelated,
        }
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
