//! The three program boxes, with the lines just run lit.

use crate::listing::{When, listing};
use crate::web::dom::{self, Item};
use crate::web::snapshot::Snapshot;

pub fn draw(shown: &Snapshot) {
    for (id, code) in
        ["listing-init", "listing-cycle", "listing-try"].into_iter().zip(listing(shown.puzzle, shown.lang))
    {
        let frame = "<code><span></span>\n</code>".repeat(code.0.len());
        let lines = code.0.into_iter().map(|(when, text)| Item {
            text,
            class: dom::classes(&[("ran", when.includes(shown.event))]),
            ..Item::default()
        });
        dom::grid(id, frame, lines.collect());
    }
    dom::attribute("program", "data-ran", if When::Setup.includes(shown.event) { "init" } else { "cycle" });
}
