//! The promised calls, and those by which the timer and the workers move the session on.

use serde::Serialize;

use super::jobs::Report;
use super::modes::{Halt, Mode, SearchMode};
use super::pace::Motion;
use super::refusal::Refusal;
use super::session::Session;
use super::visits::Arrival;
use crate::count::{Budget, Meter, Numbered, Side, TooLarge, count_by};
use crate::lab::{RunReport, StepUnit};
use crate::puzzle::Link;
use crate::search::Goal;
use crate::wording::whole_up_to;

/// The most cycles that one `tick` takes.
const MAX_TICK: f64 = 1e9;

/// JavaScript's `Number.MAX_SAFE_INTEGER`. A larger number may have been rounded on its way here.
const MAX_EXACT: f64 = ((1_u64 << 53) - 1) as f64;

/// What the panels show, as plain numbers.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct State {
    pub(super) cycle: f64,
    pub(super) level: usize,
    pub(super) done: bool,
    pub(super) solutions: f64,
    pub(super) matrix: Vec<Vec<i32>>,
    pub(super) finals: Vec<Vec<f64>>,
    pub(super) l: Vec<i32>,
    pub(super) x: Vec<i32>,
    pub(super) y: Vec<i32>,
}

/// The exact number of solutions, and of those that end on each cell, as decimal text.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counts {
    total: String,
    finals: Vec<Vec<String>>,
}

/// An argument that should be a link: left out, text, or something else.
type LinkArgument = Option<Result<String, ()>>;

/// An argument that should be the number of a solution.
pub enum NumberArgument {
    Number(f64),
    Text(String),
}

/// An error is the sentence to throw.
impl Session {
    /// Opens a link, and runs Inizializza. A bad link changes nothing.
    pub fn init(&mut self, link: LinkArgument) -> Result<(), String> {
        let link = self.read_argument(link)?;
        let mut mode = SearchMode::new(&link.puzzle);
        if !mode.travel(Goal::Cycle(link.cycle), self.clock.longest()) {
            return Err(Refusal::TooLong.sentence(self.lang));
        }
        self.open(&link, Arrival::Opened);
        // The jump has been made already, unless it is a scene's.
        if link.cycle > 0 {
            self.modes.search.search = mode.search;
        } else if let Motion::Jumping(goal) = self.pace.motion {
            self.modes.search.travel(goal, self.clock.longest());
        }
        self.pace.motion = Motion::Still;
        self.settle();
        Ok(())
    }

    /// Runs up to `cycles` cycles, backwards if negative, and tells whether another call would go on.
    pub fn tick(&mut self, cycles: f64) -> Result<bool, String> {
        let goes_on = self.run_exactly(cycles).map_err(|refusal| refusal.sentence(self.lang));
        self.settle();
        goes_on
    }

    pub fn state(&self) -> State {
        let shown = self.modes.active().board_view();
        let finals: Vec<f64> = shown.solutions.finals().iter().map(|&count| count as f64).collect();
        State {
            cycle: shown.cycle as f64,
            level: shown.levels.len(),
            done: shown.done,
            solutions: shown.solutions.count() as f64,
            matrix: shown.puzzle.rows(&shown.matrix),
            finals: shown.puzzle.rows(&finals),
            l: shown.levels.iter().map(|(_, next)| next.unwrap_or(0)).collect(),
            x: shown.levels.iter().map(|(cell, _)| cell.x).collect(),
            y: shown.levels.iter().map(|(cell, _)| cell.y).collect(),
        }
    }

    pub fn count(&self, link: LinkArgument) -> Result<Counts, String> {
        let (puzzle, limit) = (self.read_argument(link)?.puzzle, self.clock.longest());
        let count = count_by(&puzzle, Side::Last, &mut Meter::new(Budget::FULL, &mut |_| !limit.passed()));
        let count = count.map_err(|refusal| self.too_large(refusal))?;
        Ok(Counts { total: count.total(), finals: count.finals() })
    }

    /// The matrix of the solution that the plain search finds in this place.
    pub fn solution(&self, number: NumberArgument, link: LinkArgument) -> Result<Vec<Vec<i32>>, String> {
        let (puzzle, limit) = (self.read_argument(link)?.puzzle, self.clock.longest());
        let mut watch = |_| !limit.passed();
        let meter = &mut Meter::new(Budget::FULL, &mut watch);
        let solutions = Numbered::new(&puzzle, meter).map_err(|refusal| self.too_large(refusal))?;
        let total = solutions.total.clone();
        let digits = match number {
            NumberArgument::Number(number) if number > MAX_EXACT && total.bits() > 53 => {
                return Err(Refusal::InexactNumber(total).sentence(self.lang));
            }
            NumberArgument::Number(number) => number.to_string(),
            NumberArgument::Text(text) if total.bits() > 0 && text.contains(['.', ',']) => {
                return Err(Refusal::NotInDigits(total).sentence(self.lang));
            }
            NumberArgument::Text(text) => text,
        };
        let number = whole_up_to(digits.trim(), &total).unwrap_or_default();
        match solutions.solution(&number, meter).map_err(|refusal| self.too_large(refusal))? {
            Some(path) => Ok(puzzle.rows(&puzzle.numbering(&path))),
            None => Err(Refusal::NoSuchSolution(total).sentence(self.lang)),
        }
    }

