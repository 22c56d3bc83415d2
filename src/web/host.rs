//! The page's one session, and what follows each change to it: a draw, and word to the scripts.
//!
//! Writing to the page can run scripts, and they may call the module again. So nothing here is borrowed. The session
//! and the painter are each taken out of a cell while they work, and put back afterwards.

use std::cell::Cell;

use js_sys::Function;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::painter::Painter;
use super::storage::LocalStorage;
use crate::app::{Clock, Session, Status};

/// A draw writes only what has changed, so a few in a row leave nothing for scripts to react to.
/// This many mean that the draws would never end.
const MOST_DRAWS_IN_A_ROW: usize = 100;

const SESSION_IS_GONE: &str = "Percorsi cannot take this call, because an earlier call has failed or has not returned.";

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
    /// Empty while a call uses the session. It stays empty if that call fails.
    static SESSION: Cell<Option<Box<Session>>> = Cell::new(Some(Box::new(Session::new(CLOCK, Box::new(LocalStorage)))));
    /// Empty during a draw.
    static PAINTER: Cell<Option<Painter>> = Cell::new(Some(Painter::default()));
    /// Whether the page is behind the session.
    static NEEDS_DRAW: Cell<bool> = const { Cell::new(false) };
    /// The function that wants the status.
    static WATCHER: Cell<Option<Function>> = const { Cell::new(None) };
    /// The status that it was told last.
    static LAST_STATUS: Cell<Option<Status>> = const { Cell::new(None) };
}

fn with_session<T>(action: impl FnOnce(&mut Session) -> T) -> T {
    let mut session = take_session();
    let result = action(&mut session);
    SESSION.set(Some(session));
    result
}

fn take_session() -> Box<Session> {
    SESSION.take().unwrap_or_else(|| wasm_bindgen::throw_str(SESSION_IS_GONE))
}

pub fn read<T>(read: impl FnOnce(&Session) -> T) -> T {
    with_session(|session| read(session))
}

/// Changes the session, and draws it.
pub fn update<T>(change: impl FnOnce(&mut Session) -> T) -> T {
    let result = with_session(change);
    NEEDS_DRAW.set(true);
    publish();
    result
}

/// Changes the session, and draws it if the change says so.
pub fn update_if(change: impl FnOnce(&mut Session) -> bool) {
    if with_session(change) {
        NEEDS_DRAW.set(true);
    }
    publish();
}

/// Tells a function the status now, and whenever it changes.
pub fn watch(watcher: Function) {
    WATCHER.set(Some(watcher));
    LAST_STATUS.set(None);
    publish();
}

/// Brings the page up to date, and then the watcher.
fn publish() {
    let Some(mut painter) = PAINTER.take() else {
        // This call came during a draw. The call that is drawing will publish for both.
        return;
    };
    draw(&mut painter);
    PAINTER.set(Some(painter));
    tell_watcher();
}

fn draw(painter: &mut Painter) {
    let mut draws = 0;
    while NEEDS_DRAW.replace(false) {
        draws += 1;
        assert!(draws <= MOST_DRAWS_IN_A_ROW, "every draw asks for another");
        if let Some(document) = web_sys::window().and_then(|window| window.document()) {
            painter.paint(&document, read(Session::screen));
        }
    }
}

fn tell_watcher() {
    let Some(watcher) = WATCHER.take() else { return };
    WATCHER.set(Some(watcher.clone()));

    let status = read(Session::status);
    let has_changed = LAST_STATUS.take().as_ref() != Some(&status);
    let news = has_changed.then(|| to_js(&status));
    LAST_STATUS.set(Some(status));

    // Everything is back in its cell, so the watcher may call the module.
    if let Some(news) = news
        && let Err(error) = watcher.call1(&JsValue::NULL, &news)
    {
        wasm_bindgen::throw_val(error);
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("the seam's types hold only what JavaScript can")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(value).map_err(|error| mark_as_refusal(error.into()))
}

/// The `Error` to throw for an argument that is refused.
pub fn refusal(message: String) -> JsValue {
    mark_as_refusal(js_sys::Error::new(&message).into())
}

/// The module is sound after a refusal. Any error without this mark stops the page: see `www/src/guard.ts`.
fn mark_as_refusal(error: JsValue) -> JsValue {
    js_sys::Reflect::set(&error, &"isRefusal".into(), &JsValue::TRUE).expect("a new error takes any property");
    error
}
