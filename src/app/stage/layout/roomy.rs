//! The stage on a projector, a whiteboard or a laptop: the boards on the left, the program or a tool on the right.
//!
//! There are a few ways to arrange the rest. Each is tried, and the one that serves the board best wins.

use super::boards::{self, Pairing, SMALL_PANEL};
use super::needs::{Needs, Room};
use super::plan::{AROUND_CODE, Layout, Panel, STACK_HEIGHT, code_width, stack_width};
use super::rect::{GAP, Rect};
use super::tabs;
use crate::app::common::{FinalsRole, Pane};

/// The tightest and the loosest spacing of lines of code, in em.
const TIGHT_LEADING: f64 = 1.08;
const LOOSE_LEADING: f64 = 1.3;

/// The width of `visita(10, 10, 100)` and its L.
const CALLS_WIDTH: f64 = 11.5;

/// Inizializza scrolls beside a long recursive function, but keeps this many lines.
const LEAST_SETUP_LINES: f64 = 2.0;

/// What L, X, Y stands under.
#[derive(Clone, Copy, PartialEq)]
enum Under {
    Both,
    Code,
    Boards,
}

/// Where Mosse and Ultima soluzione go.
#[derive(Clone, Copy, PartialEq)]
enum Aside {
    /// Under Inizializza, in a second column of code.
    UnderInit,
    Column,
    /// Beside the narration, under the boards.
    Strip,
    Nowhere,
}

pub(super) fn lay_out(room: Room, needs: &Needs) -> Layout {
    let asides: &[Aside] = match needs.pane {
        Some(_) => &[Aside::Nowhere],
        None if needs.has_calls => &[Aside::Strip, Aside::Nowhere],
        None => &[Aside::UnderInit, Aside::Column, Aside::Strip, Aside::Nowhere],
    };
    let mut layouts = Vec::new();
    for stack in [Under::Both, Under::Code, Under::Boards] {
        for &aside in asides {
            let small = (aside == Aside::Nowhere).then_some(Pairing::Small);
            for pairing in [Pairing::Beside, Pairing::Above].into_iter().chain(small) {
                let layout = arrange(room, needs, stack, aside, pairing);
                layouts.push((score(&layout, needs, stack, pairing), layout));
            }
        }
    }
    // Of equals, the first wins.
    layouts.into_iter().min_by(|one, other| other.0.total_cmp(&one.0)).map(|(_, layout)| layout).unwrap_or_default()
}

/// The size of the board's cells, times a factor for each good quality of the layout. The factors were set by eye, on
/// the windows and the puzzles of `tests/e2e/stage.spec.js`.
fn score(layout: &Layout, needs: &Needs, stack: Under, pairing: Pairing) -> f64 {
    let shows_every_level = layout.panels[&Panel::Stack].width >= stack_width(needs.levels);
    let finals_are_taught = needs.pane != Some(Pane::Beside(FinalsRole::Minor));
    let bonuses = [
        (shows_every_level, 1.5),
        (stack != Under::Boards, 1.25),
        (layout.code_font >= 0.9, 1.5),
        (layout.code_font >= 0.8, 1.5),
        (layout.panels[&Panel::Stack].width > 34.0, 1.08),
        (layout.panels.contains_key(&Panel::Latest), if layout.cell > 2.0 { 1.3 } else { 1.05 }),
        (!layout.init_stands_in(), if layout.cell > 3.0 { 1.15 } else { 1.04 }),
        (pairing != Pairing::Small, 1.1),
        (pairing != Pairing::Small && finals_are_taught && layout.cell > 1.25, 1.5),
        (layout.finals_cell.0 == layout.finals_cell.1, 1.03),
        (layout.panels.values().all(|rect| rect.width >= SMALL_PANEL - GAP && rect.height >= 3.0), 10.0),
    ];
    bonuses.into_iter().filter(|(has, _)| *has).fold(layout.cell, |score, (_, factor)| score * factor)
}

