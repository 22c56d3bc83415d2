//! What the page asks of the worker that runs a pupil's program, and what that worker reports.
//!
//! A worker cannot wait in the middle of a call, and nothing is recorded. So each request runs the program again from
//! its start, in a worker of its own, and brings back only what is asked for.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Boxes, EncodedSnapshot, Fault, SourceLine};
use crate::puzzle::{Index, Puzzle};

/// All that decides how a run goes.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Setup {
    pub boxes: Boxes,
    width: usize,
    height: usize,
    /// For each cell in reading order, whether it is not a hole.
    open: Vec<bool>,
    start: Index,
    /// How many cells Inizializza fills.
    placed: usize,
    moves: Vec<(i32, i32)>,
    /// Where `Math.random` and `Date.now` begin.
    seed: u32,
    time: u64,
}

impl Setup {
    pub fn new(boxes: Boxes, puzzle: &Puzzle, seed: u32, time: u64) -> Self {
        let open = puzzle.indices().map(|cell| puzzle.is_open(cell)).collect();
        let moves = puzzle.moves().iter().map(|step| (step.dx, step.dy)).collect();
        let (width, height, placed) = (puzzle.width(), puzzle.height(), puzzle.opening().len());
        Self { boxes, width, height, open, start: puzzle.start(), placed, moves, seed, time }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RunRequest {
    /// Reports name this number, so that a late one can never pass for a newer request's.
    pub number: u64,
    pub setup: Rc<Setup>,
    pub capture: Capture,
    pub until: Option<Until>,
    /// The step at which to give up.
    pub limit: Option<u64>,
    /// This many solutions need not be sent again.
    pub known_solutions: u64,
    /// The number of the solution that the judge has refused. The run ends there.
    pub flawed_solution: Option<u64>,
}

/// Which snapshots to bring back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Capture {
    Lines(Span),
    Cycles(Span),
    /// A cycle now and then, to show a run at full speed.
    Pulses,
    Nothing,
}

/// Every `stride`-th step or cycle, at least up to the one that is `needed`, and then for as long as the worker likes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Span {
    pub from: u64,
    pub stride: u64,
    pub needed: u64,
}

/// Where to halt: at one of these lines or at the target, whichever comes first after a step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Until {
    pub after: u64,
    pub lines: Vec<SourceLine>,
    pub target: Option<Target>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Target {
    /// The solution with this number, from 1.
    Solution(u64),
    DeadEnd,
    /// A level lower than this.
    Below(usize),
    /// The first time that the program goes back from the way to one of these solutions.
    FirstMistake(Rc<Vec<Vec<Index>>>),
}

/// What comes with a batch of solutions.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    /// How many solutions came before those of the batch.
    pub(crate) first_solution: u64,
    pub(crate) snapshots: Vec<EncodedSnapshot>,
    #[serde(default)]
    pub(crate) moves: Option<OwnMoves>,
    #[serde(default)]
    pub(crate) halt: Option<EncodedSnapshot>,
    #[serde(default)]
    pub(crate) ending: Option<Ending>,
    /// Whether it is the request's last.
    pub(crate) done: bool,
}

/// The program's `mosse`, and where it makes them.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct OwnMoves {
    pub list: Vec<(i32, i32)>,
    pub source_line: Option<SourceLine>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Ending {
    /// There is none if the program never started, or its worker has died.
    pub snapshot: Option<EncodedSnapshot>,
    pub fault: Option<Fault>,
    /// The cause, should the solutions prove wrong.
    pub likely_cause: Option<Fault>,
    pub in_setup: bool,
    pub has_recursed: bool,
    pub positions: u64,
}
