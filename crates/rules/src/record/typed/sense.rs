//! Says what a line is. A line of words is a remark, and a line that is nearly moves counts as
//! moves, so that it is refused by name instead of being dropped.

use super::atoms::Atom;
use super::lines::Line;
use crate::record::draft::Draft;
use crate::record::error::Span;
use crate::record::header::Field;
use crate::record::pgn::{Spot, Verdict};

/// After one of these, a point is the subject of a sentence: "e4 was better".
const LINKING_WORDS: &str = "was were is would war ist wäre era fue es était est serait volt";

/// After a result, one of these says how it came: "White wins on time".
const HOW_WORDS: &str = "by time after agreed agreement resignation forfeit";

#[derive(Clone, Copy)]
pub(super) enum Sense<'a> {
    /// This many atoms are move text, and any others are a remark on it.
    Moves(usize),
    /// A comment or side line, with its opening bracket.
    Aside(char),
    /// A title or a remark.
    Prose {
        names_point: bool,
    },
    /// A mistyped move if it stands where a move could, and otherwise prose: `al`, "2. Partie".
    Doubtful(Doubt),
    /// A line such as "White: Ann".
    Field(Field, &'a str),
    Result(Verdict, Wording),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wording {
    Bare,
    /// "White wins on time".
    WithReason,
    /// "White wins the rematch", which may be a title.
    Sentence,
}

#[derive(Clone, Copy)]
pub(super) struct Doubt {
    pub(super) word: Span,
    pub(super) number: Option<u32>,
    pub(super) names_point: bool,
    /// Whether the line has no real word.
    pub(super) is_typo: bool,
}

/// What a line's sense depends on in the text around it.
pub(super) struct Context<'a> {
    pub(super) input: &'a str,
    /// The number of the next move, if a game is under way.
    pub(super) move_number: Option<u32>,
    /// The latest move number that the game has written.
    pub(super) latest_number: Option<u32>,
    /// Whether the game's next turn would have a number.
    pub(super) needs_number: bool,
    /// Whether each of the game's lines names who moves, as in a chat.
    pub(super) names_movers: bool,
    pub(super) has_numbered_points: bool,
    pub(super) follows_gap: bool,
    /// The number with which the next line opens.
    pub(super) next_number: Option<u32>,
}

/// Settles what a line's bare numbers are, and says whether they are PlayOK's points.
pub(super) fn settle(line: &mut Line<'_>, context: &Context<'_>) -> bool {
    let atoms = line.plain();
    let numbers = atoms.iter().filter(|atom| matches!(atom, Atom::Number(1..=24))).count();
    let is_wordless = words_in(&atoms) == 0;
    let are_points = match atoms[..] {
        _ if turns_in(&atoms) > 0 => false,
        [Atom::Label { .. }, Atom::Number(_), ..] if context.has_numbered_points => true,
        [first, ..] if context.has_numbered_points => {
            first != Atom::Word && (is_wordless || numbers > words_in(&atoms))
        }
        [Atom::Label { number: 1, .. }, Atom::Number(1..=24), ..] => is_wordless || numbers > 2,
        [Atom::Number(_), Atom::Number(_), ..] => is_wordless && numbers >= 4,
        _ => false,
    };
    let is_numbered = match atoms[..] {
        _ if context.latest_number.is_some() => true,
        // A date, a time or a page number.
        [_, _, ..] if turns_in(&atoms) == 0 && !atoms.contains(&Atom::Typo) => true,
        [Atom::Label { .. }, ..] | [Atom::Number(_), Atom::Verb, ..] => true,
        [Atom::Number(n), ..] => context.move_number.is_none() || n == 1 && context.follows_gap,
        _ => false,
    };
    for (atom, _) in &mut line.atoms {
        match *atom {
            Atom::Number(number) if are_points => *atom = Atom::Point(Spot::Numbered(number)),
            // In a list with no move numbers, it is a point that has lost its letter.
            Atom::Number(_) if is_wordless && !is_numbered => *atom = Atom::Typo,
            _ => {}
        }
    }
    are_points
}

