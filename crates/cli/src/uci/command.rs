//! Reads the lines of the protocol.

use std::str::FromStr;
use std::time::Duration;

use merels_engine::{Limits, UnknownLevel};
use merels_rules::{PositionError, UnknownPreset};

use crate::start::BadTurn;

#[derive(Debug, thiserror::Error)]
pub(super) enum UciError {
    #[error("unknown command `{0}`")]
    UnknownCommand(String),
    #[error("unknown option `{0}`: choose one of {names}", names = super::options::names())]
    UnknownOption(String),
    #[error("write this as `{0}`")]
    Usage(&'static str),
    #[error("{name} needs a whole number in its range, not `{text}`")]
    Number { name: &'static str, text: String },
    #[error("{name} needs {wanted}, not `{text}`")]
    Value { name: &'static str, wanted: String, text: String },
    #[error("there is no position to search, because the last one was refused")]
    NoPosition,
    #[error(transparent)]
    Preset(#[from] UnknownPreset),
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Turn(#[from] BadTurn),
}

pub(super) fn number<T: FromStr>(name: &'static str, text: &str) -> Result<T, UciError> {
    text.parse().map_err(|_| UciError::Number { name, text: text.to_owned() })
}

/// What `go` asks for.
#[derive(Clone, Copy)]
pub(super) struct Go {
    pub(super) limits: Limits,
    /// Nothing but another command would end this search.
    pub(super) is_endless: bool,
}

/// Reads the words after `go`. A limit holds beside `infinite` too.
pub(super) fn go(words: &[&str]) -> Result<Go, UciError> {
    let usage = || UciError::Usage("go [movetime MS] [depth N] [nodes N] [infinite]");
    let (mut limits, mut is_infinite) = (Limits::default(), false);
    let mut words = words.iter().copied();
    while let Some(word) = words.next() {
        let mut value = |name| number::<u64>(name, words.next().ok_or_else(usage)?);
        match word {
            "movetime" => limits.time = Some(Duration::from_millis(value("movetime")?)),
            "depth" => limits.depth = Some(value("depth")?.try_into().unwrap_or(u8::MAX)),
            "nodes" => limits.nodes = Some(value("nodes")?),
            "infinite" => is_infinite = true,
            _ => return Err(usage()),
        }
    }
    let is_endless = is_infinite && limits == Limits::default();
    limits.depth = limits.depth.or(is_infinite.then_some(u8::MAX));
    Ok(Go { limits, is_endless })
}

/// The last `position` command, kept as text because the rules may change after it.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// `None` for the empty board.
    pub(super) start: Option<String>,
    /// Each with its captures joined to it. The last may still lack one.
    pub(super) turns: Vec<String>,
}

/// Reads the words after `position`.
pub(super) fn line(words: &[&str]) -> Result<Line, UciError> {
    let (start, tokens) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => None,
        ["fen", fields @ ..] => Some(fields.join(" ")),
        _ => return Err(UciError::Usage("position startpos|fen TEXT [moves ...]")),
    };
    let mut turns: Vec<String> = Vec::new();
    for &token in tokens.iter().skip(1) {
        match turns.last_mut() {
            Some(turn) if token.starts_with(['x', 'X']) => *turn += token,
            _ => turns.push(token.to_owned()),
        }
    }
    Ok(Line { start, turns })
}
