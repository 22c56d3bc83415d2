//! The choice of the language that the class writes in.

use maud::html;
use strum::VariantArray;

use super::Screen;
use crate::lab::Language;

/// Fills the `select` with this id.
pub fn draw_languages(screen: &mut Screen, id: &str, chosen: Language) {
    let options = html! {
        @for language in Language::VARIANTS { option value=(<&str>::from(language)) { (language.title()) } }
    };
    screen.html(id, options);
    screen.value(id, <&str>::from(chosen));
}
