//! What is needed to assess a program: its runs on an exercise's other boards, and the figures to compare it with.

use super::grade::Grade;
use super::request::{RunReport, RunRequest};
use super::{Boxes, Exercise, Judge, Run, RunId, RunOptions, StepLimits};
use crate::puzzle::{Move, Puzzle, Strategy};
use crate::search::Walk;

/// The positions that each strategy visits on one board.
pub(crate) type PositionsByStrategy = [u64; Strategy::ALL.len()];

/// What a program is asked to do.
pub(crate) struct Requirements {
    pub exercise: Exercise,
    /// The page's puzzle.
    pub puzzle: Puzzle,
    /// Whether the program is still the text that the pupil was given.
    pub is_untouched: bool,
    /// Whether a teacher has set it. Then even a free program must be worked on, and keep the puzzle's moves.
    pub is_homework: bool,
    pub options: RunOptions,
}

/// The run on the first board is not kept here, because the debugger owns it. Methods take it as `first`.
pub(crate) struct Evaluation {
    pub exercise: Exercise,
    /// The moves that the program should have.
    pub moves: Vec<Move>,
    pub is_untouched: bool,
    pub is_homework: bool,
    pub is_judged: bool,
    /// The runs on the boards after the first. Each starts in the background once the one before has proved right.
    pub others: Vec<Run>,
    /// For a program that finds nothing with moves of its own, this judge tells how many solutions it should have found.
    pub intended: Option<Judge>,
    /// One for each board of an exercise on pruning, once every board has proved right.
    pub scores: Vec<Score>,
    /// Whether the program's array has the first board's size on every board, so that it is scored on that one alone.
    pub has_fixed_board: bool,
    /// The most steps for each board.
    step_limit: Option<u64>,
}

/// The positions that the program visits on one board, beside those of the page's strategies.
pub(crate) struct Score {
    pub puzzle: Puzzle,
    pub positions: u64,
    pub by_strategy: PositionsByStrategy,
}

impl Score {
    fn of(run: &Run) -> Self {
        Self {
            puzzle: run.puzzle().clone(),
            positions: run.ending.as_ref().map_or(0, |ending| ending.positions),
            by_strategy: positions_by_strategy(run.puzzle()),
        }
    }
}

impl Evaluation {
    /// No exercise has more boards than this.
    pub const MOST_RUNS: u32 = 8;

    /// Returns the evaluation and the run on the first board. The runs are numbered from `first_id`, one for each board.
    pub fn start(requirements: Requirements, boxes: &Boxes, first_id: RunId) -> (Self, Run) {
        let Requirements { exercise, puzzle: on_page, is_untouched, is_homework, options } = requirements;
        let mut runs = Vec::new();
        for (number, puzzle) in (first_id.number..).zip(exercise.puzzles(&on_page)) {
            let intended = if runs.is_empty() { exercise.intended_puzzle(&on_page) } else { puzzle.clone() };
            runs.push(Run::new(boxes, &puzzle, intended, &options, RunId { number, ..first_id }));
        }
        let mut first = runs.remove(0);
        if let Some(problem) = exercise.list_problem() {
            first = first.for_list_problem(problem);
        }
        let evaluation = Self {
            exercise,
            moves: exercise.moves(&on_page),
            is_untouched,
            is_homework,
            is_judged: options.is_judged,
            others: runs,
            intended: None,
            scores: Vec::new(),
            has_fixed_board: false,
            step_limit: None,
        };
        (evaluation, first)
    }

