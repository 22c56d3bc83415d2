//! The values that commands carry.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::puzzle::{Cell, Preset, Strategy};

pub(super) fn cell(x: u8, y: u8) -> Cell {
    Cell::new(x.into(), y.into())
}

pub(super) fn preset<'de, D: Deserializer<'de>>(from: D) -> Result<Preset, D::Error> {
    named(from, Preset::named)
}

pub(super) fn strategy<'de, D: Deserializer<'de>>(from: D) -> Result<Strategy, D::Error> {
    named(from, Strategy::named)
}

/// Reads a value by the name that links give it. With any other name, there is no command.
fn named<'de, D: Deserializer<'de>, T>(from: D, read: fn(&str) -> Option<T>) -> Result<T, D::Error> {
    let name = String::deserialize(from)?;
    read(&name).ok_or_else(|| D::Error::custom(format!("unknown name `{name}`")))
}
