//! One moment of a pupil's program.

use std::rc::Rc;

use serde::Deserialize;

use super::SourceLine;
use crate::puzzle::Index;

/// A snapshot as it travels and is kept. Most are never shown, so its text is read only when it is.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EncodedSnapshot {
    pub step: u64,
    pub cycle: u64,
    /// Whether it is the moment that stands for its whole cycle.
    #[serde(default)]
    pub is_whole: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub text: Rc<str>,
}

impl EncodedSnapshot {
    /// A program can spoil its own snapshots, by giving every array a `toJSON`. Such a snapshot is blank.
    pub fn develop(&self) -> Snapshot {
        serde_json::from_str(&self.text).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Snapshot {
    pub matrix: Vec<i32>,
    /// X, Y and L for each level.
    pub levels: Vec<(i32, i32, Option<i32>)>,
    pub change: Change,
    /// Whether the line just run has written something.
    pub is_fresh: bool,
    /// The lines run in this cycle, the last of them, and the one that comes next.
    pub lit: Vec<SourceLine>,
    pub last: Option<SourceLine>,
    pub next: Option<SourceLine>,
    /// The innermost of the calls that are open, of which there are `depth`.
    pub calls: Vec<Call>,
    pub depth: usize,
    /// The variables that belong to no call.
    pub shared: Vec<Variable>,
    /// The last of `print_count` prints.
    pub prints: Vec<String>,
    pub print_count: u64,
    /// How many times a cell has been filled.
    pub positions: u64,
    pub solutions: u64,
    pub finals: Vec<u64>,
    /// The cycle and the matrix of the latest solution.
    pub latest: Option<(u64, Vec<i32>)>,
}

/// A variable's name, and its value as text.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub(crate) type Variable = (String, String);

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Call {
    /// Empty for a function with no name.
    pub name: String,
    pub given: Vec<Variable>,
    pub locals: Vec<Variable>,
}

/// The most telling thing that a cycle has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Change {
    #[default]
    Nothing,
    /// A level, and its new L.
    NextMove(usize, i32),
    Wrote(Index, i32),
    Freed(Index),
    Solution,
}
