//! What the panels show of a pupil's program, in the terms that they have for the engine.

use super::case::Case;
use super::snapshot::{BoardView, arrival};
use super::solution_list::SolutionList;
use crate::lab::{Change, Debugger, Snapshot};
use crate::puzzle::{Cell, Order, Puzzle};
use crate::search::{Event, Outcome};

pub(super) fn board_view_of<'a>(case: &'a Case, list: &'a SolutionList) -> BoardView<'a> {
    let empty = |puzzle: &'a Puzzle, solutions| BoardView {
        matrix: vec![0; puzzle.area()],
        ..BoardView::blank(puzzle, solutions, list)
    };
    match case {
        Case::Idle(puzzle, solutions) => empty(puzzle, solutions),
        Case::Printout(printout) => {
            let (judge, done) = (&printout.judge, !printout.is_reading());
            let latest = judge.solutions.latest().map(|latest| judge.puzzle.numbering(&latest.path));
            let shown = empty(&judge.puzzle, &judge.solutions);
            BoardView { done, matrix: judge.refused.clone().or(latest).unwrap_or(shown.matrix), ..shown }
        }
        Case::Program(run) => at_moment(&run.debugger, empty(run.debugger.run.puzzle(), &run.debugger.solutions)),
    }
}

fn at_moment<'a>(debugger: &Debugger, empty: BoardView<'a>) -> BoardView<'a> {
    let done = debugger.is_at_end();
    let Some(snapshot) = debugger.current.as_ref().map(|current| &current.snapshot) else {
        return BoardView { done, ..empty };
    };
    let levels: Vec<_> = snapshot.levels.iter().map(|&(x, y, next)| (Cell::new(x, y), next)).collect();
    let path: Vec<Cell> = levels.iter().map(|&(cell, _)| cell).collect();
    let event = if done { Event::Finished } else { event(empty.puzzle, snapshot, &path) };
    BoardView { cycle: debugger.cycle(), done, matrix: snapshot.matrix.clone(), levels, event, ..empty }
}

/// The last change that the program made, as the event that the engine would have had.
fn event(puzzle: &Puzzle, snapshot: &Snapshot, path: &[Cell]) -> Event {
    match (snapshot.change, path.last()) {
        (Change::Wrote(..), _) => arrival(puzzle, path, Outcome::Placed),
        (Change::Solution, _) => arrival(puzzle, path, Outcome::Solved),
        (Change::Freed(cell), Some(&to)) if to != puzzle.cell(cell) => {
            Event::Returned { from: puzzle.cell(cell), to, pruned: false }
        }
        (Change::NextMove(level, value), Some(&from)) if level == path.len() => {
            failed_try(puzzle, snapshot, from, (value - 1) as usize).unwrap_or(Event::Started)
        }
        (Change::Nothing | Change::Freed(_) | Change::NextMove(..), _) => Event::Started,
    }
}

/// The event of a program that has only moved L on, if the move that it passed over is indeed blocked.
fn failed_try(puzzle: &Puzzle, snapshot: &Snapshot, from: Cell, step: usize) -> Option<Event> {
    let to = puzzle.moves().get(step).filter(|_| puzzle.strategy().order() == Order::Listed)?.from(from);
    let outcome = match puzzle.index(to) {
        None => Outcome::Outside,
        Some(cell) if snapshot.matrix[usize::from(cell)] != 0 => Outcome::Taken,
        Some(_) => return None,
    };
    Some(Event::Tried { step, from, to, outcome })
}
