//! An activity is what the board shows and the controls drive: the search, a game, a round of Prevedi or a pupil's
//! program. Each keeps its own state and its own solutions, so nothing carries from one into another.

use super::board_view::BoardView;
use super::clock::{Deadline, MAX_SECONDS};
use super::context::Context;
use super::pace::{Motion, Pace};
use super::refusal::Refusal;
use super::solution_list::SolutionList;
use crate::app::files::Work;
use crate::puzzle::Cell;
use crate::wording::{Lang, say};

/// The defaults are those of an activity that is done by hand, and so has no cycles.
#[expect(unused_variables, reason = "the defaults do nothing")]
pub(crate) trait Activity {
    fn board_view(&self) -> BoardView<'_>;

    /// What the last step did.
    fn narrate(&self, lang: Lang) -> String;

    fn solution_list_mut(&mut self) -> &mut SolutionList;

    /// The button Passo.
    fn step(&mut self, deadline: Deadline) -> Result<(), ControlRefusal>;

    /// The button Indietro.
    fn back(&mut self);

    /// The button Azzera.
    fn reset(&mut self);

    /// The button Pausa.
    fn pause(&mut self) {}

    /// Whether it can go to a cycle now.
    fn check_can_jump(&self) -> Result<(), ControlRefusal>;

    fn has_cycles(&self) -> bool {
        false
    }

    /// Esegui has been pressed. An activity with no cycles asks for the search to take its place.
    fn hand_over(&mut self, context: &mut Context) -> Result<(), ControlRefusal> {
        Ok(())
    }

    /// Whether the space bar may start a run.
    fn check_can_resume(&self) -> Result<(), ControlRefusal> {
        Ok(())
    }

    /// The timer is about to start. An activity that has ended starts again.
    fn prepare_to_run(&mut self) {}

    /// Runs up to `cycles` cycles. Every pace, and `tick`, goes through this.
    fn advance(&mut self, cycles: u64, deadline: Deadline, stop_on_solution: bool) -> Halt {
        Halt::End
    }

    /// Goes back by some cycles, for a negative `tick`.
    fn rewind(&mut self, cycles: u64, deadline: Deadline) -> Halt {
        Halt::End
    }

    /// Starts a jump, and returns what the timer must do next.
    fn jump(&mut self, destination: Destination, deadline: Deadline) -> Result<Motion, ControlRefusal> {
        Ok(Motion::Paused)
    }

    /// Whether its cycles come from a worker, whose reports are drawn as they arrive.
    fn runs_in_worker(&self) -> bool {
        false
    }

    /// Tells a worker how fast to go. Returns false once the worker has stopped by itself.
    fn follow_pace(&mut self, pace: &Pace) -> bool {
        true
    }

    /// How long the run will take, in words.
    fn time_left(&self, pace: &Pace, lang: Lang) -> Option<String> {
        None
    }

    /// Where the keyboard's cursor belongs on the board.
    fn cursor(&self) -> Option<Cell> {
        None
    }

    /// What a pupil would hand in.
    fn work_to_hand_in(&self) -> Option<Work> {
        None
    }
}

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

/// Where a jump goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    PreviousSolution,
    NextSolution,
    PreviousDeadEnd,
    DeadEnd,
    LeaveBranch,
    Cycle(u64),
}

impl Destination {
    pub fn is_always_ahead(self) -> bool {
        matches!(self, Self::NextSolution | Self::DeadEnd | Self::LeaveBranch)
    }
}

/// Why a control cannot do what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ControlRefusal {
    NoCyclesInGame,
    NoCyclesInPrintout,
    NoJumpsInRound,
    NoEarlierSolution,
    NoEarlierDeadEnd,
    /// A pupil's program is only ever searched forwards.
    NoSearchBackInProgram,
    SearchIsOver,
    /// A promised call has worked for as long as it may.
    TooLong,
}

impl Refusal for ControlRefusal {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::NoCyclesInGame => say::jump_not_in_game(lang),
            Self::NoCyclesInPrintout => say::jump_not_in_printout(lang),
            Self::NoJumpsInRound => say::predict_no_jumps(lang),
            Self::NoEarlierSolution => say::jump_no_earlier(lang),
            Self::NoEarlierDeadEnd => say::jump_no_earlier_dead_end(lang),
            Self::NoSearchBackInProgram => say::jump_not_back_in_program(lang),
            Self::SearchIsOver => say::jump_over(lang),
            Self::TooLong => say::call_too_long(lang, MAX_SECONDS),
        }
    }
}
