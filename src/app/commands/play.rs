//! The game played by hand.

use serde::Deserialize;

use super::values::cell;
use crate::app::modes::Coach;
use crate::app::session::Session;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Play {
    Pick(u8, u8),
    /// A finger has come to this cell.
    Drag(u8, u8),
    /// Goes back to before the move that the coach blames.
    UndoFatal,
    ToggleCoach,
}

impl Session {
    pub(super) fn play(&mut self, command: Play) {
        let mode = &mut self.modes.game;
        let game = &mut mode.games.current;
        match command {
            Play::Pick(x, y) => game.pick(cell(x, y)),
            Play::Drag(x, y) => game.drag(cell(x, y)),
            Play::UndoFatal => {
                Coach::new(game, &self.jobs).fatal.into_iter().for_each(|lost| game.go_to(lost.level - 1))
            }
            Play::ToggleCoach => mode.coached = !mode.coached,
        }
        self.stand_still();
    }
}
