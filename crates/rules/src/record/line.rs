//! Tells a line of moves from a title or a remark.
//!
//! A doubtful line counts as moves: it is then refused by name, instead of being dropped.

use arrayvec::ArrayVec;

use super::header::{self, Field};
use super::lexer::{self, Atom, Lexer, Verdict};
use super::start;

/// How many atoms of a line decide. The bound keeps reading linear.
pub(super) const LOOKAHEAD: usize = 16;

/// How many atoms of a title may share a line with the moves.
const LONGEST_TITLE: usize = 40;

/// A line that names more points than this is never passed over as a title.
pub(super) const MOST_POINTS_IN_PROSE: usize = 3;

/// The first atoms of a line, up to any comment.
pub(super) struct Glance {
    atoms: ArrayVec<Atom, LOOKAHEAD>,
}

impl Glance {
    pub(super) fn at(lexer: Lexer<'_>) -> Self {
        let atoms = lexer.map(|(atom, _)| atom).take(LOOKAHEAD);
        let atoms =
            atoms.take_while(|&a| !matches!(a, Atom::LineBreak | Atom::Open('{' | '(' | '[')));
        Self { atoms: atoms.filter(|&atom| atom != Atom::Open(';')).collect() }
    }

    fn count(&self, wanted: impl Fn(&Atom) -> bool) -> usize {
        self.atoms.iter().filter(|atom| wanted(atom)).count()
    }

    pub(super) fn points(&self) -> usize {
        self.count(is_point)
    }

    fn words(&self) -> usize {
        self.count(|atom| matches!(atom, Atom::Word { .. }))
    }

    /// Whether it holds nothing that moves could not.
    pub(super) fn is_clean(&self) -> bool {
        self.words() == 0
    }

    /// Whether it holds moves with lettered points, sound or mistyped.
    pub(super) fn has_moves(&self, mid_game: bool) -> bool {
        let is_move = |atom: &Atom| matches!(atom, Atom::Point(..) | Atom::Word { garbled: true });
        let (moves, prose) =
            (self.count(is_move), self.count(|&a| a == Atom::Word { garbled: false }));
        match &self.atoms[..] {
            [Atom::Label { number, .. } | Atom::Number(number), second, ..]
                if moves > 0 && (mid_game || *number == 1 && is_move(second)) =>
            {
                true
            }
            [Atom::Label { .. }, Atom::Word { .. }, ..] if mid_game => {
                prose <= 2 && self.atoms.len() <= 3
            }
            [first, ..] if mid_game && is_move(first) => true,
            _ => moves > prose || self.points() > MOST_POINTS_IN_PROSE,
        }
    }

    /// The number of a line that could be a title: "2. Partie", "5. Juli 2026" or "5.7.2026".
    pub(super) fn title_number(&self) -> Option<u32> {
        let is_prose = self.points() <= 1 && !self.atoms.contains(&Atom::Word { garbled: true });
        match self.atoms[..] {
            [Atom::Label { number, .. } | Atom::Number(number), Atom::Word { .. }, ..]
            | [Atom::Label { number, .. }, Atom::Label { .. }, Atom::Number(25..), ..] => {
                is_prose.then_some(number)
            }
            _ => None,
        }
    }

    pub(super) fn lone_number(&self) -> Option<u32> {
        match self.atoms[..] {
            [Atom::Label { number, .. } | Atom::Number(number @ ..1000)] => Some(number),
            _ => None,
        }
    }

    /// The result that it opens with, after any move number.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        match self.atoms[..] {
            [Atom::Verdict(verdict), ..]
            | [Atom::Label { .. } | Atom::Number(_), Atom::Verdict(verdict), ..] => Some(verdict),
            _ => None,
        }
    }

    /// Whether it opens a game in PlayOK's numbered points, and is no date.
    pub(super) fn opens_with_numbers(&self) -> bool {
        let points = self.count(|atom| matches!(atom, Atom::Number(1..=24)));
        match self.atoms[..] {
            _ if self.points() > 0 => false,
            [Atom::Label { number: 1, .. }, Atom::Number(1..=24), ..] => {
                self.is_clean() || points > 2
            }
            _ => {
                self.is_clean()
                    && points >= 4
                    && matches!(self.atoms[..2], [Atom::Number(_), Atom::Number(_)])
            }
        }
    }

    /// Whether it holds PlayOK's numbered points, in a game known to use them.
    pub(super) fn has_numbers(&self) -> bool {
        let numbers = self.count(|atom| matches!(atom, Atom::Number(_) | Atom::Label { .. }));
        !matches!(self.atoms.first(), Some(Atom::Verb | Atom::Number(100..)))
            && numbers > self.words()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.atoms.is_empty()
    }

    pub(super) fn is_verdict(&self) -> bool {
        matches!(self.atoms[..], [Atom::Verdict(_), ..]) && self.is_clean()
    }

    pub(super) fn opens_with_word(&self) -> bool {
        matches!(self.atoms[..], [Atom::Word { .. }, ..])
    }

    pub(super) fn opens_with_placements(&self) -> bool {
        matches!(
            self.atoms[..],
            [Atom::Point(..), Atom::Point(..), Atom::Point(..), Atom::Point(..), ..]
        )
    }

    /// Whether it is a scrap of move text: a move number, half a move, a mark or a result.
    pub(super) fn is_scrap(&self) -> bool {
        match self.atoms[..] {
            _ if self.verdict().is_some() => true,
            [Atom::Number(number)] => number < 1000,
            [_] | [] => self.is_clean(),
            _ => false,
        }
    }
}

