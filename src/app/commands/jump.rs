//! Jumps through the search.

use serde::Deserialize;

use crate::app::modes::Activity;
use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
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
}
