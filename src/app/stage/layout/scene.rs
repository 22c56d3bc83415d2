//! A scene's own panels, which fill the stage: side by side if they fit, and otherwise one under the other.

use super::boards::{self, Pairing};
use super::code_first;
use super::needs::{Needs, Room};
use super::plan::{AROUND_CODE, Layout, Panel, STACK_HEIGHT, code_width};
use super::program_scene;
use super::rect::{GAP, Rect};
use crate::app::common::Pane;
use crate::lessons::ScenePanel;

/// In projector mode this is 18 pixels at 1024×768.
const LEAST_CODE_FONT: f64 = 0.9;
const MOST_CODE_FONT: f64 = 1.4;
const TIGHT_LEADING: f64 = 1.08;
const LOOSE_LEADING: f64 = 1.35;

/// The width of `visita(10, 10, 100)` and its next move, in em.
const CALLS_WIDTH: f64 = 11.5;

/// Side by side with other panels, a board and a tool need this much.
const LEAST_BOARD_WIDTH: f64 = 12.0;
const LEAST_BOARD_HEIGHT: f64 = 11.0;
const LEAST_PANE_WIDTH: f64 = 18.0;

/// A board with more columns keeps half of the width beside a tool, so that its numbers can be read.
const MOST_COLUMNS_OF_SMALL_BOARD: f64 = 8.0;

/// A narrower board's legend would be set too small.
const WIDTH_FOR_LEGEND: f64 = 21.0;

pub(super) fn lay_out(room: Room, needs: &Needs, panels: &[ScenePanel]) -> Layout {
    if panels.iter().any(|panel| panel.needs_program()) {
        return program_scene::lay_out(room, needs, panels);
    }
    if let Some(Pane::Code { has_one_box, has_board }) = needs.pane
        && panels.contains(&ScenePanel::Tool)
    {
        return code_first::lay_out(room, needs, has_one_box, has_board);
    }
    let side_by_side = if room.width > room.height { in_a_row(room, needs, panels) } else { None };
    side_by_side.unwrap_or_else(|| in_a_column(room, needs, panels))
}

/// There is none if the room is too narrow for it.
fn in_a_row(room: Room, needs: &Needs, panels: &[ScenePanel]) -> Option<Layout> {
    let has = |panel: ScenePanel| panels.contains(&panel);
    let mut layout = Layout::default();
    let mut area = room.area();
    if has(ScenePanel::Narration) {
        layout.place(Panel::Story, area.cut_bottom((0.12 * room.height).clamp(2.8, 4.2)));
    }
    if has(ScenePanel::Program) {
        let widest_font = (0.38 * room.width / code_width(1.0)).clamp(LEAST_CODE_FONT, MOST_CODE_FONT);
        place_program(&mut layout, area.cut_right(code_width(widest_font)), needs, widest_font);
    }
    if has(ScenePanel::Stack) {
        layout.place(Panel::Stack, area.cut_bottom(STACK_HEIGHT));
    }
    if has(ScenePanel::Tool) {
        let has_large_board = needs.columns > MOST_COLUMNS_OF_SMALL_BOARD;
        let share = if panels[0] == ScenePanel::Tool && !has_large_board { 0.64 } else { 0.5 };
        layout.place(Panel::Tools, area.cut_right(share * area.width));
    }
    if has(ScenePanel::Calls) {
        layout.place(Panel::Calls, area.cut_right(CALLS_WIDTH * layout.code_font.max(1.0)));
    }
    if has(ScenePanel::Moves) {
        layout.place(Panel::Figure, area.cut_right(0.38 * area.width));
    }

    let board_count = f64::from(u8::from(has(ScenePanel::Matrix)) + u8::from(has(ScenePanel::Finals)));
    layout.legends =
        !needs.is_board_first() && room.height > 22.0 && area.width >= (WIDTH_FOR_LEGEND + GAP) * board_count;
    match (has(ScenePanel::Matrix), has(ScenePanel::Finals)) {
        (true, true) => boards::place(&mut layout, area, needs, Pairing::Beside),
        (true, false) => boards::place_matrix(&mut layout, area, needs),
        (false, true) => boards::place_finals(&mut layout, area, needs),
        (false, false) => return None,
    }
    let pane_fits = layout.panels.get(&Panel::Tools).is_none_or(|pane| pane.width >= LEAST_PANE_WIDTH);
    let boards_fit = area.width >= LEAST_BOARD_WIDTH * board_count && area.height >= LEAST_BOARD_HEIGHT;
    (pane_fits && boards_fit).then_some(layout)
}

