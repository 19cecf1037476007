//! Says what a line is. A line of words is a remark, and a line that is nearly moves counts as
//! moves, so that it is refused by name instead of being dropped.

use super::atoms::{self, Atom};
use super::lines::{self, Line};
use crate::record::error::Span;
use crate::record::header::{self, Field};
use crate::record::pgn::{Spot, Verdict};
use crate::record::start;

/// After one of these, a point is the subject of a sentence: "e4 was better".
const LINKING_WORDS: [&str; 14] = [
    "was", "were", "is", "would", "war", "ist", "wäre", "era", "fue", "es", "était", "est",
    "serait", "volt",
];

/// After a result, one of these says how it came: "White wins on time".
const HOW_WORDS: [&str; 7] =
    ["by", "time", "after", "agreed", "agreement", "resignation", "forfeit"];

#[derive(Clone, Copy)]
pub(super) enum Sense<'a> {
    /// Move text, and perhaps a remark from this place on.
    Moves { remark: Option<usize> },
    /// Comments and side lines only.
    Asides,
    /// A title or a remark.
    Prose { names_point: bool },
    /// A mistyped move if it stands where a move could, and otherwise prose: `al`, "2. Partie".
    Doubtful { word: Span, number: Option<u32>, names_point: bool },
    /// A line such as "White: Ann".
    Field(Field, &'a str),
    /// It `is_sentence` if it goes on as "White wins the rematch" does, which may be a title.
    Result { verdict: Verdict, is_sentence: bool },
}

/// What a line's sense depends on in the text around it.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// The number of the next move, if a game is under way.
    pub(super) move_number: Option<u32>,
    /// The latest move number that the game has written.
    pub(super) latest_number: Option<u32>,
    /// Whether the game's next turn could come without a number.
    pub(super) takes_bare_turn: bool,
    /// Whether each of the game's lines names who moves, as in a chat.
    pub(super) names_movers: bool,
    pub(super) has_numbered_points: bool,
    /// The number with which the next line opens.
    pub(super) next_number: Option<u32>,
}

/// Settles the atoms that could be either of two things, and says whether points are numbers.
pub(super) fn settle(
    line: &mut Line<'_>,
    input: &str,
    context: Context,
    follows_gap: bool,
) -> bool {
    // A short word is no typo in a sentence: "a bad move", "so be it".
    for at in (1..line.atoms.len()).rev() {
        let [(first, word), (second, next)] = [line.atoms[at - 1], line.atoms[at]];
        let is_spaced = word.end < next.start && !input[..word.start].ends_with(['-', 'x']);
        let is_wordy = |span: Span| span.of(input).chars().all(char::is_alphabetic);
        let precedes_word =
            second == Atom::Word || second == Atom::Verb && at + 1 == line.atoms.len();
        if first == Atom::Typo && precedes_word && is_spaced && is_wordy(word) && is_wordy(next) {
            line.atoms[at - 1].0 = Atom::Word;
        }
    }
    let atoms = plain(line);
    let count = |wanted: fn(&Atom) -> bool| atoms.iter().filter(|atom| wanted(atom)).count();
    let numbers = count(|atom| matches!(atom, Atom::Number(1..=24)));
    let is_wordless = !atoms.contains(&Atom::Word);
    let are_points = count(|atom| matches!(atom, Atom::Point(_))) == 0
        && match atoms[..] {
            _ if context.has_numbered_points => true,
            [Atom::Label { number: 1, .. }, Atom::Number(1..=24), ..] => is_wordless || numbers > 2,
            [Atom::Number(_), Atom::Number(_), ..] => is_wordless && numbers >= 4,
            _ => false,
        };
    // In a list with no move numbers, a bare number is a point that has lost its letter.
    let is_numbered = match atoms[..] {
        _ if context.latest_number.is_some() => true,
        [Atom::Label { .. }, ..] | [Atom::Number(_), Atom::Verb, ..] => true,
        [Atom::Number(number), ..] => context.move_number.is_none() || number == 1 && follows_gap,
        _ => false,
    };
    for (atom, _) in &mut line.atoms {
        match *atom {
            Atom::Number(number) if are_points => *atom = Atom::Point(Spot::Numbered(number)),
            Atom::Number(_) if is_wordless && !is_numbered => *atom = Atom::Typo,
            _ => {}
        }
    }
    are_points
}

