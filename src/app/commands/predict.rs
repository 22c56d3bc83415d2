//! Prevedi.

use serde::Deserialize;

use crate::app::refusal::{Accepted, Field, Refused};
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::practice::Choice;

/// A seed is short enough to write on the blackboard.
pub(super) const LAST_SEED: u64 = 999_999;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Predict {
    /// What the next cycle does.
    Choose(Choice),
    /// What L becomes.
    Answer(u8),
    /// The same by a key, which cannot tell 1 from the start of 10.
    Digit(u8),
    /// Enter, with the cursor on this cell: it chooses the cell, or goes on.
    Confirm(u8, u8),
    /// Turns to a question, from 0.
    Review(usize),
    /// Starts the round with this number.
    Deal(String),
    NextRound,
    /// Goes back from a pupil's round to the hand-ins.
    Close,
}

impl Session {
    pub(super) fn predict(&mut self, command: Predict) -> Accepted {
        self.stand_still();
        let mode = &mut self.modes.predict;
        match command {
            Predict::Choose(choice) => mode.sitting_mut().ok_or(Refused)?.choose(Some(choice)),
            Predict::Confirm(x, y) => match mode.sitting_mut().ok_or(Refused)? {
                sitting if sitting.is_asking() => sitting.choose(sitting.choice.or(Some(Choice::Cell(x, y)))),
                sitting => sitting.turn_to(sitting.at + 1),
            },
            Predict::Digit(_) if self.modes.search.search.puzzle().moves().len() > 9 => {}
            Predict::Answer(l) | Predict::Digit(l) => {
                mode.sitting_mut().ok_or(Refused)?.answer(l);
                self.keep_answers();
            }
            Predict::Review(at) => mode.sitting_mut().ok_or(Refused)?.turn_to(at),
            Predict::Deal(typed) => {
                let seed = self.check(Field::RoundSeed, self.lang.read_whole(&typed, 1, LAST_SEED))?;
                self.modes.predict.deal(seed as u32, &[]);
            }
            Predict::NextRound => mode.deal(mode.seed % LAST_SEED as u32 + 1, &[]),
            Predict::Close => self.open_tool(Some(Tool::Class)),
        }
        Ok(())
    }
}
