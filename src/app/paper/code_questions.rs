//! The questions that hold a program, and their keys, as they are printed.

use maud::{Markup, html};

use super::running::Runs;
use crate::app::drawing::run::code;
use crate::lab::{Language, Snapshot};
use crate::practice::{CallStack, Completion, WrongLine};
use crate::wording::{Lang, say};

/// The lines for the open calls. There are more than any answer needs, so that their number tells nothing.
const STACK_LINES: usize = 6;

/// How the tree of calls labels those that print.
const PRINTING_CALL: &str = "scendi(0,";

fn listing(text: &str, language: Language) -> Markup {
    html! { pre.numbered-code { (code::with_marks(text, language, None, None)) } }
}

fn prints(end: &Snapshot) -> Markup {
    html! { pre.prints { @for line in &end.prints { (line.trim_end()) "\n" } } }
}

fn lines_to_write(count: usize) -> Markup {
    html! { @for _ in 0..count { div.line {} } }
}

pub(super) fn completion(question: &Completion, language: Language, lang: Lang) -> Markup {
    html! {
        p { (say::sheet_complete_task(lang, question.sum as usize)) }
        div.beside.with-code {
            div.to-complete { (listing(&question.with_blanks, language)) }
            div { p { (say::sheet_complete_prints(lang)) } (lines_to_write(4)) }
        }
    }
}

pub(super) fn completion_key(question: &Completion, runs: &Runs, lang: Lang) -> Markup {
    let printed: Vec<&str> = runs.end_of(&question.whole).prints.iter().map(|line| line.trim_end()).collect();
    html! {
        @for blank in &question.blanks { code { (blank) } " · " }
        (say::sheet_key_prints(lang)) " " code { (printed.join(" / ")) }
    }
}

pub(super) fn wrong_line(question: &WrongLine, language: Language, runs: &Runs, lang: Lang) -> Markup {
    html! {
        p { (say::sheet_mistake_task(lang)) }
        div.beside.with-code {
            (listing(&question.wrong, language))
            div { p { (say::sheet_should_print(lang)) } (prints(runs.end_of(&question.right))) }
            div { p { (say::sheet_does_print(lang)) } (prints(runs.end_of(&question.wrong))) }
        }
        div.line { (say::sheet_mistake_answer(lang)) }
    }
}

pub(super) fn wrong_line_key(question: &WrongLine, lang: Lang) -> Markup {
    let (number, text) = question.correction();
    html! { (say::sheet_key_line(lang, number)) " " code { (text) } }
}

pub(super) fn call_stack(question: &CallStack, language: Language, lang: Lang) -> Markup {
    html! {
        p { (if question.print == 1 { say::sheet_stack_first(lang) } else { say::sheet_stack_second(lang) }) " " (say::sheet_stack_task(lang)) }
        div.beside.with-code { (listing(&question.program, language)) div { (lines_to_write(STACK_LINES)) } }
    }
}

pub(super) fn call_stack_key(question: &CallStack, runs: &Runs) -> Markup {
    html! { code { (open_calls(runs.end_of(&question.program), question.print).join(" → ")) } }
}

/// The calls of `scendi` that are open at a print, from the outermost.
fn open_calls(end: &Snapshot, print: usize) -> Vec<&str> {
    let mut open: Vec<&str> = Vec::new();
    let mut prints = 0;
    for call in &end.tree {
        open.truncate(call.level - 1);
        open.push(&call.label);
        prints += usize::from(call.label.starts_with(PRINTING_CALL));
        if prints == print {
            break;
        }
    }
    open.retain(|label| !label.starts_with("main"));
    open
}
