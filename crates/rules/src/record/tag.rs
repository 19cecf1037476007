//! The syntax of a PGN tag.
//!
//! PGN escapes only `"` and `\`. So that any program can still read the tag, other characters that
//! cannot stand in it are written as `&#10;`.

use std::fmt::{self, Write};

use super::lexer::is_line_break;

const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

/// A tag, and how many bytes of the input it takes.
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    /// Still escaped.
    pub(super) value: &'a str,
    pub(super) length: usize,
}

fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

pub(super) fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(is_name_letter)
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && !is_line_break(c))
}

/// The name, and what follows the opening quote, if `text` begins like a tag.
pub(super) fn opening(text: &str) -> Option<(&str, &str)> {
    let inside = skip_spaces(text.strip_prefix('[')?);
    let (name, rest) = inside.split_at(inside.find(|c| !is_name_letter(c))?);
    let spaced = skip_spaces(rest);
    let is_apostrophe = spaced.len() == rest.len() && rest.starts_with(['\'', '’']);
    (is_name(name) && !is_apostrophe).then_some((name, spaced.strip_prefix(QUOTES)?))
}

/// The tag that `text` begins with. Its value runs to the quote before `]`, so it may hold others.
pub(super) fn parse(text: &str) -> Option<Tag<'_>> {
    let (name, rest) = opening(text)?;
    let straight = text[..text.len() - rest.len()].ends_with('"');
    let mut escaped = false;
    // Some programs escape nothing, so a doubtful end is used if the line has no better one.
    let mut doubtful = None;
    for (at, letter) in rest.char_indices().take_while(|&(_, c)| !matches!(c, '\n' | '\r')) {
        if QUOTES.contains(&letter)
            && let Some(after) = skip_spaces(&rest[at + letter.len_utf8()..]).strip_prefix(']')
        {
            let tag = Tag { name, value: &rest[..at], length: text.len() - after.len() };
            if !escaped && (letter == '"' || !straight) {
                return Some(tag);
            }
            doubtful = Some(tag);
        }
        escaped = letter == '\\' && !escaped;
    }
    doubtful
}

pub(super) fn unescape(mut value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    while let Some(first) = value.chars().next() {
        let (letter, length) = match value.as_bytes() {
            [b'\\', second @ (b'\\' | b'"'), ..] => (char::from(*second), 2),
            _ => numbered_letter(value).unwrap_or((first, first.len_utf8())),
        };
        text.push(letter);
        value = &value[length..];
    }
    text
}

fn numbered_letter(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix("&#")?;
    let digits = rest.bytes().take(8).position(|byte| byte == b';')?;
    Some((char::from_u32(rest[..digits].parse().ok()?)?, "&#;".len() + digits))
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for (at, letter) in value.char_indices() {
        let by_number = letter.is_control()
            || is_line_break(letter)
            || letter == '\u{FEFF}'
            || value[at..].starts_with("&#");
        match letter {
            '"' | '\\' => write!(f, "\\{letter}")?,
            _ if by_number => write!(f, "&#{};", u32::from(letter))?,
            _ => f.write_char(letter)?,
        }
    }
    f.write_str("\"]\n")
}
