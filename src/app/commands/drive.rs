//! The row of controls.

use serde::Deserialize;

use crate::app::modes::{Mode, Sitting};
use crate::app::pace::Motion;
use crate::app::refusal::{Accepted, Field, Refusal};
use crate::app::session::Session;
use crate::app::visits::Arrival;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Drive {
    Run,
    Pause,
    /// Runs or pauses. Unlike `Run`, it never starts a finished search again, which would wipe its results.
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

impl Session {
    pub(super) fn refuse_if_over(&mut self) -> Accepted {
        let is_over = self.mode() == Mode::Search && self.modes.search.search.is_done();
        self.check(Field::Jumps, if is_over { Err(Refusal::SearchIsOver) } else { Ok(()) })
    }

    pub(super) fn drive(&mut self, command: Drive) -> Accepted {
        match command {
            Drive::Run if self.pace.motion != Motion::Still => {}
            Drive::Run => {
                if self.mode() == Mode::Game {
                    // The computer goes on from the game's position.
                    self.change_puzzle(
                        &self.puzzle().with_opening(self.modes.game.games.current.path()),
                        Arrival::Opened,
                    );
                    self.open_tool(None);
                } else if self.mode() == Mode::Predict {
                    let is_guest = self.modes.predict.guest().is_some();
                    self.check(Field::Jumps, if is_guest { Err(Refusal::NoJumpsInRound) } else { Ok(()) })?;
                    self.open_tool(None);
                }
                self.stand_still();
                self.modes.active_mut().prepare();
                self.pace.start(Motion::Running, self.clock.now());
            }
            Drive::Pause => {
                self.stand_still();
                self.modes.lab.pause();
            }
            Drive::Toggle if self.pace.motion != Motion::Still => self.drive(Drive::Pause)?,
            Drive::Toggle => {
                self.refuse_if_over()?;
                self.drive(Drive::Run)?;
            }
            Drive::Step => {
                self.stand_still();
                let is_asked =
                    self.mode() == Mode::Predict && self.modes.predict.sitting().is_some_and(Sitting::is_asking);
                self.check(Field::Jumps, if is_asked { Err(Refusal::NoJumpsInRound) } else { Ok(()) })?;
                self.modes.active_mut().step(self.clock.slice());
            }
            Drive::Back => {
                self.stand_still();
                let went_back = self.modes.active_mut().back();
                self.check(Field::Jumps, went_back)?;
            }
            Drive::Reset => {
                self.stand_still();
                self.modes.active_mut().reset();
                self.pace.has_run = false;
            }
            Drive::SetPace(typed) => {
                let read = self.lang.read_pace(&typed);
                self.pace.typed = Some(typed);
                let milliseconds = self.check(Field::Interval, read)?;
                self.pace.set(milliseconds, self.clock.now());
            }
            Drive::TypePace(typed) => {
                let is_safe = self.lang.read_pace(&typed).is_ok_and(|pace| pace >= self.pace.milliseconds);
                if is_safe || self.pace.motion == Motion::Still {
                    self.drive(Drive::SetPace(typed))?;
                }
            }
            Drive::Faster => self.drive(Drive::SetPace(self.lang.typed(self.pace.faster())))?,
            Drive::Slower => self.drive(Drive::SetPace(self.lang.typed(self.pace.slower())))?,
            Drive::StopOnSolution(stop) => self.pace.stop_on_solution = stop,
        }
        Ok(())
    }
}
