//! The row of controls, and the timer that Esegui starts.

use serde::Deserialize;

use super::state::{Stage, StageField, ToolActivity};
use crate::app::common::{Accepted, Clock, Context, ControlRefusal, Effect, Halt, Motion, Refused};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum DriveCommand {
    /// Esegui, with the text of the milliseconds.
    RunAt(String),
    /// The same, at the pace that the page has.
    Run,
    Pause,
    /// Runs or pauses. Unlike `Run`, it never starts a finished search again.
    Toggle,
    Step,
    Back,
    Reset,
    SetPace(String),
    /// A pace that is still being typed. On its way to 1000 it is 1, so during a run it counts only if it is no faster.
    TypePace(String),
    Faster,
    Slower,
    StopOnSolution(bool),
}

impl Stage {
    pub fn drive(&mut self, command: DriveCommand, activity: ToolActivity, context: &mut Context) -> Accepted {
        let lang = context.lang();
        match command {
            DriveCommand::RunAt(typed) => {
                self.set_pace(typed, context)?;
                self.run(activity, context)?;
            }
            DriveCommand::Run => self.run(activity, context)?,
            DriveCommand::Toggle if self.pace.is_paused() => {
                let allowed = activity.as_deref().unwrap_or(&self.engine).check_can_resume();
                self.check_control(allowed)?;
                self.run(activity, context)?;
            }
            DriveCommand::Pause | DriveCommand::Toggle => {
                self.pause(context);
                activity.unwrap_or(&mut self.engine).pause();
            }
            DriveCommand::Step => {
                self.pause(context);
                let stepped = activity.unwrap_or(&mut self.engine).step(context.clock.slice());
                self.check_control(stepped)?;
            }
            DriveCommand::Back => {
                self.pause(context);
                activity.unwrap_or(&mut self.engine).back();
            }
            DriveCommand::Reset => {
                self.pause(context);
                activity.unwrap_or(&mut self.engine).reset();
                self.pace.has_run = false;
            }
            DriveCommand::SetPace(typed) => self.set_pace(typed, context)?,
            DriveCommand::TypePace(typed) => {
                let is_no_faster = lang.read_pace(&typed).is_ok_and(|pace| pace >= self.pace.milliseconds);
                if is_no_faster || self.pace.is_paused() {
                    self.set_pace(typed, context)?;
                }
            }
            DriveCommand::Faster => self.set_pace(lang.typed(self.pace.faster()), context)?,
            DriveCommand::Slower => self.set_pace(lang.typed(self.pace.slower()), context)?,
            DriveCommand::StopOnSolution(stop) => self.pace.stop_on_solution = stop,
        }
        Ok(())
    }

    fn set_pace(&mut self, typed: String, context: &Context) -> Accepted {
        let read = context.lang().read_pace(&typed);
        self.typed_pace = Some(typed);
        let milliseconds = self.refusals.check(StageField::Interval, read)?;
        self.pace.set(milliseconds, context.clock.now());
        Ok(())
    }

    /// The timer starts last, since a game first asks for the search to take its place.
    fn run(&mut self, activity: ToolActivity, context: &mut Context) -> Accepted {
        if self.refusals.has(StageField::Interval) {
            return Err(Refused);
        }
        if self.pace.is_paused() {
            let handed_over = activity.unwrap_or(&mut self.engine).hand_over(context);
            self.check_control(handed_over)?;
            context.ask(Effect::Run);
        }
        Ok(())
    }

    pub fn start_running(&mut self, activity: ToolActivity, context: &mut Context) {
        self.pause(context);
        activity.unwrap_or(&mut self.engine).prepare_to_run();
        self.pace.start(Motion::Running, context.clock.now());
    }

    /// Runs exactly these cycles, backwards if negative, and tells whether another call would go on.
    pub fn tick(&mut self, cycles: i64, activity: ToolActivity, context: &mut Context) -> Result<bool, ControlRefusal> {
        self.moment_changed(context);
        let activity = activity.unwrap_or(&mut self.engine);
        let deadline = context.clock.longest();
        let halt = if cycles < 0 {
            activity.check_can_jump()?;
            if activity.runs_in_worker() {
                self.pace.motion = Motion::Paused;
            }
            activity.rewind(cycles.unsigned_abs(), deadline)
        } else {
            // The timer asks for one cycle. A longer call is a program's, which wants every one of its cycles.
            let stop_on_solution = cycles == 1 && self.pace.stop_on_solution;
            activity.advance(cycles.unsigned_abs(), deadline, stop_on_solution)
        };
        self.stop_timer_if_due(halt);
        match halt {
            Halt::Reached | Halt::Solution => Ok(true),
            // A worker cannot report while its page is in a loop.
            Halt::Waiting | Halt::End => Ok(false),
            Halt::OutOfTime => Err(ControlRefusal::TooLong),
        }
    }

    /// One turn of the timer, at the paces that `tick` cannot keep and during a jump. Tells whether to draw.
    pub fn beat(&mut self, activity: ToolActivity, clock: Clock) -> bool {
        if self.pace.is_full_speed() && activity.as_ref().is_some_and(|activity| activity.runs_in_worker()) {
            return false;
        }
        if self.pace.is_beat_for_drawing() {
            return true;
        }
        match self.pace.motion {
            Motion::Paused | Motion::Seeking => {}
            Motion::Running => {
                let cycles = self.pace.take_due(clock.now());
                let halt =
                    activity.unwrap_or(&mut self.engine).advance(cycles, clock.slice(), self.pace.stop_on_solution);
                self.stop_timer_if_due(halt);
            }
            Motion::Jumping(goal) => self.pace.motion = self.engine.jump_to(goal, clock.slice()),
        }
        !self.pace.is_full_speed()
    }

    fn stop_timer_if_due(&mut self, halt: Halt) {
        match halt {
            Halt::Solution | Halt::End => self.pace.motion = Motion::Paused,
            Halt::Reached | Halt::OutOfTime | Halt::Waiting => {}
        }
    }

    /// Notes why a button did nothing, or clears that note.
    pub(super) fn check_control<T>(&mut self, result: Result<T, ControlRefusal>) -> Result<T, Refused> {
        self.control_refusal = result.as_ref().err().copied();
        result.map_err(|_| Refused)
    }
}
