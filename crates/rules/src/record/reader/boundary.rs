//! Decides whether a line between moves belongs to the game above it or begins the next.

use super::Reader;
use super::ahead::{Ahead, Next};
use crate::record::RecordNote;
use crate::record::error::Fault;
use crate::record::header::Field;
use crate::record::lexer::{Lexer, Verdict};
use crate::record::line::{self, Glance};

/// What came since the last point or tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    None,
    /// Prose straight below the moves.
    Remark,
    EmptyLine,
    /// Prose that opens a paragraph.
    Title,
}

impl Gap {
    pub(super) fn then_prose(self) -> Self {
        if self.has_empty_line() { Self::Title } else { Self::Remark }
    }

    fn has_empty_line(self) -> bool {
        matches!(self, Self::EmptyLine | Self::Title)
    }
}

impl<'a> Reader<'a, '_> {
    pub(super) fn after_gap(&self) -> bool {
        self.gap != Gap::None
    }

    /// With no numbers or results, a new game shows by placements where none can be.
    pub(super) fn split_bare_lists(&mut self, glance: &Glance) -> Result<(), Fault> {
        let after_gap = self.after_gap();
        let Some(draft) = &mut self.draft else { return Ok(()) };
        if draft.is_mid_turn() || !line::opens_with_placement(self.lexer) {
            return Ok(());
        }
        draft.end_turn(&mut self.notes)?;
        // One placement may be a mistyped slide, so it takes both a gap and the game's end.
        let is_row = glance.opens_with_placements();
        if draft.is_over() && (is_row || after_gap)
            || is_row && after_gap && draft.is_past_placing()
        {
            self.end_game(None, self.lexer.since(self.lexer.at))?;
        }
        Ok(())
    }

    /// Whether a line such as "2. Partie" is a title, and no mistyped move.
    pub(super) fn is_numbered_title(&mut self, glance: &Glance) -> Result<bool, Fault> {
        let (Some(draft), Some(number)) = (&mut self.draft, glance.title_number()) else {
            return Ok(false);
        };
        if draft.is_mid_turn() {
            return Ok(false);
        }
        draft.end_turn(&mut self.notes)?;
        let (is_over, is_out_of_step) = (draft.is_over_for_good(), !draft.expects(number));
        let heads_game = self.look_ahead(self.line_end()).next == Next::Game;
        let signs = [self.after_gap(), is_out_of_step, heads_game];
        let signs = signs.into_iter().filter(|&sign| sign).count();
        // A point in it may be a move, which takes more proof to pass over.
        Ok(match glance.points() {
            0 => is_over || signs >= 2,
            _ => is_over && heads_game || signs == 3,
        })
    }

    /// Whether the field just passed is only a remark, as "Black: a bad move" is amid a game.
    pub(super) fn is_remark(&mut self, name: &str) -> bool {
        let field = Field::named(name);
        if self.draft.is_none() || field.is_some_and(Field::is_start) {
            return false;
        }
        match self.look_ahead(self.lexer).next {
            Next::LaterMove => true,
            Next::Result => !self.gap.has_empty_line() && field != Some(Field::Result),
            Next::Game | Next::Placements | Next::Nothing => false,
        }
    }

    /// Whether a line that opens like a result, as "White wins the rematch" does, is not this game's.
    pub(super) fn is_prose_verdict(&mut self, glance: &Glance) -> Result<bool, Fault> {
        let states_result = glance.verdict().is_some_and(|verdict| verdict != Verdict::Unfinished);
        let is_lone = glance.is_clean();
        if self.draft.is_none() || !states_result || is_lone && self.gap != Gap::Title {
            return Ok(false);
        }
        let end = self.line_end();
        let ahead = self.look_ahead(end);
        let is_worded = !is_lone && !line::tells_how(self.lexer);
        let heads_next = match ahead.next {
            Next::LaterMove => return Ok(!is_lone),
            Next::Result | Next::Nothing => false,
            Next::Game | Next::Placements => {
                self.gap.has_empty_line()
                    && (is_worded || self.gap == Gap::Title && ahead.adjoins(end.at))
            }
        };
        if heads_next {
            self.end_game(None, end.since(self.lexer.at))?;
            // It may have been meant as a result, so the player is told.
            self.notes.add(RecordNote::Comments);
        }
        Ok(heads_next)
    }

    /// Whether the `Result:` line just passed ends the game above, and does not head the next.
    pub(super) fn result_ends_game(&mut self) -> bool {
        let Some(draft) = &self.draft else { return false };
        let is_second = draft.has_result_tag();
        let ahead = self.look_ahead(self.lexer);
        let mut below = self.lexer;
        below.next();
        let opens_fields = line::skip_typed_field(&mut below)
            .is_some_and(|(name, _)| name != Field::Termination.name());
        let leads_on = opens_fields || ahead.adjoins(self.lexer.at);
        let is_heading = match self.gap {
            Gap::None | Gap::Remark => is_second && leads_on,
            Gap::EmptyLine => leads_on,
            Gap::Title => true,
        };
        !(matches!(ahead.next, Next::Game | Next::Placements) && is_heading)
    }

    /// Whether the line is a field such as "Time: 18:30", whose numbers are no points.
    pub(super) fn is_field(&self, glance: &Glance) -> bool {
        let mut lexer = self.lexer;
        glance.opens_with_word() && line::skip_typed_field(&mut lexer).is_some()
    }

    fn line_end(&self) -> Lexer<'a> {
        let mut lexer = self.lexer;
        lexer.skip_line();
        lexer
    }

    fn look_ahead(&mut self, from: Lexer<'_>) -> Ahead {
        let known = self.ahead.filter(|ahead| from.at <= ahead.at);
        let ahead = known.unwrap_or_else(|| Ahead::scan(from, self.has_numbered_points()));
        *self.ahead.insert(ahead)
    }
}
