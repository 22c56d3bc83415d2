//! Choosing a strategy, and starting the race.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::state::Strategies;
use crate::app::common::{Context, Effect, Job, JobKind};
use crate::puzzle::Strategy;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StrategyCommand {
    #[serde(deserialize_with = "strategy_by_name")]
    Choose(#[cfg_attr(target_arch = "wasm32", tsify(type = "string"))] Strategy),
    StartRace,
    CancelRace,
}

fn strategy_by_name<'de, D: Deserializer<'de>>(from: D) -> Result<Strategy, D::Error> {
    Strategy::named(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unknown strategy"))
}

impl Strategies {
    pub fn handle(&mut self, command: StrategyCommand, context: &mut Context) {
        match command {
            StrategyCommand::Choose(strategy) => {
                context.ask(Effect::EditPuzzle(context.puzzle().with_strategy(strategy)));
            }
            StrategyCommand::StartRace => {
                if self.race.can_be_started() {
                    self.race = Job::start(JobKind::Race, &context.settings.plain_puzzle());
                }
            }
            StrategyCommand::CancelRace => self.race.cancel(),
        }
    }
}
