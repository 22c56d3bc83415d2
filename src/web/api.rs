//! The calls that programs may rely on. `docs/architecture.md` describes them.

use wasm_bindgen::prelude::*;

use super::host::{self, refusal};
use crate::app::{NumberArgument, Session};

/// Opens a link, runs Inizializza and draws. A bad link throws and changes nothing.
#[wasm_bindgen]
pub fn init(#[wasm_bindgen(unchecked_optional_param_type = "string")] link: JsValue) -> Result<(), JsValue> {
    let link = link_argument(&link);
    host::update(|session| session.init(link)).map_err(refusal)
}

/// Runs up to `n` cycles, backwards if it is negative, draws once, and tells whether the search goes on.
#[wasm_bindgen]
pub fn tick(#[wasm_bindgen(unchecked_optional_param_type = "number")] n: JsValue) -> Result<bool, JsValue> {
    let cycles = if n.is_undefined() { 1.0 } else { n.as_f64().unwrap_or(f64::NAN) };
    host::update(|session| session.tick(cycles)).map_err(refusal)
}

/// What the panels show, as plain numbers.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn state() -> JsValue {
    host::to_js(&host::read(Session::state))
}

/// The exact number of solutions, and of those that end on each cell, as decimal text. It draws nothing.
#[wasm_bindgen(unchecked_return_type = "Counts")]
pub fn count(#[wasm_bindgen(unchecked_optional_param_type = "string")] link: JsValue) -> Result<JsValue, JsValue> {
    let link = link_argument(&link);
    let counts = host::read(|session| session.count(link)).map_err(refusal)?;
    Ok(host::to_js(&counts))
}

/// The matrix of the solution that the plain search finds in place `k`, from 1, without searching. It draws nothing.
#[wasm_bindgen(unchecked_return_type = "number[][]")]
pub fn solution(
    #[wasm_bindgen(unchecked_param_type = "number | bigint | string")] k: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] link: JsValue,
) -> Result<JsValue, JsValue> {
    let digits = || k.dyn_ref::<js_sys::BigInt>()?.to_string(10).ok().map(String::from);
    let number = match k.as_string().or_else(digits) {
        Some(text) => NumberArgument::Text(text),
        None => NumberArgument::Number(k.as_f64().unwrap_or(f64::NAN)),
    };
    let link = link_argument(&link);
    let matrix = host::read(|session| session.solution(number, link)).map_err(refusal)?;
    Ok(host::to_js(&matrix))
}

fn link_argument(link: &JsValue) -> Option<Result<String, ()>> {
    if link.is_undefined() || link.is_null() {
        return None;
    }
    Some(link.as_string().ok_or(()))
}
