//! Commands for the clock and the buttons beside it.

use wasm_bindgen::prelude::*;

use crate::web::deadline::Deadline;
use crate::web::session::{self, Halt, Session};

/// How long one call from the page may work, in milliseconds.
pub(super) const SLICE: f64 = 10.0;

/// Draws amid a run or a jump that goes flat out.
#[wasm_bindgen]
pub fn glance() {
    session::update(|session| session.hurried = true);
}

/// Runs up to `cycles` cycles within one slice, and tells whether the clock should keep going.
#[wasm_bindgen]
pub fn advance(cycles: f64, stop_on_solution: bool, draw: bool) -> bool {
    let halt = session::update_and_draw_if(
        |session| {
            session.hurried = cycles > 64.0;
            session.advance(cycles as u64, Deadline::after(SLICE), stop_on_solution)
        },
        |_| draw,
    );
    matches!(halt, Halt::Reached | Halt::OutOfTime)
}

/// Runs one cycle.
#[wasm_bindgen]
pub fn step() {
    session::update(|session| {
        if session.in_lab() {
            session.pupil.ask_step();
            session.pupil.catch_up(Deadline::after(SLICE));
        } else {
            session.search.advance(1);
        }
    });
}

/// Gives up any jump under way, and brings the panels up to date.
#[wasm_bindgen]
pub fn rest() {
    session::update(|session| (session.goal, session.hurried) = (None, false));
}

/// Goes back to cycle 0 of the same puzzle.
#[wasm_bindgen]
pub fn reset() {
    session::update(Session::reset);
}

/// Reads the milliseconds as typed, and returns them.
#[wasm_bindgen(js_name = setPace)]
pub fn set_pace(typed: &str) -> Result<f64, String> {
    session::update(|session| {
        session.pace = session.lang.read_pace(typed)?;
        Ok(session.pace)
    })
}

/// The pace as it would be typed: the current one, or the next faster (1) or slower (-1) on a ladder.
#[wasm_bindgen(js_name = paceText)]
pub fn pace_text(shift: i32) -> String {
    const LADDER: [f64; 14] = [5000.0, 2000.0, 1000.0, 500.0, 200.0, 100.0, 50.0, 20.0, 10.0, 5.0, 1.0, 0.1, 0.01, 0.0];
    session::view(|&Session { pace, lang, .. }| {
        let shifted = match shift {
            0 => None,
            1.. => LADDER.into_iter().find(|&rung| rung < pace),
            _ => LADDER.into_iter().rfind(|&rung| rung > pace),
        };
        lang.typed(shifted.unwrap_or(pace))
    })
}

/// Spends one slice on measuring the search, and tells whether another is wanted.
#[wasm_bindgen]
pub fn measure() -> bool {
    session::update_and_draw_if(|session| session.measure(Deadline::after(SLICE)), |more| !more)
}
