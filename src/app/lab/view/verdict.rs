//! The verdict, with the board that shows it or the table of scores.

use maud::{Markup, html};

use crate::app::drawing::run::chessboard;
use crate::app::drawing::{Patch, Picture, Screen};
use crate::app::lab::state::Laboratory;
use crate::lab::{Assessment, Evaluation, Flaw, Grade, ListProblem, ListResult, ListVerdict, Verdict};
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
        let (grade, text) = match printout.obstacle {
            Some(obstacle) => (Grade::Unknown, say::printout_unread(lang, lang.unread(puzzle, obstacle))),
            None => (Grade::Error, say::printout_blank(lang, puzzle.height(), puzzle.width())),
        };
        draw_attributes(screen, Some(grade.into()), None);
        screen.html("verdict", html! { p { (text) } });
    } else if let Some(assessment) = subject.assessment() {
        draw_attributes(screen, Some(assessment.grade.into()), Some(&assessment));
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
    screen.bring_into_view("input-box", assessment.and_then(Assessment::cause).filter(|&cause| cause == "needs-input"));
    screen.flag("verdict", "data-unmet", assessment.is_some_and(|assessment| assessment.shortfall.is_some()));
}

fn verdict(lab: &Laboratory, assessment: &Assessment, lang: Lang) -> Markup {
    let printout = lab.subject.printout();
    let run = lab.subject.run();
    let paragraphs = match printout {
        Some(printout) => lang.printout_verdict(printout),
        None => lang.assessment(assessment, lab.draft.exercise),
    };
    let can_go_to_mistake = run.is_some_and(|run| run.first_mistake().is_some());
    html! {
        div {
            @for text in paragraphs { p { (text) } }
            @if run.is_some_and(|run| run.evaluation.has_fixed_board) && assessment.language.is_js() { p { (say::verdict_fixed_board(lang)) } }
            @if run.is_none() && lab.draft.task.is_some() { p { (say::verdict_not_handed_in(lang)) } }
            @if can_go_to_mistake { button #go-astray type="button" data-debug="astray" { (say::verdict_go(lang)) } }
            @if let Some(language) = assessment.other_language() {
                button #switch-language type="button" data-debug="language" {
                    (say::verdict_switch_language(lang, language.title()))
                }
            }
            @if lab.puzzle_to_adopt().is_some() {
                button #adopt-puzzle type="button" data-debug="adopt" { (say::verdict_adopt(lang)) }
            }
        }
        @if let Some(figure) = figure(assessment, lang) { (figure) }
        @if let Some(run) = run.filter(|run| !run.evaluation.scores.is_empty()) { (scores(&run.evaluation, lang)) }
    }
}

/// A solution that is missing, or the matrix that was refused.
fn figure(assessment: &Assessment, lang: Lang) -> Option<Markup> {
    if let Some(lists) = assessment.lists {
        return queens_figure(lists, lang);
    }
    let puzzle = &assessment.judge.puzzle;
    let missing = |path: &[Index], caption: String| {
        let picture = Picture::of_path(puzzle, path, say::verdict_picture(lang));
        html! { figure { figcaption { (caption) } (picture) } }
    };
    match assessment.verdict.filter(|_| assessment.has_mistake())? {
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

/// The queens that are no solution, or else a solution that is missing.
fn queens_figure(verdict: &ListVerdict, lang: Lang) -> Option<Markup> {
    let list = match &verdict.result {
        _ if verdict.problem != ListProblem::Queens => return None,
        ListResult::NoSolution { list, .. } => list,
        ListResult::Incomplete => verdict.missing.first()?,
        ListResult::Right | ListResult::Repeated { .. } | ListResult::Unreadable { .. } | ListResult::TooLong => {
            return None;
        }
    };
    let columns: Vec<usize> = list.iter().map(|&column| usize::try_from(column).unwrap_or(0)).collect();
    Some(html! { figure { (chessboard::picture(&columns, verdict.problem.choices().len(), None, lang)) } })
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
