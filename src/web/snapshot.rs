//! What the panels draw: plain values, whoever made them.

use crate::deduce::{CellSet, Reason};
use crate::lab::{Deed, Run};
use crate::puzzle::{Cell, Index, Puzzle};
use crate::search::{Event, Outcome, Search, Solutions};
use crate::wording::Lang;

/// One column of L, X, Y.
#[derive(Clone, Copy)]
pub struct Level {
    pub cell: Cell,
    pub next: Option<i32>,
}

pub struct Snapshot<'a> {
    pub lang: Lang,
    pub puzzle: &'a Puzzle,
    pub cycle: u64,
    pub done: bool,
    /// Each cell's number, or 0.
    pub matrix: Vec<i32>,
    pub levels: Vec<Level>,
    pub event: Event,
    /// The cells that a reason points at.
    pub evidence: CellSet,
    pub narration: String,
    pub solutions: &'a Solutions,
}

impl<'a> Snapshot<'a> {
    pub fn of_search(search: &'a Search, lang: Lang) -> Self {
        let levels = search.path().into_iter().zip(search.next_moves());
        Self {
            lang,
            puzzle: search.puzzle(),
            cycle: search.cycle(),
            done: search.is_done(),
            matrix: search.puzzle().numbering(&search.walk().path()),
            levels: levels.map(|(cell, next)| Level { cell, next: Some(next as i32) }).collect(),
            event: search.walk().last_event(),
            evidence: search.walk().dead().map_or(CellSet::EMPTY, Reason::evidence),
            narration: lang.narrate(search),
            solutions: search.solutions(),
        }
    }

    pub fn of_run(run: &'a Run, lang: Lang) -> Self {
        let (puzzle, levels) = (&run.puzzle, run.levels());
        let path: Vec<Cell> = levels.iter().map(|&(cell, _)| cell).collect();
        let event = match run.deed {
            _ if run.is_over() => Event::Finished,
            Deed::Wrote(..) => arrival(puzzle, &path, Outcome::Placed),
            Deed::Solution => arrival(puzzle, &path, Outcome::Solved),
            Deed::Freed(cell) => retreat(puzzle, &path, cell),
            Deed::Nothing | Deed::NextMove { .. } => Event::Started,
        };
        Self {
            lang,
            puzzle,
            cycle: run.cycle,
            done: run.is_over(),
            matrix: run.matrix().to_vec(),
            levels: levels.into_iter().map(|(cell, next)| Level { cell, next }).collect(),
            event,
            evidence: CellSet::EMPTY,
            narration: lang.narrate_run(run),
            solutions: &run.solutions,
        }
    }
}

/// The event that marks a path's last move, if it is one of the puzzle's.
fn arrival(puzzle: &Puzzle, path: &[Cell], outcome: Outcome) -> Event {
    let &[.., from, to] = path else { return Event::Started };
    let step = puzzle.moves().iter().position(|step| step.from(from) == to);
    step.map_or(Event::Started, |step| Event::Tried { step, from, to, outcome })
}

/// The event that marks going back from a freed cell to a path's last.
fn retreat(puzzle: &Puzzle, path: &[Cell], freed: Index) -> Event {
    let from = puzzle.cell(freed);
    path.last().filter(|&&to| to != from).map_or(Event::Started, |&to| Event::Returned { from, to, pruned: false })
}
