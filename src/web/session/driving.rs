//! Moving what is on show through time: the engine's search, or a pupil's program in its place.

use super::Session;
use crate::web::deadline::Deadline;
use crate::web::pupil::Pupil;
use crate::web::shelf::Shelf;
use crate::web::tool::Tool;

/// Why a slice of cycles stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    /// Every cycle asked for has run.
    Reached,
    OutOfTime,
    Solution,
    End,
}

impl Session {
    /// Goes back to cycle 0.
    pub fn reset(&mut self) {
        if self.in_lab() {
            self.pupil = Pupil::new(self.puzzle(), self.pupil.exercise);
        } else {
            self.search = self.search.restarted();
            if std::mem::take(&mut self.opening_cycle) > 0 {
                self.news.push("percorsi:address");
            }
        }
        self.shelf = Shelf::default();
    }

    /// Runs up to `cycles` cycles.
    pub fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        if self.in_lab() {
            return self.pupil.advance(cycles, deadline, stop_on_solution);
        }
        let (goal, stride) = (self.search.cycle().saturating_add(cycles), self.search.walk().stride());
        loop {
            let solved = self.search.advance_to_solution((goal - self.search.cycle()).min(stride));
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

    /// Why what is on show cannot be rewound, as an error.
    pub fn allow_jumps(&self) -> Result<(), String> {
        match self.tool {
            Some(Tool::Lab) => Err(say!(self.lang, "jump.not-in-lab")),
            Some(Tool::Play) => Err(say!(self.lang, "jump.not-in-game")),
            _ => Ok(()),
        }
    }

    /// Works on the jump under way, and tells whether there is more to do.
    pub fn travel(&mut self, deadline: Deadline) -> bool {
        if self.goal.is_some_and(|goal| deadline.travel(&mut self.search, goal)) {
            self.goal = None;
        }
        self.goal.is_some()
    }

    /// Works on a verdict or on the length of the search, and tells whether there is more to do.
    pub fn measure(&mut self, deadline: Deadline) -> bool {
        deadline.repeat(|| self.pupil.run.audit(1) || self.survey.work())
    }
}
