//! A pupil's program: the exercises, a run of the program, the debugger that shows the run, and the judge.
//!
//! The program itself runs in a worker, whose code is in `www/src/sandbox`. `docs/laboratory.md` defines the terms.

mod assessment;
mod checker;
mod debugger;
mod evaluation;
mod exercise;
mod fault;
mod judge;
mod printout;
mod program;
mod request;
mod run;
mod snapshot;

pub(crate) use assessment::{Assessment, Grade, MovesDiffer, Shortfall};
pub(crate) use checker::{Flaw, Verdict};
pub(crate) use debugger::{Debugger, Playback};
pub(crate) use evaluation::{Evaluation, Requirements, plain_positions};
pub(crate) use exercise::Exercise;
pub(crate) use fault::{Cause, Fault, Language, Pitfall, SyntaxError};
pub(crate) use judge::Judge;
pub(crate) use printout::{MOST_PRINTOUT_BYTES, Printout};
pub(crate) use program::{Boxes, Part, SourceLine};
pub use request::RunReport;
pub(crate) use request::{RunRequest, Target};
pub(crate) use run::{Run, RunId};
pub(crate) use snapshot::{Call, Change, EncodedSnapshot, Snapshot, StepUnit, Variable};
