//! The page's one session, and what follows each change to it: a draw, and word to the scripts.

use std::cell::RefCell;

use js_sys::Function;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::painter::Painter;
use super::storage::LocalStorage;
use crate::app::{Clock, Session, Status};

pub const CLOCK: Clock = Clock {
    now: js_sys::Date::now,
    date: |time, lang| js_sys::Date::new(&time.into()).to_locale_string(lang, &JsValue::UNDEFINED).into(),
    random: || {
        let mut bits = [0];
        fill_at_random(&mut bits);
        bits[0]
    },
};

#[wasm_bindgen]
extern "C" {
    /// `Math.random` has too few states to reach every solution of a large board.
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(words: &mut [u32]);
}

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::new(CLOCK, Box::new(LocalStorage)));
    static PAINTER: RefCell<Painter> = RefCell::default();
    /// Who wants the status, and the last one that it was told.
    pub static WATCHER: RefCell<Option<(Function, Option<Status>)>> = const { RefCell::new(None) };
}

pub fn read<T>(read: impl FnOnce(&Session) -> T) -> T {
    SESSION.with_borrow(read)
}

/// Changes the session, and draws it.
pub fn update<T>(change: impl FnOnce(&mut Session) -> T) -> T {
    let result = SESSION.with_borrow_mut(change);
    publish(true);
    result
}

/// Changes the session, and draws it if the change says so.
pub fn update_if(change: impl FnOnce(&mut Session) -> bool) {
    publish(SESSION.with_borrow_mut(change));
}

fn publish(draw: bool) {
    if let Some(document) = web_sys::window().and_then(|window| window.document()).filter(|_| draw) {
        PAINTER.with_borrow_mut(|painter| painter.paint(&document, read(Session::screen)));
    }
    let news = WATCHER.with_borrow_mut(|watcher| {
        let ((watcher, told), status) = (watcher.as_mut()?, read(Session::status));
        (told.as_ref() != Some(&status)).then(|| (watcher.clone(), to_js(told.insert(status))))
    });
    // Nothing is borrowed by now, so the watcher may call back.
    if let Some(Err(error)) = news.map(|(watcher, status)| watcher.call1(&JsValue::NULL, &status)) {
        wasm_bindgen::throw_val(error);
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("the seam's types hold only what JavaScript can")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}
