//! Who moves for each side.

use merels_engine::Level;
use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

/// Who moves for a side. Its JSON is part of the ids of imported games, so it must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Player {
    /// A person at this device. The name may be empty.
    Human {
        name: String,
    },
    Computer {
        level: Level,
    },
}

impl Player {
    /// A person without a name, whom the UI calls "you", White or Black.
    pub(crate) const NAMELESS: Self = Self::Human { name: String::new() };

    /// Whether its turns are made on this device's board.
    pub(crate) fn is_person_here(&self) -> bool {
        matches!(self, Self::Human { .. })
    }
}

/// Who plays, and which side sits at the bottom of the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seating {
    pub(crate) players: BySide<Player>,
    pub(crate) near: Side,
}

impl Seating {
    pub(crate) fn new(near: Side, near_player: &Player, far_player: &Player) -> Self {
        let player = |side| if side == near { near_player } else { far_player }.clone();
        Self { players: BySide::from_fn(player), near }
    }

    /// White at the bottom and Black at the top, for a board that is nobody's game.
    pub(crate) fn nameless() -> Self {
        Self::new(Side::White, &Player::NAMELESS, &Player::NAMELESS)
    }

    pub(crate) fn against_computer(side: Side, level: Level) -> Self {
        Self::new(side, &Player::NAMELESS, &Player::Computer { level })
    }

    /// The same players in the same seats, each with the other colour.
    pub(crate) fn swapped(&self) -> Self {
        Self::new(!self.near, &self.players[self.near], &self.players[!self.near])
    }
}
