//! Laboratorio: where the program stands, with its open calls, its variables and its prints.

use maud::{Markup, html};

use super::screen::{Patch, Screen};
use super::timeline;
use crate::app::modes::{DebugRun, LabMode};
use crate::lab::{Call, Snapshot, Variable};
use crate::wording::{Lang, say};

/// During a fast run, only the last rows of a list are drawn, since the others are out of view.
const MOST_IN_VIEW: usize = 15;

/// The slider's marks for solutions: about one for every second pixel.
const STRETCHES: u64 = 200;

pub fn draw(screen: &mut Screen, lab: &LabMode, lang: Lang) {
    let debugger = lab.run().map(|run| &run.debugger);
    let length = debugger.and_then(|debugger| debugger.last()).map(|last| last.cycle);
    let along = debugger.zip(length).map(|(debugger, length)| debugger.run.judge.solutions.along(length, STRETCHES));
    timeline::draw(
        screen,
        debugger.map_or(0, |debugger| debugger.cycle_ahead()),
        length,
        &along.unwrap_or_default(),
        lang,
    );
    screen.flag("pane-lab", "data-started", debugger.is_some_and(|debugger| debugger.current.is_some()));
    screen.flag("pane-lab", "data-midway", debugger.is_some_and(|debugger| !debugger.is_at_end()));
    screen.attribute("debugger", "aria-busy", debugger.is_some_and(|debugger| debugger.is_waiting()));

    let blank = Snapshot::default();
    let snapshot = snapshot_of(lab).unwrap_or(&blank);
    let positions = say::debug_positions(lang, snapshot.positions);
    let original = lab.run().and_then(DebugRun::original_positions);
    screen.text(
        "positions",
        original.map_or(positions.clone(), |original| say::debug_original(lang, positions, original)),
    );
    screen.html("variables", variables(&snapshot.shared));

    let most = if screen.hurried { MOST_IN_VIEW } else { usize::MAX };
    let calls = &snapshot.calls[snapshot.calls.len().saturating_sub(most)..];
    screen.show("open-calls", snapshot.depth > 0);
    screen.text("open-calls-title", say::debug_calls(lang, snapshot.depth));
    screen.html(
        "calls",
        html! { @for (left, one) in (0..calls.len()).rev().zip(calls) { li.current[left == 0] { (call(one, lang)) } } },
    );

    let prints = &snapshot.prints[snapshot.prints.len().saturating_sub(most)..];
    let title = match snapshot.print_count > snapshot.prints.len() as u64 {
        true => say::debug_last_prints(lang, snapshot.print_count, snapshot.prints.len()),
        false => say::debug_prints(lang, snapshot.print_count),
    };
    screen.show("prints", snapshot.print_count > 0);
    screen.text("prints-title", title);
    screen.html("console", html! { @for text in prints { div { (text) "\n" } } });
}

pub fn keep_in_view(screen: &mut Screen, lab: &LabMode) {
    let Some(snapshot) = snapshot_of(lab) else { return };
    screen.put(
        "calls",
        Patch::Reveal { target: ".current".into(), key: format!("lab {} {}", snapshot.depth, screen.hurried) },
    );
    let key = format!("{} {}", snapshot.print_count, screen.hurried);
    screen.put("console", Patch::Reveal { target: "div:last-child".into(), key });
}

fn snapshot_of(lab: &LabMode) -> Option<&Snapshot> {
    Some(&lab.run()?.debugger.current.as_ref()?.snapshot)
}

fn call(call: &Call, lang: Lang) -> Markup {
    let name = if call.name.is_empty() { say::debug_unnamed(lang) } else { call.name.clone() };
    let given: Vec<&str> = call.given.iter().map(|(_, value)| value.as_str()).collect();
    let names: Vec<&str> = call.given.iter().map(|(name, _)| name.as_str()).collect();
    html! { code title={ (name) "(" (names.join(", ")) ")" } { (name) "(" (given.join(", ")) ")" } " " (variables(&call.locals)) }
}

fn variables(named: &[Variable]) -> Markup {
    html! { @for (name, value) in named { samp { var { (name) } " = " (value) } " " } }
}