/// A line's atoms without its asides.
pub(super) fn plain(line: &Line<'_>) -> Vec<Atom> {
    let atoms = line.atoms.iter().map(|&(atom, _)| atom);
    atoms.filter(|atom| !matches!(atom, Atom::Aside(_))).collect()
}

/// `is_occupied` says whether a piece stands on a point now.
pub(super) fn of<'a>(
    line: &Line<'a>,
    input: &'a str,
    context: Context,
    is_occupied: impl FnOnce(Spot) -> bool,
) -> Sense<'a> {
    let atoms = plain(line);
    let (turns, words) = (turns_in(&atoms), words_in(&atoms));
    let names_point = turns > 0;
    let number = match atoms[..] {
        [Atom::Label { number, .. } | Atom::Number(number), ..] => Some(number),
        _ => None,
    };
    let body = &atoms[usize::from(number.is_some())..];
    let opening = body.iter().find(|atom| !matches!(atom, Atom::Verb | Atom::Dash));
    if let Some((field, value)) = field(line.span.of(input)) {
        let is_move = matches!(opening, Some(Atom::Point(_)))
            || context.names_movers && opening == Some(&Atom::Typo) && words == 0;
        if !(is_move && matches!(field, Field::White | Field::Black)) {
            return Sense::Field(field, value);
        }
    }
    let prose = Sense::Prose { names_point };
    let stray = line.atoms.iter().find(|(atom, _)| matches!(atom, Atom::Word | Atom::Typo));
    let word = stray.or(line.atoms.last()).map_or(line.span, |&(_, span)| span);
    let doubtful = Sense::Doubtful { word, number, names_point };
    // Outside a chat, "Better: d5" is a remark, while "Sunday: d6 f4" opens a game.
    if line.heading.is_some() && !context.names_movers {
        match number {
            Some(..=1) => {}
            None if turns > 1 && words == 0 => {}
            Some(_) if turns > 1 => return doubtful,
            _ => return prose,
        }
    }
    match *body {
        [Atom::Verdict(verdict), ..] if words == 0 && turns == 0 => {
            Sense::Result { verdict, is_sentence: false }
        }
        [Atom::Verdict(verdict), ..] if words > 0 && verdict != Verdict::Unfinished => {
            let first = line.atoms.iter().find(|(atom, _)| *atom == Atom::Word);
            let tells_how = first.is_some_and(|&(_, word)| is_among(word, input, &HOW_WORDS));
            Sense::Result { verdict, is_sentence: !tells_how }
        }
        [] | [Atom::Take | Atom::Mark] if !atoms.is_empty() => Sense::Moves { remark: None },
        _ if words == 0 && names_point => Sense::Moves { remark: None },
        _ if words == 0 && atoms.contains(&Atom::Typo) => doubtful,
        _ if words == 0 && number.is_none() => Sense::Asides,
        _ if words > 0 && matches!(opening, Some(Atom::Point(_) | Atom::Take)) && names_point => {
            with_words(line, input, context, doubtful, is_occupied)
        }
        _ if turns > words || has_run_of_turns(&atoms) => Sense::Moves { remark: None },
        [Atom::Typo, ..] => doubtful,
        [Atom::Label { .. }, ..] => prose,
        _ if number.is_some() && (names_point || body.len() <= 2) => doubtful,
        _ => prose,
    }
}

