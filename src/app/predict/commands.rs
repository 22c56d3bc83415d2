//! Answering, and moving between questions and rounds.

use serde::Deserialize;

use super::state::{Predict, PredictField};
use crate::app::common::{Accepted, Context, Effect, Refused};
use crate::practice::{Choice, FIRST_SEED, LAST_SEED};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PredictCommand {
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
}

impl Predict {
    pub fn handle(&mut self, command: PredictCommand, context: &mut Context) -> Accepted {
        match command {
            PredictCommand::Choose(choice) => self.attempt_mut().ok_or(Refused)?.choose(choice),
            PredictCommand::Confirm(x, y) => {
                let attempt = self.attempt_mut().ok_or(Refused)?;
                if !attempt.is_asking() {
                    attempt.turn_to(attempt.question + 1);
                } else {
                    attempt.choose(Choice::Cell(x, y));
                }
            }
            PredictCommand::Digit(_) if self.puzzle.moves().len() > 9 => {}
            PredictCommand::Answer(l) | PredictCommand::Digit(l) => self.answer(l, context)?,
            PredictCommand::Review(question) => self.attempt_mut().ok_or(Refused)?.turn_to(question),
            PredictCommand::Deal(typed) => {
                let seed = context.lang().read_whole(&typed, FIRST_SEED.into(), LAST_SEED.into());
                let seed = self.refusals.check(PredictField::RoundSeed, seed)?;
                self.deal(seed as u32, &[]);
            }
            PredictCommand::NextRound => self.deal(self.seed % LAST_SEED + 1, &[]),
        }
        context.ask(Effect::Pause);
        Ok(())
    }

    /// If another tab has gone further in a task's round, this one turns to where that is.
    fn answer(&mut self, l: u8, context: &mut Context) -> Accepted {
        let attempt = self.attempt_mut().ok_or(Refused)?;
        match Self::stored_attempt(context) {
            Some(stored) if stored.round.answers.len() > attempt.round.answers.len() => *attempt = stored,
            Some(_) => {
                attempt.answer(l);
                attempt.save(&context.settings.work_owner().ok_or(Refused)?, context.store);
            }
            None => attempt.answer(l),
        }
        Ok(())
    }
}
