//! Matrice: the numbers, and the path's line under them.

use web_sys::Element;

use super::board;
use crate::search::{Event, Outcome};
use crate::web::dom::{self, Item};
use crate::web::picture;
use crate::web::snapshot::Snapshot;

pub fn draw(shown: &Snapshot) {
    let puzzle = shown.puzzle;
    let head = shown.levels.last().map(|level| level.cell);
    let (blocked, freed) = match shown.event {
        Event::Tried { to, outcome: Outcome::Taken, .. } => (Some(to), None),
        Event::Returned { from, .. } => (None, Some(from)),
        _ => (None, None),
    };
    let items = puzzle.indices().zip(&shown.matrix).map(|(index, &number)| {
        let cell = Some(puzzle.cell(index));
        let hint = shown.hints.iter().find(|hint| hint.cell == index);
        Item {
            text: if number == 0 { String::new() } else { number.to_string() },
            class: dom::classes(&[
                ("filled", number != 0),
                ("fixed", puzzle.has_fixed_path() && puzzle.opening().contains(&index)),
                ("head", cell == head),
                ("blocked", cell == blocked),
                ("freed", cell == freed),
                ("evidence", shown.evidence.contains(index)),
                ("legal", hint.is_some()),
                ("lost", hint.is_some_and(|hint| hint.lost)),
                ("fatal", shown.fatal == Some(index)),
                ("goal", cell == puzzle.spec().end),
            ]),
            ..Item::default()
        }
    });
    let items: Vec<Item> = items.collect();
    dom::attribute("matrix", "style", &board::room_for(&items, if puzzle.size() > 99 { 3 } else { 2 }));
    board::draw("matrix", puzzle, items);
    dom::flag("matrix", "data-solved", matches!(shown.event, Event::Tried { outcome: Outcome::Solved, .. }));
    dom::attribute("trail", "viewBox", &format!("0 0 {} {}", puzzle.width() * 10, puzzle.height() * 10));
    dom::attribute("trail", "class", picture::line_style(puzzle));
    dom::html("trail", picture::polyline(shown.levels.iter().map(|level| level.cell)));
}

/// Scrolls a board that is larger than its frame so that the piece shows.
pub fn keep_in_view(shown: &Snapshot) {
    let head = shown.levels.last().map_or(shown.puzzle.spec().start, |level| level.cell);
    let child = |parent: Element, place: i32| parent.children().item((place - 1) as u32);
    if shown.puzzle.width().max(shown.puzzle.height()) > 12
        && let Some(frame) = dom::element("matrix-frame")
        && !dom::follows(&frame, &format!("{head:?}"))
        && let Some(cell) = dom::element("matrix").and_then(|grid| child(child(grid, head.y)?, head.x))
    {
        dom::reveal(&frame, &cell, 0.0);
    }
}
