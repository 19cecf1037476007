//! The lines between two lines of moves. They wait until the next moves show what they are: remarks
//! on the game above, or the title and tags of a further one.

use std::mem::take;

use super::atoms::{self, Atom};
use super::sense::Sense;
use super::turns::Turns;
use crate::record::error::Span;
use crate::record::games::Games;
use crate::record::header::{self, Field};
use crate::record::pgn::{Token, Verdict};
use crate::record::{RecordFault, RecordNote};
use crate::{Ending, Side};

#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub(super) sense: Sense<'a>,
    pub(super) span: Span,
    /// The bracket with which it opens, if it is an aside.
    pub(super) aside: Option<char>,
    /// How many empty lines part it from the moves above.
    pub(super) paragraph: u32,
}

/// What comes after a gap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// The game goes on, perhaps with a move number.
    Moves(Option<u32>),
    /// A game begins, which `is_bare` if it has no tag or move number.
    Game {
        is_bare: bool,
    },
    End,
}

#[derive(Default)]
pub(super) struct Gap<'a> {
    items: Vec<Item<'a>>,
    /// The paragraph of the latest line.
    pub(super) paragraph: u32,
    pub(super) has_result: bool,
    has_field: bool,
    has_words: bool,
}

impl<'a> Gap<'a> {
    pub(super) fn push(&mut self, sense: Sense<'a>, span: Span, aside: Option<char>) {
        self.has_result |= matches!(sense, Sense::Result { .. });
        self.has_field |= matches!(sense, Sense::Field(..));
        self.has_words |= aside.is_none();
        self.items.push(Item { sense, span, aside, paragraph: self.paragraph });
    }

    /// Whether an empty line or words part what comes next from the moves above.
    pub(super) fn parts(&self) -> bool {
        self.paragraph > 0 || self.has_words
    }

    /// Whether it holds what only stands at a game's start or end.
    pub(super) fn has_boundary(&self) -> bool {
        self.has_result || self.has_field
    }

    /// Hands each line to the game that it belongs to.
    pub(super) fn close(
        &mut self,
        next: Next,
        input: &'a str,
        turns: &mut Turns,
        games: &mut Games<'a, '_>,
    ) {
        let gap = take(self);
        let is_open = games.is_open();
        let result = (0..gap.items.len()).find(|&at| is_open && gap.ends_game(at, next, games));
        let foot = match next {
            Next::Moves(_) if is_open => gap.items.len(),
            Next::End if is_open && result.is_none() => gap.items.len(),
            _ => result.map_or_else(|| gap.remarks(next, games), |at| at + 1),
        };
        for (at, item) in gap.items[..foot].iter().enumerate() {
            match (item.aside, stated_result(item)) {
                (Some(opening), _) => turns.push(Atom::Aside(opening), item.span, input, games),
                (_, Some(verdict)) if Some(at) == result => {
                    turns.push(Atom::Verdict(verdict), item.span, input, games);
                }
                _ => match gap.mistyped(at, next, games) {
                    Some(word) => turns.refuse(word, input, games),
                    None => games.draft.push(Token::Comment(item.span.of(input)), item.span),
                },
            }
        }
        if is_open && matches!(next, Next::Moves(_)) {
            return;
        }
        let mistyped = (foot..gap.items.len()).filter(|_| result.is_none());
        if let Some(word) = mistyped.filter_map(|at| gap.mistyped(at, next, games)).next() {
            turns.refuse(word, input, games);
        }
        turns.end(games);
        *turns = Turns::default();
        if is_open || games.draft.verdict.is_some() {
            games.end_game();
        }
        for item in &gap.items[foot..] {
            gap.head(item, next, is_open, input, turns, games);
        }
    }

    /// Hands a line to the game below it.
    fn head(
        &self,
        item: &Item<'a>,
        next: Next,
        follows_game: bool,
        input: &'a str,
        turns: &mut Turns,
        games: &mut Games<'a, '_>,
    ) {
        let span = item.span;
        let opens_list = match next {
            Next::Game { is_bare } => is_bare && item.paragraph == self.paragraph,
            Next::Moves(_) => true,
            Next::End => false,
        };
        match (item.aside, item.sense) {
            (Some(opening), _) => turns.push(Atom::Aside(opening), span, input, games),
            (_, Sense::Field(field, value)) => {
                games.push(Token::Tag { name: field.name(), value }, span)
            }
            (_, Sense::Result { verdict, is_sentence: false }) => {
                games.push(Token::Result(verdict), span)
            }
            // It may have been meant as a result, so the player is told.
            (_, Sense::Result { .. }) => {
                games.notes.extend(follows_game.then_some(RecordNote::Comments))
            }
            (_, Sense::Doubtful { word, number, .. })
                if opens_list && number.is_none_or(|n| next == Next::Moves(n.checked_add(1))) =>
            {
                games.push(
                    Token::Fault(RecordFault::Unreadable),
                    atoms::Atoms::new(input).whole_word(word),
                );
            }
            _ => {
                if let Some(preset) = header::preset_named(span.of(input)) {
                    if games.draft.verdict.is_some() {
                        games.end_game();
                    }
                    games.draft.header.titled = Some(preset);
                }
            }
        }
    }

