//! The library: kept games, their list, the record of results, and their exchange as PGN.

mod import;
mod kept_game;
mod ladder;
mod merge;
mod page;
mod pgn;
mod shelf;
mod standings;

use merels_rules::record::MAX_BYTES;

pub(crate) use self::import::{Imported, Input};
pub(crate) use self::kept_game::{Dated, Help, KeptGame};
pub(crate) use self::ladder::{Ladder, LadderNews};
use self::merge::Merger;
pub(crate) use self::page::Page;
use self::shelf::Shelf;
pub(crate) use self::standings::{NextStep, Standings};
use super::files::Files;

/// The kept games. It reads no file until it is asked for something.
#[derive(Default)]
pub(crate) struct Library {
    shelf: Shelf,
    /// What has been deleted since the launch, so that it can be brought back.
    deleted: Vec<KeptGame>,
}

impl Library {
    /// Stores `game` in place of any with its id.
    pub(crate) fn keep(&mut self, game: KeptGame, files: &mut Files) {
        self.shelf.put(vec![game], files);
    }

    /// Tries again to store what is waiting, and says whether every game is on the disk.
    pub(crate) fn catch_up(&mut self, files: &mut Files) -> bool {
        self.shelf.catch_up(files)
    }

    /// The level to suggest after the game `id`, which has just been kept.
    pub(crate) fn next_step(&self, id: &str) -> Option<NextStep> {
        NextStep::after(id, &self.shelf.games())
    }

    /// What the game `id` means on the ladder, if it is a kept one against a rival.
    pub(crate) fn ladder_news(&mut self, id: &str, files: &mut Files) -> Option<LadderNews> {
        self.shelf.read_all(files);
        LadderNews::of(id, &self.shelf.games())
    }

    pub(crate) fn ladder(&mut self, files: &mut Files) -> Ladder {
        self.shelf.read_all(files);
        Ladder::of(&self.shelf.games())
    }

    /// How many finished games the latest volumes hold, which tells a beginner from others.
    pub(crate) fn recently_finished(&mut self, files: &mut Files) -> usize {
        self.shelf.read_recent(files);
        self.shelf.games().iter().filter(|game| game.outcome.is_some()).count()
    }

    /// Adds those of `games` that are new, and counts them in `imported`.
    pub(crate) fn merge(
        &mut self,
        games: Vec<KeptGame>,
        imported: &mut Imported,
        files: &mut Files,
    ) {
        self.shelf.read_all(files);
        let count = games.len();
        let mut merger = Merger::onto(&self.shelf.games());
        for game in games {
            imported.only = Some(merger.offer(game)).filter(|_| count == 1);
        }
        let news = merger.into_news();
        (imported.added, imported.known) = (news.len(), count - news.len());
        self.shelf.put(news, files);
    }

    pub(crate) fn delete(&mut self, id: &str, files: &mut Files) -> Option<()> {
        self.shelf.read_all(files);
        self.deleted.push(self.shelf.take(id, files)?);
        Some(())
    }

    pub(crate) fn restore(&mut self, id: &str, files: &mut Files) -> Option<()> {
        let game = self.deleted.remove(self.deleted.iter().rposition(|game| game.id == id)?);
        self.keep(game, files);
        Some(())
    }

    pub(crate) fn page(&mut self, number: usize, files: &mut Files) -> Option<Page> {
        self.read(files, |games| Page::of(games, number))
    }

    pub(crate) fn standings(&mut self, files: &mut Files) -> Option<Standings> {
        self.read(files, |games| Some(Standings::of(games)))
    }

    /// The game with this id, if there is one that can be replayed.
    pub(crate) fn find(&mut self, id: &str, files: &mut Files) -> Option<KeptGame> {
        self.read(files, |games| {
            let &found = games.iter().find(|game| game.id == id)?;
            found.game.to_game().map(|_| found.clone())
        })
    }

    pub(crate) fn export_all(&mut self, files: &mut Files) -> Option<Vec<String>> {
        self.read(files, export)
    }

    /// Gives every game to `use_games`, the latest first.
    ///
    /// Replaying every game on reading would be slow. So `use_games` returns `None` when it meets
    /// a damaged one, and is then asked again without the damaged games.
    fn read<T>(
        &mut self,
        files: &mut Files,
        use_games: impl Fn(&[&KeptGame]) -> Option<T>,
    ) -> Option<T> {
        self.shelf.read_all(files);
        use_games(&self.shelf.games()).or_else(|| {
            self.shelf.weed(files);
            use_games(&self.shelf.games())
        })
    }
}

/// The games as PGN, in parts that are each small enough to import.
pub(crate) fn export(games: &[&KeptGame]) -> Option<Vec<String>> {
    pgn::export(games, MAX_BYTES)
}
