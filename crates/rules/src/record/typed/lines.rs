//! Cuts typed text into lines of atoms.
//!
//! A comment or side line is one atom, however many lines it spans. A tag has a line to itself, and
//! so has each game where several share one.

use super::atoms::{Atom, Atoms, verdict};
use crate::record::error::Span;
use crate::record::header::{Field, preset_named};
use crate::record::letters::{ends_with_empty_line, fold, is_line_break};
use crate::record::pgn::{Token, tag};
use crate::record::{MAX_DEPTH, RecordFault, start};

/// After this many unclosed brackets, others must close on their line. That keeps reading linear.
const MOST_UNCLOSED: usize = 10;

pub(super) struct Line<'a> {
    pub(super) span: Span,
    pub(super) atoms: Vec<(Atom, Span)>,
    /// The words before the moves, as in "Sunday: d6 f4". They are not among the atoms.
    pub(super) heading: Option<&'a str>,
    pub(super) follows_empty_line: bool,
    /// The tag that the line is, or the unclosed bracket with which it ends.
    pub(super) token: Option<(Token<'a>, Span)>,
}

impl Line<'_> {
    /// The move number with which it opens, if a move follows that.
    pub(super) fn number(&self) -> Option<u32> {
        let [(first, _), (second, _), ..] = self.atoms[..] else { return None };
        first.number().filter(|_| matches!(second, Atom::Point(_) | Atom::Number(_) | Atom::Verb))
    }

    /// Its atoms without its asides.
    pub(super) fn plain(&self) -> Vec<Atom> {
        let atoms = self.atoms.iter().map(|&(atom, _)| atom);
        atoms.filter(|atom| !matches!(atom, Atom::Aside(_))).collect()
    }

    pub(super) fn find(&self, wanted: Atom) -> Option<Span> {
        self.atoms.iter().find(|&&(atom, _)| atom == wanted).map(|&(_, span)| span)
    }

    /// The tag that a line such as "White: Ann" stands for.
    pub(super) fn field<'a>(&self, input: &'a str) -> Option<(Field, &'a str)> {
        let text = self.span.of(input);
        bracketed(text)
            .or_else(|| {
                let (name, value) = text.split_once([':', '：'])?;
                let (name, value) = (name.trim(), value.trim());
                let is_rules = name.eq_ignore_ascii_case("Rules") && preset_named(value).is_some();
                let field = if is_rules { Field::Variant } else { Field::named(name)? };
                let fits = match field {
                    Field::Result => verdict(value).is_some(),
                    Field::Position | Field::Fen => start::is_position(value),
                    _ => true,
                };
                fits.then_some((field, value))
            })
            .filter(|_| self.token.is_none())
    }

    /// A short word is no typo in a sentence: "a bad move", "so be it".
    fn spare_short_words(&mut self, input: &str) {
        let is_wordy = |span: Span| span.of(input).chars().all(char::is_alphabetic);
        let first_word = self.atoms.iter().position(|&(atom, _)| atom == Atom::Word);
        for at in (0..self.atoms.len()).rev() {
            let (Atom::Typo, word) = self.atoms[at] else { continue };
            let is_in_sentence = match self.atoms[at + 1..] {
                _ if first_word.is_some_and(|first| first < at) => true,
                [(Atom::Word, next), ..] | [(Atom::Verb, next)] => is_wordy(next),
                _ => false,
            };
            if is_in_sentence && is_wordy(word) && !input[..word.start].ends_with('-') {
                self.atoms[at].0 = Atom::Word;
            }
        }
    }
}

