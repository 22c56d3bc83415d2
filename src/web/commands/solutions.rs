//! Commands for the solutions box.

use wasm_bindgen::prelude::*;

use crate::web::panels::solutions::page_size;
use crate::web::session;

/// Turns some pages, backwards if negative, and stops at either end.
#[wasm_bindgen(js_name = turnSolutions)]
pub fn turn_solutions(pages: f64) {
    session::update(|session| {
        let shown = session.snapshot();
        let size = page_size(shown.puzzle);
        let last = shown.solutions.ends().len().saturating_sub(1) / size;
        let page = ((session.first_shown / size) as f64 + pages).clamp(0.0, last as f64);
        session.first_shown = page as usize * size;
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
        session.first_shown = session.lang.read_whole(typed, 1, kept as u64)? as usize - 1;
        Ok(())
    })
}