/// It is `None` for a line that holds only asides, or what draws a table.
pub(super) fn of<'a>(
    line: &Line<'a>,
    context: &Context<'a>,
    draft: &mut Draft<'_>,
) -> Option<Sense<'a>> {
    let atoms = line.plain();
    let (turns, words) = (turns_in(&atoms), words_in(&atoms));
    let number = atoms.first().and_then(Atom::number);
    let body = &atoms[usize::from(number.is_some())..];
    let opening = body.iter().find(|atom| !matches!(atom, Atom::Verb | Atom::Dash));
    let opens_with_move = opening.is_some_and(|atom| {
        atom.is_point() || *atom == Atom::Typo && words == 0 && context.names_movers
    });
    match line.field(context.input) {
        Some((Field::White | Field::Black, _)) if opens_with_move => {}
        Some((field, value)) => return Some(Sense::Field(field, value)),
        None => {}
    }
    let word = line.find(Atom::Word).or(line.find(Atom::Typo)).unwrap_or(line.span);
    let doubt = Doubt { word, number, names_point: turns > 0, is_typo: words == 0 };
    let (moves, prose) = (Sense::Moves(line.atoms.len()), Sense::Prose { names_point: turns > 0 });
    // Outside a chat, "Better: d5" is a remark, while "Sunday: d6 f4" opens a game.
    let is_quoted = line.heading.is_some() && !context.names_movers && number.is_none_or(|n| n > 1);
    Some(match *body {
        _ if is_quoted && turns <= 1 => prose,
        _ if is_quoted && number.is_some() => Sense::Doubtful(doubt),
        _ if words == 0 && turns > 0 => moves,
        [Atom::Verdict(verdict), ..] if words == 0 || verdict != Verdict::Unfinished => {
            let has_reason = is_among(word.of(context.input), HOW_WORDS);
            let worded = if has_reason { Wording::WithReason } else { Wording::Sentence };
            Sense::Result(verdict, if words == 0 { Wording::Bare } else { worded })
        }
        [] if number.is_some() => moves,
        [Atom::Take | Atom::Mark] if context.move_number.is_some() => moves,
        _ if words == 0 && number.is_none() && !atoms.contains(&Atom::Typo) => return None,
        _ if opens_with_move && words > 0 => with_words(line, context, doubt, draft),
        _ if turns > words || has_run_of_turns(&atoms) => moves,
        _ if opening == Some(&Atom::Typo) || number.is_some() && turns > 0 => {
            Sense::Doubtful(doubt)
        }
        // One or two words could stand for the turns of a numbered move.
        [Atom::Word] | [Atom::Word, _] if matches!(atoms[0], Atom::Label { .. }) => {
            Sense::Doubtful(doubt)
        }
        [Atom::Number(_)] | [Atom::Number(_), Atom::Number(_)] if number == context.move_number => {
            Sense::Doubtful(doubt)
        }
        _ => prose,
    })
}

/// The sense of a line that opens with a move and goes on with words.
fn with_words<'a>(
    line: &Line<'a>,
    context: &Context<'_>,
    doubt: Doubt,
    draft: &mut Draft<'_>,
) -> Sense<'a> {
    let atoms: Vec<Atom> = line.atoms.iter().map(|&(atom, _)| atom).collect();
    let before_words = atoms.split(|&atom| atom == Atom::Word).next().unwrap_or_default();
    let is_joining = |atom: &Atom| matches!(atom, Atom::Dash | Atom::Take | Atom::Verb);
    let last = before_words.iter().rposition(|atom| !is_joining(atom)).unwrap_or(0);
    let (moves, remark) = atoms.split_at(last + 1);
    let (number, turns) = (moves.iter().rev().find_map(Atom::number), turns_in(moves));
    let rest = &context.input[line.atoms[last].1.end..];
    let runs_on = moves[last].is_point()
        && rest.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));

    // The words must not stand in a move, in the place of one, or before further ones.
    let is_in_move =
        moves[last].number().is_some() || rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    let is_numbered_on = number.is_some() && context.next_number > number;
    let replaces_turn = runs_on && turns == 1 && words_in(remark) == 1 && is_numbered_on;
    let precedes_moves = turns_in(remark) >= words_in(remark)
        || has_run_of_turns(remark)
        || remark.windows(2).any(|pair| pair[0].number() > number && pair[1].is_point());
    if is_in_move || replaces_turn || precedes_moves {
        return Sense::Moves(atoms.len());
    }

    // A sentence about a point, or about a move that has been played, is no move itself.
    let is_subject = is_among(doubt.word.of(context.input), LINKING_WORDS);
    let was_played = match moves[moves.iter().position(Atom::is_point).unwrap_or(0)..] {
        [_, Atom::Dash, Atom::Point(to), ..] | [Atom::Point(to), ..] => draft.is_occupied(to),
        _ => false,
    };
    let looks_back =
        runs_on && (is_subject && turns == 1 || was_played && context.move_number.is_some());
    let is_in_list = match context.move_number {
        Some(_) => !context.needs_number && !line.follows_empty_line,
        None => context.next_number != Some(1),
    };
    let latest = context.latest_number.or(context.move_number);
    match number {
        Some(2..) if number < context.move_number => Sense::Prose { names_point: true },
        _ if looks_back && (number <= latest || number == context.next_number) => {
            Sense::Prose { names_point: true }
        }
        Some(n @ 2..) if number != context.move_number && Some(n - 1) != context.latest_number => {
            Sense::Doubtful(doubt)
        }
        None if !is_in_list || runs_on && (turns == 1 || is_subject) => Sense::Doubtful(doubt),
        _ => Sense::Moves(moves.len()),
    }
}

fn turns_in(atoms: &[Atom]) -> usize {
    let is_linked = |at| matches!(atoms[..at], [.., Atom::Point(_), Atom::Dash | Atom::Take]);
    (0..atoms.len()).filter(|&at| atoms[at].is_point() && !is_linked(at)).count()
}

fn words_in(atoms: &[Atom]) -> usize {
    atoms.iter().filter(|&&atom| atom == Atom::Word).count()
}

/// No remark lists four turns in a row.
fn has_run_of_turns(atoms: &[Atom]) -> bool {
    atoms.split(|&atom| atom == Atom::Word).any(|run| turns_in(run) >= 4)
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
