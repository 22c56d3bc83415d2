//! Commands for the laboratory, and for what its worker reports.

use wasm_bindgen::prelude::*;

use super::run::SLICE;
use crate::lab::{Exercise, Stage};
use crate::puzzle::Move;
use crate::web::deadline::Deadline;
use crate::web::js;
use crate::web::session;

/// The three boxes that an exercise starts from, for the current puzzle.
#[wasm_bindgen(js_name = startingProgram)]
pub fn starting_program(exercise: &str) -> Vec<String> {
    let exercise = Exercise::named(exercise).unwrap_or_default();
    session::view(|session| exercise.starting_program(session.puzzle(), session.lang).into())
}

/// Checks a link without opening it.
#[wasm_bindgen(js_name = checkLink)]
pub fn check_link(text: &str) -> Result<(), String> {
    session::view(|session| session.read_link(text).map(drop))
}

/// Starts a clean run, and returns the board as the worker needs it.
#[wasm_bindgen(js_name = labStart, unchecked_return_type = "Board")]
pub fn lab_start(exercise: &str) -> JsValue {
    session::update(|session| {
        session.pupil.exercise = Exercise::named(exercise).unwrap_or_default();
        session.reset();
        session.pupil.run.stage = Stage::Starting;
        let puzzle = &session.pupil.run.puzzle;
        js::object(&[
            ("width", puzzle.width().into()),
            ("height", puzzle.height().into()),
            ("open", js::array(puzzle.indices().map(|cell| puzzle.is_open(cell)))),
            ("placed", puzzle.opening().len().into()),
        ])
    })
}

/// Queues a batch of writes. `moves` is the program's list, as dx and dy in turn, when it first has one.
#[wasm_bindgen(js_name = labFeed)]
pub fn lab_feed(ops: Vec<i32>, moves: Option<Vec<i32>>, in_setup: bool) {
    let feed = |session: &mut session::Session| {
        let (lang, run) = (session.lang, &mut session.pupil.run);
        let moves = moves.map(|moves| moves.chunks_exact(2).map(|pair| Move::new(pair[0], pair[1])).collect());
        if let Some(Err(error)) = moves.map(|moves| run.adopt(moves)) {
            run.fail(say!(lang, "fault.anywhere", say!(lang, "fault.bad-moves", lang.spec_error(&error))));
        }
        let before = (run.cycle, run.stage.clone());
        run.ended_in_setup = in_setup;
        run.feed(ops);
        session.pupil.catch_up(Deadline::after(SLICE));
        before != (session.pupil.run.cycle, session.pupil.run.stage.clone())
    };
    session::update_and_draw_if(feed, |&changed| changed);
}

/// Queues the program's failure, as the sentence to show.
#[wasm_bindgen(js_name = labFail)]
pub fn lab_fail(message: String) {
    session::update(|session| {
        session.pupil.run.fail(message);
        session.pupil.catch_up(Deadline::after(SLICE));
    });
}

/// Whether the run has not begun, wants more writes, has enough for now, or is over.
#[wasm_bindgen(js_name = labNeed, unchecked_return_type = "'start' | 'more' | 'enough' | 'over'")]
pub fn lab_need() -> String {
    session::view(|session| match &session.pupil.run {
        run if run.stage == Stage::Idle => "start",
        run if run.is_over() => "over",
        run if run.backlog() < 12 => "more",
        _ => "enough",
    })
    .into()
}
