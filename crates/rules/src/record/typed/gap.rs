//! The lines between two lines of moves. They wait until the next moves show what they are: remarks
//! on the game above, or the title and tags of a further one.

use super::atoms::{Atom, verdict};
use super::sense::{Doubt, Sense, Wording};
use super::turns::Turns;
use crate::record::RecordNote;
use crate::record::error::Span;
use crate::record::games::Games;
use crate::record::header::{self, Field};
use crate::record::pgn::{Token, Verdict};
use crate::{Ending, Side};

struct Item<'a> {
    sense: Sense<'a>,
    span: Span,
    /// How many empty lines part it from the moves above.
    paragraph: u32,
}

/// What comes after a gap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// Moves that open no game, perhaps with a number.
    Moves(Option<u32>),
    /// A game with a tag or a move number.
    Game,
    /// A game with neither.
    BareGame,
    End,
}

#[derive(Default)]
pub(super) struct Gap<'a> {
    items: Vec<Item<'a>>,
    /// The paragraph of the latest line.
    paragraph: u32,
    /// Whether an empty line or words part what comes next from the moves above.
    pub(super) is_wide: bool,
    pub(super) has_result: bool,
    pub(super) has_field: bool,
}

impl<'a> Gap<'a> {
    pub(super) fn push_empty_line(&mut self) {
        (self.paragraph, self.is_wide) = (self.paragraph + 1, true);
    }

    pub(super) fn push(&mut self, sense: Sense<'a>, span: Span) {
        self.has_result |= matches!(sense, Sense::Result(..));
        self.has_field |= matches!(sense, Sense::Field(..));
        self.is_wide |= !matches!(sense, Sense::Aside(_));
        self.items.push(Item { sense, span, paragraph: self.paragraph });
    }

    /// Hands each line to the game that it belongs to.
    pub(super) fn close(self, next: Next, turns: &mut Turns<'a, '_, '_>) {
        let (count, is_open) = (self.items.len(), turns.games.is_open());
        let goes_on = is_open && matches!(next, Next::Moves(_));
        let result = (0..count).find(|&at| is_open && self.ends_game(at, next, turns.games));
        let mut doubts = (0..result.unwrap_or(count)).filter(|_| is_open);
        if let Some(word) = doubts.find_map(|at| self.mistyped(at, next, turns.games)) {
            turns.refuse(word);
        }
        let (foot, head) = self.items.split_at(match result {
            Some(at) if !goes_on => at + 1,
            _ if goes_on || is_open && next == Next::End => count,
            _ => self.remarks(next, turns.games),
        });
        for (at, item) in foot.iter().enumerate() {
            match (item.sense, item.result()) {
                (Sense::Aside(opening), _) => turns.push(Atom::Aside(opening), item.span),
                (_, Some(end)) if Some(at) == result => turns.push(Atom::Verdict(end), item.span),
                _ => turns.remark(item.span),
            }
        }
        if !goes_on {
            turns.end_game();
            head.iter().for_each(|item| self.begin_game_with(item, next, turns));
        }
    }

    fn begin_game_with(&self, item: &Item<'a>, next: Next, turns: &mut Turns<'a, '_, '_>) {
        let (games, span) = (&mut *turns.games, item.span);
        let is_first_move = |doubt: Doubt| match doubt.number {
            Some(number) => next == Next::Moves(Some(number.saturating_add(1))),
            None => next == Next::BareGame && (item.paragraph == self.paragraph || doubt.is_typo),
        };
        match item.sense {
            Sense::Aside(opening) => turns.push(Atom::Aside(opening), span),
            Sense::Field(field, value) => {
                games.push(Token::Tag { name: field.name(), value }, span)
            }
            Sense::Result(verdict, Wording::Bare) => games.push(Token::Result(verdict), span),
            // It may have been meant as the result of the game above, so the player is told.
            Sense::Result(..) if games.count > 0 => games.notes.add(RecordNote::Comments),
            Sense::Doubtful(doubt) if is_first_move(doubt) => turns.refuse(doubt.word),
            _ => {
                let titled = &mut games.draft.header.titled;
                *titled = header::preset_named(span.of(turns.input)).or(*titled);
            }
        }
    }

