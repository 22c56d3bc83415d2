//! The rules, through the public API. These tests are one crate, so that what they share is compiled once.
#![cfg(not(target_arch = "wasm32"))]

mod builder;
mod count;
mod imports;
mod links;
mod pasting;
mod search;
mod strategies;
#[path = "../support/mod.rs"]
mod support;
