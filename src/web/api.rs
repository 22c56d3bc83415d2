//! The calls that programs may rely on. `docs/architecture.md` describes them.

use wasm_bindgen::prelude::*;

use super::host;
use crate::app::{NumberArgument, Session};

/// Opens a link, runs Inizializza and draws. A bad link throws and changes nothing.
#[wasm_bindgen]
pub fn init(#[wasm_bindgen(unchecked_optional_param_type = "string")] link: JsValue) -> Result<(), JsValue> {
    host::update(|session| session.init(link_argument(&link))).map_err(error)
}

/// Runs up to `n` cycles, backwards if it is negative, draws once, and tells whether the search goes on.
#[wasm_bindgen]
pub fn tick(#[wasm_bindgen(unchecked_optional_param_type = "number")] n: JsValue) -> Result<bool, JsValue> {
    let cycles = if n.is_undefined() { 1.0 } else { n.as_f64().unwrap_or(f64::NAN) };
    host::update(|session| session.tick(cycles)).map_err(error)
}

/// What the panels show, as plain numbers.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn state() -> JsValue {
    host::to_js(&host::read(Session::state))
}

/// The exact number of solutions, and of those that end on each cell, as decimal text. It draws nothing.
#[wasm_bindgen(unchecked_return_type = "Counts")]
pub fn count(#[wasm_bindgen(unchecked_optional_param_type = "string")] link: JsValue) -> Result<JsValue, JsValue> {
    Ok(host::to_js(&host::read(|session| session.count(link_argument(&link))).map_err(error)?))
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
    Ok(host::to_js(&host::read(|session| session.solution(number, link_argument(&link))).map_err(error)?))
}

fn link_argument(link: &JsValue) -> Option<Result<String, ()>> {
    (!link.is_undefined() && !link.is_null()).then(|| link.as_string().ok_or(()))
}

fn error(message: String) -> JsValue {
    js_sys::Error::new(&message).into()
}
