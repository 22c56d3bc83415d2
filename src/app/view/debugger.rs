//! Laboratorio: where the program stands, with its open calls, its variables and its prints.

use maud::{Markup, html};

use super::screen::{Patch, Screen};
use super::timeline;
use crate::app::modes::{LabMode, Run};
use crate::lab::{Call, Frame, Named};
use crate::wording::{Lang, say};

/// During a fast run, only the last rows of a list are drawn, since the others are out of view.
const MOST_IN_VIEW: usize = 15;

/// The slider's marks for solutions: about one for every second pixel.
const STRETCHES: u64 = 200;

pub fn draw(screen: &mut Screen, lab: &LabMode, lang: Lang) {
    let replay = lab.run().map(|run| &run.replay);
    let length = replay.and_then(|replay| replay.last()).map(|last| last.cycle);
    let along = replay.zip(length).map(|(replay, length)| replay.trial.hearing.solutions.along(length, STRETCHES));
    timeline::draw(screen, replay.map_or(0, |replay| replay.cycle_ahead()), length, &along.unwrap_or_default(), lang);
    screen.flag("pane-lab", "data-started", replay.is_some_and(|replay| replay.moment.is_some()));
    screen.flag("pane-lab", "data-midway", replay.is_some_and(|replay| !replay.is_at_end()));
    screen.attribute("debugger", "aria-busy", replay.is_some_and(|replay| replay.is_waiting()));

    let blank = Frame::default();
    let frame = frame_of(lab).unwrap_or(&blank);
    let positions = say::debug_positions(lang, frame.positions);
    let original = lab.run().and_then(Run::original_positions);
    screen.text(
        "positions",
        original.map_or(positions.clone(), |original| say::debug_original(lang, positions, original)),
    );
    screen.html("variables", variables(&frame.shared));

    let most = if screen.hurried { MOST_IN_VIEW } else { usize::MAX };
    let calls = &frame.calls[frame.calls.len().saturating_sub(most)..];
    screen.show("open-calls", frame.depth > 0);
    screen.text("open-calls-title", say::debug_calls(lang, frame.depth));
    screen.html(
        "calls",
        html! { @for (left, one) in (0..calls.len()).rev().zip(calls) { li.current[left == 0] { (call(one, lang)) } } },
    );

    let prints = &frame.prints[frame.prints.len().saturating_sub(most)..];
    let title = match frame.print_count > frame.prints.len() as u64 {
        true => say::debug_last_prints(lang, frame.print_count, frame.prints.len()),
        false => say::debug_prints(lang, frame.print_count),
    };
    screen.show("prints", frame.print_count > 0);
    screen.text("prints-title", title);
    screen.html("console", html! { @for text in prints { div { (text) "\n" } } });
}

pub fn keep_in_view(screen: &mut Screen, lab: &LabMode) {
    let Some(frame) = frame_of(lab) else { return };
    screen.put(
        "calls",
        Patch::Reveal { target: ".current".into(), key: format!("lab {} {}", frame.depth, screen.hurried) },
    );
    let key = format!("{} {}", frame.print_count, screen.hurried);
    screen.put("console", Patch::Reveal { target: "div:last-child".into(), key });
}

fn frame_of(lab: &LabMode) -> Option<&Frame> {
    Some(&lab.run()?.replay.moment.as_ref()?.frame)
}

fn call(call: &Call, lang: Lang) -> Markup {
    let name = if call.name.is_empty() { say::debug_unnamed(lang) } else { call.name.clone() };
    let given: Vec<&str> = call.given.iter().map(|(_, value)| value.as_str()).collect();
    let names: Vec<&str> = call.given.iter().map(|(name, _)| name.as_str()).collect();
    html! { code title={ (name) "(" (names.join(", ")) ")" } { (name) "(" (given.join(", ")) ")" } " " (variables(&call.locals)) }
}

fn variables(named: &[Named]) -> Markup {
    html! { @for (name, value) in named { samp { var { (name) } " = " (value) } " " } }
}
