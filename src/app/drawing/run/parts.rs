//! Choose, check, recurse and undo, side by side in several programs.

use maud::{Markup, html};
use strum::VariantArray;

use super::code::coloured;
use crate::lab::Language;
use crate::lessons::{Lesson, MethodPart, Scene};
use crate::listing::Notation;
use crate::wording::{Lang, say};

/// Until the answer, the last program's parts are left for the class to say.
pub(crate) fn table(lesson: &Lesson, scene: &Scene, is_answered: bool, language: Language, lang: Lang) -> Markup {
    let programs: Vec<_> = scene.parts.iter().filter_map(|name| lesson.program(name, language)).collect();
    html! {
        table.parts {
            tr { td {} @for name in &scene.parts { th scope="col" { (name) } } }
            @for &part in MethodPart::VARIANTS {
                tr {
                    th scope="row" { (title(part, lang)) }
                    @for (number, program) in (1..).zip(&programs) {
                        @if is_answered || number < programs.len() {
                            td { @for line in part.lines(program) { code { (coloured(line, Notation::of(program.language))) } } }
                        } @else {
                            td.asked { "?" }
                        }
                    }
                }
            }
        }
    }
}

fn title(part: MethodPart, lang: Lang) -> String {
    match part {
        MethodPart::Choose => say::part_choose(lang),
        MethodPart::Check => say::part_check(lang),
        MethodPart::Recurse => say::part_recurse(lang),
        MethodPart::Undo => say::part_undo(lang),
    }
}