fn arrange(room: Room, needs: &Needs, stack: Under, aside: Aside, pairing: Pairing) -> Layout {
    // 1.07 rem is 24 pixels at 1920×1080. A narrow window has no width to spare for it.
    let code_font = if room.projector && room.width > 70.0 { 1.07 } else { 1.0 };
    let mut layout =
        Layout { code_font, legends: needs.rows <= 10.0 && pairing != Pairing::Above, ..Layout::default() };
    let mut left = room.area();
    if needs.pane.is_some() {
        let pane = tabs::place_over(&mut layout, left.cut_right(tabs::width(room)));
        layout.place(Panel::Tools, pane);
    }
    if stack == Under::Both || needs.pane.is_some() {
        layout.place(Panel::Stack, left.cut_bottom(STACK_HEIGHT));
    }
    let mut code = Rect::default();
    if needs.pane.is_none() {
        code = left.cut_right(code_width(code_font));
        let above = if stack == Under::Code { &mut code } else { &mut left };
        layout.panels.entry(Panel::Stack).or_insert_with(|| above.cut_bottom(STACK_HEIGHT));
    }
    if needs.has_calls {
        layout.place(Panel::Calls, left.cut_right(CALLS_WIDTH));
    }

    // The narration takes the height that the boards cannot use, within reason.
    let two_lines = (130.0 / left.width).clamp(3.2, 4.4);
    let mut story = left.cut_bottom(match aside {
        Aside::Strip => spare_height(left, needs, &layout, pairing).clamp(7.0, 11.0),
        Aside::Nowhere => spare_height(left, needs, &layout, pairing).clamp(two_lines, 8.0),
        Aside::UnderInit | Aside::Column => two_lines,
    });
    match aside {
        Aside::UnderInit => {
            let mut column = left.cut_right(code_width(code_font));
            layout.place(Panel::BoxInit, column.cut_top(needs.lines[0] * code_font * LOOSE_LEADING + AROUND_CODE));
            layout.place(Panel::Figure, column.cut_left(0.42 * column.width));
            layout.place(Panel::Latest, column);
        }
        Aside::Column => {
            let mut column = left.cut_right(SMALL_PANEL.max(0.135 * left.width));
            layout.place(Panel::Figure, column.cut_top((column.height - GAP) / 2.0));
            layout.place(Panel::Latest, column);
        }
        Aside::Strip => {
            let width = (story.height - 1.0).min(0.24 * story.width).max(SMALL_PANEL);
            layout.place(Panel::Latest, story.cut_right(width));
            layout.place(Panel::Figure, story.cut_right(width));
        }
        Aside::Nowhere => {}
    }
    layout.place(Panel::Story, story);
    boards::place(&mut layout, left, needs, pairing);
    if needs.pane.is_none() {
        place_code(&mut layout, code, needs, room.projector);
    }
    layout
}

fn spare_height(area: Rect, needs: &Needs, layout: &Layout, pairing: Pairing) -> f64 {
    let mut tried = layout.clone();
    boards::place(&mut tried, area, needs, pairing);
    let used =
        boards::height_for(tried.cell, needs, layout.legends) * if pairing == Pairing::Above { 2.2 } else { 1.0 };
    area.height - used - GAP
}

/// Stacks the boxes in a column. Each gets a share of the height that follows its lines.
fn place_code(layout: &mut Layout, mut column: Rect, needs: &Needs, projector: bool) {
    let [init, cycle, attempt] = needs.lines;
    let line_with = |boxes: &[(Panel, f64)]| {
        let around = boxes.len() as f64 * (AROUND_CODE + GAP) - GAP;
        (column.height - around) / boxes.iter().map(|(_, lines)| lines).sum::<f64>()
    };
    let three = [(Panel::BoxInit, init), (Panel::BoxCycle, cycle), (Panel::BoxTry, attempt)];
    let standing_in = [(Panel::BoxCycle, cycle), (Panel::BoxTry, attempt.max(init))];
    let smallest_font = layout.code_font * if projector { 1.0 } else { 0.94 };
    let spare_lines = (column.height - 2.0 * AROUND_CODE - GAP) / (smallest_font * TIGHT_LEADING) - cycle;
    let two = [(Panel::BoxCycle, cycle), (Panel::BoxInit, spare_lines.floor().min(init).max(LEAST_SETUP_LINES))];
    let boxes: &[(Panel, f64)] = match layout.panels.contains_key(&Panel::BoxInit) {
        _ if needs.has_calls => &two,
        true => &three[1..],
        false if line_with(&three) >= smallest_font * TIGHT_LEADING => &three,
        false => &standing_in,
    };
    let line = line_with(boxes);
    layout.code_font = layout.code_font.min(line / TIGHT_LEADING);
    layout.code_line = line.min(layout.code_font * LOOSE_LEADING);
    let whole = column;
    for &(panel, lines) in boxes {
        layout.place(panel, column.cut_top(lines * line + AROUND_CODE));
    }
    let in_provas_place = layout.panels.get(&Panel::BoxTry).copied().unwrap_or_default();
    let init = *layout.panels.entry(Panel::BoxInit).or_insert(in_provas_place);
    layout.place(Panel::Program, whole.around(init));
}
