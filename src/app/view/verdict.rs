//! Laboratorio: the verdict, with the board that shows it or the table of scores.

use maud::{Markup, html};

use super::picture::Picture;
use super::screen::{Patch, Screen};
use crate::app::modes::{Case, LabMode};
use crate::lab::{Assessment, Evaluation, Exercise, Flaw, Printout, Verdict};
use crate::puzzle::Strategy;
use crate::wording::{Lang, Word, say};

pub fn draw(screen: &mut Screen, lab: &LabMode, lang: Lang) {
    let printout = if let Case::Printout(printout) = &lab.case { Some(&**printout) } else { None };
    let due = lab.assessment();
    let assessment = due.as_ref().and_then(Option::as_ref);
    // Text with no matrix in it is more likely the wrong text than a program that finds nothing.
    let blank = printout.filter(|printout| printout.is_blank() && printout.judge.verdict != Some(Verdict::Right));
    let assessment = assessment.filter(|_| blank.is_none());

    let place = assessment.and_then(Assessment::source_line);
    let attributes = [
        ("data-result", assessment.map(|assessment| assessment.grade().into()).or(blank.map(|_| "error"))),
        ("data-cause", assessment.and_then(Assessment::cause)),
        ("data-box", place.map(|place| place.part.into())),
        ("data-unmet", assessment.and_then(|assessment| assessment.shortfall).map(|_| "")),
    ];
    for (name, value) in attributes {
        screen.put("verdict", Patch::Attribute(name, value.map(String::from)));
    }
    screen.put("verdict", Patch::Attribute("data-line", place.map(|place| place.line.to_string())));

    let markup = match (assessment, blank) {
        (Some(assessment), _) => verdict(lab, assessment, printout, lang),
        (None, Some(blank)) => {
            html! { p { (say::printout_blank(lang, blank.judge.puzzle.height(), blank.judge.puzzle.width())) } }
        }
        (None, None) => html! { @if due.is_some() { p { (say::verdict_auditing(lang)) } } },
    };
    screen.html("verdict", markup);
}

fn verdict(lab: &LabMode, assessment: &Assessment, printout: Option<&Printout>, lang: Lang) -> Markup {
    let exercise = if printout.is_some() { Exercise::Free } else { lab.draft.exercise };
    let has_moved =
        lab.run().is_some_and(|run| run.debugger.run.ending.as_ref().is_some_and(|ending| ending.positions > 0));
    let has_moment =
        assessment.has_mistake() && has_moved || assessment.fault.is_some_and(|fault| fault.step.is_some());
    html! {
        div {
            @for text in lang.assessment(assessment, exercise) { p { (text) } }
            @if let Some(printout) = printout {
                @if printout.judge.refused.is_some() { p { (say::printout_line(lang, printout.line)) } }
                @if let Some((count, line)) = printout.unfinished { p { (say::printout_unfinished(lang, count, line)) } }
            } @else if has_moment {
                button #go-astray type="button" data-debug="astray" { (say::verdict_go(lang)) }
            }
        }
        @if let Some(figure) = figure(assessment, lang) { (figure) }
        @if let Some(run) = lab.run().filter(|run| !run.evaluation.scores.is_empty()) { (scores(&run.evaluation, lang)) }
    }
}

fn figure(assessment: &Assessment, lang: Lang) -> Option<Markup> {
    let (judge, label) = (assessment.judge, say::verdict_picture(lang));
    let missing = |path, caption: String| html! { figure { figcaption { (caption) } (Picture::of_path(&judge.puzzle, path, label.clone())) } };
    let faulty = match assessment.verdict? {
        Verdict::Right => return None,
        Verdict::Missing { example, .. } => {
            return Some(missing(example.as_ref()?, say::verdict_missing_example(lang)));
        }
        Verdict::Unknown { example, .. } => {
            return Some(missing(example.as_ref()?, say::verdict_unknown_example(lang)));
        }
        Verdict::Flawed(Flaw::Unfilled(cells) | Flaw::Misnumbered(cells)) => cells.clone(),
        Verdict::Flawed(Flaw::WrongOpening { cell, .. } | Flaw::WrongEnd(cell)) => vec![*cell],
        Verdict::Flawed(Flaw::Jump { from, to, .. }) => vec![*from, *to],
        Verdict::Flawed(Flaw::Duplicate(_)) => Vec::new(),
    };
    Some(
        html! { figure { (Picture { puzzle: &judge.puzzle, numbers: judge.refused.clone()?, path: &[], faulty, label }) } },
    )
}

fn scores(evaluation: &Evaluation, lang: Lang) -> Markup {
    let sum = |column: &dyn Fn(usize) -> u64| (0..evaluation.scores.len()).map(column).sum::<u64>().word(lang);
    html! {
        table #scores {
            tr {
                th { (say::score_caption(lang)) }
                th scope="col" { (say::score_yours(lang)) }
                @for strategy in Strategy::ALL { th scope="col" { (lang.strategy(strategy).title) } }
            }
            @for score in &evaluation.scores {
                tr {
                    th scope="row" { (lang.puzzle(&score.puzzle)) }
                    td { (score.positions.word(lang)) }
                    @for positions in score.by_strategy { td { (positions.word(lang)) } }
                }
            }
            tr {
                th scope="row" { (say::score_total(lang)) }
                td { (sum(&|board| evaluation.scores[board].positions)) }
                @for strategy in Strategy::ALL { td { (sum(&|board| evaluation.scores[board].by_strategy[strategy as usize])) } }
            }
        }
    }
}
