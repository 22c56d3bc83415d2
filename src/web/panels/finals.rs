//! Caselle finali: how many solutions end on each cell, as numbers and as a heat map.

use super::board;
use crate::puzzle::Index;
use crate::web::dom::{self, Item};
use crate::web::snapshot::Snapshot;

pub fn draw(shown: &Snapshot, chosen: Option<Index>) {
    let finals = shown.solutions.finals();
    let most = finals.iter().copied().max().unwrap_or(0).max(1);
    let latest = shown.solutions.latest().filter(|_| !shown.done).and_then(|solution| solution.path.last().copied());
    let items = (0..).zip(finals).map(|(index, &count)| Item {
        text: count.to_string(),
        class: dom::classes(&[
            ("zero", count == 0),
            ("chosen", Some(index) == chosen),
            ("latest", Some(index) == latest),
        ]),
        // Each cell fits its own digits, so that a count that grows does not lay the whole board out again.
        style: format!("--digits:{};{}", count.max(1).ilog10() + 1, heat(count as f64 / most as f64)),
    });
    board::draw("finals", shown.puzzle, items.collect());
}

/// The style of a cell that has this share of the largest count.
pub fn heat(share: f64) -> String {
    if share > 0.0 { format!("--heat:{}%", (15.0 + 85.0 * share) as u32) } else { String::new() }
}
