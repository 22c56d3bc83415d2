//! The exports that only the page's own scripts call. They may change in any release.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::host::{self, from_js, to_js};
use crate::app::{self, JobReport, Session};

/// Sends the message of a panic to the console. The call that panicked then throws.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

/// Carries out a command, and tells whether it was accepted. What is not a command throws.
#[wasm_bindgen]
pub fn send(#[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue) -> Result<bool, JsValue> {
    let command = from_js(command)?;
    Ok(host::update(|session| session.send(command)))
}

/// Tells a function the status now, and whenever it changes.
#[wasm_bindgen]
pub fn watch(#[wasm_bindgen(unchecked_param_type = "(status: Status) => void")] watcher: Function) {
    host::watch(watcher);
}

#[wasm_bindgen]
pub fn beat() {
    host::update_if(Session::beat);
}

#[wasm_bindgen]
pub fn work() {
    host::update_if(Session::work);
}

#[wasm_bindgen(js_name = linkToShare)]
pub fn link_to_share() -> String {
    host::read(Session::link_to_share)
}

/// What to keep in the browser's history, at this very moment.
#[wasm_bindgen]
pub fn place() -> String {
    host::read(Session::place)
}

#[wasm_bindgen(js_name = exportPart, unchecked_return_type = "Download | undefined")]
pub fn export_part(
    #[wasm_bindgen(unchecked_param_type = "Export")] what: JsValue,
    part: usize,
) -> Result<JsValue, JsValue> {
    let what = from_js(what)?;
    Ok(to_js(&host::read(|session| session.export(what, part))))
}

/// In a worker: does a job, and posts each report.
#[wasm_bindgen(js_name = doJob)]
pub fn do_job(
    #[wasm_bindgen(unchecked_param_type = "JobRequest")] request: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(report: unknown) => void")] post: &Function,
) -> Result<(), JsValue> {
    let request = from_js(request)?;
    app::do_job(&request, host::CLOCK, &|report| {
        if let Err(error) = post.call1(&JsValue::NULL, &to_js(&report)) {
            // The worker fails, and so the page learns that no report will come.
            wasm_bindgen::throw_val(error);
        }
    });
    Ok(())
}

/// Takes what a job's worker has posted. No report at all means that the worker has failed.
#[wasm_bindgen(js_name = receiveJobReport)]
pub fn receive_job_report(number: u32, #[wasm_bindgen(unchecked_optional_param_type = "unknown")] report: JsValue) {
    let report = from_js(report).unwrap_or(JobReport::Failed);
    host::update(|session| session.receive_job_report(number, report));
}

/// Takes what the worker of a request has posted.
#[wasm_bindgen(js_name = receiveRunReport)]
pub fn receive_run_report(
    request: f64,
    solutions: &[f64],
    #[wasm_bindgen(unchecked_param_type = "RunReport")] report: JsValue,
) -> Result<(), JsValue> {
    let report = from_js(report)?;
    host::update_if(|session| session.receive_run_report(request as u64, solutions, report));
    Ok(())
}
