//! A run of the program in the boxes: its debugger, and all that it takes to judge it.

use crate::lab::{
    Assessment, Boxes, Debugger, Evaluation, Judge, Requirements, RunId, RunReport, RunRequest, StepUnit,
    plain_positions,
};
use crate::puzzle::Strategy;
use crate::search::{Prescan, Walk};

pub(super) struct DebugRun {
    pub debugger: Debugger,
    pub evaluation: Evaluation,
    /// The plain search of the same puzzle, to compare with.
    original: Option<Prescan>,
}

impl DebugRun {
    pub fn start(requirements: Requirements, boxes: &Boxes, id: RunId) -> Self {
        let (evaluation, run) = Evaluation::start(requirements, boxes, id);
        Self { debugger: Debugger::new(run), evaluation, original: None }
    }

    /// How many positions the page's own program visits, once that is known.
    pub fn original_positions(&self) -> Option<u64> {
        Some(plain_positions(self.debugger.run.puzzle(), self.original.as_ref()?.length()?))
    }

    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.debugger.requests().chain(self.evaluation.requests())
    }

    /// Takes what a worker has reported, and tells whether that may have changed what is on show.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        let step = self.debugger.step();
        let had_ended = self.debugger.has_ended;
        let was_tracing = self.evaluation.deciding(&self.debugger.run).review.request().is_some();
        let is_other_board = self.evaluation.receive(number, solutions, report);
        let is_own = is_other_board || self.debugger.receive(number, solutions, report);
        let is_traced = was_tracing && self.evaluation.deciding(&self.debugger.run).review.request().is_none();
        // The run on show follows its survey at once, and would have to wait for a draw.
        let is_done = report.done && (report.survey.is_none() || is_other_board);
        is_own && (is_done || is_traced || step != self.debugger.step() || had_ended != self.debugger.has_ended)
    }

    /// Once the program has ended, reviews it, tries it on the exercise's other boards and measures the page's own search.
    pub fn start_due_work(&mut self) {
        let run = &mut self.debugger.run;
        if !self.debugger.has_ended {
            return;
        }
        self.evaluation.start_due_runs(run);
        if run.fault().is_none() && run.is_judged() {
            self.original.get_or_insert_with(|| Prescan::new(Walk::new(&run.puzzle().with_strategy(Strategy::Plain))));
        }
    }

    pub fn judges(&mut self) -> Vec<&mut Judge> {
        [&mut self.debugger.run.judge].into_iter().chain(self.evaluation.judges()).collect()
    }

    pub fn has_work(&self) -> bool {
        self.debugger.run.has_work()
            || self.evaluation.has_work()
            || self.original.as_ref().is_some_and(Prescan::has_work)
    }

    pub fn work(&mut self) {
        self.debugger.run.work();
        self.evaluation.work();
        if let Some(prescan) = &mut self.original {
            prescan.work();
        }
    }

    pub fn assessment(&self) -> Option<Assessment<'_>> {
        self.evaluation.assess(&self.debugger.run)
    }

    /// The step at which the program first goes wrong, on whichever board. A refused solution is at the run's last step.
    pub fn first_mistake(&self) -> Option<u64> {
        let assessment = self.assessment()?;
        let at_the_end = assessment.judge.refused.is_some().then_some(u64::MAX);
        let in_trace =
            self.evaluation.deciding(&self.debugger.run).review.fault.as_ref().filter(|_| assessment.has_mistake());
        [assessment.fault, in_trace].into_iter().flatten().find_map(|fault| fault.step).or(at_the_end)
    }

    pub fn go_to_first_mistake(&mut self) {
        if let Some(step) = self.first_mistake() {
            self.show_deciding_run();
            self.debugger.go_to(StepUnit::Lines, step);
        }
    }

    /// If the verdict is about another of the exercise's boards, that run changes places with the one on show.
    fn show_deciding_run(&mut self) {
        let deciding = self.evaluation.deciding(&self.debugger.run);
        let Some(index) = self.evaluation.others.iter().position(|run| std::ptr::eq(run, deciding)) else { return };
        let deciding = std::mem::replace(&mut self.evaluation.others[index], self.debugger.run.clone());
        self.debugger = Debugger::new(deciding);
        self.debugger.show_end();
        self.original = None;
    }
}
