//! Splits move text into atoms, whatever its letter case, spacing and punctuation.

use super::error::{Fault, Span};
use super::{MAX_DEPTH, RecordFault};
use crate::{Ending, Outcome, Side};

/// What a record says of its game's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Unfinished,
    Ended(Outcome),
    /// By the side that was to move.
    Resigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Atom {
    /// A letter and a number, which need not be on the board.
    Point(char, u32),
    /// A move number with no dot, or one of PlayOK's points.
    Number(u32),
    /// A move number such as `12.`; `resumed` if it is `12...`.
    Label {
        number: u32,
        resumed: bool,
    },
    /// Between the two ends of a slide.
    Dash,
    /// Before a captured piece.
    Take,
    /// A word such as "Place", with which a turn begins.
    Verb,
    /// A mark such as `!?` or `$2`.
    Mark,
    Verdict(Verdict),
    /// One of `{`, `(`, `[` and `;`, whose meaning the caller decides.
    Open(char),
    LineBreak,
    /// Anything else. It is `garbled` if it mixes letters and digits, as a mistyped move does.
    Word {
        garbled: bool,
    },
}

pub(super) fn is_line_break(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The lower-case ASCII character that `letter` is typed for, if there is one.
pub(super) fn fold(letter: char) -> char {
    match letter {
        '\t' | '\0' | '\u{1A}' => ' ',
        _ if letter.is_ascii() => letter.to_ascii_lowercase(),
        _ if is_line_break(letter) => '\n',
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8).to_ascii_lowercase(),
        '‐'..='―' | '−' | '\u{AD}' | '﹘' | '﹣' | 'ー' | '─' | '→' | '⇒' | '➔' | '➜' | '⟶' => {
            '-'
        }
        '×' | '✕' | '✖' | '✗' | '⨯' | 'х' | 'Х' => 'x',
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'Ü' => 'ü',
        '。' => '.',
        '、' | '•' | '·' => ',',
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => '"',
        '‼' | '⁇' | '⁈' | '⁉' => '!',
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => ' ',
        '\u{FEFF}' | '\u{FE0F}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

const fn win(side: Side, ending: Ending) -> Verdict {
    Verdict::Ended(Outcome::win(side, ending))
}

const DRAW: Verdict = Verdict::Ended(Outcome::draw(Ending::Recorded));

/// A space in these stands for any number of them, or none. The longer of two comes first.
const VERDICTS: &[(&str, Verdict)] = &[
    ("1 - 0", win(Side::White, Ending::Recorded)),
    ("1 : 0", win(Side::White, Ending::Recorded)),
    ("0 - 1", win(Side::Black, Ending::Recorded)),
    ("0 : 1", win(Side::Black, Ending::Recorded)),
    ("1/2 - 1/2", DRAW),
    ("1/2 : 1/2", DRAW),
    ("1/2", DRAW),
    ("0.5 - 0.5", DRAW),
    ("0,5 - 0,5", DRAW),
    ("½ - ½", DRAW),
    ("½ : ½", DRAW),
    ("draw", DRAW),
    ("drawn", DRAW),
    ("white wins", win(Side::White, Ending::Recorded)),
    ("white won", win(Side::White, Ending::Recorded)),
    ("black wins", win(Side::Black, Ending::Recorded)),
    ("black won", win(Side::Black, Ending::Recorded)),
    ("white resigns", win(Side::Black, Ending::Resignation)),
    ("white resigned", win(Side::Black, Ending::Resignation)),
    ("black resigns", win(Side::White, Ending::Resignation)),
    ("black resigned", win(Side::White, Ending::Resignation)),
    ("resign", Verdict::Resigned),
    ("resigns", Verdict::Resigned),
    ("resigned", Verdict::Resigned),
];

/// The verdict that `text` begins with.
pub(super) fn verdict(text: &str) -> Option<Verdict> {
    match Lexer::new(text).next() {
        Some((Atom::Verdict(verdict), _)) => Some(verdict),
        _ => None,
    }
}

/// A place in the input. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    pub(super) input: &'a str,
    pub(super) at: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(input: &'a str) -> Self {
        Self { input, at: 0 }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.input[self.at..]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(fold)
    }

    fn bump(&mut self) -> Option<char> {
        let letter = self.rest().chars().next()?;
        self.at += letter.len_utf8();
        Some(fold(letter))
    }

    fn eat(&mut self, wanted: impl Fn(char) -> bool) -> bool {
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

    /// Goes past the `}` of the comment that `open` begins.
    pub(super) fn skip_comment(&mut self, open: Span) -> Result<(), Fault> {
        self.skip_all(|letter| letter != '}');
        self.bump().map(drop).ok_or_else(|| self.unclosed(open))
    }

    /// Goes past the `)` of the side line that `open` begins.
    pub(super) fn skip_side_line(&mut self, open: Span) -> Result<(), Fault> {
        let (mut depth, mut previous) = (1, '(');
        while depth > 0 {
            let start = self.at;
            let letter = self.bump().ok_or_else(|| self.unclosed(open))?;
            match letter {
                '(' if depth == MAX_DEPTH => return Err(open.fault(RecordFault::TooDeep)),
                '(' => depth += 1,
                ')' => depth -= 1,
                '{' => self.skip_comment(self.since(start))?,
                // A semicolon straight after a word is prose, as in "(good; best)".
                ';' if !previous.is_alphabetic() => drop(self.skip_line()),
                _ => {}
            }
            previous = letter;
        }
        Ok(())
    }

    fn unclosed(&self, open: Span) -> Fault {
        Self { at: open.start, ..*self }.skip_line().fault(RecordFault::Unclosed)
    }

    /// The unspaced text around `span`, to quote in a message.
    pub(super) fn whole_word(&self, span: Span) -> Span {
        let is_inside = |letter| !" .,;|\"(){}".contains(letter) && !is_line_break(letter);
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
        ahead.skip_all(|letter| letter == ' ');
        let dots = ahead.skip_all(|letter| matches!(letter, '.' | '…')).of(self.input);
        if dots.is_empty() && !ahead.eat(|letter| matches!(letter, ')' | ':')) {
            return Atom::Number(number);
        }
        *self = ahead;
        Atom::Label { number, resumed: dots.contains('…') || dots.chars().count() > 1 }
    }

    /// `None` for a word that means nothing.
    fn word(&mut self, first: char) -> Option<Atom> {
        let start = self.at;
        self.bump();
        let mut ahead = *self;
        let before_point =
            ahead.eat(|c| c.is_ascii_lowercase()) && ahead.eat(|c| c.is_ascii_digit());
        if first == 'x' && (before_point || !self.peek().is_some_and(char::is_alphabetic)) {
            return Some(Atom::Take);
        }
        if first.is_ascii() && self.peek().is_some_and(|letter| letter.is_ascii_digit()) {
            return Some(Atom::Point(first, self.digits()));
        }
        self.skip_all(char::is_alphanumeric);
        let word: String = self.since(start).of(self.input).chars().take(12).map(fold).collect();
        Some(match word.as_str() {
            "to" => Atom::Dash,
            "take" | "takes" | "taking" | "capture" | "captures" | "remove" | "removes" => {
                Atom::Take
            }
            "place" | "places" | "move" | "moves" | "fly" | "white" | "black" => Atom::Verb,
            "at" | "on" | "from" | "and" => return None,
            _ => Atom::Word { garbled: is_garbled(&word) },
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
            '!' | '?' | '+' | '#' => Atom::Mark,
            '$' => {
                self.digits();
                Atom::Mark
            }
            '{' | '(' | '[' | ';' => Atom::Open(first),
            _ if is_line_break(first) => {
                self.eat(|letter| first == '\r' && letter == '\n');
                Atom::LineBreak
            }
            _ => Atom::Word { garbled: false },
        })
    }
}

/// Short, and ending in a letter and a digit: `Nf3` or `dd6`, but not `Round2` or `2nd`.
fn is_garbled(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'a'..=b'h', b'0'..=b'9']) && word.len() <= 4
}

impl Iterator for Lexer<'_> {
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
