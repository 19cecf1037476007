//! Looks past titles, remarks and typed fields, to see whether the game goes on.

use crate::record::header::Field;
use crate::record::lexer::{Atom, Lexer, Verdict, is_line_break};
use crate::record::line::{self, Glance, LOOKAHEAD};
use crate::record::{start, tag};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// A tag, a position or move 1.
    Game,
    /// A later move number, or a turn that no game opens with.
    LaterMove,
    /// Placements with no number, which could belong to either game.
    Placements,
    /// A result on a line of its own.
    Result,
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) struct Ahead {
    pub(super) next: Next,
    /// Where that stands.
    pub(super) at: usize,
    /// Where the last empty line before it ends.
    empty_line: Option<usize>,
}

impl Ahead {
    /// Whether no empty line lies between `from` and what is next.
    pub(super) fn adjoins(&self, from: usize) -> bool {
        self.empty_line.is_none_or(|at| at <= from)
    }

    pub(super) fn scan(mut lexer: Lexer<'_>, numbered_points: bool) -> Self {
        // A move number may have a line to itself.
        let mut numbered = None;
        let mut empty_line = None;
        let next = loop {
            lexer.skip_all(|letter| matches!(letter, ' ' | '>' | ']'));
            if start::is_position(lexer.rest()) || tag::opening(lexer.rest()).is_some() {
                break Next::Game;
            }
            let passed = match lexer.peek() {
                None => break Next::Nothing,
                Some(letter) if is_line_break(letter) => {
                    lexer.next();
                    lexer.skip_all(|letter| matches!(letter, ' ' | '>'));
                    if lexer.peek().is_some_and(is_line_break) {
                        empty_line = Some(lexer.at);
                    }
                    continue;
                }
                Some(opening @ ('{' | '(')) => {
                    let Some((_, open)) = lexer.next() else { break Next::Nothing };
                    let skip =
                        if opening == '{' { Lexer::skip_comment } else { Lexer::skip_side_line };
                    // The reader refuses an unclosed one when it gets there.
                    if skip(&mut lexer, open).is_err() {
                        break Next::Nothing;
                    }
                    continue;
                }
                Some('[') => {
                    lexer.next();
                    line::skip_bracketed_field(&mut lexer)
                }
                Some(';' | '%' | '#' | '/') => {
                    lexer.skip_line();
                    continue;
                }
                _ => {
                    lexer.at = line::after_title(lexer).unwrap_or(lexer.at);
                    let glance = Glance::at(lexer);
                    if let Some(number) = glance.lone_number().filter(|_| !numbered_points) {
                        numbered = Some(if number == 1 { Next::Game } else { Next::LaterMove });
                    } else if let Some(next) = sort_line(lexer, &glance, numbered_points) {
                        break numbered.filter(|_| next == Next::Placements).unwrap_or(next);
                    }
                    line::skip_typed_field(&mut lexer)
                }
            };
            if passed.and_then(|(name, _)| Field::named(name)).is_some_and(Field::is_start) {
                break Next::Game;
            }
        };
        Self { next, at: lexer.at, empty_line }
    }
}

/// `None` for prose.
fn sort_line(mut lexer: Lexer<'_>, glance: &Glance, numbered_points: bool) -> Option<Next> {
    if glance.title_number().is_some() {
        return None;
    }
    if glance.has_moves(true) {
        lexer.skip_all(|letter| matches!(letter, '-' | '*' | ' '));
        let unnumbered =
            if line::opens_with_placement(lexer) { Next::Placements } else { Next::LaterMove };
        return Some(by_number(lexer, false).unwrap_or(unnumbered));
    }
    if glance.opens_with_numbers() || numbered_points && glance.is_clean() && glance.has_numbers() {
        return Some(by_number(lexer, true).unwrap_or(Next::Placements));
    }
    (glance.verdict().is_some() && glance.is_clean()).then_some(Next::Result)
}

/// What the first move number says, if one is near.
fn by_number(lexer: Lexer<'_>, numbered_points: bool) -> Option<Next> {
    let mut atoms = lexer.map(|(atom, _)| atom).take(LOOKAHEAD).peekable();
    let mut has_moved = false;
    loop {
        let is_first = match atoms.next()? {
            Atom::Label { number, resumed } => number == 1 && !resumed,
            Atom::Number(number) if !numbered_points => number == 1,
            Atom::Point(..) | Atom::Number(_) => {
                has_moved = true;
                continue;
            }
            Atom::Word { .. } | Atom::Open('{' | '(' | '[') => return None,
            Atom::Verdict(verdict) if verdict != Verdict::Unfinished => return None,
            _ => continue,
        };
        if !has_moved {
            return Some(if is_first { Next::Game } else { Next::LaterMove });
        }
        // After unnumbered moves it may open a further game, or its title.
        let is_title = matches!(atoms.peek(), Some(Atom::Word { .. } | Atom::Label { .. }));
        return (!is_first && !is_title).then_some(Next::LaterMove);
    }
}
