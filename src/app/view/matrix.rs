//! Matrice: the numbers, and the path's line under them.

use super::screen::{Item, Screen, classes};
use super::{board, picture};
use crate::app::modes::{BoardView, Coach};
use crate::deduce::{CellSet, Reason};
use crate::play::Outlook;
use crate::search::{Event, Outcome};

pub fn draw(screen: &mut Screen, shown: &BoardView, coach: Option<&Coach>, cell: f64) {
    let (puzzle, evidence) = (shown.puzzle, shown.reason.map_or(CellSet::EMPTY, Reason::evidence));
    let (blocked, freed) = match shown.event {
        Event::Tried { to, outcome: Outcome::Taken, .. } => (Some(to), None),
        Event::Returned { from, .. } => (None, Some(from)),
        Event::Started | Event::Tried { .. } | Event::Finished => (None, None),
    };
    let fatal = coach.and_then(|coach| coach.fatal).map(|fatal| fatal.level as i32).filter(|&level| level > 1);
    let items = puzzle.indices().zip(&shown.matrix).map(|(index, &number)| {
        let cell = Some(puzzle.cell(index));
        let legal = coach.and_then(|coach| coach.moves.iter().find(|(to, _)| *to == index));
        Item {
            text: if number == 0 { String::new() } else { number.to_string() },
            class: classes(&[
                ("filled", number != 0),
                ("fixed", puzzle.has_fixed_path() && puzzle.opening().contains(&index)),
                ("head", cell == shown.head()),
                ("blocked", cell == blocked),
                ("freed", cell == freed),
                ("picked", cell == shown.picked),
                ("evidence", evidence.contains(index)),
                ("legal", legal.is_some()),
                ("lost", legal.is_some_and(|(_, outlook)| outlook.is_some_and(Outlook::is_lost))),
                ("fatal", fatal == Some(number)),
                ("goal", cell == puzzle.spec().end),
            ]),
            ..Item::default()
        }
    });
    let items: Vec<Item> = items.collect();
    screen.attribute("matrix", "style", board::room_for(&items, if puzzle.size() > 99 { 3 } else { 2 }));
    board::draw(screen, "matrix", puzzle, items);
    for id in ["matrix", "trail"] {
        screen.flag(id, "data-solved", shown.just_solved());
    }
    screen.attribute("trail", "viewBox", picture::view_box(puzzle));
    screen.attribute("trail", "class", picture::line_style(puzzle));
    let path = shown.levels.iter().map(|&(cell, _)| cell).filter(|_| !picture::has_long_moves(puzzle));
    screen.html("trail", picture::polyline(path));
    board::draw_rulers(screen, "matrix", puzzle, (cell, cell), shown.head());
}
