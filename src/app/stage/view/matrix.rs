//! Matrice: the numbers, and the path's line under them.

use crate::app::common::BoardView;
use crate::app::drawing::{Item, Screen, classes};
use crate::app::drawing::{board as grid, picture};
use crate::deduce::{CellSet, Reason};
use crate::play::Remaining;
use crate::search::{Event, Outcome};

pub fn draw(screen: &mut Screen, board: &BoardView, cell: f64) {
    let puzzle = board.puzzle;
    let evidence = board.reason.map_or(CellSet::EMPTY, Reason::evidence);
    let (blocked, freed) = match board.event {
        Event::Tried { to, outcome: Outcome::Taken, .. } => (Some(to), None),
        Event::Returned { from, .. } => (None, Some(from)),
        Event::Started | Event::Tried { .. } | Event::Finished => (None, None),
    };
    let fatal = board.fatal_level.filter(|&level| level > 1).map(|level| level as i32);
    let items = puzzle.indices().zip(&board.matrix).map(|(index, &number)| {
        let cell = Some(puzzle.cell(index));
        let hint = board.hints.iter().find(|hint| hint.cell == index);
        Item {
            text: if number == 0 { String::new() } else { number.to_string() },
            class: classes(&[
                ("filled", number != 0),
                ("fixed", puzzle.has_fixed_path() && puzzle.opening().contains(&index)),
                ("head", cell == board.head()),
                ("blocked", cell == blocked),
                ("freed", cell == freed),
                ("picked", cell == board.picked),
                ("evidence", evidence.contains(index)),
                ("legal", hint.is_some()),
                ("lost", hint.and_then(|hint| hint.remaining).is_some_and(Remaining::is_lost)),
                ("fatal", fatal == Some(number)),
                ("goal", cell == puzzle.spec().end),
            ]),
            ..Item::default()
        }
    });
    let items: Vec<Item> = items.collect();
    screen.attribute("matrix", "style", grid::room_for(&items, if puzzle.size() > 99 { 3 } else { 2 }));
    grid::draw(screen, "matrix", puzzle, items);
    for id in ["matrix", "trail"] {
        screen.flag(id, "data-solved", board.just_solved());
    }
    screen.attribute("trail", "viewBox", picture::view_box(puzzle));
    screen.attribute("trail", "class", picture::line_style(puzzle));
    // Long moves are drawn as arcs, with the marks.
    let joined = if picture::has_long_moves(puzzle) { &[] } else { board.levels.as_slice() };
    screen.html("trail", picture::polyline(joined.iter().map(|&(cell, _)| cell)));
    grid::draw_rulers(screen, "matrix", puzzle, (cell, cell), board.head());
}
