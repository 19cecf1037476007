//! Kept games: their list, the record of results, and their exchange as PGN.

mod commands;
mod import;
mod kept;
mod page;
mod pgn;
mod shelf;
mod standings;

pub(crate) use self::commands::LibraryCommand;
pub(crate) use self::import::Imported;
use self::kept::Kept;
pub(crate) use self::page::Page;
use self::shelf::Shelf;
pub(crate) use self::standings::{NextStep, Standings};
use crate::files::Files;
use crate::play::Match;

/// It reads no file until it is asked for something.
#[derive(Default)]
pub(crate) struct Library {
    shelf: Shelf,
    /// The id of the finished game on the table, once the shelf has been given it.
    shelved: Option<String>,
    /// What has been deleted since the launch, so that it can be brought back.
    deleted: Vec<Kept>,
}

impl Library {
    /// Keeps `game` if it has ended and is not kept yet.
    ///
    /// Call it before saving the game: the saved game then never claims to be kept when it is not.
    pub(crate) fn follow(&mut self, game: &mut Match, files: &mut Files) {
        let is_over = game.game().outcome().is_some();
        if !is_over {
            (self.shelved, game.details.kept, game.details.next_step) = (None, false, None);
        } else if !game.details.kept && self.shelved.as_ref() != Some(&game.details.id) {
            self.shelf.put(vec![Kept::of(game)], files);
            self.shelved = Some(game.details.id.clone());
            game.details.next_step = NextStep::after(&game.details.id, &self.shelf.games());
        }
        game.details.kept |= self.shelf.catch_up(files) && is_over;
    }

    fn delete(&mut self, id: &str, files: &mut Files) -> Option<()> {
        self.shelf.read_all(files);
        self.deleted.push(self.shelf.take(id, files)?);
        Some(())
    }

    fn restore(&mut self, id: &str, files: &mut Files) -> Option<()> {
        let game = self.deleted.remove(self.deleted.iter().rposition(|game| game.id == id)?);
        self.shelf.put(vec![game], files);
        Some(())
    }

    /// Gives every game to `use_games`, the latest first. That returns `None` on meeting one that
    /// cannot be replayed, and is then asked again without such games.
    fn read<T>(
        &mut self,
        files: &mut Files,
        use_games: impl Fn(&[&Kept]) -> Option<T>,
    ) -> Option<T> {
        self.shelf.read_all(files);
        use_games(&self.shelf.games()).or_else(|| {
            self.shelf.weed(files);
            use_games(&self.shelf.games())
        })
    }
}
