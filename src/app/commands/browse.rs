//! The solutions box.

use serde::Deserialize;

use super::values::cell;
use crate::app::modes::SolutionList;
use crate::app::refusal::{Accepted, Field, Refusal};
use crate::app::session::Session;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Browse {
    /// Turns some pages, backwards if negative, and stops at either end.
    Turn(f64),
    Find(String),
    EndingOn(u8, u8),
    All,
    /// Shows a solution large, by its number from 1, or stops doing so.
    Enlarge(Option<u64>),
}

impl Session {
    pub(super) fn browse(&mut self, command: Browse) -> Accepted {
        let shown = self.modes.active().snapshot();
        let list = match command {
            Browse::Turn(pages) => shown.list.turned(pages, shown.puzzle, shown.solutions),
            Browse::Find(typed) => {
                let number = match shown.solutions.ends().len() {
                    0 => Err(Refusal::NoSolutionYet),
                    kept => self.lang.read_whole(&typed, 1, kept as u64).map_err(Refusal::Number),
                };
                let number = self.check(Field::SolutionNumber, number)?;
                SolutionList { place: number as usize - 1, marked: Some(number), ..SolutionList::default() }
            }
            Browse::EndingOn(x, y) => {
                SolutionList { ending: shown.puzzle.index(cell(x, y)), ..SolutionList::default() }
            }
            Browse::All => SolutionList::default(),
            Browse::Enlarge(number) => shown.list.enlarging(number, shown.solutions),
        };
        *self.modes.active_mut().list_mut() = list;
        Ok(())
    }
}
