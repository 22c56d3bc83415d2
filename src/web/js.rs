//! Values that cross to JavaScript.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::puzzle::Cell;

/// A cell that JavaScript names.
pub fn cell(x: u8, y: u8) -> Cell {
    Cell::new(x.into(), y.into())
}

/// A plain object with these properties.
pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in properties {
        // Setting a property of a fresh object cannot fail.
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

pub fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}

/// An array of arrays.
pub fn rows<T: Into<JsValue>>(rows: Vec<Vec<T>>) -> JsValue {
    array(rows.into_iter().map(array))
}

/// An `Error` to throw.
pub fn error(message: impl AsRef<str>) -> JsValue {
    js_sys::Error::new(message.as_ref()).into()
}
