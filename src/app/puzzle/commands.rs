//! Changing the puzzle.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::state::{Brush, CutOff, PuzzleEditor, PuzzleField, Typing, move_at};
use crate::app::common::{Accepted, Context, Effect, Refused};
use crate::puzzle::{Cell, Edit, MAX_SIDE, Marks, Preset, Puzzle, read_moves};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PuzzleCommand {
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
    #[serde(deserialize_with = "preset_by_name")]
    Preset(#[cfg_attr(target_arch = "wasm32", tsify(type = "string"))] Preset),
    ClearPath,
}

fn preset_by_name<'de, D: Deserializer<'de>>(from: D) -> Result<Preset, D::Error> {
    Preset::named(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unknown preset"))
}

impl PuzzleEditor {
    pub fn handle(&mut self, command: PuzzleCommand, context: &mut Context) -> Accepted {
        match command {
            PuzzleCommand::Width(typed) => {
                self.width = Some(typed);
                self.resize(PuzzleField::Width, context)?;
            }
            PuzzleCommand::Height(typed) => {
                self.height = Some(typed);
                self.resize(PuzzleField::Height, context)?;
            }
            PuzzleCommand::Square(side) => self.make_square(side, context)?,
            PuzzleCommand::Brush(brush) => self.brush = brush,
            PuzzleCommand::Mark(x, y) => {
                let cell = Cell::new(x.into(), y.into());
                let edit = match self.brush {
                    Brush::Start => Edit::Start(cell),
                    Brush::End => Edit::ToggleEnd(cell),
                    Brush::Hole => Edit::ToggleHole(cell),
                };
                self.apply(PuzzleField::Brush, edit, context)?;
            }
            PuzzleCommand::ToggleMove(x, y) => {
                let step = move_at(Cell::new(x.into(), y.into()));
                self.apply(PuzzleField::Moves, Edit::ToggleMove(step), context)?;
                self.moves = None;
            }
            PuzzleCommand::Moves(typed) => {
                let edit = self.refusals.check(PuzzleField::Moves, read_moves(&typed)).map(Edit::Moves);
                self.moves = Some(typed);
                self.apply_typed(PuzzleField::Moves, edit, context)?;
            }
            PuzzleCommand::DoneTyping => self.typing = None,
            PuzzleCommand::Preset(preset) => {
                self.moves = None;
                self.apply(PuzzleField::Moves, Edit::Moves(preset.moves()), context)?;
            }
            PuzzleCommand::ClearPath => self.apply(PuzzleField::Brush, Edit::ClearPath, context)?,
        }
        Ok(())
    }

    /// Reads both sides, since either may have been refused because of the other.
    fn resize(&mut self, changed: PuzzleField, context: &mut Context) -> Accepted {
        let read = |typed: String| context.lang().read_whole(&typed, 1, MAX_SIDE as u64);
        let width = self.refusals.check(PuzzleField::Width, read(self.width_text(context.puzzle())));
        let height = self.refusals.check(PuzzleField::Height, read(self.height_text(context.puzzle())));
        let cut_off = self.cut_off_marks();
        let edit = width.and_then(|width| Ok(Edit::Resize { width: width as i32, height: height? as i32, cut_off }));
        self.apply_typed(changed, edit, context)
    }

    fn make_square(&mut self, side: u8, context: &mut Context) -> Accepted {
        let before = context.puzzle();
        let square = self.refusals.check(PuzzleField::Width, before.edited(Edit::Square(side.into())))?;
        if square != *before {
            context.ask(Effect::StartPuzzle(square));
            context.ask(Effect::BoardMadeSquare(before.clone()));
        }
        self.width = None;
        self.height = None;
        self.refusals.remove(PuzzleField::Height);
        Ok(())
    }

    fn apply_typed(&mut self, field: PuzzleField, edit: Result<Edit, Refused>, context: &mut Context) -> Accepted {
        let before = self.typing.take().map_or_else(|| context.puzzle().clone(), |typing| typing.before);
        let edited = edit.and_then(|edit| self.refusals.check(field, before.edited(edit)));
        let result = edited.as_ref().unwrap_or(&before).clone();
        self.start_edited(result.clone(), context);
        self.typing = Some(Typing { before, result });
        edited.map(drop)
    }

    fn apply(&mut self, field: PuzzleField, edit: Edit, context: &mut Context) -> Accepted {
        let edited = self.refusals.check(field, context.puzzle().edited(edit))?;
        self.start_edited(edited, context);
        Ok(())
    }

    fn start_edited(&mut self, edited: Puzzle, context: &mut Context) {
        let marks = self.cut_off_marks().after_edit(context.puzzle(), &edited);
        self.cut_off = Some(CutOff { marks, from: edited.clone() });
        context.ask(Effect::EditPuzzle(edited));
    }

    fn cut_off_marks(&self) -> Marks {
        self.cut_off.as_ref().map(|cut_off| cut_off.marks.clone()).unwrap_or_default()
    }
}
