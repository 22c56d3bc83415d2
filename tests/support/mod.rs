//! What the native tests share. The crate's unit tests include it, and so does `tests/rules`.

mod inputs;
mod oracle;
mod property;

use serde_json::Value;

pub use inputs::*;
pub use oracle::*;
pub use property::check;

/// The rows of one table of expected results. Each row names its source.
pub fn reference(table: &str) -> Vec<Value> {
    let tables: Value = serde_json::from_str(include_str!("../data/reference.json")).unwrap();
    let rows = tables[table].as_array().unwrap().clone();
    assert!(!rows.is_empty());
    rows
}
