//! A program's text, in colour, where it is only to be read.

use maud::{Markup, html};

use crate::lab::{Language, Snapshot, SourceLine};
use crate::listing::{Notation, tokens};

pub(crate) fn coloured(line: &str, notation: Notation) -> Markup {
    html! {
        @for (kind, text) in tokens(notation, line) {
            @if let Some(kind) = kind { span class=(<&str>::from(kind)) { (text) } } @else { (text) }
        }
    }
}

/// As in the editor, the line that has just run is lit, and the next one is framed.
pub(crate) fn numbered(text: &str, language: Language, snapshot: Option<&Snapshot>) -> Markup {
    let is_at = |place: Option<SourceLine>, number: u32| place.is_some_and(|place| place.line == number);
    let last = snapshot.and_then(|snapshot| snapshot.last);
    let next = snapshot.and_then(|snapshot| snapshot.next);
    html! {
        @for (number, line) in (1..).zip(text.lines()) {
            code data-number=(number) data-lit[is_at(last, number)] data-next[is_at(next, number)] {
                (coloured(line, Notation::of(language))) "\n"
            }
        }
    }
}
