//! All that it takes to assess a program: its runs on an exercise's other boards, and the figures to compare it with.

use super::request::{RunReport, RunRequest};
use super::{Boxes, Exercise, Judge, Run, RunId, Verdict};
use crate::estimate::log_positions;
use crate::puzzle::{Move, Puzzle, Strategy};
use crate::search::Walk;

/// The positions that each strategy visits on one board.
pub(crate) type PositionsByStrategy = [u64; Strategy::ALL.len()];

pub(crate) struct Evaluation {
    pub exercise: Exercise,
    /// The moves that the program should have.
    pub moves: Vec<Move>,
    pub is_untouched: bool,
    pub is_homework: bool,
    /// The boards after the first. Each is tried out of sight, once the one before has come out right.
    pub others: Vec<Run>,
    /// For a program that finds nothing with moves of its own: how many solutions it should have found.
    pub intended: Option<Judge>,
    /// For an exercise on pruning, once every board has come out right.
    pub scores: Vec<Score>,
    puzzle: Puzzle,
    /// The steps that each board is given.
    limit: Option<u64>,
}

pub(crate) struct Score {
    pub puzzle: Puzzle,
    pub positions: u64,
    pub by_strategy: PositionsByStrategy,
}

/// What a program is asked to do.
pub(crate) struct Requirements {
    pub exercise: Exercise,
    /// The page's puzzle.
    pub puzzle: Puzzle,
    pub is_untouched: bool,
    /// Whether a teacher has set it. Then even a free program must be worked on, and keep the puzzle's moves.
    pub is_homework: bool,
}

/// A program that nobody watches gets this many steps for each cycle of the plain search, within these bounds. The
/// page's own takes about five.
const UNATTENDED: (f64, [f64; 2]) = (10.0, [3e8, 3e9]);

fn steps_needed(puzzle: &Puzzle) -> f64 {
    const PROBING: u64 = 100_000;
    10_f64.powf(log_positions(puzzle, None, PROBING)) * (puzzle.moves().len() + 1) as f64 * UNATTENDED.0
}

impl Evaluation {
    /// More than any exercise has boards.
    pub const MOST_RUNS: u32 = 8;

    /// Also gives the run on the first board. The run numbers after `run_id` are used too, one for each board.
    pub fn start(requirements: Requirements, boxes: &Boxes, run_id: RunId) -> (Self, Run) {
        let Requirements { exercise, puzzle: on_page, is_untouched, is_homework } = requirements;
        let run = |(number, puzzle)| Run::new(boxes, &puzzle, RunId { number, ..run_id });
        let mut others: Vec<Run> = (run_id.number..).zip(exercise.puzzles(&on_page)).map(run).collect();
        let (first, puzzle) = (others.remove(0), exercise.intended_puzzle(&on_page));
        let (moves, scores) = (exercise.moves(&on_page), Vec::new());
        (
            Self { exercise, moves, is_untouched, is_homework, others, intended: None, scores, puzzle, limit: None },
            first,
        )
    }

    /// Whether a right program ends within the steps that it would be given.
    pub fn can_be_marked(puzzle: &Puzzle) -> bool {
        steps_needed(puzzle) <= UNATTENDED.1[1]
    }

    /// Runs the program out of sight, and gives it up if it takes far longer than it should.
    pub fn run_unattended(&mut self, first: &mut Run) {
        self.limit = Some(steps_needed(&self.puzzle).clamp(UNATTENDED.1[0], UNATTENDED.1[1]) as u64);
        first.start_background(self.limit);
    }

    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.others.iter().filter_map(|run| run.background.as_ref())
    }

    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        self.others.iter_mut().any(|run| run.receive_background(number, solutions, report))
    }

    pub fn judges(&mut self) -> impl Iterator<Item = &mut Judge> {
        self.others.iter_mut().map(|run| &mut run.judge).chain(&mut self.intended)
    }

    pub fn has_work(&self) -> bool {
        self.others.iter().map(|run| &run.judge).chain(&self.intended).any(Judge::has_work)
    }

    /// Starts whatever is due, now that the first run has ended.
    pub fn start_due_runs(&mut self, first: &Run) {
        let has_own_moves = !has_moves(first.puzzle(), &self.moves);
        if has_own_moves
            && is_right(first)
            && first.judge.solutions.count() == 0
            && self.exercise == Exercise::Free
            && !self.is_homework
        {
            self.intended.get_or_insert_with(|| Judge::new(&self.puzzle)).close();
        }
        let next = self.others.iter_mut().find(|run| !is_right(run));
        if let Some(next) =
            next.filter(|next| is_right(first) && !has_own_moves && next.ending.is_none() && next.background.is_none())
        {
            next.start_background(self.limit);
        }
        let runs = || [first].into_iter().chain(&self.others);
        if self.exercise.is_about_pruning() && self.scores.is_empty() && runs().all(is_right) {
            let score = |run: &Run| Score {
                puzzle: run.puzzle().clone(),
                positions: run.ending.as_ref().map_or(0, |ending| ending.positions),
                by_strategy: positions_by_strategy(run.puzzle()),
            };
            self.scores = runs().map(score).collect();
        }
    }
}

pub(super) fn is_right(run: &Run) -> bool {
    run.is_decided() && run.fault().is_none() && run.judge.verdict == Some(Verdict::Right)
}

/// In whatever order.
pub(super) fn has_moves(puzzle: &Puzzle, moves: &[Move]) -> bool {
    moves.len() == puzzle.moves().len() && moves.iter().all(|step| puzzle.moves().contains(step))
}

/// The positions that each of the page's strategies visits. It runs them, so the puzzle must be a small one.
fn positions_by_strategy(puzzle: &Puzzle) -> PositionsByStrategy {
    Strategy::ALL.map(|strategy| {
        let mut walk = Walk::new(&puzzle.with_strategy(strategy));
        if !strategy.prunes() {
            while walk.run(u64::MAX - walk.cycle()) {}
            return plain_positions(puzzle, walk.cycle());
        }
        step_through(&mut walk)
    })
}

/// Runs a search to its end, and counts its positions.
fn step_through(walk: &mut Walk) -> u64 {
    let mut positions = walk.stack().len() as u64;
    while !walk.is_done() {
        let level = walk.stack().len();
        walk.step();
        positions += u64::from(walk.stack().len() > level);
    }
    positions
}

/// The plain search spends on each position a cycle for each move, and one to go back. The fixed path takes none.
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
            let positions = step_through(&mut walk);
            assert_eq!(plain_positions(&puzzle, walk.cycle()), positions);
        });
    }
}