/// The panels are in the scene's order. Those that find no room follow below the first screen.
fn in_a_column(room: Room, needs: &Needs, panels: &[ScenePanel]) -> Layout {
    let mut layout = Layout::default();
    let mut area = room.area();
    let least_heights: Vec<f64> = panels.iter().map(|&panel| least_height(panel, room, needs)).collect();
    let mut spare = room.height + GAP - least_heights.iter().map(|height| height + GAP).sum::<f64>();
    for (&panel, least) in panels.iter().zip(least_heights) {
        let mut height = (least + spare).clamp(least, most_height(panel, room, needs).max(least));
        // A board that nearly fits on the first screen is made smaller, and is not cut.
        let room_left = room.height - area.y;
        if panel == ScenePanel::Matrix && room.width > room.height && room_left >= LEAST_BOARD_HEIGHT {
            height = height.min(room_left);
        }
        spare -= height - least;
        let rect = area.cut_top(height);
        match panel {
            ScenePanel::Matrix => boards::place_matrix(&mut layout, rect, needs),
            ScenePanel::Finals => boards::place_finals(&mut layout, rect, needs),
            ScenePanel::Program => {
                let widest_font = (rect.width / code_width(1.0)).min(MOST_CODE_FONT);
                place_program(&mut layout, rect, needs, widest_font);
            }
            other => layout.place(Panel::of(other), rect),
        }
    }
    layout
}

fn least_height(panel: ScenePanel, room: Room, needs: &Needs) -> f64 {
    match panel {
        ScenePanel::Matrix | ScenePanel::Finals => boards::least_height(room.area(), needs),
        ScenePanel::Program => needs.lines[1] * LEAST_CODE_FONT * TIGHT_LEADING + AROUND_CODE,
        ScenePanel::Moves => 8.0,
        ScenePanel::Stack => STACK_HEIGHT,
        ScenePanel::Calls => 9.0,
        ScenePanel::Narration => 2.15,
        ScenePanel::Tool | ScenePanel::Parts => room.height.min(24.0),
        ScenePanel::Code | ScenePanel::Variables | ScenePanel::CallTree | ScenePanel::Chessboard => room.height,
    }
}

fn most_height(panel: ScenePanel, room: Room, needs: &Needs) -> f64 {
    match panel {
        ScenePanel::Matrix | ScenePanel::Finals => boards::most_height(room.area(), needs),
        ScenePanel::Program => needs.lines[1] * LOOSE_LEADING + AROUND_CODE,
        ScenePanel::Moves | ScenePanel::Calls => 16.0,
        ScenePanel::Stack => STACK_HEIGHT,
        ScenePanel::Narration => 6.0,
        ScenePanel::Tool | ScenePanel::Parts => room.height,
        ScenePanel::Code | ScenePanel::Variables | ScenePanel::CallTree | ScenePanel::Chessboard => room.height,
    }
}

/// Shows the loop with prova under it, if both can be read, and otherwise the loop or the recursive function alone.
fn place_program(layout: &mut Layout, mut column: Rect, needs: &Needs, widest_font: f64) {
    let [_, cycle, attempt] = needs.lines;
    let line_of_both = (column.height - 2.0 * AROUND_CODE - GAP) / (cycle + attempt);
    let has_both = !needs.has_calls && line_of_both >= LEAST_CODE_FONT * TIGHT_LEADING;
    let line = if has_both { line_of_both } else { (column.height - AROUND_CODE) / cycle };
    layout.code_font = (line / TIGHT_LEADING).max(LEAST_CODE_FONT).min(widest_font);
    layout.code_line = line.clamp(layout.code_font * TIGHT_LEADING, layout.code_font * LOOSE_LEADING);
    layout.place(Panel::Program, column);
    if has_both {
        layout.place(Panel::BoxTry, column.cut_bottom(attempt * line + AROUND_CODE));
    }
    layout.place(Panel::BoxCycle, column);
}
