//! Changing the puzzle.

use serde::Deserialize;

use super::values::{cell, preset, strategy};
use crate::app::editor::{Brush, move_at};
use crate::app::refusal::{Accepted, Field, Refusal};
use crate::app::session::Session;
use crate::puzzle::{Edit, MAX_SIDE, Preset, Strategy, read_moves};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Editing {
    Width(String),
    Height(String),
    /// Keeps the moves and the strategy, on a whole square board from its corner.
    Square(u8),
    Brush(Brush),
    /// Applies the brush to a cell.
    Mark(u8, u8),
    /// Adds or removes the move at a cell of the grid around the piece.
    ToggleMove(u8, u8),
    Moves(String),
    #[serde(deserialize_with = "preset")]
    Preset(#[cfg_attr(target_arch = "wasm32", tsify(type = "string"))] Preset),
    #[serde(deserialize_with = "strategy")]
    Strategy(#[cfg_attr(target_arch = "wasm32", tsify(type = "string"))] Strategy),
    ClearPath,
}

impl Session {
    pub(super) fn edit(&mut self, command: Editing) -> Accepted {
        match command {
            Editing::Width(typed) => {
                self.editor.width = Some(typed);
                self.resize(Field::Width)?;
            }
            Editing::Height(typed) => {
                self.editor.height = Some(typed);
                self.resize(Field::Height)?;
            }
            Editing::Square(side) => {
                self.apply(Field::Width, Edit::Square(side.into()))?;
                (self.editor.width, self.editor.height) = (None, None);
                self.refusals.remove(&Field::Height);
            }
            Editing::Brush(brush) => self.editor.brush = brush,
            Editing::Mark(x, y) => self.apply(Field::Brush, self.editor.mark(cell(x, y)))?,
            Editing::ToggleMove(x, y) => {
                self.apply(Field::Moves, Edit::ToggleMove(move_at(cell(x, y))))?;
                self.editor.moves = None;
            }
            Editing::Moves(typed) => {
                let read = read_moves(&typed).map_err(Refusal::Moves);
                self.editor.moves = Some(typed);
                let moves = self.check(Field::Moves, read)?;
                self.apply(Field::Moves, Edit::Moves(moves))?;
            }
            Editing::Preset(preset) => {
                self.editor.moves = None;
                self.apply(Field::Moves, Edit::Moves(preset.moves()))?;
            }
            Editing::Strategy(strategy) => self.apply(Field::Brush, Edit::Strategy(strategy))?,
            Editing::ClearPath => self.apply(Field::Brush, Edit::ClearPath)?,
        }
        Ok(())
    }

    /// Reads both sides, since either may have been refused because of the other.
    fn resize(&mut self, changed: Field) -> Accepted {
        let sides =
            [(Field::Width, self.editor.width(self.puzzle())), (Field::Height, self.editor.height(self.puzzle()))];
        let [width, height] =
            sides.map(|(field, typed)| self.check(field, self.lang.read_whole(&typed, 1, MAX_SIDE as u64)));
        let unresized = self.editor.unresized.clone().unwrap_or_else(|| self.puzzle().clone());
        let resized = unresized.edited(Edit::Resize { width: width? as i32, height: height? as i32 });
        let resized = self.check(changed, resized.map_err(Refusal::Puzzle))?;
        if resized != *self.puzzle() {
            let visited = self.visited.len() + usize::from(self.editor.unresized.is_none());
            self.change_puzzle(&resized);
            self.visited.truncate(visited);
            self.editor.unresized = Some(unresized);
        }
        Ok(())
    }

    fn apply(&mut self, field: Field, edit: Edit) -> Accepted {
        let puzzle = self.check(field, self.puzzle().edited(edit).map_err(Refusal::Puzzle))?;
        if puzzle != *self.puzzle() {
            self.change_puzzle(&puzzle);
        }
        Ok(())
    }
}
