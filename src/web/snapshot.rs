//! What the panels draw: plain values, whoever made them.

use crate::deduce::CellSet;
use crate::puzzle::{Cell, Puzzle};
use crate::search::{Event, Search, Solutions};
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
            matrix: search.matrix().into_iter().flatten().map(|number| number as i32).collect(),
            levels: levels.map(|(cell, next)| Level { cell, next: Some(next as i32) }).collect(),
            event: search.walk().last_event(),
            evidence: CellSet::EMPTY,
            narration: lang.narrate(search),
            solutions: search.solutions(),
        }
    }
}
