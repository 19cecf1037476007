//! Splits typed text into atoms, whatever its letter case, spacing and punctuation.

use crate::record::error::Span;
use crate::record::letters::{fold, is_line_break};
use crate::record::pgn::{Spot, Verdict};
use crate::{Ending, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Atom {
    Point(Spot),
    /// A move number with no dot, or one of PlayOK's points.
    Number(u32),
    /// A move number such as `12.`, which is `resumed` if it is `12...`.
    Label {
        number: u32,
        resumed: bool,
    },
    /// It stands between the two ends of a slide.
    Dash,
    /// It stands before a captured piece.
    Take,
    /// A word such as "Place", with which a turn begins.
    Verb,
    /// A mark such as `!?` or `$2`.
    Mark,
    Verdict(Verdict),
    /// One of `{`, `(`, `[` and `;`. Once its end is found, the span covers all that it encloses.
    Aside(char),
    LineBreak,
    /// A word that is nearly a move, such as `al`, `d 2` or `Nf3`.
    Typo,
    /// Any other word or sign.
    Word,
}

impl Atom {
    pub(super) fn is_point(&self) -> bool {
        matches!(self, Self::Point(_))
    }

    pub(super) fn number(&self) -> Option<u32> {
        let (Self::Label { number, .. } | Self::Number(number)) = *self else { return None };
        Some(number)
    }
}

/// A space in these stands for any number of them, or none. The longer of two comes first.
const VERDICTS: &[(&str, Verdict)] = &[
    ("1 - 0", Verdict::WHITE_WINS),
    ("1 : 0", Verdict::WHITE_WINS),
    ("0 - 1", Verdict::BLACK_WINS),
    ("0 : 1", Verdict::BLACK_WINS),
    ("1/2 - 1/2", Verdict::DRAW),
    ("1/2 : 1/2", Verdict::DRAW),
    ("1/2", Verdict::DRAW),
    ("0.5 - 0.5", Verdict::DRAW),
    ("0,5 - 0,5", Verdict::DRAW),
    ("½ - ½", Verdict::DRAW),
    ("½ : ½", Verdict::DRAW),
    ("draw", Verdict::DRAW),
    ("drawn", Verdict::DRAW),
    ("white wins", Verdict::WHITE_WINS),
    ("white won", Verdict::WHITE_WINS),
    ("black wins", Verdict::BLACK_WINS),
    ("black won", Verdict::BLACK_WINS),
    ("white resigns", Verdict::win(Side::Black, Ending::Resignation)),
    ("white resigned", Verdict::win(Side::Black, Ending::Resignation)),
    ("black resigns", Verdict::win(Side::White, Ending::Resignation)),
    ("black resigned", Verdict::win(Side::White, Ending::Resignation)),
    ("resign", Verdict::Resigned),
    ("resigns", Verdict::Resigned),
    ("resigned", Verdict::Resigned),
];

/// The verdict that `text` begins with.
pub(in crate::record) fn verdict(text: &str) -> Option<Verdict> {
    match Atoms::new(text).next() {
        Some((Atom::Verdict(verdict), _)) => Some(verdict),
        _ => None,
    }
}

/// A place in the input. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Atoms<'a> {
    pub(super) input: &'a str,
    pub(super) at: usize,
}

impl<'a> Atoms<'a> {
    pub(super) fn new(input: &'a str) -> Self {
        Self { input, at: 0 }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.input[self.at..]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(fold)
    }

    pub(super) fn bump(&mut self) -> Option<char> {
        let letter = self.rest().chars().next()?;
        self.at += letter.len_utf8();
        Some(fold(letter))
    }

    pub(super) fn eat(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.peek().is_some_and(wanted) && self.bump().is_some()
    }

    pub(super) fn skip_all(&mut self, wanted: impl Fn(char) -> bool) -> Span {
        let start = self.at;
        while self.eat(&wanted) {}
        self.since(start)
    }

    pub(super) fn since(&self, start: usize) -> Span {
        Span { start, end: self.at }
    }

    /// Goes to the end of the line, but not past its break.
    pub(super) fn skip_line(&mut self) -> Span {
        self.skip_all(|letter| !is_line_break(letter))
    }

    /// The unspaced text around `span`, to quote in a message.
    pub(super) fn whole_word(&self, span: Span) -> Span {
        let is_inside = |letter| !" .,;|\"(){}[]".contains(letter) && !is_line_break(letter);
        let start = self.input[..span.start].trim_end_matches(|c| is_inside(fold(c))).len();
        Span { start, end: Self { at: span.end, ..*self }.skip_all(is_inside).end }
    }

    fn phrase(&mut self, phrase: &str) -> bool {
        let mut ahead = *self;
        let matches =
            phrase.chars().all(|wanted| {
                if wanted == ' ' {
                    ahead.skip_all(|letter| letter == ' ');
                }
                wanted == ' ' || ahead.eat(|letter| letter == wanted)
            }) && !ahead.peek().is_some_and(|letter| letter.is_alphanumeric() || letter == '/');
        if matches {
            *self = ahead;
        }
        matches
    }

