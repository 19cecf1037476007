//! Commands for setting up a position. Its pieces are placed by gestures.

use merels_rules::{Game, Rules, Side};
use serde::Deserialize;

use super::Editor;
use crate::play::Choices;
use crate::{Refusal, Session};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum EditorCommand {
    /// Begins with the position of the game on the table; before its first piece, with nothing.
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

impl Session {
    pub(crate) fn editor(&mut self, command: EditorCommand) -> Result<(), Refusal> {
        let editor = self.visit_mut::<Editor>();
        match command {
            EditorCommand::Open => {
                let position = self.game.game().position();
                let mut editor = Editor::at(position);
                if position.empty() == position.board().points() {
                    editor.clear();
                }
                editor.edit();
                self.visit = Some(Box::new(editor));
            }
            EditorCommand::Clear => editor?.clear(),
            EditorCommand::Place { side } => editor?.placing = side,
            EditorCommand::SetHand { side, count } => editor?.edit().in_hand[side] = count,
            EditorCommand::SetMover { side } => editor?.edit().side_to_move = side,
            EditorCommand::SetRules { rules } => editor?.set_rules(rules),
            EditorCommand::Check => _ = editor?.position()?,
            EditorCommand::Play { choices, replace } => {
                let game = Game::from_position(editor?.position()?);
                self.start_game(game, &choices, replace)?;
            }
        }
        Ok(())
    }
}
