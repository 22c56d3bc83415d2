//! The laboratory: the code first, and beside it or below it the verdict and the board.

use super::boards;
use super::needs::{Needs, Room};
use super::plan::{Layout, Panel, STACK_HEIGHT};
use super::rect::{GAP, Rect};
use super::tabs;

/// A program of 25 lines, one of which wraps, fits without scrolling, if lines of the least height allow.
const LINES: f64 = 26.0;
const LEAST_LINE: f64 = 0.98;
const MOST_LINE: f64 = 1.3;
const LEADING: f64 = 1.12;
const LEAST_FONT: f64 = 0.9;
const MOST_FONT: f64 = 1.05;

/// The row of buttons over the editors, with the panel's margins.
const AROUND_EDITORS: f64 = 2.3;

/// A box's title, its borders and its margins.
const AROUND_BOX: f64 = 2.0;

/// The width of about 70 characters. An editor that would be narrower beside the tabs goes under them.
const WIDE_EDITOR: f64 = 38.0;

/// The width of the board's panel, when the verdict is beside it.
const BOARD_WIDTH: f64 = 15.5;

/// With no board, the tree of calls and the variables get this share of the width.
const TREE_SHARE: f64 = 0.58;

const STORY_HEIGHT: f64 = 3.6;

/// Under the board, the narration keeps the room to say how to get the verdict at once.
const NARROW_STORY_HEIGHT: f64 = 5.9;

/// On a small screen the pane goes on below the window's edge, rather than be lower than this.
const LEAST_PANE_HEIGHT: f64 = 19.0;

/// A program in three boxes fills L, X and Y. One in a single box has its calls in the pane instead.
pub(super) fn lay_out(room: Room, needs: &Needs, has_one_box: bool, has_board: bool) -> Layout {
    let mut layout = Layout::default();
    let is_in_scene = needs.scene.is_some();
    let has_wide_editor = room.is_roomy() && room.width - tabs::width(room) >= WIDE_EDITOR;
    let mut editor = if is_in_scene || has_wide_editor { room.area() } else { tabs::place_across(&mut layout, room) };
    let is_wide_scene = is_in_scene && room.height > LEAST_PANE_HEIGHT && room.is_sideways();
    if !room.is_roomy() && !is_wide_scene {
        return on_small_screen(layout, editor, room, needs, has_one_box, has_board);
    }
    let beside_board = if has_wide_editor { tabs::width(room) } else { 0.48 * room.width };
    let mut rest = editor.cut_right(if has_board { beside_board } else { beside_board.max(TREE_SHARE * room.width) });
    if has_wide_editor && !is_in_scene {
        rest = tabs::place_over(&mut layout, rest);
    }
    place_editor(&mut layout, editor, has_one_box);
    if !has_one_box && has_board {
        layout.place(Panel::Stack, rest.cut_bottom(STACK_HEIGHT));
    }
    if !has_board {
        layout.place(Panel::Story, rest.cut_top(STORY_HEIGHT));
    } else if is_in_scene {
        let board = if has_wide_editor { rest.cut_left(BOARD_WIDTH) } else { rest.cut_top(0.45 * rest.height) };
        boards::place_matrix(&mut layout, board, needs);
    } else if has_wide_editor {
        let mut column = rest.cut_left(BOARD_WIDTH);
        let wanted = boards::height_for(boards::cell_in(column, needs, false), needs, false);
        boards::place_matrix(&mut layout, column.cut_top(wanted.min(column.height - NARROW_STORY_HEIGHT - GAP)), needs);
        layout.place(Panel::Story, column);
    } else {
        let mut row = rest.cut_top(0.42 * rest.height);
        boards::place_matrix(&mut layout, row.cut_left(0.5 * row.width), needs);
        layout.place(Panel::Story, row);
    }
    layout.place(Panel::Tools, rest);
    layout
}

fn place_editor(layout: &mut Layout, editor: Rect, has_one_box: bool) {
    let box_count = if has_one_box { 1.0 } else { 3.0 };
    let line = (editor.height - AROUND_EDITORS - box_count * AROUND_BOX) / LINES;
    layout.code_line = line.clamp(LEAST_LINE, MOST_LINE);
    layout.code_font = (layout.code_line / LEADING).clamp(LEAST_FONT, MOST_FONT);
    layout.place(Panel::Editor, editor);
}

/// The code and the pane share the first screen. The board follows below it.
fn on_small_screen(
    mut layout: Layout,
    mut first: Rect,
    room: Room,
    needs: &Needs,
    has_one_box: bool,
    has_board: bool,
) -> Layout {
    let (editor, mut pane) = if room.is_sideways() {
        (first.cut_left(0.56 * first.width), first)
    } else {
        (first.cut_top(0.55 * first.height), Rect { height: first.height.max(LEAST_PANE_HEIGHT), ..first })
    };
    // A phone zooms in on a field whose text is smaller.
    layout.code_font = 1.0;
    layout.code_line = 1.2;
    layout.place(Panel::Editor, editor);
    if !has_board {
        layout.place(Panel::Story, pane.cut_top(STORY_HEIGHT));
        layout.place(Panel::Tools, Rect { height: pane.height.max(LEAST_PANE_HEIGHT), ..pane });
        return layout;
    }
    layout.place(Panel::Tools, pane);

    let mut below = Rect { y: pane.bottom() + GAP, ..room.area() };
    boards::place_matrix(&mut layout, below.cut_top(boards::least_height(room.area(), needs)), needs);
    if needs.scene.is_none() {
        layout.place(Panel::Story, below.cut_top(STORY_HEIGHT));
    }
    if !has_one_box {
        layout.place(Panel::Stack, below.cut_top(STACK_HEIGHT));
    }
    layout
}
