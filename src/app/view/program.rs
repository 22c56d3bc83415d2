//! The three program boxes, in colour, with the lines just run lit.

use maud::html;

use super::screen::{Patch, Screen};
use crate::listing::{Code, Notation, tokens};
use crate::search::Event;

pub fn draw(screen: &mut Screen, listing: &[Code; 3], event: Event) {
    for (id, code) in ["listing-init", "listing-cycle", "listing-try"].into_iter().zip(listing) {
        let lines = html! {
            @for (_, line) in &code.0 {
                code {
                    @for (kind, text) in tokens(Notation::default(), line) {
                        @if let Some(kind) = kind { span class=(<&str>::from(kind)) { (text) } } @else { (text) }
                    }
                    "\n"
                }
            }
        };
        screen.html(id, lines);
        screen.put(id, Patch::Flags("data-lit", code.0.iter().map(|(when, _)| when.includes(event)).collect()));
    }
}
