//! The jobs that someone asks for: a counted table, and the race of the strategies.

use serde::Deserialize;

use super::values::cell;
use crate::app::jobs::JobKind;
use crate::app::session::Session;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Count {
    Start(JobKind),
    CancelTable,
    CancelRace,
    /// Picks the cell whose exact digits are shown.
    Pick(u8, u8),
}

impl Session {
    pub(super) fn count_on_page(&mut self, command: Count) {
        let puzzle = self.plain_puzzle();
        match command {
            Count::Start(kind) => self.counting.start(kind, &mut self.jobs, &puzzle),
            Count::CancelTable => self.jobs.cancel(self.counting.kind),
            Count::CancelRace => self.jobs.cancel(JobKind::Race),
            Count::Pick(x, y) => self.counting.picked = puzzle.index(cell(x, y)),
        }
    }
}
