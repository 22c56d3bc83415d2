//! Commands for the solutions box.

use wasm_bindgen::prelude::*;

use crate::web::shelf::{Shelf, page_size};
use crate::web::{js, picture, session};

/// Turns some pages, backwards if negative, and stops at either end.
#[wasm_bindgen(js_name = turnSolutions)]
pub fn turn_solutions(pages: f64) {
    session::update(|session| {
        let listed = session.shelf.listed(session.snapshot().solutions).count();
        let place = session.shelf.first(session.puzzle(), listed) as f64 + pages * page_size(session.puzzle()) as f64;
        session.shelf.place = place.clamp(0.0, listed.saturating_sub(1) as f64) as usize;
    });
}

/// Turns to the page of the solution with this number, as typed.
#[wasm_bindgen(js_name = findSolution)]
pub fn find_solution(typed: &str) -> Result<(), String> {
    session::update(|session| {
        let kept = session.snapshot().solutions.ends().len();
        if kept == 0 {
            return Err(say!(session.lang, "solutions.missing"));
        }
        session.shelf = Shelf { place: session.lang.read_whole(typed, 1, kept as u64)? as usize - 1, ending: None };
        Ok(())
    })
}

/// Lists only the solutions that end on a cell. Anything but an open cell lists them all.
#[wasm_bindgen(js_name = filterSolutions)]
pub fn filter_solutions(x: u8, y: u8) {
    session::update(|session| session.shelf = Shelf { place: 0, ending: session.puzzle().index(js::cell(x, y)) });
}

/// A solution to show large, by its number from 1.
#[wasm_bindgen(js_name = solutionCard, unchecked_return_type = "{ title: string, cycle: number, svg: string } | undefined")]
pub fn solution_card(number: f64) -> JsValue {
    session::view(|session| {
        let (shown, number) = (session.snapshot(), number as u64);
        let latest = || shown.solutions.latest().filter(|_| number == shown.solutions.count()).cloned();
        let solution = shown.solutions.get(usize::try_from(number.checked_sub(1)?).ok()?).or_else(latest)?;
        let title =
            say!(shown.lang, if session.in_game() { "solution.won" } else { "solution.found" }, number, solution.cycle);
        let svg = picture::board(shown.puzzle, &solution.path, &title);
        Some(js::object(&[("title", title.into()), ("cycle", (solution.cycle as f64).into()), ("svg", svg.into())]))
    })
    .unwrap_or(JsValue::UNDEFINED)
}