    /// Runs the program in the background, and gives it up if it takes far longer than it should.
    pub fn run_in_background(&mut self, first: &mut Run, limits: &mut StepLimits) {
        self.step_limit = Some(limits.of(&first.intended));
        first.start_background(self.step_limit);
    }

    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.others.iter().flat_map(Run::requests)
    }

    /// Takes a worker's report. Returns whether it answers one of this evaluation's requests.
    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        self.others.iter_mut().any(|run| run.receive_background(number, solutions, report))
    }

    pub fn judges(&mut self) -> impl Iterator<Item = &mut Judge> {
        self.others.iter_mut().map(|run| &mut run.judge).chain(&mut self.intended)
    }

    pub fn has_work(&self) -> bool {
        self.others.iter().any(Run::has_work) || self.intended.as_ref().is_some_and(Judge::has_work)
    }

    /// Does a millisecond's work for each run.
    pub fn work(&mut self) {
        self.others.iter_mut().for_each(Run::work);
        if let Some(judge) = &mut self.intended {
            judge.work(1);
        }
    }

    /// Once the first run has proved right, starts the next board, or works out the scores when no board is left.
    pub fn start_due_runs(&mut self, first: &mut Run) {
        first.start_review();
        self.others.iter_mut().for_each(Run::start_review);
        let first = &*first;
        if !is_right(first) {
            return;
        }
        let has_first_size =
            |own: &Puzzle| (own.width(), own.height()) == (first.intended.width(), first.intended.height());
        if self.others.iter().filter_map(Run::other_puzzle).any(has_first_size) {
            self.has_fixed_board = true;
            self.others.clear();
        }
        if self.has_own_moves(first) {
            let is_free = self.exercise == Exercise::Free && !self.is_homework;
            if is_free && first.judge.solutions.count() == 0 {
                self.intended.get_or_insert_with(|| Judge::new(&first.intended)).close();
            }
        } else if let Some(next) = self.others.iter_mut().find(|run| !is_right(run)) {
            let has_started = next.ending.is_some() || next.background.is_some();
            if !has_started {
                next.start_background(self.step_limit);
            }
        }
        if self.exercise.is_about_pruning() && self.scores.is_empty() && self.others.iter().all(is_right) {
            self.scores = std::iter::once(first).chain(&self.others).map(Score::of).collect();
        }
    }

    /// Whether a run's moves differ from those that it should have. Their order does not matter.
    pub(super) fn has_own_moves(&self, run: &Run) -> bool {
        let own = run.puzzle().moves();
        own.len() != self.moves.len() || self.moves.iter().any(|step| !own.contains(step))
    }
}

pub(super) fn is_right(run: &Run) -> bool {
    run.is_decided() && run.grade() == Grade::Right
}

/// The positions that each of the page's strategies visits. It runs them, so the puzzle must be a small one.
fn positions_by_strategy(puzzle: &Puzzle) -> PositionsByStrategy {
    Strategy::ALL.map(|strategy| {
        let mut walk = Walk::new(&puzzle.with_strategy(strategy));
        if !strategy.prunes() {
            while walk.run(u64::MAX - walk.cycle()) {}
            return plain_positions(puzzle, walk.cycle());
        }
        count_positions(&mut walk)
    })
}

/// Runs a search to its end, and counts its positions.
fn count_positions(walk: &mut Walk) -> u64 {
    let mut positions = walk.stack().len() as u64;
    while !walk.is_done() {
        let level = walk.stack().len();
        walk.step();
        if walk.stack().len() > level {
            positions += 1;
        }
    }
    positions
}

/// The positions that the plain search visits in this many cycles.
///
/// At each position it spends one cycle on each move, and one on going back. The fixed path takes no cycles.
pub(crate) fn plain_positions(puzzle: &Puzzle, cycles: u64) -> u64 {
    cycles / (puzzle.moves().len() as u64 + 1) + puzzle.opening().len() as u64 - 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{check, games};

    #[test]
    fn the_plain_searchs_positions_follow_from_its_cycles() {
        check(300, games(), |game| {
            let puzzle = game.link().parse::<Puzzle>().unwrap().with_strategy(Strategy::Plain);
            let mut walk = Walk::new(&puzzle);
            let positions = count_positions(&mut walk);
            assert_eq!(plain_positions(&puzzle, walk.cycle()), positions);
        });
    }
}
