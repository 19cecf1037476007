//! The engine behind the protocol, in which each capture is a token of its own.

use std::time::Duration;

use merels_engine::{Choice, Engine, Level, Limits, Score, Value, Watch};
use merels_rules::{Game, Position, Preset, Rules, Turn};

use super::command::{Line, Setting, UciError};
use crate::start::play_text;

pub(super) struct Player {
    engine: Engine,
    rules: Rules,
    level: Level,
    seed: u64,
    /// `None` after a position was refused.
    line: Option<Line>,
    /// The last answer, whose captures are handed out as they are asked for.
    planned: Option<(Position, Choice)>,
}

/// A game, with the turn that has been begun in it, if it still lacks a capture.
type Situation = (Game, Option<Turn>);

impl Player {
    pub(super) fn new(engine: Engine, seed: u64) -> Self {
        let rules = Preset::default().rules();
        Self {
            engine,
            rules,
            level: Level::Master,
            seed,
            line: Some(Line::default()),
            planned: None,
        }
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Rules(preset) => {
                let draw_after = self.rules.draw_after;
                self.rules = preset.rules();
                self.rules.draw_after = draw_after;
            }
            Setting::Level(level) => self.level = level,
            Setting::DrawAfter(turns) => self.rules = self.rules.with_draw_after(turns),
            Setting::Seed(seed) => self.seed = seed,
        }
    }

    /// A refused line leaves no position, so that no turn is played in a stale one.
    pub(super) fn set_line(&mut self, line: Result<Line, UciError>) -> Result<(), UciError> {
        self.line = None;
        let line = line?;
        self.situation(&line)?;
        self.line = Some(line);
        Ok(())
    }

    fn situation(&self, line: &Line) -> Result<Situation, UciError> {
        let start =
            line.start.as_ref().map(|text| Position::parse(self.rules, text)).transpose()?;
        let mut game = Game::from_position(start.unwrap_or_else(|| Position::start(self.rules)));
        for (index, text) in line.turns.iter().enumerate() {
            if let Err(fault) = play_text(&mut game, text) {
                let begun = game.position().board().parse_turn(text);
                let is_pending = |&begun: &Turn| {
                    index + 1 == line.turns.len() && !completions(&game, begun).is_empty()
                };
                let begun = begun.filter(is_pending).ok_or(fault)?;
                return Ok((game, Some(begun)));
            }
        }
        Ok((game, None))
    }

    /// The `info` and `bestmove` lines that answer `go`.
    pub(super) fn go(&mut self, limits: Limits, watch: &dyn Watch) -> Result<String, UciError> {
        let (game, begun) = self.situation(self.line.as_ref().ok_or(UciError::NoPosition)?)?;
        let position = *game.position();
        let choice = match begun {
            Some(begun) => self.finish(&game, begun, limits, watch),
            None => {
                let seed = self.seed.wrapping_add(game.turns().len() as u64);
                self.engine.choose_within(&game, self.level, limits, seed, watch)
            }
        };
        self.planned = choice.map(|choice| (position, choice));
        let Some(choice) = choice else {
            return Ok("info depth 0 score cp 0 nodes 0 time 0\nbestmove none".to_owned());
        };
        let token = next_token(&position, choice.turn, begun);
        Ok(format!("{}\nbestmove {token}", info(choice, watch.elapsed())))
    }

    fn finish(
        &mut self,
        game: &Game,
        begun: Turn,
        limits: Limits,
        watch: &dyn Watch,
    ) -> Option<Choice> {
        let turns = completions(game, begun);
        match self.planned {
            Some((position, mut choice))
                if position == *game.position() && turns.contains(&choice.turn) =>
            {
                choice.nodes = 0;
                Some(choice)
            }
            _ => self.engine.choose_among(game, &turns, self.level, limits, self.seed, watch),
        }
    }
}

/// The legal turns that go on from `begun`.
fn completions(game: &Game, begun: Turn) -> Vec<Turn> {
    let may_be_first = |point| game.position().check_capture(Default::default(), point).is_ok();
    let mut turns = game.legal_turns();
    turns.retain(|turn| {
        turn.step == begun.step
            && turn.captures.covers(begun.captures)
            && begun.captures.into_iter().all(may_be_first)
    });
    turns
}

fn next_token(position: &Position, turn: Turn, begun: Option<Turn>) -> String {
    let board = position.board();
    match begun.and_then(|begun| (turn.captures - begun.captures).first()) {
        Some(point) => format!("x{}", board.name(point)),
        None => board.step_text(turn.step),
    }
}

fn info(choice: Choice, time: Duration) -> String {
    let score = match choice.score {
        Score::Proven { value, turns: Some(turns) } => {
            format!("mate {}{turns}", if value == Value::Loss { "-" } else { "" })
        }
        other => format!("cp {:.0}", other.expected() * 1000.0),
    };
    format!(
        "info depth {} score {score} nodes {} time {}",
        choice.depth,
        choice.nodes,
        time.as_millis()
    )
}
