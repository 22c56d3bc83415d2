//! Jumps through the search.

use serde::Deserialize;

use crate::app::modes::{Activity, Mode};
use crate::app::pace::Motion;
use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
use crate::lab::{StepUnit, Target};
use crate::search::Goal;

/// The largest cycle that a JavaScript number holds exactly.
const LAST_CYCLE: u64 = (1 << 53) - 1;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Jump {
    PreviousSolution,
    NextSolution,
    DeadEnd,
    LeaveBranch,
    Cycle(u64),
    Typed(String),
    /// To a node of the tree's picture.
    Node(usize),
    /// To the cycle that found the solution shown large.
    Enlarged,
}

impl Session {
    pub(super) fn aim(&mut self, command: Jump) -> Accepted {
        self.stand_still();
        self.check(Field::Jumps, self.modes.active().allow_jumps())?;
        if self.mode() == Mode::Lab {
            return self.aim_program(command);
        }
        if matches!(command, Jump::NextSolution | Jump::DeadEnd | Jump::LeaveBranch) {
            self.refuse_if_over()?;
        }
        let search = &self.modes.search.search;
        let goal = match command {
            Jump::PreviousSolution => {
                self.check(Field::Jumps, search.previous_solution().ok_or(Refusal::NoEarlierSolution))?
            }
            Jump::NextSolution => Goal::NextSolution,
            Jump::DeadEnd => Goal::NextDeadEnd,
            Jump::LeaveBranch => Goal::Leave(search.walk().stack().len()),
            Jump::Node(node) => self.tree_picture().and_then(|picture| picture.goal(node)).ok_or(Refused)?,
            Jump::Cycle(cycle) => Goal::Cycle(cycle),
            Jump::Typed(typed) => Goal::Cycle(self.check(Field::GoCycle, self.lang.read_whole(&typed, 0, LAST_CYCLE))?),
            Jump::Enlarged => Goal::Cycle(self.modes.search.list_mut().enlarged.take().ok_or(Refused)?.1.cycle),
        };
        self.jump(goal);
        Ok(())
    }

    /// The same jumps, through a pupil's program.
    fn aim_program(&mut self, command: Jump) -> Accepted {
        let shown = self.modes.lab.board_view();
        let (found, level, is_over) = (shown.solutions.count(), shown.levels.len(), shown.done);
        let earlier = found - u64::from(shown.solutions.latest().is_some_and(|latest| latest.cycle == shown.cycle));
        let (cycle, target) = match command {
            Jump::NextSolution | Jump::DeadEnd | Jump::LeaveBranch if is_over => {
                return self.check(Field::Jumps, Err(Refusal::SearchIsOver));
            }
            Jump::PreviousSolution if earlier == 0 => return self.check(Field::Jumps, Err(Refusal::NoEarlierSolution)),
            Jump::PreviousSolution => (0, Some(Target::Solution(earlier))),
            Jump::NextSolution => (0, Some(Target::Solution(found + 1))),
            Jump::DeadEnd => (0, Some(Target::DeadEnd)),
            Jump::LeaveBranch => (0, Some(Target::Below(level.max(1)))),
            Jump::Node(_) => return Err(Refused),
            Jump::Cycle(cycle) => (cycle, None),
            Jump::Typed(typed) => (self.check(Field::GoCycle, self.lang.read_whole(&typed, 0, LAST_CYCLE))?, None),
            Jump::Enlarged => (self.modes.lab.list_mut().enlarged.take().ok_or(Refused)?.1.cycle, None),
        };
        let debugger = self.modes.lab.debugger();
        match target {
            Some(target) => debugger.seek(target, debugger.step()),
            None => debugger.go_to(StepUnit::Cycles, cycle),
        }
        self.pace.start(Motion::Seeking, self.clock.now());
        Ok(())
    }
}
