//! The five calls that are promised to JavaScript programs. An error is the sentence to throw.

use num_bigint::BigUint;
use serde::Serialize;

use super::common::{ControlRefusal, Effect, Refusal};
use super::session::Session;
use super::stage::SearchActivity;
use crate::count::{Breakdown, Budget, Monitor, NumberedSolutions, TooLarge, count_by};
use crate::puzzle::{Link, LinkError};
use crate::search::Goal;
use crate::wording::{Digits, Lang, say, whole_up_to};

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

impl Session {
    /// Opens a link, and runs Inizializza. A bad link changes nothing.
    pub fn init(&mut self, link: LinkArgument) -> Result<(), String> {
        let link = self.read_link(link)?;
        // The search runs first, so that a cycle which is too far changes nothing either.
        let mut search = SearchActivity::new(&link.puzzle);
        if !search.jump_towards(Goal::Cycle(link.cycle), self.clock.longest()) {
            return Err(ControlRefusal::TooLong.sentence(self.settings.lang));
        }
        let before = self.current_place();
        self.with_features(|features, context| features.links.open_in_place(link, &before, context));
        self.stage.finish_jump(search, self.clock);
        self.update();
        self.record_in_history(before);
        Ok(())
    }

    /// Runs up to `cycles` cycles, backwards if negative, and tells whether another call would go on.
    pub fn tick(&mut self, cycles: f64) -> Result<bool, String> {
        if cycles.fract() != 0.0 || cycles.abs() > MAX_TICK {
            return Err(say::call_tick(self.settings.lang));
        }
        if !self.activity().has_cycles() {
            self.apply(Effect::OpenTool(None));
        }
        let goes_on = self.with_stage(|stage, activity, context| stage.tick(cycles as i64, activity, context));
        self.update();
        goes_on.map_err(|refusal| refusal.sentence(self.settings.lang))
    }

    pub fn state(&self) -> State {
        let board = self.activity().board_view();
        let finals: Vec<f64> = board.solutions.finals().iter().map(|&count| count as f64).collect();
        State {
            cycle: board.cycle as f64,
            level: board.levels.len(),
            done: board.done,
            solutions: board.solutions.count() as f64,
            matrix: board.puzzle.rows(&board.matrix),
            finals: board.puzzle.rows(&finals),
            l: board.levels.iter().map(|(_, next)| next.unwrap_or(0)).collect(),
            x: board.levels.iter().map(|(cell, _)| cell.x).collect(),
            y: board.levels.iter().map(|(cell, _)| cell.y).collect(),
        }
    }

    pub fn count(&self, link: LinkArgument) -> Result<Counts, String> {
        let puzzle = self.read_link(link)?.puzzle;
        let deadline = self.clock.longest();
        let count =
            count_by(&puzzle, Breakdown::ByLastCell, &mut Monitor::new(Budget::FULL, &mut |_| !deadline.passed()));
        let count = count.map_err(|refusal| self.too_large(refusal))?;
        Ok(Counts { total: count.total(), finals: count.finals() })
    }

    /// The matrix of the solution that the plain search finds in this place.
    pub fn solution(&self, number: NumberArgument, link: LinkArgument) -> Result<Vec<Vec<i32>>, String> {
        let lang = self.settings.lang;
        let puzzle = self.read_link(link)?.puzzle;
        let deadline = self.clock.longest();
        let mut should_go_on = |_| !deadline.passed();
        let monitor = &mut Monitor::new(Budget::FULL, &mut should_go_on);
        let solutions = NumberedSolutions::new(&puzzle, monitor).map_err(|refusal| self.too_large(refusal))?;
        let total = solutions.total.clone();
        let number = read_solution_number(number, &total, lang)?;
        match solutions.solution(&number, monitor).map_err(|refusal| self.too_large(refusal))? {
            Some(path) => Ok(puzzle.rows(&puzzle.numbering(&path))),
            None => Err(range_of_solutions(&total, lang)),
        }
    }

    fn too_large(&self, refusal: TooLarge) -> String {
        self.settings.lang.too_large(refusal.limit)
    }

    /// No link at all means the current puzzle.
    fn read_link(&self, link: LinkArgument) -> Result<Link, String> {
        match link {
            None => Ok(self.settings.link(&self.settings.puzzle, 0)),
            Some(Ok(text)) => text.parse().map_err(|error: LinkError| error.sentence(self.settings.lang)),
            Some(Err(())) => Err(say::call_link(self.settings.lang)),
        }
    }
}

/// A number that is out of range is read as 0.
fn read_solution_number(number: NumberArgument, total: &BigUint, lang: Lang) -> Result<BigUint, String> {
    let digits = match number {
        NumberArgument::Number(number) if number > MAX_EXACT && total.bits() > 53 => {
            return Err(say::call_inexact(lang, range_of_solutions(total, lang)));
        }
        NumberArgument::Number(number) => number.to_string(),
        NumberArgument::Text(text) if *total != BigUint::ZERO && text.contains(['.', ',']) => {
            return Err(say::count_in_digits(lang, range_of_solutions(total, lang)));
        }
        NumberArgument::Text(text) => text,
    };
    Ok(whole_up_to(digits.trim(), total).unwrap_or_default())
}

fn range_of_solutions(total: &BigUint, lang: Lang) -> String {
    if *total == BigUint::ZERO { say::count_no_solution(lang) } else { say::number_range(lang, 1, Digits(total)) }
}
