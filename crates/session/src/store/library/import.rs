//! Reads the games of a file or a paste.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use merels_rules::Position;
use merels_rules::record::{self, Record, RecordError, RecordFault, RecordNote};
use serde::Serialize;

use super::kept_game::KeptGame;
use super::pgn::own_id;
use crate::model::Refusal;

/// What an import did.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Imported {
    pub(super) added: usize,
    /// How many games were in the library already.
    pub(super) known: usize,
    /// The game's id, if there was just one.
    pub(super) only: Option<String>,
    /// It was just a position, which is now being set up.
    is_position: bool,
    notes: Vec<RecordNote>,
}

/// What a file or a paste holds.
pub(crate) enum Input {
    Games(Vec<KeptGame>),
    Position(Position),
}

impl Input {
    /// Reads the whole input, and starts the account of its import. Undated games get `now`.
    pub(crate) fn read(base64: &str, now: i64) -> Result<(Self, Imported), Refusal> {
        let (mut games, mut position) = (Vec::new(), None);
        let notes = record::read_each(&decode(base64)?, |record| {
            position = bare_position(&record).filter(|_| games.is_empty());
            games.push(KeptGame::from_record(&record, now));
        })?;
        let imported = Imported { is_position: position.is_some(), notes, ..Imported::default() };
        Ok((position.map_or(Self::Games(games), Self::Position), imported))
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
