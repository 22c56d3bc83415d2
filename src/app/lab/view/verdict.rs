//! The verdict, with the board that shows it or the table of scores.

use maud::{Markup, html};

use crate::app::drawing::{Patch, Picture, Screen};
use crate::app::lab::state::Laboratory;
use crate::lab::{Assessment, Evaluation, Exercise, Flaw, Verdict};
use crate::puzzle::{Index, Strategy};
use crate::wording::{Lang, Word, say};

pub(in crate::app::lab) fn draw(screen: &mut Screen, lab: &Laboratory, lang: Lang) {
    let subject = &lab.subject;
    // Text with no matrix in it is more likely the wrong text than a program that finds nothing.
    if let Some(printout) = subject.printout()
        && printout.is_blank()
        && printout.judge.verdict != Some(Verdict::Right)
    {
        let puzzle = &printout.judge.puzzle;
        draw_attributes(screen, Some("error"), None);
        screen.html("verdict", html! { p { (say::printout_blank(lang, puzzle.height(), puzzle.width())) } });
    } else if let Some(assessment) = subject.assessment() {
        draw_attributes(screen, Some(assessment.grade().into()), Some(&assessment));
        screen.html("verdict", verdict(lab, &assessment, lang));
    } else {
        draw_attributes(screen, None, None);
        screen.html("verdict", html! { @if subject.has_ended() { p { (say::verdict_checking(lang)) } } });
    }
}

fn draw_attributes(screen: &mut Screen, result: Option<&str>, assessment: Option<&Assessment>) {
    let line = assessment.and_then(Assessment::source_line);
    let mut set = |name, value: Option<String>| screen.put("verdict", Patch::Attribute(name, value));
    set("data-result", result.map(String::from));
    set("data-cause", assessment.and_then(Assessment::cause).map(String::from));
    set("data-box", line.map(|line| <&str>::from(line.part).into()));
    set("data-line", line.map(|line| line.line.to_string()));
    screen.bring_into_view("verdict", result);
    screen.flag("verdict", "data-unmet", assessment.is_some_and(|assessment| assessment.shortfall.is_some()));
}

fn verdict(lab: &Laboratory, assessment: &Assessment, lang: Lang) -> Markup {
    let printout = lab.subject.printout();
    let run = lab.subject.run();
    let exercise = if printout.is_some() { Exercise::Free } else { lab.draft.exercise };
    let has_moved = run.and_then(|run| run.debugger.run.ending.as_ref()).is_some_and(|ending| ending.positions > 0);
    let has_step = assessment.fault.is_some_and(|fault| fault.step.is_some());
    let can_go_to_mistake = has_step || (assessment.has_mistake() && has_moved);
    html! {
        div {
            @for text in lang.assessment(assessment, exercise) { p { (text) } }
            @if let Some(printout) = printout {
                @if printout.judge.refused.is_some() { p { (say::printout_line(lang, printout.line)) } }
                @if let Some((count, line)) = printout.unfinished {
                    p { (say::printout_unfinished(lang, count, line)) }
                }
            } @else if can_go_to_mistake {
                button #go-astray type="button" data-debug="astray" { (say::verdict_go(lang)) }
            }
        }
        @if let Some(figure) = figure(assessment, lang) { (figure) }
        @if let Some(run) = run.filter(|run| !run.evaluation.scores.is_empty()) { (scores(&run.evaluation, lang)) }
    }
}

/// A solution that is missing, or the matrix that was refused.
fn figure(assessment: &Assessment, lang: Lang) -> Option<Markup> {
    let puzzle = &assessment.judge.puzzle;
    let missing = |path: &[Index], caption: String| {
        let picture = Picture::of_path(puzzle, path, say::verdict_picture(lang));
        html! { figure { figcaption { (caption) } (picture) } }
    };
    match assessment.verdict? {
        Verdict::Right => None,
        Verdict::Missing { example, .. } => Some(missing(example.as_ref()?, say::verdict_missing_example(lang))),
        Verdict::Unknown { example, .. } => Some(missing(example.as_ref()?, say::verdict_unknown_example(lang))),
        Verdict::Flawed(flaw) => {
            let numbers = assessment.judge.refused.clone()?;
            let label = say::verdict_picture(lang);
            Some(html! { figure { (Picture { puzzle, numbers, path: &[], faulty: faulty_cells(flaw), label }) } })
        }
    }
}

fn faulty_cells(flaw: &Flaw) -> Vec<Index> {
    match flaw {
        Flaw::Unfilled(cells) | Flaw::Misnumbered(cells) => cells.clone(),
        Flaw::WrongOpening { cell, .. } | Flaw::WrongEnd(cell) => vec![*cell],
        Flaw::Jump { from, to, .. } => vec![*from, *to],
        Flaw::Duplicate(_) => Vec::new(),
    }
}

fn scores(evaluation: &Evaluation, lang: Lang) -> Markup {
    let scores = &evaluation.scores;
    let own_total: u64 = scores.iter().map(|score| score.positions).sum();
    let total_of = |strategy: Strategy| scores.iter().map(|score| score.by_strategy[strategy as usize]).sum::<u64>();
    html! {
        table #scores {
            tr {
                th { (say::score_caption(lang)) }
                th scope="col" { (say::score_yours(lang)) }
                @for strategy in Strategy::ALL { th scope="col" { (lang.strategy(strategy).title) } }
            }
            @for score in scores {
                tr {
                    th scope="row" { (lang.puzzle(&score.puzzle)) }
                    td { (score.positions.word(lang)) }
                    @for positions in score.by_strategy { td { (positions.word(lang)) } }
                }
            }
            tr {
                th scope="row" { (say::score_total(lang)) }
                td { (own_total.word(lang)) }
                @for strategy in Strategy::ALL { td { (total_of(strategy).word(lang)) } }
            }
        }
    }
}
