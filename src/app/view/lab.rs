//! Laboratorio: the exercise, and the three boxes with their marks.

use maud::html;
use serde_json::json;
use strum::VariantArray;

use super::screen::Screen;
use crate::app::modes::LabMode;
use crate::lab::{Exercise, Part, SourceLine, StepUnit};
use crate::wording::Lang;

pub fn draw(screen: &mut Screen, lab: &LabMode, lang: Lang) {
    let (draft, described) = (&lab.draft, lang.exercise(lab.draft.exercise));
    let options = html! {
        @for &exercise in Exercise::VARIANTS {
            option value=(<&str>::from(exercise)) selected[exercise == draft.exercise] { (lang.exercise(exercise).title) }
        }
    };
    screen.html("exercise", options);
    screen.show("exercise", draft.task.is_none());
    // The teacher's own words stand in for those of the free program.
    screen.show("statement", draft.set_by().is_none() || draft.exercise != Exercise::Free);
    screen.text("statement", described.text);
    screen.html("hints", html! { @for hint in described.hints.iter().take(draft.hints_shown) { li { (hint) } } });
    screen.show(
        "hint",
        draft.hints_shown < described.hints.len() && draft.task.as_ref().is_none_or(|task| task.has_hints()),
    );

    let is_alone = [Part::Cycle, Part::Try].iter().all(|&part| draft.boxes.get(part).trim().is_empty());
    screen.flag(
        "editors",
        "data-one-box",
        (draft.exercise.needs_one_box() || draft.task.is_some() && draft.starting_boxes(lang).cycle.trim().is_empty())
            && is_alone,
    );
    for &part in Part::VARIANTS {
        let id = format!("code-{}", <&str>::from(part));
        screen.value(&id, draft.boxes.get(part));
        let marks = marks(lab, part, screen.hurried);
        screen.attribute(&id, "data-marks", marks);
    }
}

/// What the editor of a box is to show beside its lines. `www/src/editor/marks.ts` reads it.
fn marks(lab: &LabMode, part: Part, is_hurried: bool) -> serde_json::Value {
    let lines = |source_lines: &[SourceLine]| {
        source_lines
            .iter()
            .filter(|source_line| source_line.part == part)
            .map(|source_line| source_line.line)
            .collect::<Vec<_>>()
    };
    let debugger = lab.run().map(|run| &run.debugger);
    let current =
        debugger.filter(|debugger| !debugger.is_at_end() && !is_hurried).and_then(|debugger| debugger.current.as_ref());
    let (lit, next) = match current {
        Some(current) if current.unit == StepUnit::Lines => (current.snapshot.last.as_slice(), current.snapshot.next),
        Some(current) => (&current.snapshot.lit[..], None),
        None => (&[][..], None),
    };
    json!({
        "lit": lines(lit),
        "next": lines(next.as_slice()),
        "faulty": lines(lab.assessment().flatten().and_then(|assessment| assessment.source_line()).as_slice()),
        "stops": lines(&lab.stops.iter().copied().collect::<Vec<_>>()),
    })
}
