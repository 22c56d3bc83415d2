//! What the page asks of the worker that runs a pupil's program, and what that worker reports.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::lab::{Boxes, Fault};
use crate::puzzle::Puzzle;

/// The program that should have a worker now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ProgramOrder {
    /// Reports name this number, so that a late one can never pass for a newer trial's.
    pub trial: u32,
    /// Whether its queue of writes is running low.
    pub hungry: bool,
    pub setup: Rc<Setup>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Setup {
    pub boxes: Boxes,
    width: usize,
    height: usize,
    /// For each cell in reading order, whether it is not a hole.
    open: Vec<bool>,
    /// How many cells Inizializza fills.
    placed: usize,
}

impl Setup {
    pub fn new(boxes: Boxes, puzzle: &Puzzle) -> Self {
        let open = puzzle.indices().map(|cell| puzzle.is_open(cell)).collect();
        Self { boxes, width: puzzle.width(), height: puzzle.height(), open, placed: puzzle.opening().len() }
    }
}

/// What comes with a batch of writes.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SandboxReport {
    /// The program's own list, when it first has one.
    pub(crate) moves: Option<Vec<(i32, i32)>>,
    pub(crate) in_setup: bool,
    /// Whether the program has called `fine()`.
    pub(crate) ended: bool,
    /// It came after the writes.
    pub(crate) fault: Option<Fault>,
}
