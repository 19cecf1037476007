//! A game while it is being read: its turns are put together from atoms and played.

use arrayvec::ArrayVec;

use super::error::{Fault, Span, quote};
use super::header::{Field, Header};
use super::lexer::Verdict;
use super::note::Notes;
use super::{Moment, Record, RecordFault, RecordNote, start};
use crate::{
    BySide, Ending, Game, IllegalTurn, Outcome, Point, PointSet, Position, Preset, Side, Step, Turn,
};

/// The draw count of Sanmill, and the longest that we offer.
const LONG_DRAW_COUNT: u16 = 100;

/// A point as a record spells it.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Lettered(char, u32),
    /// Counted from 1 in reading order.
    Numbered(u32),
}

/// What the next point of a turn will be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Destination,
    Capture,
}

/// A turn that may yet go on, as a capture can stand apart.
struct Pending {
    span: Span,
    number: u32,
    from: Option<Spot>,
    to: Spot,
    captures: ArrayVec<Spot, 2>,
    link: Option<Link>,
}

pub(super) struct Draft<'a> {
    header: Header<'a>,
    /// Which game of the input it is.
    ordinal: u32,
    game: Game,
    pending: Option<Pending>,
    /// What the record calls its first move.
    first_number: Option<u32>,
    /// Which numberings still fit: by White's turns, by the first mover's, or by every turn.
    numberings: [bool; 3],
    /// The latest move number, and how many turns came before it.
    label: Option<(u32, u32)>,
    /// Whether points are numbers; unknown until the first one.
    pub(super) numbered_points: Option<bool>,
    reading_order: Vec<Point>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(header: Header<'a>, ordinal: u32, notes: &mut Notes) -> Result<Self, Fault> {
        let start = starting_position(&header, ordinal, notes)?;
        Ok(Self {
            first_number: header.position().is_none().then_some(1),
            header,
            ordinal,
            game: Game::from_position(start),
            pending: None,
            numberings: [true; 3],
            label: None,
            numbered_points: None,
            reading_order: Vec::new(),
        })
    }

    /// The turns so far, a pending one included.
    pub(super) fn turn_count(&self) -> u32 {
        self.game.turns().len() as u32 + u32::from(self.pending.is_some())
    }

    pub(super) fn has_tags(&self) -> bool {
        !self.header.is_empty()
    }

    pub(super) fn has_result_tag(&self) -> bool {
        self.header.get(Field::Result).is_some()
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// A draw by the count is not, as more moves lengthen the count.
    pub(super) fn is_over_for_good(&self) -> bool {
        self.game.outcome().is_some_and(|outcome| outcome.ending != Ending::DrawCount)
    }

    /// Whether the next turn could have this number, by pair or by turn.
    pub(super) fn expects(&self, number: u32) -> bool {
        number == self.move_number()
            || self.label.is_some_and(|(latest, _)| number.checked_sub(latest) == Some(1))
    }

    pub(super) fn is_past_placing(&self) -> bool {
        self.game.position().placements().is_empty()
    }

    /// Whether the latest point waits for another.
    pub(super) fn is_mid_turn(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.link.is_some())
    }

    /// How many moves of both sides `turns` turns complete.
    fn pairs(&self, turns: u32) -> u32 {
        (turns + u32::from(self.game.start().side_to_move() == Side::Black)) / 2
    }

    /// The number of the move that the next turn belongs to.
    fn move_number(&self) -> u32 {
        let (number, turns) = self.label.unwrap_or((1, 0));
        number.saturating_add(self.pairs(self.turn_count()) - self.pairs(turns))
    }

    /// Says of a fault that it stands where the next turn should.
    pub(super) fn at_next_turn(&self, fault: Fault) -> Fault {
        let mover = self.game.position().side_to_move();
        let side = if self.pending.is_some() { !mover } else { mover };
        Fault { turn: Some((self.move_number(), side)), ..fault }
    }

    /// The fault of a word that is no move, unless the turn before it is at fault too.
    pub(super) fn unreadable(&mut self, word: Span, notes: &mut Notes) -> Fault {
        if let Some(pending) = self.pending.take_if(|p| p.link.is_some() || p.span.end > word.start)
        {
            let span = Span { start: pending.span.start.min(word.start), end: word.end };
            let turn = Some((pending.number, self.game.position().side_to_move()));
            return Fault { span, turn, cause: RecordFault::Unreadable };
        }
        let earlier = self.end_turn(notes).err();
        earlier.unwrap_or_else(|| self.at_next_turn(word.fault(RecordFault::Unreadable)))
    }

    pub(super) fn label(&mut self, number: u32, notes: &mut Notes) {
        let turns = self.turn_count();
        let pairs = self.pairs(turns);
        let first = *self.first_number.get_or_insert(number.saturating_sub(pairs));
        for (fits, count) in self.numberings.iter_mut().zip([pairs, turns / 2, turns]) {
            *fits &= number.checked_sub(first) == Some(count);
        }
        if !self.numberings.contains(&true) {
            notes.add(RecordNote::Numbering { game: self.ordinal, move_number: number });
        }
        self.label = Some((number, turns));
    }

    /// A dash or an `x`. False if it has no place here.
    pub(super) fn link(&mut self, link: Link, span: Span) -> bool {
        let Some(pending) = &mut self.pending else { return link == Link::Destination };
        let fits = match link {
            Link::Destination => pending.from.is_none() && pending.captures.is_empty(),
            Link::Capture => !pending.captures.is_full(),
        };
        // After a whole turn a dash only separates, and so does one before "takes".
        if fits {
            (pending.link, pending.span.end) = (Some(link), span.end);
        }
        fits || link == Link::Destination
    }

    pub(super) fn point(&mut self, spot: Spot, span: Span, notes: &mut Notes) -> Result<(), Fault> {
        self.numbered_points.get_or_insert(matches!(spot, Spot::Numbered(_)));
        if let Some(pending) = &mut self.pending {
            let is_joined = pending.span.end == span.start
                && pending.from.is_none()
                && pending.captures.is_empty();
            if let Some(link) = pending.link.take().or(is_joined.then_some(Link::Destination)) {
                match link {
                    Link::Destination => (pending.from, pending.to) = (Some(pending.to), spot),
                    Link::Capture => pending.captures.push(spot),
                }
                pending.span.end = span.end;
                return Ok(());
            }
        }
        self.end_turn(notes)?;
        let (number, captures) = (self.move_number(), ArrayVec::new());
        self.pending = Some(Pending { span, number, from: None, to: spot, captures, link: None });
        Ok(())
    }

    /// Plays the pending turn, if there is one.
    pub(super) fn end_turn(&mut self, notes: &mut Notes) -> Result<(), Fault> {
        let Some(pending) = self.pending.take() else { return Ok(()) };
        let turn = Some((pending.number, self.game.position().side_to_move()));
        self.play(&pending, notes).map_err(|cause| Fault { span: pending.span, turn, cause })
    }

    fn play(&mut self, pending: &Pending, notes: &mut Notes) -> Result<(), RecordFault> {
        if pending.link.is_some() {
            return Err(RecordFault::Unreadable);
        }
        let from = pending.from.map(|spot| self.locate(spot)).transpose()?;
        let step = Step { from, to: self.locate(pending.to)? };
        let mut captures = PointSet::EMPTY;
        for &spot in &pending.captures {
            let point = self.locate(spot)?;
            if captures.contains(point) {
                return Err(IllegalTurn::NotRivalPiece.into());
            }
            captures = captures.with(point);
        }
        while self.lengthen_draw_count(notes)? {}
        Ok(self.game.play(Turn { step, captures })?)
    }

    fn locate(&mut self, spot: Spot) -> Result<Point, IllegalTurn> {
        let board = self.game.rules().board();
        let point = match spot {
            Spot::Lettered(letter, row @ 1..=7) => {
                let name = [letter as u8, b'0' + row as u8];
                board.points().into_iter().find(|&point| board.name(point).as_bytes() == name)
            }
            Spot::Lettered(..) => None,
            Spot::Numbered(number) => {
                if self.reading_order.is_empty() {
                    self.reading_order = board.reading_order();
                }
                self.reading_order.get((number as usize).wrapping_sub(1)).copied()
            }
        };
        point.ok_or(IllegalTurn::OffBoard)
    }

    /// Reopens a game that a draw count has ended, unless the record states that count.
    ///
    /// The count goes to Sanmill's and then away, so a game is replayed at most twice.
    fn lengthen_draw_count(&mut self, notes: &mut Notes) -> Result<bool, RecordFault> {
        let is_counted_out = self.game.outcome() == Some(Outcome::draw(Ending::DrawCount));
        if !is_counted_out || self.header.get(Field::DrawAfter).is_some() {
            return Ok(false);
        }
        let turns = if self.has_long_count() { 0 } else { LONG_DRAW_COUNT };
        let start = self.game.start().to_setup().position(self.game.rules().with_draw_after(turns));
        let mut game = Game::from_position(
            start.map_err(|reason| RecordFault::ImpossiblePosition { reason })?,
        );
        self.game.turns().iter().try_for_each(|&turn| game.play(turn))?;
        self.game = game;
        notes.draw_count(self.ordinal, self.game.rules());
        Ok(true)
    }

    fn has_long_count(&self) -> bool {
        self.game.rules().draw_after.is_none_or(|turns| turns.get() >= LONG_DRAW_COUNT)
    }

    /// Ends the game with the verdict that stands after its moves, if one does.
    pub(super) fn finish(
        mut self,
        last: Option<Verdict>,
        span: Span,
        notes: &mut Notes,
    ) -> Result<Record, Fault> {
        self.end_turn(notes)?;
        let tagged = self.header.verdict()?;
        let stated = [last, tagged].map(|verdict| self.outcome_of(verdict?));
        let is_won = stated.iter().flatten().any(|outcome| outcome.winner.is_some());
        let is_open = stated == [None, None] && last.or(tagged).is_some();
        while (is_won || is_open && !self.has_long_count() || self.is_past_count())
            && self.lengthen_draw_count(notes).map_err(|cause| span.fault(cause))?
        {}
        let mut stated = stated.into_iter().flatten();
        if let Some(outcome) = self.game.outcome() {
            if stated.any(|stated| stated.winner != outcome.winner) {
                notes.add(RecordNote::ResultCorrected { game: self.ordinal });
            }
        } else if let Some(outcome) = stated.next() {
            if stated.any(|other| other.winner != outcome.winner) {
                return Err(span.fault(RecordFault::TwoResults));
            }
            let ending = self.header.ending(outcome.winner.is_some()).unwrap_or(outcome.ending);
            self.game.conclude(Outcome { ending, ..outcome }).map_err(|cause| span.fault(cause))?;
        }
        Ok(self.into_record(notes))
    }

    /// Only a starting position can be.
    fn is_past_count(&self) -> bool {
        let quiet = self.game.position().quiet_turns();
        self.game.rules().draw_after.is_some_and(|turns| quiet > turns.get())
    }

    fn outcome_of(&self, verdict: Verdict) -> Option<Outcome> {
        match verdict {
            Verdict::Unfinished => None,
            Verdict::Ended(outcome) => Some(outcome),
            Verdict::Resigned => {
                Some(Outcome::win(!self.game.position().side_to_move(), Ending::Resignation))
            }
        }
    }

    fn into_record(self, notes: &mut Notes) -> Record {
        let Self { header, game, ordinal, .. } = self;
        let date = header.get(Field::Date).filter(|date| !date.text.contains('?'));
        let day = date.and_then(|date| Moment::parse(date.text));
        if let (Some(date), None) = (date, day) {
            notes.add(RecordNote::DateUnclear { game: ordinal, text: quote(date.text) });
        }
        let played = day.map(|day| header.get(Field::Time).map_or(day, |time| day.at(time.text)));
        let names = BySide { white: header.name(Field::White), black: header.name(Field::Black) };
        Record { game, names, played, tags: header.others }
    }
}

fn starting_position(header: &Header<'_>, game: u32, notes: &mut Notes) -> Result<Position, Fault> {
    let named = header.preset()?;
    let Some(value) = header.position() else {
        return Ok(Position::start(header.rules(named.unwrap_or_default())?));
    };
    let parse = |preset: Preset| {
        start::parse(header.rules(preset)?, value.text).map_err(|cause| value.span.fault(cause))
    };
    let presets = if named.is_some() { named.as_slice() } else { start::presets_for(value.text) };
    parse(presets[0]).or_else(|fault| {
        let position = presets[1..].iter().find_map(|&preset| parse(preset).ok()).ok_or(fault)?;
        notes.add(RecordNote::RulesGuessed { game, preset: position.rules().preset });
        Ok(position)
    })
}
