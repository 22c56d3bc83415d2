//! One run of a pupil's program on one puzzle, and what its errands have found out about it.

use std::rc::Rc;

use super::errand::{Ending, Errand, Film, OwnMoves, SandboxReport, Setup, Until};
use super::{Boxes, Cause, Fault, Hearing, Place};
use crate::puzzle::{Edit, Move, Puzzle};

/// Tells one trial from every other, and sets its chance and its clock going.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ticket {
    pub number: u32,
    /// In milliseconds since 1970.
    pub time: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    /// It is of the page's puzzle, with the program's own moves once it has told them.
    pub hearing: Hearing,
    pub ending: Option<Ending>,
    pub moves_place: Option<Place>,
    /// The errand that runs to the end out of sight.
    pub scout: Option<Errand>,
    setup: Rc<Setup>,
    last_errand: u64,
}

impl Trial {
    pub fn new(boxes: &Boxes, puzzle: &Puzzle, ticket: Ticket) -> Self {
        let seed = (ticket.time as u32).wrapping_add(ticket.number);
        let setup = Rc::new(Setup::new(boxes.clone(), puzzle, seed, ticket.time));
        let last_errand = u64::from(ticket.number) << 28;
        Self { hearing: Hearing::new(puzzle), ending: None, moves_place: None, scout: None, setup, last_errand }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.hearing.puzzle
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.ending.as_ref()?.fault.as_ref()
    }

    /// Whether there is nothing more to wait for.
    pub fn is_decided(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.fault.is_some() || self.hearing.verdict.is_some())
    }

    pub fn errand(&mut self, film: Film, until: Option<Until>) -> Errand {
        self.last_errand += 1;
        let known_solutions = self.hearing.solutions.count();
        let flawed_solution = self.hearing.refused.as_ref().map(|_| known_solutions + 1);
        let (number, setup) = (self.last_errand, self.setup.clone());
        Errand { number, setup, film, until, limit: None, known_solutions, flawed_solution }
    }

    /// Sends the scout, for at most this many steps.
    pub fn send_scout(&mut self, limit: Option<u64>) {
        self.scout = Some(Errand { limit, ..self.errand(Film::Nothing, None) });
    }

    pub fn is_scout(&self, number: u64) -> bool {
        self.scout.as_ref().is_some_and(|scout| scout.number == number)
    }

    /// Takes what a report says of the run. Each solution is its cycle and then its matrix.
    ///
    /// Tells whether the errands under way still hold. They do not once a solution is refused: the run ends there, and
    /// they have gone on.
    pub fn hear(&mut self, number: u64, solutions: &[f64], report: &SandboxReport) -> bool {
        if let Some(moves) = &report.moves {
            self.adopt(moves);
        }
        let was_sound = self.hearing.refused.is_none();
        for (place, solution) in (report.first_solution..).zip(solutions.chunks_exact(self.puzzle().area() + 1)) {
            if place == self.hearing.solutions.count() {
                let matrix: Vec<i32> = solution[1..].iter().map(|&number| number as i32).collect();
                self.hearing.report(&matrix, solution[0] as u64);
            }
        }
        if was_sound && self.hearing.refused.is_some() && self.ending.is_none() {
            if let Some(scout) = self.scout.take() {
                self.send_scout(scout.limit);
            }
            return false;
        }
        if let Some(ending) = report.ending.clone() {
            self.end(ending);
        }
        if self.ending.is_some() || report.done && self.is_scout(number) {
            self.scout = None;
        }
        true
    }

    /// Takes a report, if it is the scout's, for a trial that has no other errand. If the scout gives up, so does the trial.
    pub fn hear_scout(&mut self, number: u64, solutions: &[f64], report: &SandboxReport) -> bool {
        let is_ours = self.is_scout(number);
        if is_ours && self.hear(number, solutions, report) && report.done && self.ending.is_none() {
            self.end(Ending { fault: Some(Fault::new(Cause::GivenUp, None)), ..Ending::default() });
        }
        is_ours
    }

    /// A run that fills the stack may end a little sooner or later each time. The earliest end is the one that holds.
    pub fn end(&mut self, ending: Ending) {
        let step = |ending: &Ending| Some(ending.frame.as_ref()?.step);
        if self.ending.as_ref().is_none_or(|known| step(&ending).is_some_and(|new| Some(new) < step(known))) {
            self.ending = Some(ending);
        }
        self.scout = None;
        if self.fault().is_none() {
            self.hearing.close();
        }
    }

    /// Judges by the program's own moves. Once it has reported a solution, they cannot change.
    fn adopt(&mut self, &OwnMoves { ref list, place }: &OwnMoves) {
        let moves = list.iter().map(|&(dx, dy)| Move::new(dx, dy)).collect();
        self.moves_place = place;
        match self.puzzle().edited(Edit::Moves(moves)) {
            _ if self.hearing.solutions.count() > 0 || self.hearing.refused.is_some() || self.ending.is_some() => {}
            Ok(own) => self.hearing = Hearing::new(&own),
            Err(error) => {
                self.end(Ending { fault: Some(Fault::new(Cause::BadMoves(error), place)), ..Ending::default() })
            }
        }
    }
}
