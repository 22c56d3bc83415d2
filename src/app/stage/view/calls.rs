//! The call stack of the recursive program: a row for each column of L, X, Y.

use maud::html;

use crate::app::common::BoardView;
use crate::app::drawing::Screen;

/// During a fast run, the rows that have scrolled out of view are left out.
const MOST_IN_VIEW: usize = 30;

pub fn draw(screen: &mut Screen, board: &BoardView, panel_height: f64) {
    let depth = board.levels.len();
    // The set-up makes the fixed moves, and the first call is for the last of them.
    let fixed = board.puzzle.opening().len() - 1;
    let unseen = if screen.hurried { depth.saturating_sub(MOST_IN_VIEW) } else { 0 };
    let calls = html! {
        @for (level, (cell, next)) in (1..).zip(&board.levels).skip(fixed.max(unseen)) {
            li.current[level == depth] {
                code { "visita(" (cell.x) ", " (cell.y) ", " (level) ")" } " "
                b.spent[*next == Some(board.puzzle.moves().len() as i32)] { (next.unwrap_or(0)) }
            }
        }
    };
    screen.html("calls", calls);
    screen.reveal("calls", ".current", format!("{depth} {panel_height}"));
}
