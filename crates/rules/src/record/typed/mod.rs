//! The front end for all that is not strict PGN: typed lists, pastes, and other sites' forms.
//!
//! It cuts the text into [`lines`] of [`atoms`] and finds each line's [`sense`]. Lines of moves
//! become PGN's tokens in [`turns`], and the lines between them wait in a [`gap`].

mod atoms;
mod gap;
mod lines;
mod sense;
mod turns;

use self::atoms::Atom;
pub(super) use self::atoms::verdict;
use self::gap::{Gap, Next};
use self::lines::{Line, Lines};
use self::sense::{Context, Sense};
use self::turns::Turns;
use super::RecordFault;
use super::error::Span;
use super::games::Games;
use super::header::Field;
use super::pgn::Token;
use crate::Side;

pub(super) fn read<'a>(input: &'a str, games: &mut Games<'a, '_>) {
    let turns = Turns { input, games, has_numbered_points: false, turn: Default::default() };
    let mut list = List { turns, gap: Gap::default(), names_movers: false };
    let mut lines = Lines::new(input).peekable();
    while let Some(mut line) = lines.next() {
        if line.follows_empty_line {
            list.gap.push_empty_line();
        }
        list.take_text(&mut line, lines.peek());
        if let Some((token, span)) = line.token {
            list.take_token(token, span);
        }
    }
    list.close_gap(Next::End);
}

struct List<'a, 'g, 'v> {
    turns: Turns<'a, 'g, 'v>,
    gap: Gap<'a>,
    /// Whether the latest line of moves named who moves.
    names_movers: bool,
}

impl<'a> List<'a, '_, '_> {
    fn take_token(&mut self, token: Token<'a>, span: Span) {
        let is_tag = matches!(token, Token::Tag { .. } | Token::Fault(RecordFault::BadTag));
        self.close_gap(if is_tag { Next::Game } else { Next::Moves(None) });
        self.turns.games.push(token, span);
    }

    fn take_text(&mut self, line: &mut Line<'a>, following: Option<&Line<'a>>) {
        let context = self.context(line, following);
        let has_numbered_points = sense::settle(line, &context);
        let sense = sense::of(line, &context, &mut self.turns.games.draft);
        match sense {
            Some(Sense::Moves(length)) => {
                let next = self.what_follows_gap(line, context.next_number);
                self.close_gap(next);
                self.turns.has_numbered_points |= has_numbered_points;
                self.names_movers =
                    line.heading.is_some() && context.names_movers || line.atoms[0].0 == Atom::Verb;
                line.atoms[..length].iter().for_each(|&(atom, span)| self.turns.push(atom, span));
                if length < line.atoms.len() {
                    self.turns.remark(Span { start: line.atoms[length - 1].1.end, ..line.span });
                }
            }
            Some(Sense::Field(field, value)) if field.is_start() => {
                self.take_token(Token::Tag { name: field.name(), value }, line.span);
            }
            None | Some(Sense::Result(..)) => {
                for &(atom, span) in &line.atoms {
                    if let Atom::Aside(opening) = atom {
                        self.gap.push(Sense::Aside(opening), span);
                    }
                }
                sense.into_iter().for_each(|sense| self.gap.push(sense, line.span));
            }
            Some(sense) => self.gap.push(sense, line.span),
        }
    }

    fn close_gap(&mut self, next: Next) {
        std::mem::take(&mut self.gap).close(next, &mut self.turns);
    }

    fn context(&self, line: &Line<'_>, following: Option<&Line<'_>>) -> Context<'a> {
        let draft = &self.turns.games.draft;
        let turns = draft.turn_count();
        let is_current = draft.verdict.is_none() && !self.gap.has_result;
        let is_open = is_current && turns > 0;
        let latest_number = draft.latest_number().filter(|_| is_current);
        // A chat shows by the time of a message, or by a name on each line from the first.
        let is_time = |three: &[u8]| matches!(three, [b'0'..=b'9', b':', b'0'..=b'9']);
        let names_mover = |next: &Line<'_>| match next.field(self.turns.input) {
            Some((field, _)) => field == Field::Black && next.plain().iter().any(Atom::is_point),
            None => next.heading.is_some(),
        };
        let is_chat = line.heading.is_some_and(|text| text.as_bytes().windows(3).any(is_time))
            || !is_open && following.is_some_and(names_mover);
        let has_numbered_points = self.turns.has_numbered_points || draft.header.is_playok;
        Context {
            input: self.turns.input,
            move_number: is_open.then(|| draft.move_number(turns)),
            latest_number,
            needs_number: latest_number.is_some() && draft.mover(turns) == Side::White,
            names_movers: is_chat || is_open && self.names_movers,
            has_numbered_points: draft.verdict.is_none() && has_numbered_points,
            follows_gap: self.gap.is_wide,
            next_number: following.and_then(Line::number),
        }
    }

    /// Whether a line of moves goes on with the game above, or begins one.
    fn what_follows_gap(&mut self, line: &Line<'_>, next_number: Option<u32>) -> Next {
        let (atoms, games) = (line.plain(), &self.turns.games);
        let opening = atoms.iter().position(|atom| !matches!(atom, Atom::Verb | Atom::Dash));
        let opening = &atoms[opening.unwrap_or(0)..];
        let is_numbered = next_number > Some(1) || atoms.iter().any(|a| a.number() > Some(1));
        let is_joined =
            matches!(line.atoms[..], [(_, from), (Atom::Point(_), to), ..] if from.end == to.start);
        match (opening, opening[0].number()) {
            _ if self.turns.turn.link.is_some() && games.is_open() => Next::Moves(None),
            ([Atom::Label { resumed: true, .. }, ..], number) => Next::Moves(number),
            (_, Some(n @ ..=1)) if !games.is_open() || games.restarts_at(n, self.gap.is_wide) => {
                Next::Game
            }
            (_, number @ Some(_)) => Next::Moves(number),
            _ if !games.is_open() => Next::BareGame,
            ([Atom::Take, ..] | [_, Atom::Dash, ..], _) => Next::Moves(None),
            _ if !is_joined && !is_numbered && self.placements_begin_game(opening) => {
                Next::BareGame
            }
            _ => Next::Moves(None),
        }
    }

    /// With no numbers, a new game shows by its tags, or by placements where none can be.
    fn placements_begin_game(&mut self, atoms: &[Atom]) -> bool {
        let (draft, gap) = (&mut self.turns.games.draft, &self.gap);
        let has_slid = draft.moves.main_line.last().is_some_and(|turn| turn.from.is_some());
        let (is_over, is_past_placing) = draft.game().map_or((has_slid, has_slid), |game| {
            (game.outcome().is_some(), game.position().placements().is_empty())
        });
        // One placement may be a mistyped slide, so it takes both a gap and the game's end.
        let is_row = atoms.iter().take_while(|atom| atom.is_point()).count() >= 4;
        gap.has_result
            || gap.has_field
            || is_over && (is_row || gap.is_wide)
            || is_past_placing && is_row && gap.is_wide
    }
}
