//! A pupil's program on the stage. Its cycles come from a worker, so they may have to be waited for.

use super::board::board_view;
use super::state::Laboratory;
use super::subject::Subject;
use crate::app::common::{
    Activity, BoardView, ControlRefusal, Deadline, Destination, Halt, Motion, Pace, SolutionList,
};
use crate::app::files::Work;
use crate::lab::{Playback, StepUnit, Target};
use crate::wording::{Lang, say};

impl Activity for Laboratory {
    fn board_view(&self) -> BoardView<'_> {
        board_view(&self.subject, &self.list)
    }

    fn narrate(&self, lang: Lang) -> String {
        match &self.subject {
            Subject::Nothing(..) => say::run_idle(lang),
            Subject::Program(run) => lang.narrate_debugger(&run.debugger, self.draft.author()),
            Subject::PrintedLists(lists, _) => say::printout_read(lang, lists.found),
            Subject::Printout(printout) => say::printout_read(lang, printout.judge.solutions.count()),
        }
    }

    fn solution_list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }

    fn step(&mut self, _: Deadline) -> Result<(), ControlRefusal> {
        let unit = self.step_unit();
        self.debugger().step_by(unit, 1);
        Ok(())
    }

    fn back(&mut self) {
        let unit = self.step_unit();
        if let Some(run) = self.subject.run_mut() {
            run.debugger.step_by(unit, -1);
        }
    }

    fn reset(&mut self) {
        self.clear_subject();
    }

    fn pause(&mut self) {
        self.stop();
    }

    fn check_can_jump(&self) -> Result<(), ControlRefusal> {
        if self.subject.printout().is_some() { Err(ControlRefusal::NoCyclesInPrintout) } else { Ok(()) }
    }

    fn has_cycles(&self) -> bool {
        true
    }

    fn prepare_to_run(&mut self) {
        if self.subject.run().is_none_or(|run| run.debugger.is_at_end()) {
            self.start_run();
        }
    }

    /// The worker stops at a solution by itself, when `follow_pace` has told it to.
    fn advance(&mut self, cycles: u64, _: Deadline, _: bool) -> Halt {
        let Some(run) = self.subject.run_mut() else { return Halt::End };
        let has_moved = run.debugger.advance(cycles);
        if run.debugger.is_at_end() {
            Halt::End
        } else if has_moved {
            Halt::Reached
        } else {
            Halt::Waiting
        }
    }

    fn rewind(&mut self, cycles: u64, _: Deadline) -> Halt {
        let debugger = self.debugger();
        debugger.step_by(StepUnit::Cycles, -(cycles as i64));
        if debugger.is_waiting() { Halt::Waiting } else { Halt::Reached }
    }

    fn jump(&mut self, destination: Destination, _: Deadline) -> Result<Motion, ControlRefusal> {
        let board = self.board_view();
        if destination.is_always_ahead() && board.done {
            return Err(ControlRefusal::SearchIsOver);
        }
        let found = board.solutions.count();
        let target = match destination {
            Destination::PreviousSolution => {
                let is_on_solution = board.solutions.latest().is_some_and(|latest| latest.cycle == board.cycle);
                let previous = found - u64::from(is_on_solution);
                if previous == 0 {
                    return Err(ControlRefusal::NoEarlierSolution);
                }
                Target::Solution(previous)
            }
            Destination::NextSolution => Target::Solution(found + 1),
            Destination::PreviousDeadEnd => return Err(ControlRefusal::NoSearchBackInProgram),
            Destination::DeadEnd => Target::DeadEnd,
            Destination::LeaveBranch => Target::Below(board.levels.len().max(1)),
            Destination::Cycle(cycle) => {
                self.debugger().go_to(StepUnit::Cycles, cycle);
                return Ok(Motion::Seeking);
            }
        };
        let debugger = self.debugger();
        debugger.seek(target, debugger.step());
        Ok(Motion::Seeking)
    }

    fn runs_in_worker(&self) -> bool {
        true
    }

    fn follow_pace(&mut self, pace: &Pace) -> bool {
        let playback = match pace.motion {
            Motion::Running => Playback::Running {
                stride: pace.cycles_per_picture(),
                stops_on_solution: pace.stop_on_solution,
                stops: self.stops.iter().copied().collect(),
            },
            Motion::Seeking => Playback::Seeking,
            Motion::Paused | Motion::Jumping(_) => Playback::Paused,
        };
        self.subject.run_mut().is_some_and(|run| run.debugger.set_playback(playback))
    }

    fn time_left(&self, pace: &Pace, lang: Lang) -> Option<String> {
        if pace.is_paused() {
            None
        } else if pace.milliseconds == 0.0 {
            Some(say::pace_full_speed(lang))
        } else {
            Some(say::pace_verdict(lang))
        }
    }

    fn work_to_hand_in(&self) -> Option<Work> {
        Some(Work::Program(self.draft.boxes.clone().into()))
    }
}
