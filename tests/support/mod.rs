//! What the native tests share.
#![allow(dead_code, reason = "each test uses a part")]

mod oracle;
mod random;

use serde_json::Value;
#[allow(unused_imports, reason = "each test uses a part")]
pub use {oracle::*, random::*};

/// The rows of one table of expected results. Each row names its source.
pub fn reference(table: &str) -> Vec<Value> {
    let tables: Value = serde_json::from_str(include_str!("../data/reference.json")).unwrap();
    let rows = tables[table].as_array().unwrap().clone();
    assert!(!rows.is_empty());
    rows
}
