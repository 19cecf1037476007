//! Reads the lines of the protocol.

use std::str::FromStr;
use std::time::Duration;

use merels_engine::{Level, Limits, UnknownLevel};
use merels_rules::{PositionError, Preset, UnknownPreset};

use crate::start::BadTurn;

#[derive(Debug, thiserror::Error)]
pub(super) enum UciError {
    #[error("unknown command `{0}`")]
    UnknownCommand(String),
    #[error("unknown option `{0}`: choose Rules, Level, DrawAfter or Seed")]
    UnknownOption(String),
    #[error("write this as `{0}`")]
    Usage(&'static str),
    #[error("{name} needs a whole number in its range, not `{text}`")]
    Number { name: &'static str, text: String },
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

#[derive(Debug)]
pub(super) enum Setting {
    Rules(Preset),
    Level(Level),
    DrawAfter(u16),
    Seed(u64),
}

fn number<T: FromStr>(name: &'static str, text: &str) -> Result<T, UciError> {
    text.parse().map_err(|_| UciError::Number { name, text: text.to_owned() })
}

/// Reads the words after `setoption`.
pub(super) fn setting(words: &[&str]) -> Result<Setting, UciError> {
    let &["name", name, "value", value] = words else {
        return Err(UciError::Usage("setoption name NAME value VALUE"));
    };
    Ok(match name.to_ascii_lowercase().as_str() {
        "rules" => Setting::Rules(value.parse()?),
        "level" => Setting::Level(value.parse()?),
        "drawafter" => Setting::DrawAfter(number("DrawAfter", value)?),
        "seed" => Setting::Seed(number("Seed", value)?),
        _ => return Err(UciError::UnknownOption(name.to_owned())),
    })
}

/// Reads the words after `go`.
pub(super) fn limits(mut words: &[&str]) -> Result<Limits, UciError> {
    let mut limits = Limits::default();
    while !words.is_empty() {
        match words {
            ["movetime", ms, ..] => {
                limits.time = Some(Duration::from_millis(number("movetime", ms)?))
            }
            ["depth", turns, ..] => {
                limits.depth = Some(number::<u64>("depth", turns)?.try_into().unwrap_or(u8::MAX));
            }
            ["nodes", nodes, ..] => limits.nodes = Some(number("nodes", nodes)?),
            ["infinite"] => return Ok(Limits::depth(u8::MAX)),
            _ => return Err(UciError::Usage("go [movetime MS] [depth N] [nodes N]")),
        }
        words = &words[2..];
    }
    Ok(limits)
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
