//! All that it takes to assess a program: its trials on an exercise's other boards, and the figures to compare it with.

use super::errand::{Errand, SandboxReport};
use super::{Boxes, Exercise, Hearing, Ticket, Trial, Verdict};
use crate::puzzle::{Move, Puzzle, Strategy};
use crate::search::Walk;

/// The positions that each strategy visits on one board.
pub(crate) type Yardstick = [u64; Strategy::ALL.len()];

pub(crate) struct Exam {
    pub exercise: Exercise,
    /// The moves that the program should have.
    pub moves: Vec<Move>,
    pub is_untouched: bool,
    /// The boards after the first. Each is tried out of sight, once the one before has come out right.
    pub others: Vec<Trial>,
    /// For a program that finds nothing with moves of its own: how many solutions it should have found.
    pub intended: Option<Hearing>,
    /// For an exercise on pruning, once every board has come out right.
    pub scores: Vec<Score>,
    puzzle: Puzzle,
}

pub(crate) struct Score {
    pub puzzle: Puzzle,
    pub positions: u64,
    pub yardstick: Yardstick,
}

impl Exam {
    /// Also gives the trial on the first board. The tickets after `ticket` are used too, one for each board.
    pub fn begin(
        exercise: Exercise,
        on_page: &Puzzle,
        boxes: &Boxes,
        is_untouched: bool,
        ticket: Ticket,
    ) -> (Self, Trial) {
        let puzzles = exercise.puzzles(on_page);
        let trial = |(number, puzzle)| Trial::new(boxes, puzzle, Ticket { number, ..ticket });
        let mut others: Vec<Trial> = (ticket.number..).zip(&puzzles).map(trial).collect();
        let (first, moves) = (others.remove(0), exercise.moves(on_page));
        (
            Self {
                exercise,
                moves,
                is_untouched,
                others,
                intended: None,
                scores: Vec::new(),
                puzzle: puzzles[0].clone(),
            },
            first,
        )
    }

    pub fn errands(&self) -> impl Iterator<Item = &Errand> {
        self.others.iter().filter_map(|trial| trial.scout.as_ref())
    }

    pub fn hear(&mut self, number: u64, solutions: &[f64], report: &SandboxReport) -> bool {
        let trial = self.others.iter_mut().find(|trial| trial.is_scout(number));
        trial.map(|trial| trial.hear(number, solutions, report)).is_some()
    }

    pub fn hearings(&mut self) -> impl Iterator<Item = &mut Hearing> {
        self.others.iter_mut().map(|trial| &mut trial.hearing).chain(&mut self.intended)
    }

    pub fn has_work(&self) -> bool {
        self.others.iter().map(|trial| &trial.hearing).chain(&self.intended).any(Hearing::has_work)
    }

    /// Starts whatever is due, now that the first trial has ended.
    pub fn go_on(&mut self, first: &Trial) {
        let has_own_moves = !has_moves(first.puzzle(), &self.moves);
        if has_own_moves && is_right(first) && first.hearing.solutions.count() == 0 && self.exercise == Exercise::Free {
            self.intended.get_or_insert_with(|| Hearing::new(&self.puzzle)).close();
        }
        let next = self.others.iter_mut().find(|trial| !is_right(trial));
        if let Some(next) =
            next.filter(|next| is_right(first) && !has_own_moves && next.ending.is_none() && next.scout.is_none())
        {
            next.send_scout(None);
        }
        let trials = || [first].into_iter().chain(&self.others);
        if self.exercise.is_about_pruning() && self.scores.is_empty() && trials().all(is_right) {
            let score = |trial: &Trial| Score {
                puzzle: trial.puzzle().clone(),
                positions: trial.ending.as_ref().map_or(0, |ending| ending.positions),
                yardstick: positions_by_strategy(trial.puzzle()),
            };
            self.scores = trials().map(score).collect();
        }
    }
}

pub(super) fn is_right(trial: &Trial) -> bool {
    trial.is_decided() && trial.fault().is_none() && trial.hearing.verdict == Some(Verdict::Right)
}

/// In whatever order.
pub(super) fn has_moves(puzzle: &Puzzle, moves: &[Move]) -> bool {
    moves.len() == puzzle.moves().len() && moves.iter().all(|step| puzzle.moves().contains(step))
}

/// The positions that each of the page's strategies visits. It runs them, so the puzzle must be a small one.
fn positions_by_strategy(puzzle: &Puzzle) -> Yardstick {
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
