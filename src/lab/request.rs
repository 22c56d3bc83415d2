//! What the page asks of the worker that runs a pupil's program, and what that worker reports.
//!
//! A worker cannot pause in the middle of a call, and no history of a run is recorded. So each request runs the program
//! again from its start, in a worker of its own, which reports only what was requested.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::survey::{ArrayBoard, Survey};
use super::{Boxes, EncodedSnapshot, Fault, SourceLine, StepUnit};
use crate::puzzle::{Index, Puzzle};

/// The inputs of a run. With the same setup, a program takes the same steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Setup {
    pub boxes: Boxes,
    /// Whether Ciclo di valutazione and prova still hold the text that the page put there.
    pub others_are_untouched: bool,
    pub is_judged: bool,
    /// Whether the page may show the run. One that is only marked needs no snapshot.
    pub is_shown: bool,
    /// Whether its prints are judged although it has no board.
    pub prints_lists: bool,
    /// Whether a program that writes to arrays of arrays is to report a survey, and do nothing else.
    pub needs_survey: bool,
    /// The program's own array that is its board.
    pub board: Option<ArrayBoard>,
    width: usize,
    height: usize,
    /// For each cell in reading order, whether it is not a hole.
    open: Vec<bool>,
    end: Option<Index>,
    /// How many cells are given: the start and the fixed path.
    placed: usize,
    moves: Vec<(i32, i32)>,
    /// The seed of `Math.random`.
    seed: u32,
    /// What `Date.now` gives at the first step.
    time: u64,
}

impl Setup {
    pub fn new(boxes: Boxes, puzzle: &Puzzle, seed: u32, time: u64) -> Self {
        Self {
            boxes,
            others_are_untouched: false,
            is_judged: true,
            is_shown: true,
            prints_lists: false,
            needs_survey: true,
            board: None,
            width: puzzle.width(),
            height: puzzle.height(),
            open: puzzle.indices().map(|cell| puzzle.is_open(cell)).collect(),
            end: puzzle.end(),
            placed: puzzle.opening().len(),
            moves: puzzle.moves().iter().map(|step| (step.dx, step.dy)).collect(),
            seed,
            time,
        }
    }

    /// The same run once the survey has been made, on the puzzle that the program turns out to have.
    pub fn after_survey(&self, puzzle: &Puzzle, board: Option<ArrayBoard>, is_judged: bool) -> Self {
        let setup = Self::new(self.boxes.clone(), puzzle, self.seed, self.time);
        let Self { others_are_untouched, is_shown, .. } = *self;
        Self { others_are_untouched, is_judged, is_shown, needs_survey: false, board, ..setup }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RunRequest {
    /// Reports name this number, so that a late report is never taken for the answer to a newer request.
    pub number: u64,
    pub setup: Rc<Setup>,
    pub capture: Capture,
    pub until: Option<StopCondition>,
    /// The step at which to give up.
    pub limit: Option<u64>,
    /// How many solutions the page has already. They need not be reported again.
    pub known_solutions: u64,
    /// The number of the solution that the judge has refused. The run ends there.
    pub flawed_solution: Option<u64>,
}

/// Which snapshots to report.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Capture {
    Lines(Span),
    Cycles(Span),
    /// One cycle every few hundredths of a second, to show a run at full speed.
    Periodic,
    /// No snapshots, but all that the program does to its board.
    Trace,
    Nothing,
}

impl Capture {
    pub fn unit(self) -> StepUnit {
        match self {
            Self::Lines(_) => StepUnit::Lines,
            Self::Cycles(_) | Self::Periodic | Self::Trace | Self::Nothing => StepUnit::Cycles,
        }
    }
}

/// Every `stride`-th step or cycle, starting at `from`. The worker goes past `needed`, up to a size limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Span {
    pub from: u64,
    pub stride: u64,
    pub needed: u64,
}

/// Where to halt: at one of these lines or at the target, whichever comes first after the step `after`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct StopCondition {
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
}

/// One message from a worker. The new solutions, or the events of a trace, travel beside it, as an array of numbers.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    /// How many solutions came before those of this message.
    pub(crate) first_solution: u64,
    pub(crate) snapshots: Vec<EncodedSnapshot>,
    #[serde(default)]
    pub(crate) moves: Option<OwnMoves>,
    /// Whether Inizializza holds a whole program, so that the other two boxes are not run.
    #[serde(default)]
    pub(crate) is_alone: bool,
    #[serde(default)]
    pub(crate) survey: Option<Survey>,
    /// For each return in a trace, the call with its arguments.
    #[serde(default)]
    pub(crate) traced_calls: Vec<String>,
    /// The step at which the stop condition was met.
    #[serde(default)]
    pub(crate) halt: Option<EncodedSnapshot>,
    #[serde(default)]
    pub(crate) ending: Option<Ending>,
    /// Whether it is the last report for its request.
    pub(crate) done: bool,
}

/// The program's `mosse`, and the line that defines them.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct OwnMoves {
    pub list: Vec<(i32, i32)>,
    pub source_line: Option<SourceLine>,
}

/// How a run has ended.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Ending {
    /// There is none if the run is not shown, the program never started, or its worker has died.
    pub snapshot: Option<EncodedSnapshot>,
    /// The error that stopped the program.
    pub fault: Option<Fault>,
    /// The cause to show if the judge finds the solutions wrong.
    pub likely_cause: Option<Fault>,
    /// Whether the run ended within Inizializza.
    pub in_init: bool,
    pub has_recursed: bool,
    /// Whether the program has no board at all.
    pub lacks_board: bool,
    /// Whether it has ever gone back from a position that was not a full board.
    pub has_met_dead_end: bool,
    /// How many times a cell was filled.
    pub positions: u64,
    /// How many positions lacked only a last cell that was one move away, if the board was never full.
    pub near_solutions: u64,
    /// There is none for a program that reports by the page's `soluzione`.
    pub output: Option<Output>,
}

/// All that a program has printed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Output {
    /// It is empty if the program has printed too much.
    pub text: String,
    pub is_whole: bool,
    /// The line that printed the most. If nothing was printed, it is the first line that would have.
    pub main_line: Option<SourceLine>,
    /// The line that printed last.
    pub last_line: Option<SourceLine>,
}
