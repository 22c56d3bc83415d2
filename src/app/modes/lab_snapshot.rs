//! What the panels show of a pupil's program, in the terms that they have for the engine.

use super::case::Case;
use super::snapshot::{Snapshot, arrival};
use super::solution_list::SolutionList;
use crate::lab::{Change, Frame, Replay};
use crate::puzzle::{Cell, Order, Puzzle};
use crate::search::{Event, Outcome};

pub(super) fn snapshot_of<'a>(case: &'a Case, list: &'a SolutionList) -> Snapshot<'a> {
    let empty = |puzzle: &'a Puzzle, solutions| Snapshot {
        matrix: vec![0; puzzle.area()],
        ..Snapshot::blank(puzzle, solutions, list)
    };
    match case {
        Case::Idle(puzzle, solutions) => empty(puzzle, solutions),
        Case::Printout(printout) => {
            let (hearing, done) = (&printout.hearing, !printout.is_reading());
            let latest = hearing.solutions.latest().map(|latest| hearing.puzzle.numbering(&latest.path));
            let shown = empty(&hearing.puzzle, &hearing.solutions);
            Snapshot { done, matrix: hearing.refused.clone().or(latest).unwrap_or(shown.matrix), ..shown }
        }
        Case::Program(run) => at_moment(&run.replay, empty(run.replay.trial.puzzle(), &run.replay.solutions)),
    }
}

fn at_moment<'a>(replay: &Replay, empty: Snapshot<'a>) -> Snapshot<'a> {
    let done = replay.is_at_end();
    let Some(frame) = replay.moment.as_ref().map(|moment| &moment.frame) else { return Snapshot { done, ..empty } };
    let levels: Vec<_> = frame.levels.iter().map(|&(x, y, next)| (Cell::new(x, y), next)).collect();
    let path: Vec<Cell> = levels.iter().map(|&(cell, _)| cell).collect();
    let event = if done { Event::Finished } else { event(empty.puzzle, frame, &path) };
    Snapshot { cycle: replay.cycle(), done, matrix: frame.matrix.clone(), levels, event, ..empty }
}

/// The last change that the program made, as the event that the engine would have had.
fn event(puzzle: &Puzzle, frame: &Frame, path: &[Cell]) -> Event {
    match (frame.change, path.last()) {
        (Change::Wrote(..), _) => arrival(puzzle, path, Outcome::Placed),
        (Change::Solution, _) => arrival(puzzle, path, Outcome::Solved),
        (Change::Freed(cell), Some(&to)) if to != puzzle.cell(cell) => {
            Event::Returned { from: puzzle.cell(cell), to, pruned: false }
        }
        (Change::NextMove(level, value), Some(&from)) if level == path.len() => {
            failed_try(puzzle, frame, from, (value - 1) as usize).unwrap_or(Event::Started)
        }
        (Change::Nothing | Change::Freed(_) | Change::NextMove(..), _) => Event::Started,
    }
}

/// The event of a program that has only moved L on, if the move that it passed over is indeed blocked.
fn failed_try(puzzle: &Puzzle, frame: &Frame, from: Cell, step: usize) -> Option<Event> {
    let to = puzzle.moves().get(step).filter(|_| puzzle.strategy().order() == Order::Listed)?.from(from);
    let outcome = match puzzle.index(to) {
        None => Outcome::Outside,
        Some(cell) if frame.matrix[usize::from(cell)] != 0 => Outcome::Taken,
        Some(_) => return None,
    };
    Some(Event::Tried { step, from, to, outcome })
}
