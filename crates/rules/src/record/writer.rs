//! A record as PGN.

use std::fmt;

use super::header::{self, Field, SWITCHES};
use super::{Record, start, tag};
use crate::{Game, Outcome, Position, Side};

/// PGN keeps its lines shorter than this.
const LINE_WIDTH: usize = 80;

pub(super) struct Pgn<'a>(pub(super) &'a Record);

impl fmt::Display for Pgn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = self.0;
        // PGN opens with these, and the rest keep their order behind ours.
        let leads = |(name, _): &(&str, &str)| matches!(*name, "Event" | "Site" | "Round");
        let leading = record.tags().take_while(leads).count();
        for (name, value) in record.tags().take(leading) {
            tag::write(f, name, value)?;
        }
        write_players(f, record)?;
        for (field, value) in game_fields(&record.game) {
            tag::write(f, field.name(), &value)?;
        }
        for (name, value) in record.tags().skip(leading) {
            tag::write(f, name, value)?;
        }
        writeln!(f)?;
        write_turns(f, &record.game)
    }
}

fn write_players(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    match record.played.map(|played| played.date()) {
        Some((year, month, day)) => writeln!(f, "[Date \"{year}.{month:02}.{day:02}\"]")?,
        None => writeln!(f, "[Date \"????.??.??\"]")?,
    }
    if let Some((hour, minute, second)) = record.played.and_then(|played| played.time()) {
        writeln!(f, "[Time \"{hour:02}:{minute:02}:{second:02}\"]")?;
    }
    for (field, side) in [(Field::White, Side::White), (Field::Black, Side::Black)] {
        match record.names[side].as_str() {
            "" => tag::write(f, field.name(), "?")?,
            // In PGN a question mark stands for no name.
            "?" => writeln!(f, "[{} \"&#63;\"]", field.name())?,
            name => tag::write(f, field.name(), name)?,
        }
    }
    Ok(())
}

fn game_fields(game: &Game) -> Vec<(Field, String)> {
    let (mut rules, mut usual) = (game.rules(), game.rules().preset.rules());
    let mut fields = vec![(Field::Result, Outcome::result_text(game.outcome()).to_owned())];
    let termination = game.conclusion().and_then(|outcome| header::termination(outcome.ending));
    fields.extend(termination.map(|word| (Field::Termination, word.to_owned())));
    fields.push((Field::Variant, header::variant(rules.preset).to_owned()));
    for (field, switch) in SWITCHES {
        let on = *switch(&mut rules);
        if on != *switch(&mut usual) {
            fields.push((field, if on { "yes" } else { "no" }.to_owned()));
        }
    }
    let is_set_up = *game.start() != Position::start(rules);
    // A start may be past the count already, and the reader would then lengthen an unstated one.
    if rules.draw_after != usual.draw_after || game.start().turns_until_draw() == Some(0) {
        let turns = rules.draw_after.map_or("never".to_owned(), |turns| turns.to_string());
        fields.push((Field::DrawAfter, turns));
    }
    if is_set_up {
        if let Some(fen) = start::sanmill_fen(game.start()) {
            fields.extend([(Field::SetUp, "1".to_owned()), (Field::Fen, fen)]);
        }
        fields.push((Field::Position, game.start().to_string()));
    }
    fields
}

fn write_turns(f: &mut fmt::Formatter<'_>, game: &Game) -> fmt::Result {
    let first = usize::from(game.start().side_to_move() == Side::Black);
    let numbered = (first..).zip(game.turn_texts()).map(|(index, text)| match index % 2 {
        0 => format!("{}. {text}", index / 2 + 1),
        _ if index == first => format!("1... {text}"),
        _ => text,
    });
    let mut width = 0;
    for word in numbered.chain([Outcome::result_text(game.outcome()).to_owned()]) {
        if width + 1 + word.len() >= LINE_WIDTH {
            writeln!(f)?;
            width = 0;
        } else if width > 0 {
            f.write_str(" ")?;
            width += 1;
        }
        f.write_str(&word)?;
        width += word.len();
    }
    writeln!(f)
}
