//! The engine's search.

use super::activity::{Activity, Halt};
use super::snapshot::BoardView;
use super::solution_list::SolutionList;
use super::tree::TreeView;
use crate::app::clock::Deadline;
use crate::app::refusal::Refusal;
use crate::deduce::{Reason, why_hopeless};
use crate::puzzle::Puzzle;
use crate::search::{Goal, Search, Survey};
use crate::wording::Lang;

pub(crate) struct SearchMode {
    pub search: Search,
    /// Why the puzzle has no solution, where there is a simple reason.
    pub hopeless: Option<Reason>,
    pub survey: Survey,
    pub tree: TreeView,
    list: SolutionList,
}

impl SearchMode {
    pub fn new(puzzle: &Puzzle) -> Self {
        let search = Search::new(puzzle);
        Self {
            hopeless: why_hopeless(puzzle, puzzle.opening()),
            survey: Survey::new(search.walk().clone()),
            tree: TreeView::default(),
            list: SolutionList::default(),
            search,
        }
    }

    pub fn follow(&mut self, puzzle: &Puzzle) {
        if puzzle == self.search.puzzle() { self.reset() } else { *self = Self::new(puzzle) }
    }

    /// Works towards a goal, and tells whether it arrived in time.
    pub fn travel(&mut self, goal: Goal, deadline: Deadline) -> bool {
        let stride = self.search.walk().stride();
        deadline.finish(|| !self.search.travel(goal, stride))
    }
}

impl Activity for SearchMode {
    fn prepare(&mut self) {
        if self.search.is_done() {
            self.reset();
        }
    }

    fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        let search = &mut self.search;
        let (goal, stride) = (search.cycle().saturating_add(cycles), search.walk().stride());
        loop {
            let solved = search.advance_to_solution((goal - search.cycle()).min(stride));
            if search.is_done() {
                return Halt::End;
            } else if solved && stop_on_solution {
                return Halt::Solution;
            } else if search.cycle() == goal {
                return Halt::Reached;
            } else if deadline.passed() {
                return Halt::OutOfTime;
            }
        }
    }

    fn step(&mut self, deadline: Deadline) {
        self.advance(1, deadline, false);
    }

    fn back(&mut self) -> Result<(), Refusal> {
        self.search.rewind(1);
        Ok(())
    }

    fn reset(&mut self) {
        (self.search, self.list) = (self.search.restarted(), SolutionList::default());
    }

    fn allow_jumps(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn board_view(&self) -> BoardView<'_> {
        let (search, walk) = (&self.search, self.search.walk());
        let levels = search.path().into_iter().zip(search.next_moves());
        BoardView {
            cycle: search.cycle(),
            done: search.is_done(),
            matrix: search.puzzle().numbering(&walk.path()),
            levels: levels.map(|(cell, next)| (cell, Some(next as i32))).collect(),
            event: walk.last_event(),
            reason: self.hopeless.filter(|_| search.cycle() == 0).or(walk.dead()),
            ..BoardView::blank(search.puzzle(), search.solutions(), &self.list)
        }
    }

    fn narrate(&self, lang: Lang) -> String {
        lang.narrate(&self.search)
    }

    fn list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }
}
