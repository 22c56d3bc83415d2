//! Gioca and Prevedi on a large screen: the board as large as fits, and beside it a column of words.

use super::boards;
use super::needs::{Needs, Room};
use super::plan::{Layout, Panel, STACK_HEIGHT};
use super::rect::Rect;
use super::tabs;

/// The width in which a question of Prevedi still has its buttons on one row.
const NARROW_COLUMN: f64 = 24.0;

const STORY_HEIGHT: f64 = 4.4;

/// The board stands beside the tabs or under them, whichever makes it larger.
pub(super) fn lay_out(room: Room, needs: &Needs) -> Layout {
    let mut beside = Layout::default();
    let mut board = room.area();
    let column = tabs::place_over(&mut beside, board.cut_right(tabs::width(room)));
    arrange(&mut beside, board, column, needs);

    let mut under = Layout::default();
    let mut board = tabs::place_across(&mut under, room);
    let column = board.cut_right(NARROW_COLUMN.max(0.36 * room.width));
    arrange(&mut under, board, column, needs);

    if under.cell > beside.cell { under } else { beside }
}

fn arrange(layout: &mut Layout, board: Rect, mut column: Rect, needs: &Needs) {
    boards::place_matrix(layout, board, needs);
    layout.place(Panel::Story, column.cut_top(STORY_HEIGHT));
    layout.place(Panel::Stack, column.cut_bottom(STACK_HEIGHT));
    layout.place(Panel::Tools, column);
}
