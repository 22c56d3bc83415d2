//! One run of a pupil's program on one puzzle, and what the workers have reported about it.

use std::rc::Rc;

use super::request::{Capture, Ending, OwnMoves, RunReport, RunRequest, Setup, StopCondition};
use super::{Boxes, Cause, EncodedSnapshot, Fault, Judge, SourceLine};
use crate::puzzle::{Edit, Move, Puzzle};

/// A request's number is its run's number, followed by this many bits that count the run's requests.
const REQUEST_BITS: u32 = 28;

/// Identifies a run. The program's `Math.random` is seeded from both fields, and its `Date.now` starts at `time`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RunId {
    pub number: u32,
    /// In milliseconds since 1970.
    pub time: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// It judges by the given puzzle, with the program's own moves once the program has reported them.
    pub judge: Judge,
    /// There is none until some request has reached the end.
    pub ending: Option<Ending>,
    /// The line that defines the program's own moves.
    pub moves_line: Option<SourceLine>,
    /// The request that runs the program to its end and captures no snapshots on the way.
    pub background: Option<RunRequest>,
    setup: Rc<Setup>,
    last_request_number: u64,
}

impl Run {
    pub fn new(boxes: &Boxes, puzzle: &Puzzle, id: RunId) -> Self {
        let seed = (id.time as u32).wrapping_add(id.number);
        Self {
            judge: Judge::new(puzzle),
            ending: None,
            moves_line: None,
            background: None,
            setup: Rc::new(Setup::new(boxes.clone(), puzzle, seed, id.time)),
            last_request_number: u64::from(id.number) << REQUEST_BITS,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.judge.puzzle
    }

    /// The error that has stopped the program.
    pub fn fault(&self) -> Option<&Fault> {
        self.ending.as_ref()?.fault.as_ref()
    }

    pub fn last_snapshot(&self) -> Option<&EncodedSnapshot> {
        self.ending.as_ref()?.snapshot.as_ref()
    }

    /// Whether the run has ended, with either an error or a verdict.
    pub fn is_decided(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.fault.is_some() || self.judge.verdict.is_some())
    }

    /// Makes a request with a new number.
    pub fn request(&mut self, capture: Capture, until: Option<StopCondition>) -> RunRequest {
        self.last_request_number += 1;
        let known_solutions = self.judge.solutions.count();
        RunRequest {
            number: self.last_request_number,
            setup: self.setup.clone(),
            capture,
            until,
            limit: None,
            known_solutions,
            flawed_solution: self.judge.refused.is_some().then_some(known_solutions + 1),
        }
    }

    /// Makes the background request, which gives up after `limit` steps.
    pub fn start_background(&mut self, limit: Option<u64>) {
        self.background = Some(RunRequest { limit, ..self.request(Capture::Nothing, None) });
    }

    pub fn is_background(&self, number: u64) -> bool {
        self.background.as_ref().is_some_and(|background| background.number == number)
    }

    /// Takes a worker's report. In `solutions`, each solution is its cycle followed by its matrix.
    ///
    /// Returns whether the requests under way are still valid. They are not once the judge refuses a solution, because
    /// the run must end at that solution and their workers have gone past it.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        if let Some(moves) = &report.moves {
            self.adopt_moves(moves);
        }
        let had_refused = self.judge.refused.is_some();
        self.judge_solutions(report.first_solution, solutions);
        let has_just_refused = !had_refused && self.judge.refused.is_some();
        if has_just_refused && self.ending.is_none() {
            if let Some(background) = self.background.take() {
                self.start_background(background.limit);
            }
            return false;
        }
        if let Some(ending) = &report.ending {
            self.end(ending.clone());
        }
        let is_background_done = report.done && self.is_background(number);
        if self.ending.is_some() || is_background_done {
            self.background = None;
        }
        true
    }

    /// Takes a report for a run that has only a background request. Returns whether the report answers that request.
    ///
    /// If the request has used up its steps, the run ends with an error.
    pub fn receive_background(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        if !self.is_background(number) {
            return false;
        }
        let is_request_valid = self.receive(number, solutions, report);
        if is_request_valid && report.done && self.ending.is_none() {
            self.fail(Fault::new(Cause::GivenUp, None));
        }
        true
    }

    /// Two workers may report the same solution, so only the next one that the judge lacks is passed on.
    fn judge_solutions(&mut self, first_index: u64, solutions: &[f64]) {
        let solutions = solutions.chunks_exact(1 + self.puzzle().area());
        for (index, solution) in (first_index..).zip(solutions) {
            if index == self.judge.solutions.count() {
                let cycle = solution[0] as u64;
                let matrix: Vec<i32> = solution[1..].iter().map(|&number| number as i32).collect();
                self.judge.report(&matrix, cycle);
            }
        }
    }

    /// A program that overflows the stack may end at a different step in each worker. The earliest ending is kept.
    fn end(&mut self, ending: Ending) {
        let is_earlier = match (&ending.snapshot, self.last_snapshot()) {
            (Some(new), Some(known)) => new.step < known.step,
            (None, _) | (_, None) => false,
        };
        if self.ending.is_none() || is_earlier {
            self.ending = Some(ending);
        }
        self.background = None;
        if self.fault().is_none() {
            self.judge.close();
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.end(Ending { fault: Some(fault), ..Ending::default() });
    }

    /// Judges by the program's own moves from now on, unless the judging has already begun.
    fn adopt_moves(&mut self, own: &OwnMoves) {
        self.moves_line = own.source_line;
        if self.judge.solutions.count() > 0 || self.judge.refused.is_some() || self.ending.is_some() {
            return;
        }
        let moves = own.list.iter().map(|&(dx, dy)| Move::new(dx, dy)).collect();
        match self.puzzle().edited(Edit::Moves(moves)) {
            Ok(puzzle) => self.judge = Judge::new(&puzzle),
            Err(error) => self.fail(Fault::new(Cause::BadMoves(error), own.source_line)),
        }
    }
}
