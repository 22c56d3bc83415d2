//! Commands for the game played by hand.

use wasm_bindgen::prelude::*;

use crate::web::{js, session};

/// Picks a cell of the matrix.
#[wasm_bindgen(js_name = playCell)]
pub fn play_cell(x: u8, y: u8) {
    session::update(|session| session.games.current.pick(js::cell(x, y)));
}

/// Goes back to a level of the game.
#[wasm_bindgen(js_name = playBackTo)]
pub fn play_back_to(level: usize) {
    session::update(|session| session.games.current.go_to(level));
}

/// Turns the coach on or off.
#[wasm_bindgen(js_name = setCoach)]
pub fn set_coach(on: bool) {
    session::update(|session| session.coached = on);
}

/// Fixes the game's path, for the search to go on from.
#[wasm_bindgen(js_name = handOver)]
pub fn hand_over() {
    session::update(|session| {
        session.change(session.puzzle().with_opening(session.games.current.path()));
    });
}
