//! A pupil's program: the exercises, a run of the program, the debugger that shows the run, and the judge.
//!
//! The program itself runs in a worker, whose code is in `www/src/sandbox`. `docs/laboratory.md` defines the terms.

mod assessment;
mod checker;
mod conduct;
mod cpp_error;
mod debugger;
mod evaluation;
mod exercise;
mod fault;
mod grade;
mod judge;
mod lists;
mod printout;
mod prints;
mod program;
mod request;
mod review;
mod run;
mod snapshot;
mod step_limit;
mod survey;

pub(crate) use assessment::{Assessment, MovesDiffer, Shortfall, Unjudged};
pub(crate) use checker::{Flaw, Verdict};
pub(crate) use cpp_error::CppError;
pub(crate) use debugger::{Debugger, Playback};
pub(crate) use evaluation::{Evaluation, Requirements, plain_positions};
pub(crate) use exercise::Exercise;
pub(crate) use fault::{Cause, Fault, Mistake, Pitfall, PythonError, SyntaxError};
pub(crate) use grade::Grade;
pub(crate) use judge::Judge;
pub(crate) use lists::{BrokenRule, ListProblem, ListResult, ListVerdict};
pub(crate) use printout::{MOST_PRINTOUT_BYTES, Obstacle, Printout};
pub(crate) use prints::PrintCheck;
pub(crate) use program::{BoxLines, Boxes, Language, Part, SourceLine};
pub use request::RunReport;
pub(crate) use request::{RunRequest, Target};
pub(crate) use run::{Run, RunId, RunOptions};
pub(crate) use snapshot::{Call, Change, EncodedSnapshot, Snapshot, StepEvent, StepUnit, Table, TreeCall, Variable};
pub(crate) use step_limit::{StepLimits, can_be_marked};
