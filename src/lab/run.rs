//! One run of a pupil's program on one puzzle, and what the workers have reported about it.

use std::rc::Rc;

use super::conduct::Conduct;
use super::request::{Capture, Ending, OwnMoves, RunReport, RunRequest, Setup, StopCondition};
use super::review::{Review, Trace, is_worth_tracing};
use super::survey::{OwnPuzzle, Survey};
use super::{
    Boxes, Cause, EncodedSnapshot, Fault, Judge, Language, ListProblem, ListVerdict, PrintCheck, SourceLine, Verdict,
};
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

/// How a program is to be run.
#[derive(Clone, Debug)]
pub(crate) struct RunOptions {
    pub is_judged: bool,
    /// Whether the page may show the run, and not only its verdict.
    pub is_shown: bool,
    /// Whether Ciclo di valutazione and prova still hold the text that the page put there.
    pub others_are_untouched: bool,
    /// The name of the array that the pupil has picked as the board.
    pub board_name: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Run {
    /// It judges by the given puzzle, with the program's own moves once the program has reported them.
    pub judge: Judge,
    /// There is none until some request has reached the end.
    pub ending: Option<Ending>,
    /// The line that defines the program's own moves.
    pub moves_line: Option<SourceLine>,
    /// The request that runs the program to its end and captures no snapshots on the way.
    pub background: Option<RunRequest>,
    /// The names of the program's arrays that could be its board.
    pub board_names: Vec<String>,
    /// The puzzle that an ordinary program is solving, if that is not the given one.
    pub own: Option<OwnPuzzle>,
    /// The given puzzle, with the moves that the program should have.
    pub intended: Puzzle,
    /// As in [`RunReport`].
    pub is_alone: Option<bool>,
    pub review: Review,
    /// With one, the program has no board, and is judged on what it prints.
    list_problem: Option<ListProblem>,
    picked_board: Option<String>,
    setup: Rc<Setup>,
    last_request_number: u64,
}

impl Run {
    pub fn new(boxes: &Boxes, puzzle: &Puzzle, intended: Puzzle, options: &RunOptions, id: RunId) -> Self {
        let seed = (id.time as u32).wrapping_add(id.number);
        let mut setup = Setup::new(boxes.clone(), puzzle, seed, id.time);
        setup.is_judged = options.is_judged;
        setup.is_shown = options.is_shown;
        setup.others_are_untouched = options.others_are_untouched;
        Self {
            judge: Judge::new(puzzle),
            ending: None,
            moves_line: None,
            background: None,
            board_names: Vec::new(),
            own: None,
            intended,
            is_alone: None,
            review: Review::default(),
            list_problem: None,
            picked_board: options.board_name.clone(),
            setup: Rc::new(setup),
            last_request_number: u64::from(id.number) << REQUEST_BITS,
        }
    }

    /// A run that is only shown, of a program that comes with a lesson or a test.
    pub fn unjudged(boxes: &Boxes, puzzle: &Puzzle, id: RunId) -> Self {
        let options = RunOptions { is_judged: false, is_shown: true, others_are_untouched: false, board_name: None };
        Self::new(boxes, puzzle, puzzle.clone(), &options, id)
    }

    /// The same run, for an exercise that is not about paths.
    pub fn for_list_problem(self, problem: ListProblem) -> Self {
        let mut setup = Setup::clone(&self.setup);
        setup.prints_lists = setup.is_judged;
        setup.is_judged = false;
        setup.needs_survey = false;
        Self { list_problem: Some(problem), setup: Rc::new(setup), ..self }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.judge.puzzle
    }

    pub fn language(&self) -> Language {
        self.setup.boxes.language
    }

    /// The error that has stopped the program.
    pub fn fault(&self) -> Option<&Fault> {
        self.ending.as_ref()?.fault.as_ref()
    }

    pub fn last_snapshot(&self) -> Option<&EncodedSnapshot> {
        self.ending.as_ref()?.snapshot.as_ref()
    }

    /// The name of the program's own array, if that is its board.
    pub fn board_name(&self) -> Option<&str> {
        self.setup.board.as_ref().map(|board| board.name.as_str()).filter(|_| !self.board_names.is_empty())
    }

    /// Whether the judge is on, and the program has a board and is not meant for another puzzle.
    pub fn is_judged(&self) -> bool {
        self.setup.is_judged && self.ending.as_ref().is_none_or(|ending| !ending.lacks_board)
    }

    /// Whether the run has ended, and all that there is to say of it is known.
    pub fn is_decided(&self) -> bool {
        matches!(self.review.trace, Trace::Done)
    }

    /// The requests that need no debugger.
    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.background.iter().chain(self.review.request())
    }

    pub fn has_work(&self) -> bool {
        self.judge.has_work() || self.review.has_work()
    }

