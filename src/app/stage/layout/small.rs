//! The stage on a phone or an upright tablet. The first screen has the board, the narration, and the lit lines or the
//! tool. What finds no room there follows below it.

use super::boards::{self, Pairing, SMALL_PANEL};
use super::needs::{Needs, Room};
use super::plan::{Layout, Panel, STACK_HEIGHT, code_width};
use super::rect::{GAP, Rect};
use crate::app::common::{FinalsRole, PaneSize};

const STORY_HEIGHT: f64 = 3.2;

/// The height that the board, the narration and the code keep under a scene.
const LEAST_UNDER_SCENE: f64 = 26.0;

/// The margins of the panel of lit lines.
const AROUND_CODE: f64 = 0.55;

/// Code is between 12 and 16 pixels high, as the room allows.
const LEAST_CODE_FONT: f64 = 0.75;
const MOST_CODE_FONT: f64 = 1.0;
const LEADING: f64 = 1.12;

pub(super) fn lay_out(room: Room, needs: &Needs) -> Layout {
    let mut layout = Layout { folded: true, ..Layout::default() };
    let mut first = Rect { width: room.width, height: room.height, ..Rect::default() };
    let mut below = Rect { y: room.height + GAP, ..first };
    let sideways = room.width > 1.3 * room.height;
    let tablet = room.height > 42.0 && room.width > 36.0;
    if needs.has_scene {
        // The question comes first. Where the rest would be too cramped, it goes on below the first screen.
        let scene = first.cut_top(if room.width > 36.0 { 5.6 } else { 10.0 });
        layout.place(Panel::Scene, scene);
        first.height = first.height.max(room.height.min(LEAST_UNDER_SCENE));
        below.y = first.bottom() + GAP;
    }
    if tablet {
        layout.place(Panel::Stack, first.cut_bottom(STACK_HEIGHT));
    }

    let lines = needs.most_lit.max(needs.lines[0]);
    let side = if sideways {
        let mut side = first.cut_right((room.width - room.height - SMALL_PANEL).max(0.6 * room.width));
        layout.place(Panel::Story, side.cut_top(STORY_HEIGHT - 0.6));
        side
    } else {
        let code =
            (0.3 * room.height).clamp(lines * LEAST_CODE_FONT * LEADING, lines * MOST_CODE_FONT * 1.25) + AROUND_CODE;
        let wanted = match needs.pane.map(|pane| pane.size) {
            None => code,
            Some(PaneSize::Small) => 0.33 * first.height,
            Some(PaneSize::Wide) => (0.62 * first.height).min(first.height - 13.0).max(0.5 * first.height),
            Some(PaneSize::Usual) => 0.5 * first.height,
        };
        // The board gives up the height that it cannot use.
        let board = boards::height_for(boards::cell_in(first, needs, false), needs, false).max(7.0);
        let side = first.cut_bottom(wanted.max(first.height - board - STORY_HEIGHT - 2.0 * GAP));
        layout.place(Panel::Story, first.cut_bottom(STORY_HEIGHT));
        side
    };
    layout.place(if needs.pane.is_some() { Panel::Tools } else { Panel::Program }, side);
    let line = (side.height - AROUND_CODE) / lines;
    layout.code_font = (line / LEADING).min(side.width / code_width(1.0)).clamp(LEAST_CODE_FONT, MOST_CODE_FONT);
    // The smallest phone, on its side, sets the longest programs tighter still, rather than cut a lit line.
    layout.code_line = line.min(layout.code_font * 1.4);
    layout.code_font = layout.code_font.min(layout.code_line);

    // Caselle finali stays beside the board where it is the subject, or where that costs the board and its title nothing.
    let mut paired = layout.clone();
    boards::place(&mut paired, first, needs, Pairing::Beside);
    let has_labels = needs.has_variant || needs.pane.is_some();
    let is_free = paired.cell >= 0.95 * boards::cell_in(first, needs, false) && (tablet || !has_labels);
    if is_free || needs.pane.is_some_and(|pane| pane.finals == FinalsRole::Subject) {
        layout = paired;
    } else {
        let cell = boards::cell_in(Rect { height: 20.0, ..below }, needs, false);
        layout.finals_cell = (cell, cell);
        layout.place(Panel::Finals, below.cut_top(boards::height_for(cell, needs, false)));
        boards::place(&mut layout, first, needs, Pairing::Alone);
    }
    layout.panels.entry(Panel::Stack).or_insert_with(|| below.cut_top(STACK_HEIGHT));
    if needs.has_calls {
        layout.place(Panel::Calls, below.cut_top(14.0));
    }
    let mut row = below.cut_top(11.0);
    layout.place(Panel::Figure, row.cut_left((row.width - GAP) / 2.0));
    layout.place(Panel::Latest, row);
    layout
}
