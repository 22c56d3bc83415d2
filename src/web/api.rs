//! The calls that programs may rely on. `docs/architecture.md` describes them.

use wasm_bindgen::prelude::*;

use super::js::{self, Deadline};
use super::session::{self, Halt};

/// The most cycles that one `tick` takes.
const MAX_TICK: f64 = 1e9;

/// The text of a link, or the current puzzle's if there is none.
fn link_text(link: &JsValue) -> Result<String, JsValue> {
    if link.is_undefined() || link.is_null() {
        return Ok(session::view(|session| session.link().to_string()));
    }
    link.as_string().ok_or_else(|| js::error(say!(session::lang(), "call.link")))
}

/// Opens a link, runs Inizializza and draws. A bad link throws and changes nothing.
#[wasm_bindgen]
pub fn init(#[wasm_bindgen(unchecked_optional_param_type = "string")] link: JsValue) -> Result<(), JsValue> {
    let text = link_text(&link)?;
    session::update(|session| session.open(&text)).map_err(js::error)
}

/// Runs up to `n` cycles, draws once, and tells whether the search goes on.
#[wasm_bindgen]
pub fn tick(#[wasm_bindgen(unchecked_optional_param_type = "number")] n: JsValue) -> Result<bool, JsValue> {
    let cycles = if n.is_undefined() { Some(1.0) } else { n.as_f64() };
    let cycles = cycles.filter(|n| n.fract() == 0.0 && (0.0..=MAX_TICK).contains(n));
    let cycles = cycles.ok_or_else(|| js::error(say!(session::lang(), "call.tick")))?;
    Ok(session::update(|session| session.advance(cycles as u64, Deadline::after(f64::INFINITY), false) != Halt::End))
}

/// What the panels show, as plain numbers.
#[wasm_bindgen(unchecked_return_type = "{ cycle: number, level: number, done: boolean, solutions: number, \
    matrix: number[][], finals: number[][], l: number[], x: number[], y: number[] }")]
pub fn state() -> JsValue {
    session::view(|session| {
        let shown = session.snapshot();
        let finals: Vec<f64> = shown.solutions.finals().iter().map(|&count| count as f64).collect();
        js::object(&[
            ("cycle", (shown.cycle as f64).into()),
            ("level", shown.levels.len().into()),
            ("done", shown.done.into()),
            ("solutions", (shown.solutions.count() as f64).into()),
            ("matrix", js::rows(shown.puzzle.rows(&shown.matrix))),
            ("finals", js::rows(shown.puzzle.rows(&finals))),
            ("l", js::array(shown.levels.iter().map(|level| level.next.unwrap_or(0)))),
            ("x", js::array(shown.levels.iter().map(|level| level.cell.x))),
            ("y", js::array(shown.levels.iter().map(|level| level.cell.y))),
        ])
    })
}
