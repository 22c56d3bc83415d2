//! What the sandbox reports of a survey.

use serde::Deserialize;

use crate::lab::SourceLine;
use crate::puzzle::Cell;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Survey {
    pub(super) grids: Vec<SurveyedGrid>,
    /// The line of each write in the text.
    pub(super) lines: Vec<SourceLine>,
    /// Whether the program also uses the page's `matrice`, which is then its board.
    pub uses_matrix: bool,
    /// The line that seems to make one list serve as every row of an array.
    #[serde(default)]
    pub shared_row_line: Option<SourceLine>,
}

/// An array of arrays. Its values are given as text, with `false` as "0", `true` as "1" and a missing one as "none".
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct SurveyedGrid {
    pub name: String,
    /// What it held before its first write: a row, a column and a value.
    pub elements: Vec<(i32, i32, String)>,
    pub writes: Vec<Write>,
    /// Whether each call has its own copy of it. The cells that a copy lacks are then listed as freed, in any order.
    pub is_copied: bool,
    /// Whether the row that was written last is also another of its rows.
    pub has_shared_row: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(super) struct Write {
    /// It counts the writes to any array of arrays, from 1.
    pub number: u64,
    pub row: i32,
    pub column: i32,
    pub value: String,
    /// Which write in the text it is.
    pub site: usize,
}

impl Write {
    /// Its column and its row, as the program counts them.
    pub fn element(&self) -> Cell {
        Cell::new(self.column, self.row)
    }
}
