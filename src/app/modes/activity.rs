//! What every mode can do.

use super::snapshot::BoardView;
use super::solution_list::SolutionList;
use crate::app::clock::Deadline;
use crate::app::refusal::Refusal;
use crate::wording::Lang;

/// Why a run of cycles stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// Every cycle asked for has run.
    Reached,
    OutOfTime,
    Solution,
    /// A pupil's program has not made the next cycle yet.
    Waiting,
    End,
}

pub(crate) trait Activity {
    /// Gets ready for the timer to start.
    fn prepare(&mut self);

    /// Runs up to `cycles` cycles. Every pace, and `tick`, goes through this.
    fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt;

    /// The button that goes one step on.
    fn step(&mut self, deadline: Deadline);

    /// The button that goes one step back.
    fn back(&mut self) -> Result<(), Refusal>;

    fn reset(&mut self);

    /// Why it cannot jump to a cycle, as an error.
    fn allow_jumps(&self) -> Result<(), Refusal>;

    fn board_view(&self) -> BoardView<'_>;

    /// What the last step did.
    fn narrate(&self, lang: Lang) -> String;

    fn list_mut(&mut self) -> &mut SolutionList;
}
