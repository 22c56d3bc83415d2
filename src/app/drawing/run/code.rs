//! A program's text, in colour, where it is only to be read.

use maud::{Markup, html};

use crate::lab::{Language, Snapshot};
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
    let last = snapshot.and_then(|snapshot| snapshot.last);
    let next = snapshot.and_then(|snapshot| snapshot.next);
    with_marks(text, language, last.map(|last| last.line), next.map(|next| next.line))
}

pub(crate) fn with_marks(text: &str, language: Language, lit: Option<u32>, framed: Option<u32>) -> Markup {
    html! {
        @for (number, line) in (1..).zip(text.lines()) {
            code data-number=(number) data-lit[lit == Some(number)] data-next[framed == Some(number)] {
                (coloured(line, Notation::of(language))) "\n"
            }
        }
    }
}
