//! Laboratorio: the exercise, the three boxes, and the verdict with the board that shows it.

use maud::html;
use strum::VariantArray;

use super::picture::Picture;
use super::screen::{Patch, Screen};
use crate::app::modes::LabMode;
use crate::lab::{Assessment, Exercise, Flaw, Part, Trial, Verdict};
use crate::wording::{Lang, say};

pub fn draw(screen: &mut Screen, lab: &LabMode, lang: Lang) {
    let (draft, described) = (&lab.draft, lang.exercise(lab.draft.exercise));
    let options = html! {
        @for &exercise in Exercise::VARIANTS {
            option value=(<&str>::from(exercise)) selected[exercise == draft.exercise] { (lang.exercise(exercise).title) }
        }
    };
    screen.html("exercise", options);
    screen.text("statement", described.text);
    screen.html("hints", html! { @for hint in described.hints.iter().take(draft.hints_shown) { li { (hint) } } });
    screen.show("hint", draft.hints_shown < described.hints.len());

    let assessment = draft.exercise.assess(&lab.trial, &draft.puzzle);
    let place = if let Some(Assessment::Failed(fault)) = assessment { fault.place } else { None };
    for &part in Part::VARIANTS {
        let (name, text) = (<&str>::from(part), draft.boxes.get(part));
        let (id, lines) = (format!("code-{name}"), text.split('\n').count());
        screen.value(&id, text);
        screen.attribute(&id, "rows", (lines + 1).max(3));
        let faulty = place.filter(|place| place.part == part).map(|place| format!("--faulty:{}", place.line));
        screen.put(&id, Patch::Attribute("style", faulty));
        screen.text(&format!("lines-{name}"), (1..=lines).map(|line| line.to_string()).collect::<Vec<_>>().join("\n"));
    }
    draw_verdict(screen, &lab.trial, assessment.as_ref(), lang);
}

fn draw_verdict(screen: &mut Screen, trial: &Trial, assessment: Option<&Assessment>, lang: Lang) {
    let (result, verdict) = match assessment {
        None | Some(Assessment::Pending) => (None, None),
        Some(Assessment::Failed(_)) => (Some("error"), None),
        Some(Assessment::Unmet(_)) => (Some("right"), None),
        Some(&Assessment::Judged { verdict, .. }) => match verdict {
            Verdict::Right => (Some("right"), Some(verdict)),
            Verdict::Unknown { .. } => (Some("unknown"), Some(verdict)),
            Verdict::Flawed(_) | Verdict::Missing { .. } => (Some("wrong"), Some(verdict)),
        },
    };
    screen.put("verdict", Patch::Attribute("data-result", result.map(String::from)));
    screen.flag("verdict", "data-unmet", matches!(assessment, Some(Assessment::Unmet(_))));
    let markup = html! {
        @if let Some(assessment) = assessment { p { (lang.assessment(trial, assessment)) } }
        @if let Some(picture) = verdict.and_then(|verdict| picture(trial, verdict, lang)) { (picture) }
    };
    screen.html("verdict", markup);
}

fn picture<'a>(trial: &'a Trial, verdict: &'a Verdict, lang: Lang) -> Option<Picture<'a>> {
    let (puzzle, label) = (&trial.puzzle, say::verdict_picture(lang));
    let faulty = match verdict {
        Verdict::Right => return None,
        Verdict::Missing { example, .. } | Verdict::Unknown { example, .. } => {
            return Some(Picture::of_path(puzzle, example.as_ref()?, label));
        }
        Verdict::Flawed(Flaw::Unfilled(cells) | Flaw::Misnumbered(cells)) => cells.clone(),
        Verdict::Flawed(Flaw::WrongOpening { cell, .. } | Flaw::WrongEnd(cell)) => vec![*cell],
        Verdict::Flawed(Flaw::Jump { from, to, .. }) => vec![*from, *to],
        Verdict::Flawed(Flaw::Duplicate(_)) => Vec::new(),
    };
    Some(Picture { puzzle, numbers: trial.matrix().to_vec(), path: &[], faulty, label })
}
