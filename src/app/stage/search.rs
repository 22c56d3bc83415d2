//! The engine's search, as an activity.

use crate::app::common::{
    Activity, BoardView, ControlRefusal, Deadline, Destination, Halt, Motion, Pace, SolutionList,
};
use crate::deduce::{Reason, why_hopeless};
use crate::puzzle::Puzzle;
use crate::search::{Goal, Prescan, Search};
use crate::wording::{Duration, Lang, say};

pub(crate) struct SearchActivity {
    pub(super) search: Search,
    /// Why the puzzle has no solution, where there is a simple reason.
    hopeless: Option<Reason>,
    pub(super) prescan: Prescan,
    list: SolutionList,
}

impl SearchActivity {
    pub fn new(puzzle: &Puzzle) -> Self {
        let search = Search::new(puzzle);
        Self {
            hopeless: why_hopeless(puzzle, puzzle.opening()),
            prescan: Prescan::new(search.walk().clone()),
            list: SolutionList::default(),
            search,
        }
    }

    /// Works towards a goal, and tells whether it arrived in time.
    pub fn jump_towards(&mut self, goal: Goal, deadline: Deadline) -> bool {
        let batch_size = self.search.walk().batch_size();
        deadline.repeat_until_done(|| !self.search.jump_towards(goal, batch_size))
    }

    /// If the deadline comes first, the timer must go on with the jump, so that Pausa can stop it.
    pub(super) fn jump_to(&mut self, goal: Goal, deadline: Deadline) -> Motion {
        if self.jump_towards(goal, deadline) { Motion::Paused } else { Motion::Jumping(goal) }
    }
}

impl Activity for SearchActivity {
    fn board_view(&self) -> BoardView<'_> {
        let search = &self.search;
        let walk = search.walk();
        let levels = search.path().into_iter().zip(search.next_moves());
        let reason_at_start = if search.cycle() == 0 { self.hopeless } else { None };
        BoardView {
            cycle: search.cycle(),
            done: search.is_done(),
            matrix: search.puzzle().numbering(&walk.path()),
            levels: levels.map(|(cell, next)| (cell, Some(next as i32))).collect(),
            event: walk.last_event(),
            is_search: true,
            hopeless: self.hopeless,
            reason: reason_at_start.or(walk.dead()),
            shows_colours: self.hopeless.is_some_and(Reason::is_about_colours),
            ..BoardView::empty(search.puzzle(), search.solutions(), &self.list)
        }
    }

    fn narrate(&self, lang: Lang) -> String {
        lang.narrate(&self.search)
    }

    fn solution_list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }

    fn step(&mut self, deadline: Deadline) -> Result<(), ControlRefusal> {
        self.advance(1, deadline, false);
        Ok(())
    }

    fn back(&mut self) {
        self.search.rewind(1);
    }

    fn reset(&mut self) {
        self.search = self.search.restarted();
        self.list = SolutionList::default();
    }

    fn check_can_jump(&self) -> Result<(), ControlRefusal> {
        Ok(())
    }

    fn has_cycles(&self) -> bool {
        true
    }

    /// Starting a finished search again would wipe its results.
    fn check_can_resume(&self) -> Result<(), ControlRefusal> {
        if self.search.is_done() { Err(ControlRefusal::SearchIsOver) } else { Ok(()) }
    }

    fn prepare_to_run(&mut self) {
        if self.search.is_done() {
            self.reset();
        }
    }

    fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        let search = &mut self.search;
        let goal = search.cycle().saturating_add(cycles);
        let batch_size = search.walk().batch_size();
        loop {
            let solved = search.advance_to_solution((goal - search.cycle()).min(batch_size));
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

    fn rewind(&mut self, cycles: u64, deadline: Deadline) -> Halt {
        let goal = Goal::Cycle(self.search.cycle().saturating_sub(cycles));
        if self.jump_towards(goal, deadline) { Halt::Reached } else { Halt::OutOfTime }
    }

    fn jump(&mut self, destination: Destination, deadline: Deadline) -> Result<Motion, ControlRefusal> {
        if destination.is_always_ahead() && self.search.is_done() {
            return Err(ControlRefusal::SearchIsOver);
        }
        let goal = match destination {
            Destination::PreviousSolution => {
                self.search.previous_solution().ok_or(ControlRefusal::NoEarlierSolution)?
            }
            Destination::NextSolution => Goal::NextSolution,
            Destination::PreviousDeadEnd => self.search.previous_dead_end().ok_or(ControlRefusal::NoEarlierDeadEnd)?,
            Destination::DeadEnd => Goal::NextDeadEnd,
            Destination::LeaveBranch => Goal::Leave(self.search.walk().stack().len()),
            Destination::Cycle(cycle) => Goal::Cycle(cycle),
        };
        Ok(self.jump_to(goal, deadline))
    }

    fn time_left(&self, pace: &Pace, lang: Lang) -> Option<String> {
        if pace.milliseconds == 0.0 {
            return Some(say::pace_full_speed(lang));
        }
        let cycles = self.prescan.length()? - self.search.cycle();
        Some(say::pace_left(lang, Duration::of(cycles as f64 * pace.milliseconds)))
    }
}
