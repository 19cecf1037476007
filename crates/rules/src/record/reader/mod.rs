//! Walks the input, and hands over each game as it ends.

mod ahead;
mod boundary;

use std::mem::take;

use self::ahead::Ahead;
use self::boundary::Gap;
use super::draft::{Draft, Link, Spot};
use super::error::{Fault, Span};
use super::header::{self, Field, Header, Value};
use super::lexer::{Atom, Lexer, Verdict, fold};
use super::line::{self, Glance};
use super::note::Notes;
use super::{Record, RecordError, RecordFault, RecordNote, start, tag};
use crate::Preset;

pub(super) fn read(
    input: &str,
    visit: &mut dyn FnMut(Record),
) -> Result<Vec<RecordNote>, RecordError> {
    let mut reader = Reader {
        lexer: Lexer::new(input),
        visit,
        notes: Notes::default(),
        ordinal: 1,
        header: Header::default(),
        draft: None,
        gap: Gap::None,
        remark: None,
        ahead: None,
    };
    reader.run().map_err(|fault| fault.locate(input, reader.ordinal))?;
    if reader.ordinal == 1 { Err(RecordFault::NoGame.into()) } else { Ok(reader.notes.0) }
}

/// Prose after some moves: a comment on them, or the title of the next game.
#[derive(Clone, Copy)]
struct Remark {
    preset: Option<Preset>,
}

struct Reader<'a, 'v> {
    lexer: Lexer<'a>,
    visit: &'v mut dyn FnMut(Record),
    notes: Notes,
    /// Which game is being read.
    ordinal: u32,
    /// The tags of a game whose moves have not begun.
    header: Header<'a>,
    draft: Option<Draft<'a>>,
    gap: Gap,
    remark: Option<Remark>,
    /// The latest look ahead. Every line that it passed shares it, which keeps reading linear.
    ahead: Option<Ahead>,
}

