//! The page's one piece of state.

use std::cell::RefCell;

use super::js::Deadline;
use super::snapshot::Snapshot;
use super::{dom, panels};
use crate::puzzle::Puzzle;
use crate::search::{Search, Survey};
use crate::wording::Lang;

/// Cycles run between two looks at the clock.
const STRIDE: u64 = 100_000;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::new());
}

pub struct Session {
    pub lang: Lang,
    /// Milliseconds between cycles.
    pub pace: f64,
    pub search: Search,
    pub survey: Survey,
    /// The first solution in view in the solutions box, from 0.
    pub first_shown: usize,
}

/// Why a slice of cycles stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    /// Every cycle asked for has run.
    Reached,
    OutOfTime,
    Solution,
    End,
}

/// Reads the session.
pub fn view<T>(read: impl FnOnce(&Session) -> T) -> T {
    SESSION.with_borrow(read)
}

/// Changes the session and draws the result.
pub fn update<T>(change: impl FnOnce(&mut Session) -> T) -> T {
    SESSION.with_borrow_mut(|session| {
        let result = change(session);
        if dom::document().is_some() {
            panels::draw(session);
        }
        result
    })
}

impl Session {
    fn new() -> Self {
        let search = Search::new(&Puzzle::default());
        Self { lang: Lang::default(), pace: 200.0, survey: Survey::new(search.walk().clone()), search, first_shown: 0 }
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot::of_search(&self.search, self.lang)
    }

    /// Goes back to cycle 0.
    pub fn reset(&mut self) {
        self.search = Search::new(self.search.puzzle());
        self.first_shown = 0;
    }

    /// Runs up to `cycles` cycles.
    pub fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        let goal = self.search.cycle().saturating_add(cycles);
        loop {
            let solved = self.search.advance_to_solution((goal - self.search.cycle()).min(STRIDE));
            if self.search.is_done() {
                return Halt::End;
            } else if solved && stop_on_solution {
                return Halt::Solution;
            } else if self.search.cycle() == goal {
                return Halt::Reached;
            } else if deadline.passed() {
                return Halt::OutOfTime;
            }
        }
    }

    /// Works on the length of the search, and tells whether there is more to do.
    pub fn measure(&mut self, deadline: Deadline) -> bool {
        while self.survey.work(STRIDE) {
            if deadline.passed() {
                return true;
            }
        }
        false
    }
}
