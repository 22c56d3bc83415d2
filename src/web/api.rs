//! The calls that programs may rely on. `docs/architecture.md` describes them.

use wasm_bindgen::prelude::*;

use super::deadline::{Deadline, MAX_SECONDS};
use super::js;
use super::session::{self, Halt};
use crate::count::{Budget, Meter, Side, count_by};
use crate::puzzle::Link;
use crate::search::{Goal, Search};

/// The most cycles that one `tick` takes.
const MAX_TICK: f64 = 1e9;

fn too_long() -> JsValue {
    js::error(say!(session::lang(), "call.too-long", MAX_SECONDS))
}

/// Reads a link. No link at all means the current puzzle.
fn read_link(link: &JsValue) -> Result<Link, JsValue> {
    session::view(|session| match link.as_string() {
        Some(text) => session.read_link(&text),
        None if link.is_undefined() || link.is_null() => Ok(session.link(0)),
        None => Err(say!(session.lang, "call.link")),
    })
    .map_err(js::error)
}

/// Opens a link, runs Inizializza and draws. A bad link throws and changes nothing.
#[wasm_bindgen]
pub fn init(#[wasm_bindgen(unchecked_optional_param_type = "string")] link: JsValue) -> Result<(), JsValue> {
    let link = read_link(&link)?;
    let mut search = Search::new(&link.puzzle);
    if !Deadline::longest().travel(&mut search, Goal::Cycle(link.cycle)) {
        return Err(too_long());
    }
    session::update(|session| {
        session.open(&link);
        (session.search, session.goal) = (search, None);
    });
    Ok(())
}

/// Runs up to `n` cycles, backwards if it is negative, draws once, and tells whether the search goes on.
#[wasm_bindgen]
pub fn tick(#[wasm_bindgen(unchecked_optional_param_type = "number")] n: JsValue) -> Result<bool, JsValue> {
    let cycles = if n.is_undefined() { Some(1.0) } else { n.as_f64() };
    let cycles = cycles.filter(|n| n.fract() == 0.0 && n.abs() <= MAX_TICK);
    let cycles = cycles.ok_or_else(|| js::error(say!(session::lang(), "call.tick")))?;
    let in_time = session::update(|session| {
        // A game has no cycles, so it gives way to the search.
        if session.in_game() {
            session.tool = None;
        }
        if cycles >= 0.0 {
            return Ok(session.advance(cycles as u64, Deadline::longest(), false) != Halt::OutOfTime);
        }
        session.allow_jumps()?;
        let goal = Goal::Cycle(session.search.cycle().saturating_sub(-cycles as u64));
        Ok::<_, String>(Deadline::longest().travel(&mut session.search, goal))
    });
    if in_time.map_err(js::error)? { Ok(session::view(|session| !session.is_done())) } else { Err(too_long()) }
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

/// The exact number of solutions, and of those that end on each cell, as decimal text. It draws nothing.
#[wasm_bindgen(unchecked_return_type = "{ total: string, finals: string[][] }")]
pub fn count(#[wasm_bindgen(unchecked_optional_param_type = "string")] link: JsValue) -> Result<JsValue, JsValue> {
    let (puzzle, limit) = (read_link(&link)?.puzzle, Deadline::longest());
    match count_by(&puzzle, Side::Last, &mut Meter::new(Budget::FULL, &mut |_| !limit.passed())) {
        Ok(count) => Ok(js::object(&[("total", count.total().into()), ("finals", js::rows(count.finals()))])),
        Err(_) => Err(js::error(session::lang().too_large())),
    }
}
