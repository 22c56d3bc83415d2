//! The row of controls.

use serde::Deserialize;

use crate::app::modes::Mode;
use crate::app::pace::Motion;
use crate::app::refusal::{Accepted, Field};
use crate::app::session::Session;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Drive {
    Run,
    Pause,
    Step,
    Back,
    Reset,
    SetPace(String),
    Faster,
    Slower,
    StopOnSolution(bool),
}

impl Session {
    pub(super) fn drive(&mut self, command: Drive) -> Accepted {
        match command {
            Drive::Run if self.pace.motion != Motion::Still => {}
            Drive::Run => {
                if self.mode() == Mode::Game {
                    // The computer goes on from the game's position.
                    self.change_puzzle(&self.puzzle().with_opening(self.modes.game.games.current.path()));
                    self.open_tool(None);
                }
                self.stand_still();
                self.modes.active_mut().prepare();
                self.pace.start(Motion::Running, self.clock.now());
            }
            Drive::Pause => self.stand_still(),
            Drive::Step => {
                self.stand_still();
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
            }
            Drive::SetPace(typed) => {
                let read = self.lang.read_pace(&typed);
                self.pace.typed = Some(typed);
                let milliseconds = self.check(Field::Interval, read)?;
                self.pace.set(milliseconds, self.clock.now());
            }
            Drive::Faster => self.drive(Drive::SetPace(self.lang.typed(self.pace.faster())))?,
            Drive::Slower => self.drive(Drive::SetPace(self.lang.typed(self.pace.slower())))?,
            Drive::StopOnSolution(stop) => self.pace.stop_on_solution = stop,
        }
        Ok(())
    }
}
