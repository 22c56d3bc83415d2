//! Where the program stands, with its open calls, its variables and its prints.

use maud::html;

use super::{call_tree, variables};
use crate::app::drawing::{Screen, timeline};
use crate::app::lab::debug_run::DebugRun;
use crate::lab::{Debugger, Snapshot};
use crate::wording::{Lang, say};

/// During a fast run, only the last rows of a list are drawn, since the others are out of view.
const MOST_IN_VIEW: usize = 15;

/// The slider's marks for solutions: about one for every second pixel.
const SLIDER_MARKS: u64 = 200;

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
    call_tree::draw(screen, &snapshot.tree, snapshot.lacks_board, lang);
    draw_calls(screen, snapshot, lang);
    draw_prints(screen, snapshot, lang);
    if current.is_some() {
        screen.reveal("calls", ".current", format!("lab {} {}", snapshot.depth, screen.hurried));
        screen.reveal("console", "div:last-child", format!("{} {}", snapshot.print_count, screen.hurried));
    }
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
