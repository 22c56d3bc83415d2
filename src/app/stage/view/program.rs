//! The program boxes, in colour, with the lines just run lit, and the two choices of how it is written.

use maud::html;
use strum::VariantArray;

use crate::app::drawing::run::code::coloured;
use crate::app::drawing::{Patch, Screen};
use crate::listing::{Code, Form, Notation, Style};
use crate::search::Event;
use crate::wording::{Lang, say};

pub fn draw(screen: &mut Screen, listing: &[Code; 3], style: Style, event: Event, lang: Lang) {
    draw_choice(screen, "form", Form::VARIANTS, style.form, |form| form_name(form, lang));
    draw_choice(screen, "notation", Notation::VARIANTS, style.notation, |notation| notation.title(lang));
    screen.attribute("program", "data-form", <&str>::from(style.form));
    for (id, code) in ["listing-init", "listing-cycle", "listing-try"].into_iter().zip(listing) {
        let lines = html! {
            @for (_, line) in &code.0 {
                code { (coloured(line, style.notation)) "\n" }
            }
        };
        screen.html(id, lines);
        screen.put(id, Patch::Flags("data-lit", code.0.iter().map(|(when, _)| when.includes(event)).collect()));
    }
}

pub fn form_name(form: Form, lang: Lang) -> String {
    match form {
        Form::Loop => say::form_loop(lang),
        Form::Recursive => say::form_recursive(lang),
    }
}

fn draw_choice<T: Copy + Into<&'static str>>(
    screen: &mut Screen,
    id: &str,
    all: &[T],
    chosen: T,
    name: impl Fn(T) -> String,
) {
    screen.html(id, html! { @for &one in all { option value=(one.into()) { (name(one)) } } });
    screen.value(id, chosen.into());
}
