//! One run of a pupil's program on one puzzle, and what its requests have found out about it.

use std::rc::Rc;

use super::request::{Capture, Ending, OwnMoves, RunReport, RunRequest, Setup, Until};
use super::{Boxes, Cause, Fault, Judge, SourceLine};
use crate::puzzle::{Edit, Move, Puzzle};

/// Tells one run from every other, and sets its chance and its clock going.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RunId {
    pub number: u32,
    /// In milliseconds since 1970.
    pub time: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// It is of the page's puzzle, with the program's own moves once it has told them.
    pub judge: Judge,
    pub ending: Option<Ending>,
    pub moves_line: Option<SourceLine>,
    /// The request that runs to the end out of sight.
    pub background: Option<RunRequest>,
    setup: Rc<Setup>,
    last_request: u64,
}

impl Run {
    pub fn new(boxes: &Boxes, puzzle: &Puzzle, run_id: RunId) -> Self {
        let seed = (run_id.time as u32).wrapping_add(run_id.number);
        let setup = Rc::new(Setup::new(boxes.clone(), puzzle, seed, run_id.time));
        let last_request = u64::from(run_id.number) << 28;
        Self { judge: Judge::new(puzzle), ending: None, moves_line: None, background: None, setup, last_request }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.judge.puzzle
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.ending.as_ref()?.fault.as_ref()
    }

    /// Whether there is nothing more to wait for.
    pub fn is_decided(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.fault.is_some() || self.judge.verdict.is_some())
    }

    pub fn request(&mut self, capture: Capture, until: Option<Until>) -> RunRequest {
        self.last_request += 1;
        let known_solutions = self.judge.solutions.count();
        let flawed_solution = self.judge.refused.as_ref().map(|_| known_solutions + 1);
        let (number, setup) = (self.last_request, self.setup.clone());
        RunRequest { number, setup, capture, until, limit: None, known_solutions, flawed_solution }
    }

    /// Sends the scout, for at most this many steps.
    pub fn start_background(&mut self, limit: Option<u64>) {
        self.background = Some(RunRequest { limit, ..self.request(Capture::Nothing, None) });
    }

    pub fn is_background(&self, number: u64) -> bool {
        self.background.as_ref().is_some_and(|background| background.number == number)
    }

    /// Takes what a report says of the run. Each solution is its cycle and then its matrix.
    ///
    /// Tells whether the requests under way still hold. They do not once a solution is refused: the run ends there, and
    /// they have gone on.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        if let Some(moves) = &report.moves {
            self.adopt(moves);
        }
        let was_sound = self.judge.refused.is_none();
        for (index, solution) in (report.first_solution..).zip(solutions.chunks_exact(self.puzzle().area() + 1)) {
            if index == self.judge.solutions.count() {
                let matrix: Vec<i32> = solution[1..].iter().map(|&number| number as i32).collect();
                self.judge.report(&matrix, solution[0] as u64);
            }
        }
        if was_sound && self.judge.refused.is_some() && self.ending.is_none() {
            if let Some(background) = self.background.take() {
                self.start_background(background.limit);
            }
            return false;
        }
        if let Some(ending) = report.ending.clone() {
            self.end(ending);
        }
        if self.ending.is_some() || report.done && self.is_background(number) {
            self.background = None;
        }
        true
    }

    /// Takes a report, if it is the scout's, for a run that has no other request. If the scout gives up, so does the run.
    pub fn receive_background(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        let is_ours = self.is_background(number);
        if is_ours && self.receive(number, solutions, report) && report.done && self.ending.is_none() {
            self.end(Ending { fault: Some(Fault::new(Cause::GivenUp, None)), ..Ending::default() });
        }
        is_ours
    }

    /// A run that fills the stack may end a little sooner or later each time. The earliest end is the one that holds.
    pub fn end(&mut self, ending: Ending) {
        let step = |ending: &Ending| Some(ending.snapshot.as_ref()?.step);
        if self.ending.as_ref().is_none_or(|known| step(&ending).is_some_and(|new| Some(new) < step(known))) {
            self.ending = Some(ending);
        }
        self.background = None;
        if self.fault().is_none() {
            self.judge.close();
        }
    }

    /// Judges by the program's own moves. Once it has reported a solution, they cannot change.
    fn adopt(&mut self, &OwnMoves { ref list, source_line }: &OwnMoves) {
        let moves = list.iter().map(|&(dx, dy)| Move::new(dx, dy)).collect();
        self.moves_line = source_line;
        match self.puzzle().edited(Edit::Moves(moves)) {
            _ if self.judge.solutions.count() > 0 || self.judge.refused.is_some() || self.ending.is_some() => {}
            Ok(own) => self.judge = Judge::new(&own),
            Err(error) => {
                self.end(Ending { fault: Some(Fault::new(Cause::BadMoves(error), source_line)), ..Ending::default() })
            }
        }
    }
}
