//! The fields that describe the puzzle, and the grid around the `@` on which moves are picked.

use super::state::{PuzzleEditor, REACH, move_at};
use crate::app::common::PageView;
use crate::app::drawing::{Item, Screen, board};
use crate::listing::move_rows;
use crate::puzzle::{Cell, Move, Preset, Puzzle};

pub(super) fn draw(screen: &mut Screen, editor: &PuzzleEditor, page: &PageView) {
    let puzzle = &page.settings.puzzle;
    screen.flag("undo-puzzle", "disabled", !page.has_earlier_puzzle);
    screen.value("width", editor.width_text(puzzle));
    screen.value("height", editor.height_text(puzzle));
    screen.value("moves", editor.moves.clone().unwrap_or_else(|| move_rows(puzzle).join(",\n")));
    screen.value("preset", Preset::matching(puzzle.moves()).map_or("", |preset| preset.name));

    let side = 2 * REACH + 1;
    let cells = (1..=side).flat_map(|y| (1..=side).map(move |x| Cell::new(x, y)));
    let items = cells.map(|cell| move_item(move_at(cell), puzzle));
    screen.grid("move-grid", board::grid_markup(side as usize, side as usize), items.collect());
}

fn move_item(step: Move, puzzle: &Puzzle) -> Item {
    match puzzle.moves().iter().position(|&known| known == step) {
        Some(number) => Item { text: number.to_string(), class: "chosen".into(), ..Item::default() },
        None if step.reach() == 0 => Item { text: "@".into(), class: "piece".into(), ..Item::default() },
        None => Item::default(),
    }
}
