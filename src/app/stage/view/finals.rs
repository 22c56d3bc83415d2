//! Caselle finali: how many solutions end on each cell, as numbers and as a heat map.

use crate::app::common::BoardView;
use crate::app::drawing::board as grid;
use crate::app::drawing::{Item, Screen, classes};

pub fn draw(screen: &mut Screen, board: &BoardView, cell: (f64, f64)) {
    grid::draw_rulers(screen, "finals", board.puzzle, cell, board.head());
    let finals = board.solutions.finals();
    let most = finals.iter().copied().max().unwrap_or(0).max(1);
    let latest = if board.done { None } else { board.solutions.latest() };
    let latest = latest.and_then(|solution| solution.path.last().copied());
    let items = (0..).zip(finals).map(|(index, &count)| Item {
        text: count.to_string(),
        class: classes(&[
            ("zero", count == 0),
            ("chosen", Some(index) == board.list.ending),
            ("latest", Some(index) == latest),
        ]),
        // Each cell fits its own digits, so that a count that grows does not lay the whole board out again.
        style: format!("--digits:{};{}", count.max(1).ilog10() + 1, grid::heat(count as f64 / most as f64)),
    });
    grid::draw(screen, "finals", board.puzzle, items.collect());
}
