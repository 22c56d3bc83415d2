//! The moves of a game.

use serde::Deserialize;

use super::state::Play;
use crate::app::common::{Context, Effect};
use crate::puzzle::Cell;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PlayCommand {
    Pick(u8, u8),
    /// A finger has come to this cell.
    Drag(u8, u8),
    /// Goes back to before the move that the coach blames.
    UndoFatal,
    ToggleCoach,
}

impl Play {
    pub fn handle(&mut self, command: PlayCommand, context: &mut Context) {
        match command {
            PlayCommand::Pick(x, y) => self.games.current.pick(Cell::new(x.into(), y.into())),
            PlayCommand::Drag(x, y) => self.games.current.drag(Cell::new(x.into(), y.into())),
            PlayCommand::UndoFatal => {
                if let Some(fatal) = self.coach().fatal {
                    self.games.current.go_to(fatal.level - 1);
                }
            }
            PlayCommand::ToggleCoach => self.is_coached = !self.is_coached,
        }
        context.ask(Effect::Pause);
    }
}
