//! A game: a starting position and the turns played from it.

use std::collections::HashMap;

use crate::{Ending, IllegalTurn, Outcome, Position, Rules, Turn};

/// A game whose turns are all legal, and which never goes on past its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// It holds one more position than there are turns.
    positions: Vec<Position>,
    turns: Vec<Turn>,
    outcome: Option<Outcome>,
    /// How often each position has stood since the last placement or mill, if repetition draws.
    /// Searching `positions` instead would make a long record quadratic to read.
    occurrences: HashMap<Position, u8>,
}

impl Game {
    /// A game from the empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules))
    }

    /// A game from any position.
    pub fn from_position(start: Position) -> Self {
        let mut game = Self {
            positions: vec![start],
            turns: Vec::new(),
            outcome: start.outcome(),
            occurrences: HashMap::new(),
        };
        game.count_occurrence(start);
        game
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The position before the first turn.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.turns.len()]
    }

    /// The position before each turn, then the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The turns played.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The turns played, as text.
    pub fn turn_texts(&self) -> impl Iterator<Item = String> {
        self.positions.iter().zip(&self.turns).map(|(position, &turn)| position.turn_text(turn))
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The outcome, if it came from [`Game::conclude`] instead of from the board.
    pub fn conclusion(&self) -> Option<Outcome> {
        self.outcome.filter(|_| self.outcome_on_board().is_none())
    }

    /// The turns that may be played now; none once it is over.
    pub fn legal_turns(&self) -> Vec<Turn> {
        if self.outcome.is_some() { Vec::new() } else { self.position().legal_turns() }
    }

    /// Plays `turn`, or changes nothing and says why not.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.outcome.is_some() {
            return Err(IllegalTurn::GameOver);
        }
        self.positions.push(self.position().play(turn)?);
        self.turns.push(turn);
        self.count_occurrence(*self.position());
        self.outcome = self.outcome_on_board();
        Ok(())
    }

    /// Ends a game that is still going on, by resignation, agreement or the clock.
    pub fn conclude(&mut self, outcome: Outcome) -> Result<(), IllegalTurn> {
        if self.outcome.is_some() {
            return Err(IllegalTurn::GameOver);
        }
        self.outcome = Some(outcome);
        Ok(())
    }

    /// Keeps at most the first `turns` turns, and withdraws any conclusion.
    pub fn truncate(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.positions.truncate(self.turns.len() + 1);
        self.occurrences.clear();
        for index in 0..self.positions.len() {
            self.count_occurrence(self.positions[index]);
        }
        self.outcome = self.outcome_on_board();
    }

    fn outcome_on_board(&self) -> Option<Outcome> {
        let by_repetition = || self.repeats_thrice().then_some(Outcome::draw(Ending::Repetition));
        self.position().outcome().or_else(by_repetition)
    }

    fn count_occurrence(&mut self, position: Position) {
        if !self.rules().repetition_draws {
            return;
        }
        // Nothing from before a placement or a mill can come back.
        if position.quiet_turns() == 0 {
            self.occurrences = HashMap::new();
        }
        *self.occurrences.entry(position.uncounted()).or_default() += 1;
    }

    fn repeats_thrice(&self) -> bool {
        self.occurrences.get(&self.position().uncounted()).is_some_and(|&count| count >= 3)
    }
}