/// Where the moves begin, if a title shares their line: "Sunday: d6 f4" or "Sunday 1. d6 f4".
pub(super) fn after_title(mut lexer: Lexer<'_>) -> Option<usize> {
    let mut is_titled = false;
    for _ in 0..LONGEST_TITLE {
        let before = lexer;
        match lexer.next()? {
            (Atom::Label { number: 1, .. } | Atom::Number(1), span) if is_titled => {
                let is_move = matches!(lexer.next()?.0, Atom::Point(..) | Atom::Verb);
                return is_move.then_some(span.start);
            }
            (Atom::Point(..), span) => {
                let passed = &lexer.input[..span.start];
                let has_colon = passed.trim_end().ends_with([':', '：']);
                let glance = Glance::at(before);
                return (is_titled && has_colon && glance.points() >= 2 && glance.is_clean())
                    .then_some(span.start);
            }
            (Atom::Word { garbled: false }, _) => is_titled = true,
            (Atom::Open(_), _) if is_titled => {}
            (Atom::LineBreak | Atom::Open(_) | Atom::Word { .. }, _) => return None,
            _ => {}
        }
    }
    None
}

/// Whether a line's first turn is a placement: `d6` or `Place to d6`, but not `d6-d5` or `d6d5`.
pub(super) fn opens_with_placement(lexer: Lexer<'_>) -> bool {
    let mut atoms = lexer.take(LOOKAHEAD).peekable();
    while atoms.next_if(|&(atom, _)| atom == Atom::Verb).is_some() {
        atoms.next_if(|&(atom, _)| atom == Atom::Dash);
    }
    let Some((Atom::Point(..), point)) = atoms.next() else { return false };
    match atoms.next() {
        Some((Atom::Dash, _)) => false,
        Some((Atom::Point(..), next)) => next.start > point.end,
        _ => true,
    }
}

/// Whether the words after a result say how it came: "by resignation" or "on time".
pub(super) fn tells_how(lexer: Lexer<'_>) -> bool {
    const WORDS: [&str; 7] =
        ["by", "time", "after", "agreed", "agreement", "resignation", "forfeit"];
    let word = lexer.take(LOOKAHEAD).find(|(atom, _)| matches!(atom, Atom::Word { .. }));
    word.is_some_and(|(_, span)| WORDS.iter().any(|w| w.eq_ignore_ascii_case(span.of(lexer.input))))
}

/// How many points a whole line names.
pub(super) fn points_in(line: &str) -> usize {
    Lexer::new(line).filter(|(atom, _)| is_point(atom)).count()
}

fn is_point(atom: &Atom) -> bool {
    matches!(atom, Atom::Point('a'..='g', 1..=7))
}

/// The tag that a line such as "White: Ann" stands for.
pub(super) fn typed_field(line: &str) -> Option<(&'static str, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    let (name, value) = (name.trim(), value.trim());
    let is_rules = name.eq_ignore_ascii_case("Rules") && header::preset_named(value).is_some();
    let field = if is_rules { Field::Variant } else { Field::named(name)? };
    let fits = match field {
        Field::Result => lexer::verdict(value).is_some(),
        Field::Position | Field::Fen => start::is_position(value),
        _ => true,
    };
    fits.then_some((field.name(), value))
}

/// Goes to the end of the line, and gives the field that it held.
pub(super) fn skip_typed_field<'a>(lexer: &mut Lexer<'a>) -> Option<(&'static str, &'a str)> {
    typed_field(lexer.skip_line().of(lexer.input))
}

/// Goes from just after a `[` to its end, and gives the field of a text such as "[Time 5 min]".
pub(super) fn skip_bracketed_field<'a>(lexer: &mut Lexer<'a>) -> Option<(&'a str, &'a str)> {
    let inside = lexer.skip_all(|c| !matches!(c, ']' | '\n' | '\r')).of(lexer.input);
    inside.trim().split_once(' ').filter(|(name, _)| Field::named(name).is_some())
}