pub(super) struct Lines<'a> {
    atoms: Atoms<'a>,
    unclosed: usize,
    /// Whether the game has tags. There a semicolon after a space is PGN's sign for a comment.
    has_tags: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: &'a str) -> Self {
        Self { atoms: Atoms::new(input), unclosed: 0, has_tags: false }
    }

    /// The tag or position with which the text goes on.
    fn tag(&mut self) -> Option<Token<'a>> {
        let rest = self.atoms.rest();
        if let Some(tag) = tag::parse(rest) {
            self.atoms.at += tag.length;
            Some(Token::Tag { name: tag.name, value: tag.value })
        } else if tag::opening(rest).is_some() {
            self.atoms.skip_line();
            Some(Token::Fault(RecordFault::BadTag))
        } else {
            let value = start::is_position(rest).then(|| self.atoms.skip_line())?;
            Some(Token::Tag { name: Field::Position.name(), value: value.of(self.atoms.input) })
        }
    }

    fn fill(&mut self, line: &mut Line<'a>) {
        let input = self.atoms.input;
        let (mut has_word, mut has_typo, mut has_point, mut has_move) =
            (false, false, false, false);
        while let Some((atom, span)) = self.atoms.next() {
            let opens_game = matches!(atom, Atom::Label { number: 1, resumed: false })
                && !span.of(input).ends_with(':');
            let is_tag = atom == Atom::Aside('[') && tag::opening(&input[span.start..]).is_some();
            if atom == Atom::LineBreak || !has_word && (is_tag || opens_game && has_move) {
                self.atoms.at = span.start;
                return;
            }
            if (has_word || has_typo) && !has_point && self.ends_heading(atom, span, has_word) {
                line.heading = Some(&input[line.span.start..span.start]);
                line.atoms.clear();
                (has_word, has_typo, has_move) = Default::default();
            }
            match atom {
                // In prose a bracket is a sign like any other, and need not be closed.
                Atom::Aside(_) if has_word => continue,
                Atom::Aside(opening) => match self.skip_aside(opening, span) {
                    Ok(true) => {}
                    Ok(false) => continue,
                    Err(cause) => {
                        self.atoms.at = span.start;
                        line.token = Some((Token::Fault(cause), self.atoms.skip_line()));
                        return;
                    }
                },
                Atom::Word => has_word = true,
                Atom::Typo => has_typo = true,
                Atom::Point(_) => has_point = true,
                _ => {}
            }
            line.atoms.push((atom, self.atoms.since(span.start)));
            let is_field = line.atoms.len() == 1 && bracketed(line.atoms[0].1.of(input)).is_some();
            let is_result = matches!(atom, Atom::Verdict(_));
            self.has_tags &= !is_result;
            if is_field || is_result && has_move && !has_word {
                return;
            }
            has_move |= matches!(atom, Atom::Point(_) | Atom::Number(_));
        }
    }

    /// A heading ends with a colon, or where move 1 begins.
    fn ends_heading(&self, atom: Atom, span: Span, has_word: bool) -> bool {
        let has_colon = || self.atoms.input[..span.start].trim_end().ends_with([':', '：']);
        match atom {
            Atom::Point(_) | Atom::Typo => has_colon(),
            Atom::Label { number, .. } | Atom::Number(number) => {
                (number == 1 && has_word || has_colon())
                    && matches!({ self.atoms }.next(), Some((Atom::Point(_) | Atom::Verb, _)))
            }
            _ => false,
        }
    }

    /// Goes past the aside that `opening` begins. It is `false` for a sign that only parts moves,
    /// as a spreadsheet's semicolons and a program's square brackets do.
    fn skip_aside(&mut self, opening: char, span: Span) -> Result<bool, RecordFault> {
        let glance = self.atoms.map(|(atom, _)| atom).take(16);
        let glance = glance
            .take_while(|atom| !matches!(atom, Atom::LineBreak | Atom::Aside('{' | '(' | '[')));
        let count = |wanted| glance.clone().filter(|&atom| atom == wanted).count();
        let is_list = || count(Atom::Word) <= count(Atom::Aside(';'));
        let is_spaced = self.atoms.input[..span.start].ends_with(char::is_whitespace);
        match opening {
            ';' if !(is_spaced && self.has_tags) && is_list() => return Ok(false),
            ';' => drop(self.atoms.skip_line()),
            '[' => {
                let start = self.atoms.at;
                let inside = self.atoms.skip_all(|c| !matches!(c, '[' | ']') && !is_line_break(c));
                let mut inside = Atoms::new(inside.of(self.atoms.input)).map(|(atom, _)| atom);
                let points = inside.clone().filter(|atom| matches!(atom, Atom::Point(_))).count();
                if points >= 2 && inside.all(|atom| atom != Atom::Word) {
                    self.atoms.at = start;
                    return Ok(false);
                }
                self.atoms.eat(|letter| letter == ']');
            }
            _ => {
                let rest = Atoms { at: span.start, ..self.atoms };
                let is_bounded = self.unclosed >= MOST_UNCLOSED;
                self.atoms = enclosed(rest, is_bounded).inspect_err(|_| self.unclosed += 1)?;
            }
        }
        Ok(true)
    }
}

/// Goes from a `{` or `(` past the bracket that closes it.
pub(super) fn enclosed(mut text: Atoms<'_>, on_one_line: bool) -> Result<Atoms<'_>, RecordFault> {
    let (mut depth, mut previous, mut is_comment) = (0, '(', false);
    loop {
        let letter = text.bump().ok_or(RecordFault::Unclosed)?;
        match letter {
            '\n' | '\r' if on_one_line || tag::opens_game(text.rest()) => {
                return Err(RecordFault::Unclosed);
            }
            '{' | '}' => is_comment = letter == '{',
            _ if is_comment => {}
            '(' if depth == MAX_DEPTH => return Err(RecordFault::TooDeep),
            '(' => depth += 1,
            ')' => depth -= 1,
            // A semicolon straight after a word is prose, as in "(good; best)".
            ';' if !previous.is_alphabetic() => drop(text.skip_line()),
            _ => {}
        }
        if depth == 0 && !is_comment {
            return Ok(text);
        }
        previous = letter;
    }
}

/// The name and value of a field whose quotes are missing, as in "[Time 5 min]".
fn bracketed(text: &str) -> Option<(Field, &str)> {
    let inside = text.strip_prefix('[')?.trim_end();
    let (name, value) = inside.strip_suffix(']').unwrap_or(inside).trim().split_once(' ')?;
    Some((Field::named(name)?, value.trim()))
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        // A `>` quotes the line in a mail.
        let start = self.atoms.skip_all(|c| matches!(c, ' ' | '>') || is_line_break(c)).end;
        let input = self.atoms.input;
        let mut opening = self.atoms.rest().chars().map(fold);
        let opening = (opening.next()?, opening.next());
        let follows_empty_line = ends_with_empty_line(&input[..start]);
        let token = self.tag().map(|token| (token, self.atoms.since(start)));
        let span = self.atoms.since(start);
        let mut line = Line { span, atoms: Vec::new(), heading: None, follows_empty_line, token };
        match opening {
            _ if line.token.is_some() => self.has_tags = true,
            (';', _) => line.atoms.push((Atom::Aside(';'), self.atoms.skip_line())),
            ('%' | '#', _) | ('/', Some('/')) => {
                line.atoms.push((Atom::Word, self.atoms.skip_line()))
            }
            _ => self.fill(&mut line),
        }
        let is_bullet = matches!(opening, ('-' | '*', Some(' '))) && line.heading.is_none();
        if is_bullet
            && line.atoms.iter().any(|(atom, _)| matches!(atom, Atom::Point(_) | Atom::Typo))
        {
            line.atoms.remove(0);
        }
        line.span.end = self.atoms.at;
        line.spare_short_words(input);
        Some(line)
    }
}
