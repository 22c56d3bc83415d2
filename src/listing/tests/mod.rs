//! The listings against the engine, and against the room that the page gives them.

mod lit;
mod running;
mod text;

use strum::VariantArray;

use super::{Form, Notation, Style};
use crate::puzzle::{Puzzle, Strategy};
use crate::wording::Lang;

const LANGS: [Lang; 2] = [Lang::Italian, Lang::English];

fn styles() -> impl Iterator<Item = Style> {
    Notation::VARIANTS.iter().flat_map(|&notation| Form::VARIANTS.iter().map(move |&form| Style { notation, form }))
}

fn puzzle(link: &str) -> Puzzle {
    link.parse().unwrap_or_else(|error| panic!("{link}: {error}"))
}

/// Each puzzle under each strategy.
fn puzzles(links: &[&str]) -> Vec<Puzzle> {
    links.iter().flat_map(|link| Strategy::ALL.map(|strategy| puzzle(link).with_strategy(strategy))).collect()
}
