//! A hand-in's program while it runs, with nobody watching. The pupil's Consegna and the teacher's table both use it.

use super::clock::Clock;
use super::run_number::new_run_id;
use crate::app::files::{Mark, Program, Task};
use crate::lab::{Evaluation, Judge, Requirements, Run, RunOptions, RunReport, RunRequest, StepLimits};

pub(crate) struct MarkedRun {
    evaluation: Evaluation,
    run: Run,
}

impl MarkedRun {
    pub fn start(program: &Program, task: Option<&Task>, limits: &mut StepLimits, clock: Clock) -> Option<Self> {
        let requirements = Requirements {
            exercise: program.exercise,
            puzzle: program.puzzle().ok()?,
            is_untouched: task.map_or_else(|| program.is_untouched(), |task| task.is_untouched(&program.boxes)),
            is_homework: task.is_some(),
            options: RunOptions {
                is_judged: true,
                is_shown: false,
                others_are_untouched: program.others_are_untouched(),
                board_name: None,
            },
        };
        let (mut evaluation, mut run) = Evaluation::start(requirements, &program.boxes, new_run_id(clock));
        evaluation.run_in_background(&mut run, limits);
        Some(Self { evaluation, run })
    }

    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.run.requests().chain(self.evaluation.requests())
    }

    /// Takes a worker's report, and tells whether it has ended a request. A trace ends as soon as it shows the mistake.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        let is_own = self.run.receive_background(number, solutions, report)
            || self.evaluation.receive(number, solutions, report);
        is_own && self.requests().all(|request| request.number != number)
    }

    pub fn judges(&mut self) -> impl Iterator<Item = &mut Judge> {
        [&mut self.run.judge].into_iter().chain(self.evaluation.judges())
    }

    pub fn has_work(&self) -> bool {
        self.run.has_work() || self.evaluation.has_work()
    }

    pub fn work(&mut self) {
        self.run.work();
        self.evaluation.work();
    }

    /// Goes on to the exercise's other boards when it is time, and returns the mark once there is one.
    pub fn advance(&mut self) -> Option<Mark> {
        self.evaluation.start_due_runs(&mut self.run);
        Some(Mark::of_program(&self.evaluation.assess(&self.run)?, &self.evaluation))
    }
}
