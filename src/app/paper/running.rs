//! Runs a test's programs, one at a time, for what they print and the calls that they make.

use std::collections::BTreeMap;

use crate::app::common::{Clock, new_run_id};
use crate::lab::{Boxes, Debugger, Language, Run, Snapshot, StepUnit};
use crate::puzzle::Puzzle;

/// Every program of a test has ended long before this step.
const PAST_THE_END: u64 = 1_000_000;

pub(super) struct Runs {
    language: Language,
    waiting: Vec<String>,
    /// The last of those that wait.
    pub debugger: Option<Debugger>,
    /// The last snapshot of each program, by its text.
    ends: BTreeMap<String, Snapshot>,
}

impl Runs {
    pub fn new(programs: Vec<String>, language: Language) -> Self {
        Self { language, waiting: programs, debugger: None, ends: BTreeMap::new() }
    }

    /// How many have ended, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.ends.len(), self.ends.len() + self.waiting.len())
    }

    pub fn have_ended(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Every program of a test prints something, so one that has not was never run.
    pub fn have_failed(&self) -> bool {
        self.ends.values().any(|end| end.prints.is_empty())
    }

    pub fn end_of(&self, program: &str) -> &Snapshot {
        &self.ends[program]
    }

    /// Takes the end of the program that is running, if it has come, and starts the next.
    pub fn advance(&mut self, clock: Clock) {
        if let Some(debugger) = self.debugger.take_if(|debugger| !debugger.is_waiting()) {
            let end = debugger.last().map(|last| last.decode()).unwrap_or_default();
            self.ends.extend(self.waiting.pop().map(|program| (program, end)));
        }
        if let (None, Some(program)) = (&self.debugger, self.waiting.last()) {
            let boxes = Boxes { language: self.language, init: program.clone(), ..Boxes::default() };
            let mut debugger = Debugger::new(Run::unjudged(&boxes, &Puzzle::default(), new_run_id(clock)));
            debugger.go_to(StepUnit::Lines, PAST_THE_END);
            self.debugger = Some(debugger);
        }
    }
}
