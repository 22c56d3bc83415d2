//! The state of a pupil's program at one step.

use std::rc::Rc;

use serde::Deserialize;

use super::SourceLine;
use crate::puzzle::Index;

/// What the debugger moves by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepUnit {
    Lines,
    Cycles,
}

impl StepUnit {
    /// Steps are numbered from 1. Cycles are numbered from 0, which is Inizializza.
    pub fn first_number(self) -> u64 {
        match self {
            Self::Lines => 1,
            Self::Cycles => 0,
        }
    }
}

/// A [`Snapshot`] as JSON text. Most snapshots are never shown, so each is decoded only when it is needed.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EncodedSnapshot {
    pub step: u64,
    pub cycle: u64,
    /// Whether this is the step that is shown for its whole cycle.
    #[serde(default)]
    pub shows_cycle: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub text: Rc<str>,
}

impl EncodedSnapshot {
    /// The number of its step, or of its cycle.
    pub fn number_in(&self, unit: StepUnit) -> u64 {
        match unit {
            StepUnit::Lines => self.step,
            StepUnit::Cycles => self.cycle,
        }
    }

    /// A program can make its snapshots unreadable, by giving every array a `toJSON`. They then decode as empty ones.
    pub fn decode(&self) -> Snapshot {
        serde_json::from_str(&self.text).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Snapshot {
    #[serde(default)]
    pub lacks_board: bool,
    /// There is none for a step that is a line.
    pub event: Option<StepEvent>,
    pub matrix: Vec<i32>,
    /// X, Y and L for each level.
    pub levels: Vec<(i32, i32, Option<i32>)>,
    pub change: Change,
    /// Whether the line just run has written something.
    pub has_just_written: bool,
    /// The lines that have run in this cycle.
    pub lit: Vec<SourceLine>,
    /// The line that has just run.
    pub last: Option<SourceLine>,
    /// The line that runs next.
    pub next: Option<SourceLine>,
    /// The open calls, or the innermost of them if there are very many.
    pub calls: Vec<Call>,
    /// Each call comes before those that it has made.
    #[serde(default)]
    pub tree: Vec<TreeCall>,
    /// How many calls are open.
    pub depth: usize,
    /// The variables that belong to no call.
    pub shared: Vec<Variable>,
    /// The last of `print_count` prints.
    pub prints: Vec<String>,
    pub print_count: u64,
    /// How many times a cell has been filled.
    pub positions: u64,
    pub solutions: u64,
    /// For each cell, how many solutions end there.
    pub finals: Vec<u64>,
    /// The cycle and the matrix of the latest solution.
    pub latest: Option<(u64, Vec<i32>)>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum StepEvent {
    /// The innermost call has just begun.
    Call,
    /// It returns nothing.
    End,
    /// It returns this value.
    Return(String),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Variable {
    pub name: String,
    pub is_parameter: bool,
    /// Its value, cut short.
    pub text: String,
    /// The elements of an array that is small enough to show.
    pub table: Option<Table>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Table {
    /// The index and the elements of each row. An array of plain values is one row with no index.
    pub rows: Vec<(Option<usize>, Vec<String>)>,
    /// The position among `rows`, and the column, of the element that the program wrote last.
    pub written: Option<(usize, usize)>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Call {
    /// Empty for a function with no name.
    pub name: String,
    pub variables: Vec<Variable>,
}

/// A node of the tree of calls.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeCall {
    pub level: usize,
    /// The step at which it begins.
    pub step: u64,
    /// How many calls it stands for: more than 1 for a branch that is folded.
    pub size: u64,
    pub is_open: bool,
    /// Its arguments and what it has returned. Only the first calls of a run have them.
    pub label: String,
}

/// What a cycle has done. A change to the matrix, or a solution, takes precedence over a change to L.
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