    fn verdict(&mut self, first: char) -> Option<Verdict> {
        let starts_word = || self.rest().as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic);
        // Nearly every atom is a point or a number, and is told from a verdict at once.
        if !(matches!(first, '0' | '1' | '½') || first.is_ascii_lowercase() && starts_word()) {
            return None;
        }
        let mut fitting = VERDICTS.iter().filter(|(phrase, _)| phrase.starts_with([first]));
        fitting.find(|(phrase, _)| self.phrase(phrase)).map(|&(_, verdict)| verdict)
    }

    fn digits(&mut self) -> u32 {
        let digits = self.skip_all(|letter| letter.is_ascii_digit()).of(self.input);
        let values = digits.chars().filter_map(|digit| fold(digit).to_digit(10));
        values.fold(0, |number: u32, digit| number.saturating_mul(10).saturating_add(digit))
    }

    fn number(&mut self) -> Atom {
        let number = self.digits();
        let mut ahead = *self;
        if ahead.eat(|c| matches!(c, 'a'..='g')) && !ahead.eat(char::is_alphanumeric) {
            *self = ahead;
            return Atom::Typo;
        }
        ahead = *self;
        ahead.skip_all(|letter| letter == ' ');
        let dots = ahead.skip_all(|letter| matches!(letter, '.' | '…')).of(self.input);
        if dots.is_empty() && !ahead.eat(|letter| matches!(letter, ')' | ':')) {
            // No move has a number as large as a year's.
            return if number < 1000 { Atom::Number(number) } else { Atom::Word };
        }
        *self = ahead;
        Atom::Label { number, resumed: dots.contains('…') || dots.chars().count() > 1 }
    }

    /// `None` for a word such as "from", which adds nothing to a move.
    fn word(&mut self, first: char) -> Option<Atom> {
        let start = self.at;
        self.bump();
        let mut ahead = *self;
        match [ahead.bump(), ahead.bump(), ahead.bump()].map(|letter| letter.unwrap_or(' ')) {
            ['a'..='z', '0'..='9', _] if first == 'x' => return Some(Atom::Take),
            [next, ..] if first == 'x' && !next.is_alphabetic() => return Some(Atom::Take),
            ['0'..='9', 'a'..='w' | 'y' | 'z', next] if !next.is_alphanumeric() => {
                self.skip_all(char::is_alphanumeric);
                return Some(Atom::Typo);
            }
            ['0'..='9', ..] if first.is_ascii() => {
                return Some(Atom::Point(Spot::Lettered(first, self.digits())));
            }
            [' ' | '.' | ',' | '-', '1'..='7', next]
                if matches!(first, 'a'..='g')
                    && !next.is_ascii_digit()
                    && !".):".contains(next) =>
            {
                self.bump();
                self.bump();
                return Some(Atom::Typo);
            }
            _ => self.skip_all(char::is_alphanumeric),
        };
        let word: String = self.since(start).of(self.input).chars().take(12).map(fold).collect();
        Some(match word.as_str() {
            "to" => Atom::Dash,
            "take" | "takes" | "taking" | "capture" | "captures" | "remove" | "removes" => {
                Atom::Take
            }
            "place" | "places" | "move" | "moves" | "fly" | "white" | "black" => Atom::Verb,
            "at" | "on" | "from" | "and" => return None,
            _ if is_nearly_a_move(&word) => Atom::Typo,
            _ => Atom::Word,
        })
    }

    /// `None` for what only separates.
    fn atom(&mut self, first: char) -> Option<Atom> {
        if let Some(verdict) = self.verdict(first) {
            return Some(Atom::Verdict(verdict));
        }
        if first.is_ascii_digit() {
            return Some(self.number());
        }
        if first.is_alphabetic() {
            return self.word(first);
        }
        let follows_digit = self.input[..self.at].ends_with(|c: char| c.is_ascii_digit());
        self.bump();
        Some(match first {
            ':' | '*' if follows_digit && self.peek().is_some_and(char::is_alphabetic) => {
                Atom::Take
            }
            '*' => Atom::Verdict(Verdict::Unfinished),
            ',' | '.' | '…' | ':' | '|' | '/' | '"' | '\'' | '`' | '_' | ']' => return None,
            '-' | '>' | '=' => {
                self.skip_all(|letter| matches!(letter, '-' | '>'));
                Atom::Dash
            }
            '!' | '?' | '+' | '#' | '$' => {
                self.skip_all(|c| if first == '$' { c.is_ascii_digit() } else { "!?".contains(c) });
                Atom::Mark
            }
            '{' | '(' | '[' | ';' => Atom::Aside(first),
            _ if is_line_break(first) => Atom::LineBreak,
            _ if first.is_control() => Atom::Typo,
            _ => Atom::Word,
        })
    }
}

/// Whether a word is a point with one character wrong, missing or added, or a capture after one.
fn is_nearly_a_move(word: &str) -> bool {
    let letters: Vec<char> = word.chars().collect();
    match letters[..] {
        // These fit the pattern, but players mean them.
        ['g', 'g'] | ['a' | 'e', 'h'] => false,
        ['a'..='g'] | ['a'..='g', _] | [_, '0'..='9'] | ['a'..='g', _, '0'..='9'] => true,
        [_, 'a'..='h', '0'..='9'] | [_, _, 'a'..='h', '0'..='9'] => true,
        [_, _, 'x', 'a'..='g', '0'..='9'] => true,
        _ => false,
    }
}

impl Iterator for Atoms<'_> {
    type Item = (Atom, Span);

    fn next(&mut self) -> Option<(Atom, Span)> {
        loop {
            let start = self.skip_all(|letter| letter == ' ').end;
            if let Some(atom) = self.atom(self.peek()?) {
                return Some((atom, self.since(start)));
            }
        }
    }
}
