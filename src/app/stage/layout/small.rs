//! The stage on a phone or an upright tablet. The first screen has the board, the narration, and the lit lines or the
//! tool. The board keeps its size, and what finds no room follows below it.

use super::boards::{self, Pairing, SMALL_PANEL};
use super::needs::{Needs, Room};
use super::plan::{Layout, Panel, STACK_HEIGHT, code_width};
use super::rect::{GAP, Rect};
use super::tabs;
use crate::app::common::{FinalsRole, Pane};

const STORY_HEIGHT: f64 = 3.2;

/// The margins of the panel of lit lines.
const AROUND_CODE: f64 = 0.55;

/// Code is between 12 and 16 pixels high, as the room allows.
const LEAST_CODE_FONT: f64 = 0.75;
const MOST_CODE_FONT: f64 = 1.0;
const LEADING: f64 = 1.12;

/// The width that the lit lines or a tool need beside the board.
const LEAST_SIDE_WIDTH: f64 = 18.0;

/// A tool's pane goes on below the window's edge, rather than be lower than this.
const LEAST_PANE_HEIGHT: f64 = 20.0;

pub(super) fn lay_out(room: Room, needs: &Needs) -> Layout {
    let mut layout = Layout { folded: true, ..Layout::default() };
    let mut first = if needs.pane.is_some() { tabs::place_across(&mut layout, room) } else { room.area() };
    let is_tablet = room.height > 42.0 && room.width > 36.0;
    let stack = is_tablet.then(|| first.cut_bottom(STACK_HEIGHT));
    let (board, story, side) = if room.is_sideways() { in_a_row(first, needs) } else { in_a_column(first, needs) };
    layout.place(Panel::Story, story);
    if needs.pane.is_some() {
        layout.place(Panel::Tools, side);
    } else {
        place_lit_lines(&mut layout, side, needs);
    }

    let mut below = Rect { y: side.bottom().max(room.height) + GAP, ..room.area() };
    place_boards(&mut layout, board, &mut below, needs, is_tablet);
    let stack = stack.filter(|stack| side.bottom() <= stack.y);
    layout.place(Panel::Stack, stack.unwrap_or_else(|| below.cut_top(STACK_HEIGHT)));
    if needs.has_calls {
        layout.place(Panel::Calls, below.cut_top(14.0));
    }
    if !needs.is_board_first() {
        let mut row = below.cut_top(11.0);
        layout.place(Panel::Figure, row.cut_left((row.width - GAP) / 2.0));
        layout.place(Panel::Latest, row);
    }
    layout
}

/// The rectangles of the board, of the narration, and of the lit lines or the tool.
fn in_a_row(mut area: Rect, needs: &Needs) -> (Rect, Rect, Rect) {
    let board_width = (area.height + SMALL_PANEL).min(if needs.is_board_first() { 0.5 } else { 0.4 } * area.width);
    let mut side = area.cut_right((area.width - board_width).max(LEAST_SIDE_WIDTH.min(0.6 * area.width)));
    let story = side.cut_top(STORY_HEIGHT - 0.6);
    (area, story, side)
}

fn in_a_column(mut area: Rect, needs: &Needs) -> (Rect, Rect, Rect) {
    let lines = lit_lines(needs);
    let least_code = lines * LEAST_CODE_FONT * LEADING + AROUND_CODE;
    let most_code = lines * MOST_CODE_FONT * 1.25 + AROUND_CODE;
    let (wanted, least) = match needs.pane {
        None => ((0.3 * area.height).clamp(least_code, most_code), least_code),
        Some(Pane::Board { least_height }) => (least_height, least_height),
        Some(Pane::Beside(_) | Pane::Choices | Pane::Code { .. } | Pane::Whole) => {
            (0.5 * area.height, LEAST_PANE_HEIGHT)
        }
    };
    let left_over = area.height - wanted - STORY_HEIGHT - 2.0 * GAP;
    let board_height = left_over.min(boards::most_height(area, needs)).max(boards::least_height(area, needs));
    let board = area.cut_top(board_height);
    let story = area.cut_top(STORY_HEIGHT);
    (board, story, Rect { height: area.height.max(least), ..area })
}

fn lit_lines(needs: &Needs) -> f64 {
    needs.most_lit.max(needs.lines[0])
}

fn place_lit_lines(layout: &mut Layout, panel: Rect, needs: &Needs) {
    layout.place(Panel::Program, panel);
    let line = (panel.height - AROUND_CODE) / lit_lines(needs);
    layout.code_font = (line / LEADING).min(panel.width / code_width(1.0)).clamp(LEAST_CODE_FONT, MOST_CODE_FONT);
    // The smallest phone, on its side, sets the longest programs tighter still, rather than cut a lit line.
    layout.code_line = line.min(layout.code_font * 1.4);
    layout.code_font = layout.code_font.min(layout.code_line);
}

/// Caselle finali stays beside Matrice where that costs Matrice and its title nothing. Otherwise one of them goes below.
fn place_boards(layout: &mut Layout, area: Rect, below: &mut Rect, needs: &Needs, is_tablet: bool) {
    if needs.is_board_first() {
        return boards::place_matrix(layout, area, needs);
    }
    let mut paired = layout.clone();
    boards::place(&mut paired, area, needs, Pairing::Beside);
    let has_labels = needs.has_variant || needs.pane.is_some();
    if paired.cell >= 0.95 * boards::cell_in(area, needs, false) && (is_tablet || !has_labels) {
        *layout = paired;
        return;
    }
    let second = below.cut_top(boards::most_height(Rect { height: 20.0, ..*below }, needs));
    let finals_come_first = needs.pane == Some(Pane::Beside(FinalsRole::Subject));
    boards::place_finals(layout, if finals_come_first { area } else { second }, needs);
    boards::place_matrix(layout, if finals_come_first { second } else { area }, needs);
}
