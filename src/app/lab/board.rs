//! What the stage's panels show of a pupil's program, in the terms that they have for the engine.

use super::subject::Subject;
use crate::app::common::{BoardView, SolutionList, last_move};
use crate::lab::{Change, Debugger, Printout, Snapshot};
use crate::puzzle::{Cell, Order, Puzzle};
use crate::search::{Event, Outcome};

pub(super) fn board_view<'a>(subject: &'a Subject, list: &'a SolutionList) -> BoardView<'a> {
    match subject {
        Subject::Nothing(puzzle, solutions) => BoardView::empty(puzzle, solutions, list),
        Subject::PrintedLists(_, judge) => BoardView::empty(&judge.puzzle, &judge.solutions, list),
        Subject::Printout(printout) => of_printout(printout, list),
        Subject::Program(run) => of_program(&run.debugger, list),
    }
}

/// The matrix that was refused, or else the latest solution.
fn of_printout<'a>(printout: &'a Printout, list: &'a SolutionList) -> BoardView<'a> {
    let judge = &printout.judge;
    let mut board = BoardView::empty(&judge.puzzle, &judge.solutions, list);
    board.done = !printout.is_reading();
    if let Some(refused) = &judge.refused {
        board.matrix.clone_from(refused);
    } else if let Some(latest) = judge.solutions.latest() {
        board.matrix = judge.puzzle.numbering(&latest.path);
    }
    board
}

fn of_program<'a>(debugger: &'a Debugger, list: &'a SolutionList) -> BoardView<'a> {
    let mut board = BoardView::empty(debugger.run.puzzle(), &debugger.solutions, list);
    board.done = debugger.is_at_end();
    let Some(current) = &debugger.current else { return board };
    let snapshot = &current.snapshot;
    board.cycle = debugger.cycle();
    board.matrix.clone_from(&snapshot.matrix);
    board.levels = snapshot.levels.iter().map(|&(x, y, next)| (Cell::new(x, y), next)).collect();
    let path: Vec<Cell> = board.levels.iter().map(|&(cell, _)| cell).collect();
    board.event = if board.done { Event::Finished } else { event(board.puzzle, snapshot, &path) };
    board
}

/// The last change that the program made, as the event that the engine would have had.
fn event(puzzle: &Puzzle, snapshot: &Snapshot, path: &[Cell]) -> Event {
    match (snapshot.change, path.last()) {
        (Change::Wrote(..), _) => last_move(puzzle, path, Outcome::Placed),
        (Change::Solution, _) => last_move(puzzle, path, Outcome::Solved),
        (Change::Freed(cell), Some(&to)) if to != puzzle.cell(cell) => {
            Event::Returned { from: puzzle.cell(cell), to, pruned: false }
        }
        (Change::NextMove(level, value), Some(&from)) if level == path.len() => {
            failed_try(puzzle, snapshot, from, (value - 1) as usize).unwrap_or(Event::Started)
        }
        (Change::Nothing | Change::Freed(_) | Change::NextMove(..), _) => Event::Started,
    }
}

/// The event of a program that has only added 1 to L, if the move that it passed over is indeed blocked.
fn failed_try(puzzle: &Puzzle, snapshot: &Snapshot, from: Cell, step: usize) -> Option<Event> {
    if puzzle.strategy().order() != Order::Listed {
        return None;
    }
    let to = puzzle.moves().get(step)?.from(from);
    let outcome = match puzzle.index(to) {
        None => Outcome::Outside,
        Some(cell) if snapshot.matrix[usize::from(cell)] != 0 => Outcome::Taken,
        Some(_) => return None,
    };
    Some(Event::Tried { step, from, to, outcome })
}