    /// Does a millisecond's work.
    pub fn work(&mut self) {
        self.judge.work(1);
        self.review.work();
    }

    /// Once the program has ended and the judge has spoken, checks the prints, and then traces a wrong program.
    pub fn start_review(&mut self) {
        let is_judged = self.is_judged();
        let (Some(ending), Trace::NotStarted) = (&mut self.ending, &self.review.trace) else { return };
        if let (Some(problem), Some(output), None) = (self.list_problem, &ending.output, &ending.fault) {
            let verdict =
                if output.is_whole { ListVerdict::of(problem, &output.text) } else { ListVerdict::too_long(problem) };
            self.review.lists = Some(verdict);
        }
        let needs_trace = match (ending.fault.as_ref().map(is_worth_tracing), &self.judge.verdict) {
            (Some(is_worth_it), _) => is_worth_it,
            _ if !is_judged => false,
            (None, None) => return,
            (None, Some(_)) if !self.review.check_prints(&self.judge, ending) => return,
            (None, Some(Verdict::Right | Verdict::Unknown { example: None, .. })) => false,
            (None, Some(_)) => self.review.prints != Some(PrintCheck::Solutions),
        };
        self.review.trace = if needs_trace {
            let conduct = Conduct::new(&self.judge, self.board_name().is_none());
            Trace::Running(
                RunRequest { flawed_solution: None, ..self.request(Capture::Trace, None) },
                Box::new(conduct),
            )
        } else {
            Trace::Done
        };
    }

    /// Takes a worker's report. Returns whether it is a part of this run's trace.
    pub fn receive_trace(&mut self, number: u64, events: &[f64], report: &RunReport) -> bool {
        let is_trace = self.review.request().is_some_and(|request| request.number == number);
        if is_trace {
            self.review.receive(events, report, self.ending.as_mut().and_then(|ending| ending.fault.as_mut()));
        }
        is_trace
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

    fn restart_background(&mut self) {
        if let Some(background) = self.background.take() {
            self.start_background(background.limit);
        }
    }

    pub fn is_background(&self, number: u64) -> bool {
        self.background.as_ref().is_some_and(|background| background.number == number)
    }

    /// Takes a worker's report. In `solutions`, each solution is its cycle followed by its matrix.
    ///
    /// Returns whether the requests under way are still valid. They are not after a survey, which changes the setup.
    /// Nor are they once the judge refuses a solution: the run must end there, and their workers have gone past it.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        self.is_alone = Some(report.is_alone);
        if let Some(survey) = &report.survey {
            self.adopt_board(survey);
            self.restart_background();
            return false;
        }
        if let Some(moves) = &report.moves {
            self.adopt_moves(moves);
        }
        let had_refused = self.judge.refused.is_some();
        self.judge_solutions(report.first_solution, solutions);
        let has_just_refused = !had_refused && self.judge.refused.is_some();
        if has_just_refused && self.ending.is_none() {
            self.restart_background();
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
            return self.receive_trace(number, solutions, report);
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
        match &mut self.ending {
            Some(known) if is_earlier => known.snapshot = ending.snapshot,
            Some(_) => {}
            None => self.ending = Some(ending),
        }
        self.background = None;
        if self.fault().is_none() && self.is_judged() {
            self.judge.close();
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.end(Ending { fault: Some(fault), ..Ending::default() });
    }

    /// Takes as the board the array that the pupil has picked, or else the likeliest.
    fn adopt_board(&mut self, survey: &Survey) {
        let candidates = survey.candidates(&self.intended);
        let picked = candidates.iter().find(|candidate| Some(&candidate.board.name) == self.picked_board.as_ref());
        let mut chosen = picked.or(candidates.first());
        let with_shared_row = chosen.take_if(|chosen| chosen.has_shared_row);
        if let Some(shared) = with_shared_row.filter(|_| self.setup.is_judged && !survey.uses_matrix) {
            self.fail(Fault::new(Cause::SharedRow(shared.board.name.clone()), survey.shared_row_line));
        }
        if let Some(chosen) = chosen.filter(|_| !survey.uses_matrix) {
            self.board_names = candidates.iter().map(|candidate| candidate.board.name.clone()).collect();
            self.board_names.dedup();
            self.own.clone_from(&chosen.own);
            self.judge = Judge::new(self.other_puzzle().unwrap_or(&self.intended));
        }
        let is_judged = self.setup.is_judged && self.other_puzzle().is_none();
        let board = chosen.map(|chosen| chosen.board.clone());
        self.setup = Rc::new(self.setup.after_survey(self.puzzle(), board, is_judged));
    }

    /// The puzzle that the program is meant for, if that is not the given one.
    pub fn other_puzzle(&self) -> Option<&Puzzle> {
        self.own.as_ref().filter(|own| own.is_meant).map(|own| &own.puzzle)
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
