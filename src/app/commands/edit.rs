//! Changing the puzzle.

use serde::Deserialize;

use super::values::{cell, preset, strategy};
use crate::app::editor::{Brush, move_at};
use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
use crate::app::visits::Arrival;
use crate::puzzle::{Edit, MAX_SIDE, Preset, Puzzle, Strategy, read_moves};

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
    /// What has been typed is whole: the field has been left, or its text pasted.
    DoneTyping,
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
                let before = self.puzzle().clone();
                let square =
                    self.check(Field::Width, before.edited(Edit::Square(side.into())).map_err(Refusal::Puzzle))?;
                if square != before {
                    self.change_puzzle(&square, Arrival::Opened);
                    self.counting.dropped = Some(before);
                }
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
                let edit = self.check(Field::Moves, read_moves(&typed).map(Edit::Moves).map_err(Refusal::Moves));
                self.editor.moves = Some(typed);
                self.apply_typed(Field::Moves, edit)?;
            }
            Editing::DoneTyping => self.editor.before_typing = None,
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
        let edit = width.and_then(|width| Ok(Edit::Resize { width: width as i32, height: height? as i32 }));
        self.apply_typed(changed, edit)
    }

    fn apply_typed(&mut self, field: Field, edit: Result<Edit, Refused>) -> Accepted {
        let before = self.editor.before_typing.clone().unwrap_or_else(|| self.puzzle().clone());
        let edited = edit.and_then(|edit| self.check(field, before.edited(edit).map_err(Refusal::Puzzle)));
        self.turn_to(edited.as_ref().unwrap_or(&before));
        self.editor.before_typing = Some(before);
        edited.map(drop)
    }

    fn apply(&mut self, field: Field, edit: Edit) -> Accepted {
        let puzzle = self.check(field, self.puzzle().edited(edit).map_err(Refusal::Puzzle))?;
        self.turn_to(&puzzle);
        Ok(())
    }

    fn turn_to(&mut self, edited: &Puzzle) {
        if edited != self.puzzle() {
            self.change_puzzle(edited, Arrival::Edited);
        }
    }
}
