//! The program for a puzzle, in its three boxes or as one file. It does exactly what the engine does.

use super::code::{Code, When};
use super::facts::Facts;
use super::notation::Style;
use super::template::template;
use crate::puzzle::Puzzle;
use crate::wording::Lang;

/// Inizializza, Ciclo di valutazione and prova. The recursive form has Inizializza, visita and an empty box.
pub(crate) fn listing(puzzle: &Puzzle, style: Style, lang: Lang) -> [Code; 3] {
    let facts = Facts::new(puzzle, style);
    let mut boxes: [Code; 3] = Default::default();
    for line in template(style, lang) {
        let Some(placement) = line.placement else { continue };
        for mut text in line.texts(&facts) {
            text.drain(..placement.indentation.min(text.len()));
            let when = line.tag.map_or(When::NEVER, |tag| facts.when(tag));
            boxes[placement.box_index].0.push((when, text));
        }
    }
    boxes
}

/// The extension and the text of a whole program. It prints each solution, and then their number.
pub(crate) fn source_file(puzzle: &Puzzle, style: Style, lang: Lang) -> (&'static str, String) {
    let facts = Facts::new(puzzle, style);
    let lines = template(style, lang).iter().flat_map(|line| line.texts(&facts));
    (style.notation.folder().extension, lines.map(|line| line + "\n").collect())
}
