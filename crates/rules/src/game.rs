//! A game: a starting position and the turns played from it.

use crate::{Ending, IllegalTurn, Outcome, Position, Rules, Turn};

/// A game whose turns are all legal, and which never goes on past its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are turns.
    positions: Vec<Position>,
    turns: Vec<Turn>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules))
    }

    /// A game from any position.
    pub fn from_position(start: Position) -> Self {
        Self { positions: vec![start], turns: Vec::new(), outcome: start.outcome() }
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
        self.outcome = self.outcome_on_board();
    }

    fn outcome_on_board(&self) -> Option<Outcome> {
        let by_repetition = || self.repeats_thrice().then_some(Outcome::draw(Ending::Repetition));
        self.position().outcome().or_else(by_repetition)
    }

    fn repeats_thrice(&self) -> bool {
        if !self.rules().repetition_draws {
            return false;
        }
        // Nothing from before the last placement or capture can come back.
        let now = self.position();
        let reversible = self.positions.iter().rev().take(usize::from(now.quiet_turns()) + 1);
        reversible.step_by(2).filter(|earlier| earlier.repeats(now)).count() >= 3
    }
}
