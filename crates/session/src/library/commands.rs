//! Commands on the kept games.

use merels_rules::record::MAX_BYTES;
use serde::Deserialize;

use super::kept::Kept;
use super::pgn::export;
use super::{Page, Standings};
use crate::command::Answer;
use crate::replay::Replay;
use crate::{Refusal, Session};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum LibraryCommand {
    /// Pages count from 0, and begin with the latest game.
    List {
        page: usize,
    },
    Standings,
    Replay {
        id: String,
    },
    Delete {
        id: String,
    },
    /// Brings back a game that was deleted since the launch.
    Restore {
        id: String,
    },
    /// A kept game, or without an id the game on the table.
    Export {
        id: Option<String>,
    },
    ExportAll,
    /// Takes the bytes of a file or a paste. As a list of numbers, 20 MB would be far too slow.
    Import {
        base64: String,
    },
}

impl Session {
    pub(crate) fn library(&mut self, command: LibraryCommand) -> Result<Option<Answer>, Refusal> {
        let (library, files) = (&mut self.library, &mut self.services.files);
        let pgn = |games: &[&Kept]| Some(Some(Answer::Pgn { parts: export(games, MAX_BYTES)? }));
        let answer = match command {
            LibraryCommand::List { page } => {
                let page = library.read(files, |games| Page::of(games, page));
                page.map(|page| Some(Answer::Games { page }))
            }
            LibraryCommand::Standings => {
                let standings = library.read(files, |games| Some(Standings::of(games)));
                standings.map(|standings| Some(Answer::Standings { standings }))
            }
            LibraryCommand::Replay { id } => {
                library.read(files, |games| replay(find(games, &id)?)).map(|replay| {
                    self.visit = Some(Box::new(replay));
                    None
                })
            }
            LibraryCommand::Delete { id } => library.delete(&id, files).map(|()| None),
            LibraryCommand::Restore { id } => library.restore(&id, files).map(|()| None),
            LibraryCommand::Export { id: None } => pgn(&[&Kept::of(&self.game)]),
            LibraryCommand::Export { id: Some(id) } => {
                library.read(files, |games| pgn(&[find(games, &id)?]))
            }
            LibraryCommand::ExportAll => library.read(files, pgn),
            LibraryCommand::Import { base64 } => {
                Some(Some(Answer::Imported { imported: self.import(&base64)? }))
            }
        };
        answer.ok_or(Refusal::NoSuchGame)
    }
}

fn find<'a>(games: &[&'a Kept], id: &str) -> Option<&'a Kept> {
    games.iter().copied().find(|game| game.id == id)
}

fn replay(kept: &Kept) -> Option<Replay> {
    Some(Replay::new(kept.game.to_game()?, kept.seating.clone(), Some(kept.id.clone())))
}
