//! Caselle finali: how many solutions end on each cell, as numbers and as a heat map.

use super::board;
use super::screen::{Item, Screen, classes};
use crate::app::modes::BoardView;

pub fn draw(screen: &mut Screen, shown: &BoardView, cell: (f64, f64)) {
    board::draw_rulers(screen, "finals", shown.puzzle, cell, shown.head());
    let finals = shown.solutions.finals();
    let most = finals.iter().copied().max().unwrap_or(0).max(1);
    let latest = shown.solutions.latest().filter(|_| !shown.done).and_then(|solution| solution.path.last().copied());
    let items = (0..).zip(finals).map(|(index, &count)| Item {
        text: count.to_string(),
        class: classes(&[
            ("zero", count == 0),
            ("chosen", Some(index) == shown.list.ending),
            ("latest", Some(index) == latest),
        ]),
        // Each cell fits its own digits, so that a count that grows does not lay the whole board out again.
        style: format!("--digits:{};{}", count.max(1).ilog10() + 1, board::heat(count as f64 / most as f64)),
    });
    board::draw(screen, "finals", shown.puzzle, items.collect());
}
