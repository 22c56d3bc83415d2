//! Problema: the fields that describe the puzzle, and the grid around the `@` on which moves are picked.

use super::board;
use super::screen::{Item, Screen};
use crate::app::editor::{REACH, move_at};
use crate::app::session::Session;
use crate::listing::move_rows;
use crate::puzzle::{Cell, Preset};

pub fn draw(screen: &mut Screen, session: &Session) {
    let (editor, puzzle) = (&session.editor, session.puzzle());
    screen.flag("undo-puzzle", "disabled", session.visits.earlier.is_empty());
    screen.value("width", editor.width(puzzle));
    screen.value("height", editor.height(puzzle));
    screen.value("moves", editor.moves.clone().unwrap_or_else(|| move_rows(puzzle).join(",\n")));
    screen.value("preset", Preset::matching(puzzle.moves()).map_or("", |preset| preset.name));

    let side = 2 * REACH + 1;
    let items = (1..=side).flat_map(|y| (1..=side).map(move |x| move_at(Cell::new(x, y)))).map(|step| {
        let (text, class) = match puzzle.moves().iter().position(|&known| known == step) {
            Some(number) => (number.to_string(), "chosen"),
            None if step.reach() == 0 => ("@".into(), "piece"),
            None => (String::new(), ""),
        };
        Item { text, class: class.into(), ..Item::default() }
    });
    screen.grid("move-grid", board::frame(side as usize, side as usize), items.collect());
}