    /// Whether the line states the result of the game above, and does not head the next.
    fn ends_game(&self, at: usize, next: Next, games: &Games<'_, '_>) -> bool {
        let item = &self.items[at];
        let is_attached = item.paragraph == 0;
        let opens_paragraph = at == 0
            || matches!(self.items[at - 1].sense, Sense::Aside(_))
            || self.items[at - 1].paragraph < item.paragraph;
        let adjoins_next = item.paragraph == self.paragraph;
        let opens_fields = self.items.get(at + 1).is_some_and(|below| {
            below.paragraph == item.paragraph
                && matches!(below.sense, Sense::Field(field, _) if field != Field::Termination)
        });
        let leads_on = adjoins_next || opens_fields;
        match (item.sense, next) {
            _ if item.result().is_none() => false,
            (_, Next::End) => true,
            (sense, Next::Moves(_)) => matches!(sense, Sense::Result(_, Wording::Bare)),
            (Sense::Result(_, wording), _) => {
                is_attached || wording != Wording::Sentence && (opens_paragraph || !adjoins_next)
            }
            _ if is_attached => !leads_on || games.draft.header.get(Field::Result).is_none(),
            _ => opens_paragraph && !leads_on,
        }
    }

    /// How many lines are remarks on the game above, where no result marks its end.
    fn remarks(&self, next: Next, games: &Games<'_, '_>) -> usize {
        let is_remark = |item: &Item<'_>| match item.sense {
            Sense::Aside(_) => item.paragraph == 0,
            _ if next != Next::End && item.paragraph == self.paragraph => false,
            Sense::Prose { names_point } | Sense::Doubtful(Doubt { names_point, .. }) => {
                names_point && games.draft.turn_count() > 0
                    || item.paragraph == 0 && games.is_open()
            }
            _ => false,
        };
        let is_tag = |item: &Item<'_>| matches!(item.sense, Sense::Field(..) | Sense::Result(..));
        let above_tags = self.items.split(is_tag).next().unwrap_or_default();
        above_tags.iter().rposition(is_remark).map_or(0, |at| at + 1)
    }

    /// The word to refuse, if the line is doubtful and stands where the game's next move could.
    fn mistyped(&self, at: usize, next: Next, games: &mut Games<'_, '_>) -> Option<Span> {
        let Sense::Doubtful(doubt) = self.items[at].sense else { return None };
        let draft = &mut games.draft;
        let (turns, latest) = (draft.turn_count(), draft.latest_number());
        let expected = draft.move_number(turns);
        let needs_number = latest.is_some() && draft.mover(turns) == Side::White;
        let is_apart = at > 0 || self.items[at].paragraph > 0;
        let mut is_over = || draft.game()?.outcome().filter(|end| end.ending != Ending::DrawCount);
        let is_prose = match (next, doubt.number) {
            (Next::Moves(following), _) => needs_number && following == Some(expected),
            _ if is_over().is_some() => true,
            (_, None) => needs_number || is_apart && !(doubt.is_typo && next == Next::End),
            (_, Some(number)) => {
                let is_in_step = number == expected || number.checked_sub(1) == latest;
                let signs = [is_apart, !is_in_step, next != Next::End].map(usize::from);
                signs.iter().sum::<usize>() >= 2 + usize::from(doubt.names_point || doubt.is_typo)
            }
        };
        (!is_prose).then_some(doubt.word)
    }
}

impl Item<'_> {
    fn result(&self) -> Option<Verdict> {
        match self.sense {
            Sense::Result(verdict, _) => Some(verdict),
            Sense::Field(Field::Result, value) => verdict(value),
            _ => None,
        }
    }
}
