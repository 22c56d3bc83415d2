//! The three program boxes, with the lines just run lit.

use maud::html;

use super::screen::{Item, Screen, classes};
use crate::app::modes::Snapshot;
use crate::listing::{When, listing};
use crate::wording::Lang;

pub fn draw(screen: &mut Screen, shown: &Snapshot, lang: Lang) {
    for (id, code) in ["listing-init", "listing-cycle", "listing-try"].into_iter().zip(listing(shown.puzzle, lang)) {
        let frame = html! { @for _ in &code.0 { code { span {} "\n" } } };
        let lines = code.0.into_iter().map(|(when, text)| Item {
            text,
            class: classes(&[("ran", when.includes(shown.event))]),
            ..Item::default()
        });
        screen.grid(id, frame, lines.collect());
    }
    screen.attribute("program", "data-ran", if When::Setup.includes(shown.event) { "init" } else { "cycle" });
}
