//! What the panels draw: plain values, whoever made them.

use crate::deduce::{CellSet, Reason};
use crate::lab::{Deed, Run};
use crate::play::{Game, Standing, Turn};
use crate::puzzle::{Cell, Index, Obstacle, Puzzle, Strategy};
use crate::search::{Event, Outcome, Search, Solutions};
use crate::wording::Lang;

/// One column of L, X, Y.
#[derive(Clone, Copy)]
pub struct Level {
    pub cell: Cell,
    pub next: Option<i32>,
}

/// A legal move of a game, with what the coach writes on it.
pub struct Hint {
    pub cell: Index,
    pub label: String,
    pub lost: bool,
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
    pub hints: Vec<Hint>,
    /// The cell whose move lost a game.
    pub fatal: Option<Index>,
    /// Why it was lost from there, where there is a simple reason.
    pub why_lost: Option<Reason>,
    pub narration: String,
    /// Whether the narration is bad news.
    pub trouble: bool,
    pub solutions: &'a Solutions,
}

impl<'a> Snapshot<'a> {
    fn blank(puzzle: &'a Puzzle, solutions: &'a Solutions, lang: Lang) -> Self {
        Self {
            lang,
            puzzle,
            cycle: 0,
            done: false,
            matrix: Vec::new(),
            levels: Vec::new(),
            event: Event::Started,
            evidence: CellSet::EMPTY,
            hints: Vec::new(),
            fatal: None,
            why_lost: None,
            narration: String::new(),
            trouble: false,
            solutions,
        }
    }

    pub fn of_search(search: &'a Search, lang: Lang) -> Self {
        let levels = search.path().into_iter().zip(search.next_moves());
        Self {
            cycle: search.cycle(),
            done: search.is_done(),
            matrix: search.puzzle().numbering(&search.walk().path()),
            levels: levels.map(|(cell, next)| Level { cell, next: Some(next as i32) }).collect(),
            event: search.walk().last_event(),
            evidence: search.walk().dead().map_or(CellSet::EMPTY, Reason::evidence),
            narration: lang.narrate(search),
            ..Self::blank(search.puzzle(), search.solutions(), lang)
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
            Deed::NextMove { level, value } if level == path.len() => failed_try(run, path[level - 1], value),
            Deed::Nothing | Deed::NextMove { .. } => Event::Started,
        };
        Self {
            cycle: run.cycle,
            done: run.is_over(),
            matrix: run.matrix().to_vec(),
            levels: levels.into_iter().map(|(cell, next)| Level { cell, next }).collect(),
            event,
            narration: lang.narrate_run(run),
            ..Self::blank(puzzle, &run.solutions, lang)
        }
    }

    pub fn of_game(game: &'a Game, lang: Lang) -> Self {
        let (puzzle, standing) = (&game.puzzle, game.standing());
        let path: Vec<Cell> = game.path().iter().map(|&index| puzzle.cell(index)).collect();
        let event = match game.turn {
            Turn::Refused(to, Obstacle::Taken) if to != path[path.len() - 1] => {
                Event::Tried { step: 0, from: path[path.len() - 1], to, outcome: Outcome::Taken }
            }
            Turn::Refused(..) => Event::Started,
            _ if standing == Standing::Won => arrival(puzzle, &path, Outcome::Solved),
            _ => Event::Started,
        };
        // L is the move after the one made, as the search would have it.
        let made = game.path().windows(2).map(|pair| puzzle.move_between(pair[0], pair[1]).map(|step| step as i32 + 1));
        Self {
            matrix: puzzle.numbering(game.path()),
            levels: path.into_iter().zip(made.chain([Some(0)])).map(|(cell, next)| Level { cell, next }).collect(),
            event,
            narration: lang.narrate_game(game),
            trouble: matches!(game.turn, Turn::Refused(..))
                || matches!(standing, Standing::DeadEnd | Standing::WrongEnd),
            ..Self::blank(puzzle, &game.solutions, lang)
        }
    }
}

/// The event that marks a path's last move, if it is one of the puzzle's.
fn arrival(puzzle: &Puzzle, path: &[Cell], outcome: Outcome) -> Event {
    let &[.., from, to] = path else { return Event::Started };
    let step = puzzle.moves().iter().position(|step| step.from(from) == to);
    step.map_or(Event::Started, |step| Event::Tried { step, from, to, outcome })
}

/// The event of a program that has only moved L on, if the move that it passed over is indeed blocked.
fn failed_try(run: &Run, from: Cell, next: i32) -> Event {
    let (puzzle, step) = (&run.puzzle, (next - 1) as usize);
    let listed = puzzle.moves().get(step).filter(|_| puzzle.strategy() != Strategy::Warnsdorff);
    let Some(to) = listed.map(|step| step.from(from)) else { return Event::Started };
    match puzzle.index(to) {
        None => Event::Tried { step, from, to, outcome: Outcome::Outside },
        Some(cell) if run.matrix()[usize::from(cell)] != 0 => Event::Tried { step, from, to, outcome: Outcome::Taken },
        Some(_) => Event::Started,
    }
}

/// The event that marks going back from a freed cell to a path's last.
fn retreat(puzzle: &Puzzle, path: &[Cell], freed: Index) -> Event {
    let from = puzzle.cell(freed);
    path.last().filter(|&&to| to != from).map_or(Event::Started, |&to| Event::Returned { from, to, pruned: false })
}
