//! The call stack of the recursive program: a row for each column of L, X, Y.

use maud::html;

use super::screen::{Patch, Screen};
use crate::app::modes::BoardView;

/// During a fast run, the rows that have scrolled out of view are left out.
const MOST_IN_VIEW: usize = 30;

pub fn draw(screen: &mut Screen, shown: &BoardView) {
    let depth = shown.levels.len();
    // The set-up makes the fixed moves, and the first call is for the last of them.
    let fixed = shown.puzzle.opening().len() - 1;
    let unseen = if screen.hurried { depth.saturating_sub(MOST_IN_VIEW) } else { 0 };
    let calls = html! {
        @for (level, (cell, next)) in (1..).zip(&shown.levels).skip(fixed.max(unseen)) {
            li.current[level == depth] {
                code { "visita(" (cell.x) ", " (cell.y) ", " (level) ")" } " "
                b.spent[*next == Some(shown.puzzle.moves().len() as i32)] { (next.unwrap_or(0)) }
            }
        }
    };
    screen.html("calls", calls);
}

pub fn keep_in_view(screen: &mut Screen, shown: &BoardView, height: f64) {
    screen.put("calls", Patch::Reveal { target: ".current".into(), key: format!("{} {height}", shown.levels.len()) });
}
