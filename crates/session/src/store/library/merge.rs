//! Merges imported games into the library, so that it has each of them once.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use merels_rules::Game;

use super::kept_game::KeptGame;
use crate::model::Notes;

/// Sorts out which of the games offered are news to the library.
pub(super) struct Merger<'a> {
    kept: HashMap<&'a str, &'a KeptGame>,
    /// The id of each kept game, by the one that another device gives it when their ids clash.
    /// It is slow to make, and not needed for games that the library already knows by id.
    aliases: OnceCell<HashMap<String, &'a str>>,
    news: News,
    places: HashMap<String, usize>,
}

#[derive(Default)]
pub(super) struct News {
    /// The games to store, each in place of any with its id.
    pub(super) games: Vec<KeptGame>,
    /// The ids of those that are new or have other moves. The rest only have more notes.
    pub(super) added: HashSet<String>,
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
        Self { kept, aliases: OnceCell::new(), news: News::default(), places: HashMap::new() }
    }

    pub(super) fn into_news(self) -> News {
        self.news
    }

    /// Returns the id under which the library will have the game. Whichever version of it stays
    /// gets the side lines and comments of both.
    pub(super) fn offer(&mut self, game: KeptGame) -> String {
        let (id, is_news) = self.identify(&game);
        let Some(old) = self.find(&id) else {
            self.news.added.insert(id.clone());
            return self.store(KeptGame { id, ..game });
        };
        let stays = if is_news { &game } else { old };
        let has_notes = game.notes.is_some() || (is_news && old.notes.is_some());
        let notes = match has_notes.then(|| stays.game.to_game()).flatten() {
            Some(moves) => Notes::joined(old.notes.as_ref(), game.notes.as_ref(), &moves),
            None => stays.notes.clone(),
        };
        if !is_news && notes == old.notes {
            return id;
        }
        let joined = KeptGame { id: id.clone(), notes, ..stays.clone() };
        self.news.added.extend(is_news.then_some(id));
        self.store(joined)
    }

    /// The id under which the game belongs, and whether the library lacks these moves of it.
    fn identify(&self, game: &KeptGame) -> (String, bool) {
        match self.find(&game.id).map(|old| Relation::of(game, old)) {
            Some(Relation::SameOrEarlier) => (game.id.clone(), false),
            Some(relation) => match game.fingerprint() {
                alias if self.find(&alias).is_some() => (alias, false),
                alias if matches!(relation, Relation::Unrelated) => (alias, true),
                _ => (game.id.clone(), true),
            },
            None => match self.aliases().get(&game.id) {
                Some(&id) => (id.to_owned(), false),
                None => (game.id.clone(), true),
            },
        }
    }

    fn store(&mut self, game: KeptGame) -> String {
        let id = game.id.clone();
        match self.places.get(&id) {
            Some(&place) => self.news.games[place] = game,
            None => {
                self.places.insert(id.clone(), self.news.games.len());
                self.news.games.push(game);
            }
        }
        id
    }

    fn find(&self, id: &str) -> Option<&KeptGame> {
        let new = self.places.get(id).map(|&place| &self.news.games[place]);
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
