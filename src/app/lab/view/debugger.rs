//! Where the program stands, with its open calls, its variables and its prints.

use maud::html;

use crate::app::drawing::run::call_tree::{self, TreeRoom};
use crate::app::drawing::run::{chessboard, variables};
use crate::app::drawing::{Screen, timeline};
use crate::app::lab::debug_run::DebugRun;
use crate::lab::{Debugger, Exercise, Snapshot};
use crate::wording::{Lang, say};

/// During a fast run, only the last rows of a list are drawn, since the others are out of view.
const MOST_IN_VIEW: usize = 15;

/// The slider's marks for solutions: about one for every second pixel.
const SLIDER_MARKS: u64 = 200;

/// What the pane's margins and its scroll bar take of its width, in rem.
const WIDTH_AROUND: f64 = 1.6;

/// In a pane at least this wide, a program with no board has its tree beside its calls. The style sheet has their width.
const WIDE_PANE: f64 = 32.0;
const CALLS_WIDTH: f64 = 13.7;

/// The tree may take this share of the pane's height, or the least size.
const SHARE_OF_HEIGHT: f64 = 0.55;
const LEAST_TREE_SIZE: f64 = 9.0;

/// The tree is drawn a little larger than Albero's, since its labels are read one by one.
const TREE_SCALE: f64 = 1.1;

pub(in crate::app::lab) fn draw(screen: &mut Screen, run: Option<&DebugRun>, lang: Lang) {
    let debugger = run.map(|run| &run.debugger);
    let current = debugger.and_then(|debugger| debugger.current.as_ref());
    draw_slider(screen, debugger, lang);
    screen.flag("pane-lab", "data-started", current.is_some());
    // At the step that shows a mistake, the verdict that tells of it stays in view.
    let is_midway = |run: &DebugRun| !run.debugger.is_at_end() && run.first_mistake() != Some(run.debugger.step());
    screen.flag("pane-lab", "data-midway", run.is_some_and(is_midway));
    screen.attribute("debugger", "aria-busy", debugger.is_some_and(Debugger::is_waiting));

    let blank = Snapshot::default();
    let snapshot = current.map_or(&blank, |current| &current.snapshot);
    let mut positions = say::debug_positions(lang, snapshot.positions);
    if let Some(original) = run.and_then(DebugRun::original_positions) {
        positions = say::debug_original(lang, positions, original);
    }
    screen.text("positions", positions);
    screen.show("positions", !snapshot.lacks_board);
    screen.flag("page", "data-no-board", snapshot.lacks_board);
    screen.html("variables", variables::list(&snapshot.shared));
    let is_about_queens = run.is_some_and(|run| run.evaluation.exercise == Exercise::Queens);
    let queens = if is_about_queens { chessboard::of_snapshot(snapshot, lang) } else { None };
    screen.html("queens", queens.unwrap_or_default());
    draw_tree(screen, snapshot, lang);
    draw_calls(screen, snapshot, lang);
    draw_prints(screen, snapshot, lang);
    if current.is_some() {
        screen.reveal("calls", ".current", format!("lab {} {}", snapshot.depth, screen.hurried));
        screen.reveal("console", "div:last-child", format!("{} {}", snapshot.print_count, screen.hurried));
    }
}

fn draw_tree(screen: &mut Screen, snapshot: &Snapshot, lang: Lang) {
    let pane = screen.pane_size;
    let is_beside = snapshot.lacks_board && !snapshot.tree.is_empty() && pane.width >= WIDE_PANE;
    let taken_width = WIDTH_AROUND + if is_beside { CALLS_WIDTH } else { 0.0 };
    let room = TreeRoom {
        width: (pane.width - taken_width).max(LEAST_TREE_SIZE),
        most_height: (pane.height * SHARE_OF_HEIGHT).max(LEAST_TREE_SIZE),
        scale: TREE_SCALE,
    };
    screen.flag("debugger", "data-tree-beside", is_beside);
    screen.show("call-tree-box", !snapshot.tree.is_empty());
    let picture = call_tree::picture(&snapshot.tree, room, screen.hurried, lang);
    if let Some(picture) = &picture {
        screen.attribute("call-tree", "viewBox", &picture.view_box);
    }
    screen.html("call-tree", picture.map(|picture| picture.shapes).unwrap_or_default());
}

fn draw_slider(screen: &mut Screen, debugger: Option<&Debugger>, lang: Lang) {
    let Some(debugger) = debugger else { return timeline::draw(screen, 0, None, &[], lang) };
    let length = debugger.last().map(|last| last.cycle);
    let marks = length.map(|length| debugger.run.judge.solutions.along(length, SLIDER_MARKS)).unwrap_or_default();
    timeline::draw(screen, debugger.cycle_ahead(), length, &marks, lang);
}

fn rows_to_draw<'a, T>(rows: &'a [T], screen: &Screen) -> &'a [T] {
    if screen.hurried { &rows[rows.len().saturating_sub(MOST_IN_VIEW)..] } else { rows }
}

fn draw_calls(screen: &mut Screen, snapshot: &Snapshot, lang: Lang) {
    let calls = rows_to_draw(&snapshot.calls, screen);
    let rows = html! {
        @for (number, one) in (1..).zip(calls) { li.current[number == calls.len()] { (variables::call(one, lang)) } }
    };
    screen.show("open-calls", snapshot.depth > 0);
    screen.text("open-calls-title", say::debug_calls(lang, snapshot.depth));
    screen.html("calls", rows);
}

fn draw_prints(screen: &mut Screen, snapshot: &Snapshot, lang: Lang) {
    let title = if snapshot.print_count > snapshot.prints.len() as u64 {
        say::debug_last_prints(lang, snapshot.print_count, snapshot.prints.len())
    } else {
        say::debug_prints(lang, snapshot.print_count)
    };
    let prints = rows_to_draw(&snapshot.prints, screen);
    screen.show("prints", snapshot.print_count > 0);
    screen.text("prints-title", title);
    screen.html("console", html! { @for text in prints { div { (text) "\n" } } });
}