    /// Whether the line states the result of the game above, and does not head the next.
    fn ends_game(&self, at: usize, next: Next, games: &Games<'_, '_>) -> bool {
        let item = &self.items[at];
        let is_attached = item.paragraph == 0;
        let opens_paragraph = at == 0 || self.items[at - 1].paragraph < item.paragraph;
        let adjoins_next = item.paragraph == self.paragraph;
        match (item.sense, next) {
            _ if stated_result(item).is_none() => false,
            (_, Next::End) => true,
            (Sense::Result { is_sentence, .. }, Next::Moves(_)) => !is_sentence,
            (_, Next::Moves(_)) => false,
            (Sense::Result { is_sentence, .. }, _) => {
                is_attached || !is_sentence && (opens_paragraph || !adjoins_next)
            }
            _ => {
                let leads_on = adjoins_next
                    || self.items.get(at + 1).is_some_and(|below| {
                        below.paragraph == item.paragraph
                            && matches!(below.sense, Sense::Field(f, _) if f != Field::Termination)
                    });
                let is_second = games.draft.header.get(Field::Result).is_some();
                if is_attached { !(is_second && leads_on) } else { opens_paragraph && !leads_on }
            }
        }
    }

    /// How many lines are remarks on the game above, where no result marks its end.
    fn remarks(&self, next: Next, games: &Games<'_, '_>) -> usize {
        let is_remark = |item: &Item<'_>| {
            let is_apart = next == Next::End || item.paragraph < self.paragraph;
            let names_point = matches!(
                item.sense,
                Sense::Prose { names_point: true } | Sense::Doubtful { names_point: true, .. }
            );
            match item.aside {
                Some(_) => item.paragraph == 0,
                None if games.draft.turn_count() == 0 => false,
                None => is_apart && (names_point || item.paragraph == 0 && games.is_open()),
            }
        };
        let above_tags = self
            .items
            .iter()
            .take_while(|item| !matches!(item.sense, Sense::Field(..) | Sense::Result { .. }));
        let remarks = above_tags.enumerate().filter(|(_, item)| is_remark(item));
        remarks.last().map_or(0, |(at, _)| at + 1)
    }

    /// The word to refuse, if the line is doubtful and stands where the game's next move could.
    fn mistyped(&self, at: usize, next: Next, games: &mut Games<'_, '_>) -> Option<Span> {
        let Sense::Doubtful { word, number, names_point } = self.items[at].sense else {
            return None;
        };
        if !games.is_open() {
            return None;
        }
        let draft = &mut games.draft;
        let (turns, latest) = (draft.turn_count(), draft.latest_number());
        let (expected, is_whites) = (draft.move_number(turns), draft.mover(turns) == Side::White);
        if let Next::Moves(following) = next {
            // The next move number may prove that no move is missing.
            return (following != Some(expected) || !is_whites).then_some(word);
        }
        let outcome = draft.game().and_then(|game| game.outcome());
        let is_over = outcome.is_some_and(|outcome| outcome.ending != Ending::DrawCount);
        let is_apart = at > 0 || self.items[at].paragraph > 0;
        let is_prose = match number {
            None => is_apart || latest.is_some() && is_whites,
            Some(number) => {
                let is_in_step = number == expected || number.checked_sub(1) == latest;
                let signs = [is_apart, !is_in_step, next != Next::End];
                signs.into_iter().filter(|&sign| sign).count() >= 2 + usize::from(names_point)
            }
        };
        (!is_over && !is_prose).then_some(word)
    }
}

fn stated_result(item: &Item<'_>) -> Option<Verdict> {
    match item.sense {
        Sense::Result { verdict, .. } => Some(verdict),
        Sense::Field(Field::Result, value) => atoms::verdict(value),
        _ => None,
    }
}
