//! The page's one piece of state.

use std::cell::RefCell;

use super::js::Deadline;
use super::pupil::Pupil;
use super::snapshot::Snapshot;
use super::tool::Tool;
use super::{dom, panels};
use crate::deduce::{Reason, why_hopeless};
use crate::lab::Exercise;
use crate::puzzle::{Link, Puzzle};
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
    pub pupil: Pupil,
    /// The first solution in view in the solutions box, from 0.
    pub first_shown: usize,
    /// Why the puzzle has no solution, where there is a simple reason.
    pub hopeless: Option<Reason>,
    pub tool: Option<Tool>,
    /// Events for the page's controls, fired once the session is free again.
    news: Vec<&'static str>,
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

pub fn lang() -> Lang {
    view(|session| session.lang)
}

/// Changes the session and draws the result.
pub fn update<T>(change: impl FnOnce(&mut Session) -> T) -> T {
    update_and_draw_if(change, |_| true)
}

/// Changes the session, and draws only if the result is worth it.
pub fn update_and_draw_if<T>(change: impl FnOnce(&mut Session) -> T, worth_it: impl FnOnce(&T) -> bool) -> T {
    let (result, news) = SESSION.with_borrow_mut(|session| {
        let was_over = session.pupil.run.is_over();
        let result = change(session);
        if session.pupil.run.is_over() && !was_over {
            session.news.push("percorsi:program-ended");
        }
        if worth_it(&result) && dom::document().is_some() {
            panels::draw(session);
        }
        (result, std::mem::take(&mut session.news))
    });
    news.into_iter().for_each(dom::announce);
    result
}

impl Session {
    fn new() -> Self {
        let search = Search::new(&Puzzle::default());
        Self {
            lang: Lang::default(),
            pace: 200.0,
            survey: Survey::new(search.walk().clone()),
            pupil: Pupil::new(search.puzzle(), Exercise::Free),
            search,
            first_shown: 0,
            hopeless: None,
            tool: None,
            news: Vec::new(),
        }
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        if self.in_lab() {
            return Snapshot::of_run(&self.pupil.run, self.lang);
        }
        let mut shown = Snapshot::of_search(&self.search, self.lang);
        if let Some(reason) = self.hopeless.filter(|_| shown.cycle == 0) {
            shown.evidence = reason.evidence();
        }
        shown
    }

    /// Whether the controls drive the pupil's program, in the engine's place.
    pub fn in_lab(&self) -> bool {
        self.tool == Some(Tool::Lab)
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.search.puzzle()
    }

    pub fn link(&self) -> Link {
        Link { puzzle: self.puzzle().clone() }
    }

    /// Opens a link. An error is the sentence to show.
    pub fn open(&mut self, text: &str) -> Result<(), String> {
        let link: Link = text.parse().map_err(|error| self.lang.link_error(&error))?;
        self.set_puzzle(&link.puzzle);
        Ok(())
    }

    pub fn set_puzzle(&mut self, puzzle: &Puzzle) {
        let changed = puzzle != self.puzzle();
        self.search = Search::new(puzzle);
        self.pupil = Pupil::new(puzzle, self.pupil.exercise);
        self.first_shown = 0;
        if changed {
            self.survey = Survey::new(self.search.walk().clone());
            self.hopeless = why_hopeless(puzzle, &self.search.walk().path());
        }
        self.news.push("percorsi:puzzle");
    }

    pub fn open_tool(&mut self, tool: Option<Tool>) {
        self.tool = tool;
    }

    /// Goes back to cycle 0.
    pub fn reset(&mut self) {
        if self.in_lab() {
            self.pupil = Pupil::new(self.puzzle(), self.pupil.exercise);
        } else {
            self.search = Search::new(self.puzzle());
        }
        self.first_shown = 0;
    }

    /// Runs up to `cycles` cycles.
    pub fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        if self.in_lab() {
            return self.pupil.advance(cycles, deadline, stop_on_solution);
        }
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

    /// Works on a verdict or on the length of the search, and tells whether there is more to do.
    pub fn measure(&mut self, deadline: Deadline) -> bool {
        while self.pupil.run.audit(STRIDE) || self.survey.work(STRIDE) {
            if deadline.passed() {
                return true;
            }
        }
        false
    }
}
