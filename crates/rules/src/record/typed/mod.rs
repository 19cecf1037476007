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
use super::moves::locate;
use super::pgn::Token;
use crate::Side;

pub(super) fn read<'a>(input: &'a str, games: &mut Games<'a, '_>) {
    let (gap, turns) = Default::default();
    let mut list = List { input, games, gap, turns, names_movers: false };
    let mut lines = Lines::new(input).peekable();
    while let Some(line) = lines.next() {
        list.take(line, lines.peek());
    }
    list.close_gap(Next::End);
}

struct List<'a, 'g, 'v> {
    input: &'a str,
    games: &'g mut Games<'a, 'v>,
    gap: Gap<'a>,
    turns: Turns,
    /// Whether the latest line of moves named who moves.
    names_movers: bool,
}

impl<'a> List<'a, '_, '_> {
    fn take(&mut self, mut line: Line<'a>, following: Option<&Line<'a>>) {
        self.gap.paragraph += u32::from(line.follows_empty_line);
        if !line.atoms.is_empty() {
            self.take_text(&mut line, following);
        }
        let Some((token, span)) = line.token else { return };
        let is_tag = matches!(token, Token::Tag { .. } | Token::Fault(RecordFault::BadTag));
        let goes_on = !is_tag && self.games.is_open();
        self.close_gap(if goes_on { Next::Moves(None) } else { Next::Game { is_bare: false } });
        self.games.push(token, span);
    }

    fn take_text(&mut self, line: &mut Line<'a>, following: Option<&Line<'a>>) {
        let context = self.context(line, following);
        let follows_gap = self.gap.parts();
        let has_numbered_points = sense::settle(line, self.input, context, follows_gap);
        let (draft, is_mid_turn) = (&mut self.games.draft, self.turns.is_mid_turn());
        let is_occupied = |spot| {
            let position = (!is_mid_turn).then(|| draft.game()).flatten().map(|g| g.position());
            position
                .is_some_and(|p| locate(spot, p.board()).is_some_and(|at| !p.empty().contains(at)))
        };
        match sense::of(line, self.input, context, is_occupied) {
            Sense::Moves { remark } => {
                let next = self.what_follows_gap(line, context.next_number);
                self.close_gap(next);
                self.turns.has_numbered_points = has_numbered_points;
                self.names_movers =
                    line.heading.is_some() && context.names_movers || line.atoms[0].0 == Atom::Verb;
                let (moves, remark) = line.atoms.split_at(remark.unwrap_or(line.atoms.len()));
                for &(atom, span) in moves {
                    self.turns.push(atom, span, self.input, self.games);
                }
                if let Some(&(_, last)) = moves.last().filter(|_| !remark.is_empty()) {
                    let span = Span { start: last.end, end: line.span.end };
                    let text =
                        span.of(self.input).trim_start_matches(|c| " \t,:;-–—<←=>|".contains(c));
                    self.games.draft.push(Token::Comment(text), span);
                }
            }
            Sense::Field(field, value) if field.is_start() => {
                self.close_gap(Next::Game { is_bare: false });
                self.games.push(Token::Tag { name: field.name(), value }, line.span);
            }
            sense @ (Sense::Asides | Sense::Result { .. }) => {
                for &(atom, span) in &line.atoms {
                    if let Atom::Aside(opening) = atom {
                        self.gap.push(Sense::Asides, span, Some(opening));
                    }
                }
                if !matches!(sense, Sense::Asides) {
                    self.gap.push(sense, line.span, None);
                }
            }
            sense => self.gap.push(sense, line.span, None),
        }
    }

    fn close_gap(&mut self, next: Next) {
        self.gap.close(next, self.input, &mut self.turns, self.games);
    }

    fn context(&self, line: &Line<'_>, following: Option<&Line<'_>>) -> Context {
        let (draft, turns) = (&self.games.draft, self.games.draft.turn_count());
        let is_current = draft.verdict.is_none() && !self.gap.has_result;
        let is_open = is_current && turns > 0;
        let latest_number = draft.latest_number().filter(|_| is_current);
        // A chat shows by the time of a message, or by a name on each line from the first.
        let is_timed = |heading: &str| {
            heading.as_bytes().windows(3).any(|w| matches!(w, [b'0'..=b'9', b':', b'0'..=b'9']))
        };
        let is_chat = line.heading.is_some_and(is_timed)
            || !is_open && following.is_some_and(|next| next.heading.is_some());
        Context {
            move_number: is_open.then(|| draft.move_number(turns)),
            latest_number,
            takes_bare_turn: latest_number.is_none() || draft.mover(turns) == Side::Black,
            names_movers: is_chat || is_open && self.names_movers,
            has_numbered_points: is_current
                && (self.turns.has_numbered_points || draft.header.is_playok),
            next_number: following.and_then(Line::number),
        }
    }

    /// Whether a line of moves goes on with the game above, or begins one.
    fn what_follows_gap(&mut self, line: &Line<'_>, next_number: Option<u32>) -> Next {
        let atoms = sense::plain(line);
        let is_open = self.games.is_open();
        let opening = atoms.iter().position(|atom| !matches!(atom, Atom::Verb | Atom::Dash));
        let opening = &atoms[opening.unwrap_or(0)..];
        let is_numbered = next_number > Some(1)
            || atoms.iter().any(|atom| matches!(atom, Atom::Label { number: 2.., .. }));
        let is_joined = line.atoms.windows(2).next().is_some_and(|pair| {
            matches!(pair, [(Atom::Point(_), from), (Atom::Point(_), to)] if from.end == to.start)
        });
        match *opening {
            _ if self.turns.is_mid_turn() && is_open => Next::Moves(None),
            [
                Atom::Label { number: number @ ..=1, resumed: false } | Atom::Number(number @ ..=1),
                ..,
            ] if !is_open || self.games.restarts_at(number, self.gap.parts()) => {
                Next::Game { is_bare: false }
            }
            [Atom::Label { number, .. } | Atom::Number(number), ..] => Next::Moves(Some(number)),
            _ if !is_open => Next::Game { is_bare: true },
            [Atom::Point(_), Atom::Dash, ..] => Next::Moves(None),
            [Atom::Point(_) | Atom::Typo, ..]
                if !is_joined && !is_numbered && self.placements_begin_game(opening) =>
            {
                Next::Game { is_bare: true }
            }
            _ => Next::Moves(None),
        }
    }

    /// With no numbers, a new game shows by its tags, or by placements where none can be.
    fn placements_begin_game(&mut self, atoms: &[Atom]) -> bool {
        let draft = &mut self.games.draft;
        let has_slid = draft.moves.main_line.last().is_some_and(|turn| turn.from.is_some());
        let (is_over, is_past_placing) = draft.game().map_or((has_slid, has_slid), |game| {
            (game.outcome().is_some(), game.position().placements().is_empty())
        });
        // One placement may be a mistyped slide, so it takes both a gap and the game's end.
        let is_row =
            atoms.len() >= 4 && atoms[..4].iter().all(|atom| matches!(atom, Atom::Point(_)));
        let is_parted = self.gap.parts();
        self.gap.has_boundary()
            || is_over && (is_row || is_parted)
            || is_past_placing && is_row && is_parted
    }
}
