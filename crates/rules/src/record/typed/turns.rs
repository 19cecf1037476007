//! Turns the atoms of move text into PGN's tokens.

use super::atoms::{Atom, Atoms};
use super::lines::enclosed;
use crate::record::RecordFault;
use crate::record::error::Span;
use crate::record::games::Games;
use crate::record::letters::fold;
use crate::record::pgn::{Spot, Token, glyph};

/// Joins the points of each turn, which may stand on several lines.
pub(super) struct Turns<'a, 'g, 'v> {
    pub(super) input: &'a str,
    pub(super) games: &'g mut Games<'a, 'v>,
    /// Whether a bare number is a point, as PlayOK writes them.
    pub(super) has_numbered_points: bool,
    pub(super) turn: Pending,
}

/// The latest turn, which may yet go on.
#[derive(Clone, Copy, Default)]
pub(super) struct Pending {
    span: Option<Span>,
    /// Whether it is one point so far, to which a dash may add a destination.
    may_slide: bool,
    /// The dash or `x` that waits for its point.
    pub(super) link: Option<Atom>,
}

impl Turns<'_, '_, '_> {
    pub(super) fn push(&mut self, atom: Atom, span: Span) {
        let turn = self.turn;
        match (atom, turn.span) {
            (Atom::Point(spot), _) => self.point(spot, span),
            (Atom::Number(n), _) if self.has_numbered_points => self.point(Spot::Numbered(n), span),
            // After a whole turn, a dash only parts it from the next.
            (Atom::Dash, _) if !turn.may_slide => {}
            (Atom::Dash | Atom::Take, Some(so_far)) => {
                (self.turn.link, self.turn.span) =
                    (Some(atom), Some(Span { end: span.end, ..so_far }));
            }
            (Atom::Dash | Atom::LineBreak, _) => {}
            (Atom::Mark, _) => self.games.push(Token::Glyph(glyph(span.of(self.input))), span),
            (Atom::Aside('('), _) if self.is_side_line(span) => self.side_line(span),
            (Atom::Aside(opening), _) => self.comment(opening, span),
            (Atom::Verb, _) => self.end_turn(),
            (Atom::Verdict(verdict), _) => {
                self.end_turn();
                self.games.push(Token::Result(verdict), span);
            }
            _ if turn.link.is_some() => self.refuse(span),
            (Atom::Number(number), _) => {
                self.games.push(Token::Number { number, resumed: false }, span)
            }
            (Atom::Label { number, resumed }, _) => {
                self.games.push(Token::Number { number, resumed }, span)
            }
            (Atom::Word | Atom::Typo | Atom::Take, _) => self.refuse(span),
        }
    }

    /// Makes prose a comment on the latest turn, without the arrow or dash that sets it off.
    pub(super) fn remark(&mut self, span: Span) {
        let text = span.of(self.input).trim_start_matches(|c| " \t,:;-–—<←=>|".contains(c));
        self.games.draft.push(Token::Comment(text), span);
    }

    /// Names the word around `span` as no move, with the turn that it is a part of.
    pub(super) fn refuse(&mut self, span: Span) {
        // Only a game's first fault is told, and widening every word of a long one would be slow.
        let is_told = !self.games.draft.is_faulty() && !self.games.draft.moves.is_in_side_line();
        let mut word = if is_told { Atoms::new(self.input).whole_word(span) } else { span };
        let Pending { span: turn, link, .. } = std::mem::take(&mut self.turn);
        if let Some(turn) = turn.filter(|turn| link.is_some() || turn.end > word.start) {
            word.start = word.start.min(turn.start);
        }
        self.games.push(Token::Fault(RecordFault::Unreadable), word);
    }

    /// Ends the game, unless its moves have yet to begin.
    pub(super) fn end_game(&mut self) {
        self.end_turn();
        (self.turn, self.has_numbered_points) = Default::default();
        if self.games.is_open() || self.games.draft.verdict.is_some() {
            self.games.end_game();
        }
    }

    /// Ends the latest turn, which is at fault if it waits for a point.
    fn end_turn(&mut self) {
        self.turn.may_slide = false;
        if let (Some(_), Some(turn)) = (self.turn.link.take(), self.turn.span) {
            self.games.push(Token::Fault(RecordFault::Unreadable), turn);
        }
    }

    fn point(&mut self, spot: Spot, span: Span) {
        let Pending { span: so_far, may_slide, link } = self.turn;
        let token = match link {
            Some(Atom::Take) => Token::Take(spot),
            Some(_) => Token::To(spot),
            None if may_slide && so_far.is_some_and(|turn| turn.end == span.start) => {
                Token::To(spot)
            }
            None => Token::Point(spot),
        };
        let may_slide = matches!(token, Token::Point(_));
        let start = so_far.filter(|_| !may_slide).unwrap_or(span).start;
        self.turn = Pending { span: Some(Span { start, ..span }), may_slide, link: None };
        self.games.push(token, span);
    }

    fn comment(&mut self, opening: char, span: Span) {
        let text = span.of(self.input).strip_prefix(|_| true).unwrap_or_default();
        let text = text.strip_suffix(|c| opening != ';' && "})]".contains(fold(c))).unwrap_or(text);
        // A spreadsheet writes an empty row as a row of semicolons.
        if opening != ';' || !text.trim_matches([';', ' ']).is_empty() {
            self.games.push(Token::Comment(text), span);
        }
    }

    fn side_line(&mut self, span: Span) {
        let outer = std::mem::take(&mut self.turn);
        for (atom, span) in flatten(span, self.input) {
            if matches!(atom, Atom::Aside('(') | Atom::Word) {
                self.end_turn();
                self.games.push(if atom == Atom::Word { Token::Close } else { Token::Open }, span);
            } else {
                self.push(atom, span);
            }
        }
        self.turn = outer;
    }

    /// Whether round brackets hold moves and no words, and pair up. Otherwise they hold a comment.
    fn is_side_line(&self, whole: Span) -> bool {
        let (mut depth, mut has_move) = (0, false);
        let is_wordless = flatten(whole, self.input).all(|(atom, span)| {
            match atom {
                Atom::Aside('(') => depth += 1,
                Atom::Word if span.of(self.input).chars().map(fold).eq([')']) => depth -= 1,
                Atom::Word | Atom::Aside('[') => return false,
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
            Atom::Aside('{') => atoms = enclosed(Atoms { at: span.start, ..atoms }, false).ok()?,
            Atom::Aside(';') => drop(atoms.skip_line()),
            // Here "20)" is a numbered point and the end of the side line.
            Atom::Label { number, .. } if span.of(input).ends_with(')') => {
                atoms.at -= 1;
                return Some((Atom::Number(number), atoms.since(span.start)));
            }
            _ => {}
        }
        Some((atom, atoms.since(span.start)))
    })
}
