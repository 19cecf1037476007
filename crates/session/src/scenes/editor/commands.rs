//! Commands for setting up a position. Its pieces are placed by gestures.

use merels_rules::{Game, Rules, Side};
use serde::Deserialize;

use super::Editor;
use crate::model::{Choices, Refusal};
use crate::scenes::scene::Next;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum EditorCommand {
    /// Begins with the position of the game on the board; before its first piece, with nothing.
    Open,
    Clear,
    Place {
        side: Side,
    },
    SetHand {
        side: Side,
        count: u8,
    },
    SetMover {
        side: Side,
    },
    SetRules {
        rules: Rules,
    },
    /// Is refused for the same reasons as playing from the position would be.
    Check,
    Play {
        choices: Choices,
        replace: bool,
    },
}

impl EditorCommand {
    /// `game` is the player's own.
    pub(crate) fn run(
        self,
        editor: Result<&mut Editor, Refusal>,
        game: &Game,
    ) -> Result<Next<Editor>, Refusal> {
        match self {
            Self::Open => {
                let position = game.position();
                let mut editor = Editor::at(position);
                if position.empty() == position.board().points() {
                    editor.clear();
                }
                editor.edit();
                return Ok(Next::Open(editor));
            }
            Self::Clear => editor?.clear(),
            Self::Place { side } => editor?.placing = side,
            Self::SetHand { side, count } => editor?.edit().in_hand[side] = count,
            Self::SetMover { side } => editor?.edit().side_to_move = side,
            Self::SetRules { rules } => editor?.set_rules(rules),
            Self::Check => _ = editor?.position()?,
            Self::Play { choices, replace } => {
                let game = Game::from_position(editor?.position()?);
                return Ok(Next::start_game(game, choices, replace));
            }
        }
        Ok(Next::Stay)
    }
}
