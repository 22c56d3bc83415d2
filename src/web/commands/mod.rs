//! Internal exports: what the page's own controls call. They may change in any release.
//!
//! A command that refuses its input throws the sentence to show, as a string.

pub mod files;
pub mod jobs;
pub mod lab;
pub mod play;
pub mod puzzle;
pub mod run;
pub mod solutions;
pub mod travel;

use wasm_bindgen::prelude::*;

use super::tool::Tool;
use super::{dom, session};
use crate::wording::Lang;

/// Sends panics to the console and to the page, where the clock hears of them.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        dom::announce("percorsi:panic");
    }));
}

/// The sentence for a key of the catalogue.
#[wasm_bindgen]
pub fn say(key: &str, values: Option<Vec<String>>) -> String {
    session::lang().say(key, &values.unwrap_or_default())
}

/// Opens a tool by its name. Any other name closes the one that is open.
#[wasm_bindgen(js_name = openTool)]
pub fn open_tool(name: &str) {
    session::update(|session| session.tool = Tool::named(name));
}

/// Switches between English and Italian.
#[wasm_bindgen(js_name = setEnglish)]
pub fn set_english(english: bool) {
    session::update(|session| session.set_lang(if english { Lang::English } else { Lang::Italian }));
}
