//! The written test as it is printed: the sheets of each version, and then the one answer key.

use maud::{Markup, html};

use super::questions::{QuestionKind, Test};
use super::running::Runs;
use super::{board_questions, code_questions};
use crate::wording::{Lang, say};

pub(super) struct Sheets<'a> {
    pub test: &'a Test,
    pub runs: &'a Runs,
    pub lang: Lang,
}

impl Sheets<'_> {
    pub fn all(&self) -> Markup {
        html! { div #test-paper { @for version in self.test.versions() { (self.sheet(version)) } (self.key()) } }
    }

    /// The short version has other questions, and so another name. That name does not say whom it is for.
    fn name(&self, version: usize) -> String {
        let letter: String = ('A'..).skip(version).take(1).collect();
        say::sheet_key_row(self.lang, if self.test.paper.is_short { format!("{letter} bis") } else { letter })
    }

    fn title(&self, number: usize, kind: QuestionKind) -> String {
        let title = match kind {
            QuestionKind::Trace => say::sheet_trace,
            QuestionKind::Tree => say::sheet_tree,
            QuestionKind::Colours => say::sheet_colours,
            QuestionKind::Complete => say::sheet_complete,
            QuestionKind::Mistake => say::sheet_mistake,
            QuestionKind::Stack => say::sheet_stack,
        };
        format!("{number}. {}", title(self.lang))
    }

    /// A browser repeats `.page-head` on every page.
    fn sheet(&self, version: usize) -> Markup {
        let Self { test, lang, .. } = *self;
        let points = say::sheet_points(lang, test.kinds.iter().map(|kind| kind.points()).sum::<usize>());
        html! {
            section.sheet-of-row.large[test.paper.is_short] {
                div.page-head {
                    h2 { (say::sheet_title(lang)) small { (self.name(version)) " · " (points) } }
                    p.name { (say::sheet_name(lang)) }
                }
                @if test.kinds.iter().any(|kind| kind.is_about_puzzle()) {
                    (board_questions::rules(&test.paper.rows[version], lang))
                }
                @for (number, &kind) in (1..).zip(&test.kinds) {
                    article {
                        h3 { (self.title(number, kind)) small { (say::sheet_points(lang, kind.points())) } }
                        (self.question(kind, version))
                    }
                }
            }
        }
    }

    fn question(&self, kind: QuestionKind, version: usize) -> Markup {
        let Self { test, runs, lang } = *self;
        let row = &test.paper.rows[version];
        match kind {
            QuestionKind::Trace => board_questions::trace(row, lang),
            QuestionKind::Tree => board_questions::tree(row, lang),
            QuestionKind::Colours => board_questions::colours(row, version, lang),
            QuestionKind::Complete => code_questions::completion(&test.completions[version], test.language, lang),
            QuestionKind::Mistake => code_questions::wrong_line(&test.wrong_lines[version], test.language, runs, lang),
            QuestionKind::Stack => code_questions::call_stack(&test.stacks[version], test.language, lang),
        }
    }

    fn key(&self) -> Markup {
        let Self { test, lang, .. } = *self;
        let (moment, cycles) = &test.paper.rows[0].trace;
        let title = if test.paper.is_short { say::sheet_short_answers(lang) } else { say::sheet_answers(lang) };
        let points = |kind: QuestionKind| match kind {
            QuestionKind::Trace => say::sheet_trace_points(lang, kind.points() / cycles.len()),
            QuestionKind::Tree => say::sheet_tree_points(lang),
            QuestionKind::Colours => say::sheet_colours_points(lang),
            QuestionKind::Complete => say::sheet_complete_points(lang),
            QuestionKind::Mistake => say::sheet_mistake_points(lang),
            QuestionKind::Stack => say::sheet_stack_points(lang),
        };
        html! {
            section.key {
                div.page-head { h2 { (title) small { (say::sheet_number(lang, test.paper.seed.to_string())) } } }
                p {
                    @if test.kinds.iter().any(|kind| kind.is_about_puzzle()) {
                        (say::sheet_key_puzzle(lang, lang.puzzle(moment.puzzle()))) " "
                    }
                    @for &kind in &test.kinds { (points(kind)) " " }
                }
                @for version in test.versions() {
                    article {
                        h3 { (self.name(version)) }
                        div.answers {
                            @for (number, &kind) in (1..).zip(&test.kinds) {
                                div { b { (self.title(number, kind)) ". " } (self.answer(kind, version)) }
                            }
                        }
                    }
                }
            }
        }
    }

    fn answer(&self, kind: QuestionKind, version: usize) -> Markup {
        let Self { test, runs, lang } = *self;
        let row = &test.paper.rows[version];
        match kind {
            QuestionKind::Trace => board_questions::trace_key(row, lang),
            QuestionKind::Tree => board_questions::tree_key(row, lang),
            QuestionKind::Colours => board_questions::colours_key(row, version, lang),
            QuestionKind::Complete => code_questions::completion_key(&test.completions[version], runs, lang),
            QuestionKind::Mistake => code_questions::wrong_line_key(&test.wrong_lines[version], lang),
            QuestionKind::Stack => code_questions::call_stack_key(&test.stacks[version], runs),
        }
    }
}