    fn too_large(&self, refusal: TooLarge) -> String {
        Refusal::TooLarge(refusal.limit).sentence(self.lang)
    }

    /// One turn of the timer, at the paces that `tick` cannot keep and during a jump. Tells whether to draw.
    pub fn beat(&mut self) -> bool {
        // Flat out, a pupil's program is drawn whenever its worker sends a picture.
        if self.mode() == Mode::Lab && self.pace.is_flat_out() {
            return false;
        }
        if self.pace.rests_to_draw() {
            return true;
        }
        match self.pace.motion {
            Motion::Still | Motion::Seeking => {}
            Motion::Running => {
                let (cycles, stop) = (self.pace.take_due(self.clock.now()), self.pace.stop_on_solution);
                let halt = self.modes.active_mut().advance(cycles, self.clock.slice(), stop);
                self.heed(halt);
            }
            Motion::Jumping(goal) if self.modes.search.travel(goal, self.clock.slice()) => self.heed(Halt::End),
            Motion::Jumping(_) => {}
        }
        self.settle();
        !self.pace.is_flat_out()
    }

    /// Spends one slice on a verdict, or on measuring the search. Tells whether to draw.
    pub fn work(&mut self) -> bool {
        let (lab, survey) = (&mut self.modes.lab, &mut self.modes.search.survey);
        let finished = self.clock.slice().finish(|| lab.work() || self.desk.marking.work() || survey.work());
        self.settle();
        finished || self.status().marking || self.mode() == Mode::Lab && self.pace.motion == Motion::Still
    }

    pub fn receive_job_report(&mut self, number: u32, report: Report) {
        self.jobs.receive(number, report);
        self.settle();
    }

    /// Takes what the worker of a request has reported, and tells whether to draw.
    pub fn receive_run_report(&mut self, request: u64, solutions: &[f64], report: RunReport) -> bool {
        let changed = self.desk.marking.receive(request, solutions, &report)
            || self.modes.lab.receive(request, solutions, report);
        self.settle();
        changed
    }

    /// No link at all means the current puzzle.
    fn read_argument(&self, link: LinkArgument) -> Result<Link, String> {
        let link = match link {
            None => Ok(self.link(self.puzzle(), 0)),
            Some(Ok(text)) => text.parse().map_err(Refusal::Link),
            Some(Err(())) => Err(Refusal::LinkIsNoText),
        };
        link.map_err(|refusal| refusal.sentence(self.lang))
    }

    fn run_exactly(&mut self, cycles: f64) -> Result<bool, Refusal> {
        if cycles.fract() != 0.0 || cycles.abs() > MAX_TICK {
            return Err(Refusal::BadTick);
        }
        self.moment_changed();
        // A game and a round have no cycles, so they give way to the search.
        if matches!(self.mode(), Mode::Game | Mode::Predict) {
            self.show_search();
        }
        if cycles < 0.0 {
            self.modes.active().allow_jumps()?;
            if self.mode() == Mode::Lab {
                self.pace.motion = Motion::Still;
                self.modes.lab.debugger().step_by(StepUnit::Cycles, cycles as i64);
                return Ok(!self.modes.lab.debugger().is_waiting());
            }
            let mode = &mut self.modes.search;
            let goal = Goal::Cycle(mode.search.cycle().saturating_sub(-cycles as u64));
            return if mode.travel(goal, self.clock.longest()) { Ok(true) } else { Err(Refusal::TooLong) };
        }
        // The timer's calls are of one cycle. A longer call is a program's, which asked for every one of its cycles.
        let stop_on_solution = cycles == 1.0 && self.pace.stop_on_solution;
        let halt = self.modes.active_mut().advance(cycles as u64, self.clock.longest(), stop_on_solution);
        self.heed(halt);
        match halt {
            Halt::Reached | Halt::Solution => Ok(true),
            // A worker cannot report while its page is in a loop.
            Halt::Waiting | Halt::End => Ok(false),
            Halt::OutOfTime => Err(Refusal::TooLong),
        }
    }

    fn heed(&mut self, halt: Halt) {
        match halt {
            Halt::Solution | Halt::End => self.pace.motion = Motion::Still,
            Halt::Reached | Halt::OutOfTime | Halt::Waiting => {}
        }
    }
}