/// The sense of a line that opens with a move and goes on with words.
fn with_words<'a>(
    line: &Line<'a>,
    input: &str,
    context: Context,
    doubtful: Sense<'a>,
    is_occupied: impl FnOnce(Spot) -> bool,
) -> Sense<'a> {
    let atoms: Vec<Atom> = line.atoms.iter().map(|&(atom, _)| atom).collect();
    let first_word = atoms.iter().position(|&atom| atom == Atom::Word).unwrap_or(0);
    let is_joining = |atom: &Atom| matches!(atom, Atom::Dash | Atom::Take | Atom::Verb);
    let split =
        atoms[..first_word].iter().rposition(|atom| !is_joining(atom)).map_or(0, |at| at + 1);
    let (moves, remark) = atoms.split_at(split);
    let Some(&last) = moves.last() else { return doubtful };
    let (end, word) = (line.atoms[split - 1].1.end, line.atoms[first_word].1);
    let gap = &input[end..line.atoms[split].1.start];
    let is_set_off = !matches!(last, Atom::Point(_))
        || gap != " "
        || !input[end + gap.len()..].starts_with(char::is_alphanumeric);
    let number_of = |atom: &Atom| match *atom {
        Atom::Label { number, .. } | Atom::Number(number) => Some(number),
        _ => None,
    };
    let number = moves.iter().rev().find_map(number_of);
    let (turns, words) = (turns_in(moves), words_in(remark));

    let is_glued = gap.is_empty() && input[end..].starts_with(|c: char| c.is_ascii_alphanumeric());
    let goes_on = remark.windows(2).any(|pair| {
        matches!(pair, [Atom::Label { .. }, Atom::Point(_)]) && number_of(&pair[0]) > number
    });
    let fills_turn = !is_set_off && words == 1 && turns == 1 && context.next_number > number;
    if is_glued
        || number_of(&last).is_some()
        || goes_on
        || turns_in(remark) >= words
        || has_run_of_turns(remark)
        || number.is_some() && fills_turn
    {
        return Sense::Moves { remark: None };
    }

    let is_subject = is_among(word, input, &LINKING_WORDS);
    let target =
        match moves.iter().position(|atom| matches!(atom, Atom::Point(_))).map(|at| &moves[at..]) {
            Some(&[_, Atom::Dash, Atom::Point(spot), ..] | &[Atom::Point(spot), ..]) => Some(spot),
            _ => None,
        };
    let is_under_way = context.move_number.is_some();
    let looks_back = !is_set_off
        && (is_subject && turns == 1 || is_under_way && target.is_some_and(is_occupied));
    let (played, prose) =
        (Sense::Moves { remark: Some(split) }, Sense::Prose { names_point: true });
    let is_in_list = match context.move_number {
        Some(_) => context.takes_bare_turn && !line.follows_empty_line,
        None => context.next_number != Some(1),
    };
    match number {
        Some(2..) if number < context.move_number => prose,
        Some(_) if looks_back && number <= context.latest_number => prose,
        Some(_) => played,
        None if looks_back => prose,
        None if is_in_list && (is_set_off || turns > 1 && !is_subject) => played,
        None => doubtful,
    }
}

fn turns_in(atoms: &[Atom]) -> usize {
    let is_linked = |at| matches!(atoms[..at], [.., Atom::Point(_), Atom::Dash | Atom::Take]);
    (0..atoms.len()).filter(|&at| matches!(atoms[at], Atom::Point(_)) && !is_linked(at)).count()
}

fn words_in(atoms: &[Atom]) -> usize {
    atoms.iter().filter(|&&atom| atom == Atom::Word).count()
}

/// No remark lists four turns in a row.
fn has_run_of_turns(atoms: &[Atom]) -> bool {
    atoms.split(|&atom| atom == Atom::Word).any(|run| turns_in(run) >= 4)
}

fn is_among(word: Span, input: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word.of(input)))
}

/// The tag that a line such as "White: Ann" stands for.
fn field(line: &str) -> Option<(Field, &str)> {
    lines::bracketed(line).or_else(|| {
        let (name, value) = line.split_once([':', '：'])?;
        let (name, value) = (name.trim(), value.trim());
        let is_rules = name.eq_ignore_ascii_case("Rules") && header::preset_named(value).is_some();
        let field = if is_rules { Field::Variant } else { Field::named(name)? };
        let fits = match field {
            Field::Result => atoms::verdict(value).is_some(),
            Field::Position | Field::Fen => start::is_position(value),
            _ => true,
        };
        fits.then_some((field, value))
    })
}
