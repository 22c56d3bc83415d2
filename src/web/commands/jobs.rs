//! Commands for the jobs that run in workers, on both sides.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::web::jobs::{self, Kind, Report, Status};
use crate::web::{js, session};

/// The jobs that should have a worker now.
#[wasm_bindgen(js_name = runningJobs, unchecked_return_type = "{ number: number, kind: string, link: string }[]")]
pub fn running_jobs() -> JsValue {
    session::view(|session| {
        js::array(session.jobs.running().map(|job| {
            let (kind, link) = (format!("{:?}", job.kind), job.puzzle.to_string());
            js::object(&[("number", job.number.into()), ("kind", kind.into()), ("link", link.into())])
        }))
    })
}

/// In a worker: does a job, and posts each report as a line of text.
#[wasm_bindgen(js_name = doJob)]
pub fn do_job(kind: &str, link: &str, post: &Function) {
    let tell = |report: Report| drop(post.call1(&JsValue::NULL, &report.to_string().into()));
    match (Kind::named(kind), link.parse()) {
        (Some(kind), Ok(puzzle)) => jobs::work(kind, &puzzle, &tell),
        _ => tell(Report::Failed),
    }
}

/// Takes a line that a job's worker has posted.
#[wasm_bindgen(js_name = hearJob)]
pub fn hear_job(number: u32, line: &str) {
    session::update(|session| session.jobs.hear(number, Report::read(line)));
}

/// Starts a job on the current puzzle, unless it is under way or done.
#[wasm_bindgen(js_name = startJob)]
pub fn start_job(kind: &str) {
    let Some(kind) = Kind::named(kind) else { return };
    session::update(|session| {
        session.jobs.retain(|job| job.kind != kind || matches!(job.status, Status::Running | Status::Done));
        if matches!(kind, Kind::Finals | Kind::Starts) {
            // Each count may take all the memory that is allowed, so only one runs.
            let shown = std::mem::replace(&mut session.tally.kind, kind);
            session.jobs.retain(|job| job.kind != shown || shown == kind || job.status == Status::Done);
        }
        session.jobs.ask(kind, &session.plain);
    });
}

/// Stops the count on show, or the race.
#[wasm_bindgen(js_name = cancelJob)]
pub fn cancel_job(kind: &str) {
    session::update(|session| session.jobs.cancel(Kind::named(kind).unwrap_or(session.tally.kind)));
}

/// Picks the cell of the counted table whose exact digits are shown.
#[wasm_bindgen(js_name = pickCount)]
pub fn pick_count(x: u8, y: u8) {
    session::update(|session| session.tally.picked = session.puzzle().index(js::cell(x, y)));
}
