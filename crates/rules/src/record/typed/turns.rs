//! Turns the atoms of move text into PGN's tokens.

use super::atoms::{Atom, Atoms};
use super::lines::enclosed;
use crate::record::RecordFault;
use crate::record::error::Span;
use crate::record::games::Games;
use crate::record::letters::fold;
use crate::record::pgn::{Spot, Token, glyph};

/// Joins the points of a turn, which may stand on several lines.
#[derive(Default)]
pub(super) struct Turns {
    /// Whether a bare number is a point, as PlayOK writes them.
    pub(super) has_numbered_points: bool,
    /// The latest turn so far.
    turn: Option<Span>,
    /// Whether that turn is one point, to which a dash may add a destination.
    may_slide: bool,
    /// The dash or `x` that waits for its point.
    link: Option<Atom>,
}

impl Turns {
    pub(super) fn is_mid_turn(&self) -> bool {
        self.link.is_some()
    }

    pub(super) fn push<'a>(
        &mut self,
        atom: Atom,
        span: Span,
        input: &'a str,
        games: &mut Games<'a, '_>,
    ) {
        match (atom, &mut self.turn) {
            (Atom::Point(spot), _) => self.point(spot, span, games),
            (Atom::Number(n), _) if self.has_numbered_points => {
                self.point(Spot::Numbered(n), span, games)
            }
            (Atom::Dash, Some(turn)) if self.may_slide => {
                (self.link, turn.end) = (Some(atom), span.end)
            }
            (Atom::Take, Some(turn)) => (self.link, turn.end) = (Some(atom), span.end),
            // After a whole turn, a dash only parts it from the next.
            (Atom::Dash | Atom::LineBreak, _) => {}
            (Atom::Mark, _) => games.push(Token::Glyph(glyph(span.of(input))), span),
            (Atom::Aside(opening), _) => self.aside(opening, span, input, games),
            (Atom::Word | Atom::Typo | Atom::Take, _) => self.refuse(span, input, games),
            (Atom::Verb, _) => self.end(games),
            (Atom::Verdict(verdict), _) => {
                self.end(games);
                games.push(Token::Result(verdict), span);
            }
            _ if self.link.is_some() => self.refuse(span, input, games),
            (Atom::Number(number), _) => games.push(Token::Number { number, resumed: false }, span),
            (Atom::Label { number, resumed }, _) => {
                games.push(Token::Number { number, resumed }, span)
            }
        }
    }

    /// Ends the latest turn, which is at fault if it waits for a point.
    pub(super) fn end(&mut self, games: &mut Games<'_, '_>) {
        if let (Some(_), Some(turn)) = (self.link.take(), self.turn.take()) {
            games.push(Token::Fault(RecordFault::Unreadable), turn);
        }
        self.may_slide = false;
    }

    /// Names the word around `span` as no move, with the turn that it is a part of.
    pub(super) fn refuse(&mut self, span: Span, input: &str, games: &mut Games<'_, '_>) {
        // Only a game's first fault is told, and widening every word of a long one would be slow.
        let is_told = !games.draft.is_faulty() && !games.draft.moves.is_in_side_line();
        let mut word = if is_told { Atoms::new(input).whole_word(span) } else { span };
        let is_linked = self.link.take().is_some();
        if let Some(turn) = self.turn.filter(|turn| is_linked || turn.end > word.start) {
            word.start = word.start.min(turn.start);
        }
        self.may_slide = false;
        games.push(Token::Fault(RecordFault::Unreadable), word);
    }

    fn point(&mut self, spot: Spot, span: Span, games: &mut Games<'_, '_>) {
        let is_joined = self.may_slide && self.turn.is_some_and(|turn| turn.end == span.start);
        let token = match self.link.take() {
            Some(Atom::Take) => Token::Take(spot),
            Some(_) => Token::To(spot),
            None if is_joined => Token::To(spot),
            None => Token::Point(spot),
        };
        self.may_slide = matches!(token, Token::Point(_));
        let earlier = self.turn.filter(|_| !self.may_slide);
        self.turn = Some(Span { start: earlier.unwrap_or(span).start, end: span.end });
        games.push(token, span);
    }

    /// An aside that is no side line is a comment.
    fn aside<'a>(&self, opening: char, span: Span, input: &'a str, games: &mut Games<'a, '_>) {
        if opening != '(' || !self.is_side_line(span, input) {
            let inside = span.of(input).strip_prefix(|_| true).unwrap_or_default();
            let inside = inside
                .strip_suffix(|c| opening != ';' && "})]".contains(fold(c)))
                .unwrap_or(inside);
            if !inside.trim_matches([';', ' ']).is_empty() || opening == '{' {
                games.push(Token::Comment(inside), span);
            }
            return;
        }
        let mut inner = Self { has_numbered_points: self.has_numbered_points, ..Self::default() };
        for (atom, span) in flatten(span, input) {
            let bracket = match atom {
                Atom::Aside('(') => Token::Open,
                Atom::Word => Token::Close,
                _ => {
                    inner.push(atom, span, input, games);
                    continue;
                }
            };
            inner.end(games);
            games.push(bracket, span);
        }
    }

    /// Whether brackets hold moves and no words, and pair up.
    fn is_side_line(&self, whole: Span, input: &str) -> bool {
        let (mut depth, mut has_move) = (0, false);
        let is_wordless = flatten(whole, input).all(|(atom, span)| {
            match atom {
                Atom::Aside('(') => depth += 1,
                Atom::Word if span.of(input).chars().map(fold).eq([')']) => depth -= 1,
                Atom::Word => return false,
                Atom::Point(_) => has_move = true,
                Atom::Number(_) => has_move |= self.has_numbered_points,
                _ => {}
            }
            depth > 0 || span.end == whole.end
        });
        is_wordless && has_move && depth == 0
    }
}

/// The atoms of a side line and of those nested in it. Each comment is one atom.
fn flatten(span: Span, input: &str) -> impl Iterator<Item = (Atom, Span)> {
    let mut atoms = Atoms { input: &input[..span.end], at: span.start };
    std::iter::from_fn(move || {
        let (atom, span) = atoms.next()?;
        match atom {
            Atom::Aside('{') => {
                atoms.at = span.start;
                enclosed(&mut atoms, false).ok()?;
            }
            Atom::Aside(';') => drop(atoms.skip_line()),
            Atom::Aside('[') => return Some((Atom::Word, span)),
            _ => {}
        }
        Some((atom, atoms.since(span.start)))
    })
}
