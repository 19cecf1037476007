//! What a good turn is for, beyond what it does at once.

use merels_rules::{Phase, Position, Turn};
use serde::{Deserialize, Serialize};

use super::Director;
use super::deed::squeezes;
use crate::forcing::{Counting, Forcing, Goal};
use crate::measure::slides;

/// A danger is named if it comes within this many of the rival's moves.
const DANGER_MOVES: u8 = 3;
const NODES_PER_TURN: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Aim {
    /// It forces the win within `moves` more of the player's own.
    WinsGame {
        moves: u8,
    },
    /// It forces the gain of a piece within `moves` more.
    WinsPiece {
        moves: u8,
    },
    /// Most other turns lose the game by force, and this one does not. The next two are alike.
    SavesGame,
    SavesPiece,
    SavesRoom,
    /// It leaves the player more slides.
    MakesRoom,
    /// It leaves the rival fewer.
    Squeezes,
}

impl Aim {
    /// What can be said of `turn` without a search.
    pub(crate) fn at_sight(position: &Position, turn: Turn) -> Option<Self> {
        let (after, side) = (position.play_unchecked(turn), position.side_to_move());
        // Nearly every placement adds slides, so only an airy one is worth a word.
        let least_gain = if turn.step.from.is_none() { 2 } else { 1 };
        let makes_room = after.phase(side) != Phase::Flying
            && slides(&after, side) >= slides(position, side) + least_gain;
        makes_room
            .then_some(Self::MakesRoom)
            .or(squeezes(position, &after).then_some(Self::Squeezes))
    }

    /// What `turn` forces, or else what it avoids that most other turns run into.
    pub(crate) fn search(director: &Director, turn: Turn) -> Option<Self> {
        match director.gain(turn) {
            Some((_, 0)) => return None,
            Some((Goal::Game, moves)) => return Some(Self::WinsGame { moves }),
            Some((_, moves)) => return Some(Self::WinsPiece { moves }),
            None => {}
        }
        let (game, turns) = (director.game, director.game.legal_turns());
        let avoids = |&(goal, _): &(Goal, Self)| {
            let mut forcing =
                Forcing::new(game, goal, director.side(), Counting::Lasting, NODES_PER_TURN);
            let mut distance = |turn| forcing.distance(&director.after(turn), DANGER_MOVES);
            distance(turn).exceeds(DANGER_MOVES)
                && 2 * turns.iter().filter(|&&it| distance(it).forced().is_some()).count()
                    >= turns.len()
        };
        let dangers = [
            (Goal::Game, Self::SavesGame),
            (Goal::Piece, Self::SavesPiece),
            (Goal::Room, Self::SavesRoom),
        ];
        dangers.into_iter().find(avoids).map(|(_, aim)| aim)
    }
}