impl<'a> Reader<'a, '_> {
    fn run(&mut self) -> Result<(), Fault> {
        self.begin_line()?;
        while let Some((atom, span)) = self.lexer.next() {
            self.take_atom(atom, span)?;
        }
        self.settle_remark();
        let end = self.lexer.since(self.lexer.at);
        if self.draft.is_none() && self.header.position().is_none() && !self.header.is_empty() {
            // Tags with no moves are a file cut short, but a line such as "Time: 18:30" is a footer.
            if self.header.has_bracketed_tag(self.lexer.input) {
                return Err(end.fault(RecordFault::NoGame));
            }
            self.notes.add(RecordNote::Comments);
        }
        self.end_game(None, end)
    }

    fn take_atom(&mut self, atom: Atom, span: Span) -> Result<(), Fault> {
        match atom {
            Atom::Point(letter, row) => self.point(Spot::Lettered(letter, row), span)?,
            Atom::Number(number) if self.has_numbered_points() => {
                self.point(Spot::Numbered(number), span)?
            }
            Atom::Number(number) => self.label(number, false, span)?,
            Atom::Label { number, resumed } => self.label(number, resumed, span)?,
            Atom::Dash => self.link(Link::Destination, span)?,
            Atom::Take => self.link(Link::Capture, span)?,
            Atom::Verb => self.end_turn()?,
            Atom::Mark => self.notes.add(RecordNote::Comments),
            Atom::Verdict(verdict) => {
                self.settle_remark();
                self.end_game(Some(verdict), span)?;
                self.sort_text(false)?;
            }
            Atom::Open('[') => self.bracket(span)?,
            Atom::Open(opening) => match (self.aside(opening, span), &self.draft) {
                (Err(fault), Some(draft)) => return Err(draft.at_next_turn(fault)),
                (Ok(()), None) => self.sort_text(false)?,
                (skipped, _) => skipped?,
            },
            Atom::LineBreak => self.begin_line()?,
            Atom::Word { .. } => return Err(self.unreadable(span)),
        }
        Ok(())
    }

    fn draft(&mut self) -> Result<(&mut Draft<'a>, &mut Notes), Fault> {
        let draft = match &mut self.draft {
            Some(draft) => draft,
            none => none.insert(Draft::new(take(&mut self.header), self.ordinal, &mut self.notes)?),
        };
        Ok((draft, &mut self.notes))
    }

    fn turn_count(&self) -> u32 {
        self.draft.as_ref().map_or(0, Draft::turn_count)
    }

    fn has_numbered_points(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.numbered_points == Some(true))
    }

    fn unreadable(&mut self, span: Span) -> Fault {
        let word = self.lexer.whole_word(span);
        self.draft().map_or_else(|fault| fault, |(draft, notes)| draft.unreadable(word, notes))
    }

    fn point(&mut self, spot: Spot, span: Span) -> Result<(), Fault> {
        self.settle_remark();
        self.gap = Gap::None;
        let (draft, notes) = self.draft()?;
        draft.point(spot, span, notes)
    }

    fn link(&mut self, link: Link, span: Span) -> Result<(), Fault> {
        if self.draft()?.0.link(link, span) { Ok(()) } else { Err(self.unreadable(span)) }
    }

    fn end_turn(&mut self) -> Result<(), Fault> {
        self.draft.as_mut().map_or(Ok(()), |draft| draft.end_turn(&mut self.notes))
    }

    fn label(&mut self, number: u32, resumed: bool, span: Span) -> Result<(), Fault> {
        if self.draft.as_ref().is_some_and(Draft::is_mid_turn) {
            return Err(self.unreadable(span));
        }
        // Black's first turn may be numbered 1 as well.
        let turns_in_first_move = if self.after_gap() { 0 } else { 1 };
        if number == 1 && !resumed && self.turn_count() > turns_in_first_move {
            self.end_game(None, span)?;
            if Glance::at(Lexer { at: span.start, ..self.lexer }).opens_with_numbers() {
                self.draft()?.0.numbered_points = Some(true);
            }
        }
        let (draft, notes) = self.draft()?;
        draft.label(number, notes);
        Ok(())
    }

    /// Hands over the game so far, if there is one.
    fn end_game(&mut self, verdict: Option<Verdict>, span: Span) -> Result<(), Fault> {
        if self.header.position().is_some() || verdict.is_some() && !self.header.is_empty() {
            self.draft()?;
        }
        // A stray move number is no game.
        if let Some(draft) = self.draft.take().filter(|d| d.turn_count() > 0 || d.has_tags()) {
            (self.visit)(draft.finish(verdict, span, &mut self.notes)?);
            self.ordinal += 1;
            self.header.titled = self.remark.take().and_then(|remark| remark.preset);
        }
        Ok(())
    }

    /// A remark that no new game followed was a comment.
    fn settle_remark(&mut self) {
        if self.remark.take().is_some() {
            self.notes.add(RecordNote::Comments);
        }
    }

    fn aside(&mut self, opening: char, span: Span) -> Result<(), Fault> {
        match opening {
            '{' => self.lexer.skip_comment(span)?,
            '(' => {
                let glance = Glance::at(self.lexer);
                let is_moves = glance.is_clean() || glance.points() > 0;
                self.lexer.skip_side_line(span)?;
                if is_moves {
                    self.notes.add(RecordNote::SideLines);
                    return Ok(());
                }
            }
            _ if self.semicolon_separates(span) => return Ok(()),
            _ => drop(self.lexer.skip_line()),
        }
        self.notes.add(RecordNote::Comments);
        Ok(())
    }

    /// PGN's comment sign is also what spreadsheets and people put between moves.
    fn semicolon_separates(&self, span: Span) -> bool {
        let is_attached = !self.lexer.input[..span.start].ends_with(char::is_whitespace);
        let is_pgn = self.draft.as_ref().is_none_or(Draft::has_tags);
        (is_attached || !is_pgn) && Glance::at(self.lexer).is_clean()
    }

    /// A tag, or else a comment in square brackets.
    fn bracket(&mut self, span: Span) -> Result<(), Fault> {
        let text = &self.lexer.input[span.start..];
        if let Some(tag) = tag::parse(text) {
            self.lexer.at = span.start + tag.length;
            self.add_tag(tag.name, Value { text: tag.value, span: self.lexer.since(span.start) })?;
            return self.sort_text(false);
        }
        if tag::opening(text).is_some() {
            self.lexer.skip_line();
            self.end_game_with_moves(span)?;
            return Err(self.lexer.since(span.start).fault(RecordFault::BadTag));
        }
        // A list of moves as a program prints it.
        if Glance::at(self.lexer).points() >= 2 && self.turn_count() == 0 {
            return Ok(());
        }
        match line::skip_bracketed_field(&mut self.lexer).filter(|(name, _)| !self.is_remark(name))
        {
            Some((name, text)) => {
                self.add_tag(name, Value { text: text.trim(), span: self.lexer.since(span.start) })?
            }
            None => self.notes.add(RecordNote::Comments),
        }
        if self.draft.is_none() { self.sort_text(false) } else { Ok(()) }
    }

    fn end_game_with_moves(&mut self, span: Span) -> Result<(), Fault> {
        if self.draft.is_some() { self.end_game(None, span) } else { Ok(()) }
    }

    fn add_tag(&mut self, name: &str, value: Value<'a>) -> Result<(), Fault> {
        self.end_game_with_moves(value.span)?;
        // Tags that start afresh follow a game of no moves.
        let field = Field::named(name);
        let is_repeated = field.is_some_and(|field| self.header.get(field).is_some());
        let is_afresh = self.after_gap() && (is_repeated || name.eq_ignore_ascii_case("Event"));
        if is_afresh && self.header.position().is_some()
            || is_repeated && field == Some(Field::Position)
        {
            self.end_game(None, value.span)?;
        }
        self.header.add(name, value);
        self.gap = Gap::None;
        Ok(())
    }

    fn begin_line(&mut self) -> Result<(), Fault> {
        self.lexer.skip_all(|letter| matches!(letter, ' ' | '>'));
        let mut ahead = self.lexer.rest().chars().map(fold);
        let is_bullet = matches!((ahead.next(), ahead.next()), (Some('-' | '*'), Some(' ')));
        if is_bullet && Glance::at(self.lexer).points() > 0 {
            self.lexer.next();
        }
        self.sort_text(true)
    }

    /// Deals with the rest of the line, unless it is move text.
    fn sort_text(&mut self, is_whole_line: bool) -> Result<(), Fault> {
        self.lexer.skip_all(|letter| letter == ' ');
        let rest = self.lexer.rest();
        if start::is_position(rest) {
            let span = self.lexer.skip_line();
            return self
                .add_tag(Field::Position.name(), Value { text: span.of(self.lexer.input), span });
        }
        match self.lexer.peek() {
            None | Some('\n' | '\r') if is_whole_line => self.gap = Gap::EmptyLine,
            None | Some('\n' | '\r' | '{' | '(' | '[') => {}
            Some(';' | '%' | '#') => self.prose()?,
            Some('/') if rest.starts_with("//") => self.prose()?,
            _ if self.is_move_text()? => {}
            _ => self.prose()?,
        }
        Ok(())
    }

    fn is_move_text(&mut self) -> Result<bool, Fault> {
        if let Some(start) = line::after_title(self.lexer) {
            self.lexer.at = start;
            self.gap = self.gap.then_prose();
        }
        let glance = Glance::at(self.lexer);
        let has_moves = glance.has_moves(self.draft.is_some());
        let has_numbers =
            self.has_numbered_points() && glance.has_numbers() && !self.is_field(&glance);
        if (has_moves || has_numbers) && self.is_numbered_title(&glance)? {
            return Ok(false);
        }
        if !has_moves && self.is_prose_verdict(&glance)? {
            return Ok(false);
        }
        if has_moves {
            self.split_bare_lists(&glance)?;
            return Ok(true);
        }
        if self.draft.is_some() {
            return Ok(glance.is_scrap() || has_numbers || glance.opens_with_numbers());
        }
        if glance.opens_with_numbers() || self.header.is_playok && glance.has_numbers() {
            self.draft()?.0.numbered_points = Some(true);
            return Ok(true);
        }
        Ok(glance.is_verdict() && !self.header.is_empty() || glance.is_empty())
    }

    /// A title, a remark, or a field typed as "White: Ann".
    fn prose(&mut self) -> Result<(), Fault> {
        let span = self.lexer.skip_line();
        let text = span.of(self.lexer.input);
        let field = line::typed_field(text).filter(|(name, _)| !self.is_remark(name));
        if let Some((name, text)) = field {
            return match (Field::named(name), super::lexer::verdict(text)) {
                (Some(Field::Result), Some(verdict)) if self.result_ends_game() => {
                    self.end_game(Some(verdict), span)
                }
                _ => self.add_tag(name, Value { text, span }),
            };
        }
        let (points, is_comment) = (line::points_in(text), text.starts_with([';', '%', '#', '/']));
        if points > line::MOST_POINTS_IN_PROSE && !is_comment {
            let first =
                Lexer { at: span.start, ..self.lexer }.next().map_or(span, |(_, span)| span);
            return Err(self.unreadable(first));
        }
        let preset = header::preset_named(text);
        if self.draft.is_some() {
            self.remark = Some(Remark { preset: preset.or(self.remark.and_then(|r| r.preset)) });
            self.gap = self.gap.then_prose();
        } else {
            self.header.titled = preset.or(self.header.titled);
        }
        if points > 1 || text.starts_with([';', '%']) {
            self.notes.add(RecordNote::Comments);
        }
        Ok(())
    }
}
