//! Jumps to another moment of the search, or of a pupil's program.

use serde::Deserialize;

use super::state::{Stage, StageField, ToolActivity};
use crate::app::common::{Accepted, Context, Destination, Refused};

/// The largest cycle that a JavaScript number holds exactly.
const LAST_CYCLE: u64 = (1 << 53) - 1;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum JumpCommand {
    PreviousSolution,
    NextSolution,
    PreviousDeadEnd,
    DeadEnd,
    LeaveBranch,
    Cycle(u64),
    Typed(String),
    /// To the cycle that found the solution shown large.
    Enlarged,
}

impl Stage {
    pub fn jump(&mut self, command: JumpCommand, activity: ToolActivity, context: &mut Context) -> Accepted {
        self.pause(context);
        let allowed = activity.as_deref().unwrap_or(&self.engine).check_can_jump();
        self.check_control(allowed)?;
        let activity = activity.unwrap_or(&mut self.engine);
        let destination = match command {
            JumpCommand::PreviousSolution => Destination::PreviousSolution,
            JumpCommand::NextSolution => Destination::NextSolution,
            JumpCommand::PreviousDeadEnd => Destination::PreviousDeadEnd,
            JumpCommand::DeadEnd => Destination::DeadEnd,
            JumpCommand::LeaveBranch => Destination::LeaveBranch,
            JumpCommand::Cycle(cycle) => Destination::Cycle(cycle),
            JumpCommand::Typed(typed) => {
                let cycle = context.lang().read_whole(&typed, 0, LAST_CYCLE);
                Destination::Cycle(self.refusals.check(StageField::GoCycle, cycle)?)
            }
            JumpCommand::Enlarged => {
                let (_, solution) = activity.solution_list_mut().enlarged.take().ok_or(Refused)?;
                Destination::Cycle(solution.cycle)
            }
        };
        let motion = activity.jump(destination, context.clock.slice());
        let motion = self.check_control(motion)?;
        self.pace.start(motion, context.clock.now());
        Ok(())
    }
}
