//! Game records: written as PGN, and read from any of the forms that people save or type.
//!
//! ```
//! use merels_rules::record::{self, Record};
//!
//! let mut typed = record::read("Sunday\n1. A7 A1  2. D7 D1  3. G7×A1".as_bytes())?;
//! let mut game: Record = typed.records.remove(0);
//! game.names.white = "Zoë".to_owned();
//! game.set_tag("GameId", "17");
//!
//! let pgn = game.to_pgn();
//! assert!(pgn.ends_with("1. a7 a1 2. d7 d1 3. g7xa1 *\n"));
//! assert_eq!(record::read(pgn.as_bytes())?.records, [game]);
//! # Ok::<(), record::RecordError>(())
//! ```

mod decode;
mod draft;
mod error;
mod header;
mod lexer;
mod line;
mod moment;
mod note;
mod reader;
mod start;
mod tag;
mod writer;

pub use error::{RecordError, RecordFault};
pub use moment::Moment;
pub use note::RecordNote;

use crate::{BySide, Game};

/// Input longer than this is refused unread.
pub const MAX_BYTES: usize = 20 * 1024 * 1024;

/// Side lines nested deeper than this are refused.
pub const MAX_DEPTH: usize = 100;

/// A game, and what is known about it. Its rules, start, result and ending are the game's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What was played, and how it ended.
    pub game: Game,
    /// The players; a name that is not known is empty.
    pub names: BySide<String>,
    /// When it was played.
    pub played: Option<Moment>,
    tags: Vec<(String, String)>,
}

impl Record {
    /// A record with no names, date or further tags.
    pub fn new(game: Game) -> Self {
        Self { game, names: BySide::default(), played: None, tags: Vec::new() }
    }

    /// The tags that no field stands for, such as `Event` and `Site`, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of [`Record::tags`], whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds a further tag, or changes its value. The value may be any text.
    ///
    /// # Panics
    ///
    /// If `name` is not a letter followed by letters, digits and `_`, or is a tag that a field
    /// stands for, such as `White`, `Date`, `Result` or `Variant`.
    pub fn set_tag(&mut self, name: &'static str, value: impl Into<String>) {
        assert!(tag::is_name(name) && header::Field::named(name).is_none(), "no free tag: {name}");
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value.into(),
            None => self.tags.push((name.to_owned(), value.into())),
        }
    }

    /// The record as PGN, which [`read`] gives back whole. Join several with a line break.
    pub fn to_pgn(&self) -> String {
        writer::Pgn(self).to_string()
    }
}

/// All that an input holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// At least one. A bare position is a game with no turns.
    pub records: Vec<Record>,
    /// What the player should be told: at most one note of each kind.
    pub notes: Vec<RecordNote>,
}

/// Reads every game in a file or a paste, finding its encoding and format.
///
/// One faulty game fails the whole input. Time and memory are linear in its size.
pub fn read(input: &[u8]) -> Result<Import, RecordError> {
    let mut records = Vec::new();
    let notes = read_each(input, |record| records.push(record))?;
    Ok(Import { records, notes })
}

/// As [`read`], but holds one game at a time. Those before a faulty one have been visited.
pub fn read_each(
    input: &[u8],
    mut visit: impl FnMut(Record),
) -> Result<Vec<RecordNote>, RecordError> {
    if input.len() > MAX_BYTES {
        return Err(RecordFault::TooLarge.into());
    }
    reader::read(&decode::decode(input)?, &mut visit)
}
