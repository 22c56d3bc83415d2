//! The jobs that someone asks for: a counted table, a solution by its number, and the race of the strategies.

use num_bigint::BigUint;
use serde::Deserialize;

use super::values::cell;
use crate::app::jobs::JobKind;
use crate::app::refusal::{Accepted, Field, Refusal};
use crate::app::session::Session;
use crate::app::visits::Arrival;
use crate::count::{Limit, draw};
use crate::wording::{whole_digits, whole_up_to};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Count {
    Start(JobKind),
    /// Goes on with what stopped to ask for memory.
    AllowMemory,
    CancelTable,
    CancelSolution,
    CancelRace,
    /// Picks the cell whose exact digits are shown.
    Pick(u8, u8),
    /// Shows the solution whose number has been typed.
    Solution(String),
    RandomSolution,
    /// Shows the solution only up to a level.
    Level(u16),
    /// Makes as much of it as is shown the position from which the search starts.
    HandOver,
}

impl Session {
    pub(super) fn count_on_page(&mut self, command: Count) -> Accepted {
        let puzzle = self.plain_puzzle();
        match command {
            Count::Start(JobKind::Solution) => {}
            Count::Start(kind) => self.counting.start(kind, &mut self.jobs, &puzzle),
            Count::AllowMemory => {
                self.jobs.may_take_much = true;
                let kinds = [self.counting.kind, JobKind::Solution];
                if let Some(kind) = kinds.into_iter().find(|&kind| self.jobs.limit(kind) == Some(Limit::Allowance)) {
                    self.jobs.start(kind, &puzzle, self.jobs.get(kind).and_then(|job| job.solution.clone()));
                }
            }
            Count::CancelTable => self.jobs.cancel(self.counting.kind),
            Count::CancelSolution => self.jobs.cancel(JobKind::Solution),
            Count::CancelRace => self.jobs.cancel(JobKind::Race),
            Count::Pick(x, y) => self.counting.picked = puzzle.index(cell(x, y)),
            Count::Solution(typed) => self.find_solution(|total| {
                let digits = whole_digits(&typed).ok_or_else(|| Refusal::NotInDigits(total.clone()))?;
                whole_up_to(&digits, total).ok_or_else(|| Refusal::NoSuchSolution(total.clone()))
            })?,
            Count::RandomSolution => {
                let mut random = self.clock.random;
                self.find_solution(|total| Ok(draw(total, &mut random)))?
            }
            Count::Level(level) => self.counting.level = Some(usize::from(level).max(puzzle.opening().len())),
            Count::HandOver => {
                if let Some((path, level)) = self.counting.solution(&self.jobs) {
                    let position = self.puzzle().with_opening(&path[..level]);
                    self.change_puzzle(&position, Arrival::Opened);
                    self.modes.game.games.current.stand_at(position.opening());
                    self.open_tool(None);
                }
            }
        }
        Ok(())
    }

    /// Asks for the solution whose number is chosen from the total, once there is a total to choose from.
    fn find_solution(&mut self, choose: impl FnOnce(&BigUint) -> Result<BigUint, Refusal>) -> Accepted {
        let table = self.counting.table(&self.jobs).filter(|_| self.counting.kind == JobKind::Finals);
        let Some(total) = table.and_then(|table| table.total.parse().ok()).filter(|total| *total != BigUint::ZERO)
        else {
            return Ok(());
        };
        let number = self.check(Field::CountNumber, choose(&total))?;
        self.counting.level = None;
        self.jobs.start(JobKind::Solution, &self.plain_puzzle(), Some(number.to_string()));
        Ok(())
    }
}
