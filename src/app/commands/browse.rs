//! The solutions box.

use serde::Deserialize;

use super::values::cell;
use crate::app::modes::{Mode, SolutionList};
use crate::app::refusal::{Accepted, Field, Refusal};
use crate::app::session::Session;
use crate::wording::NumberError;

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
        let shown = self.modes.active().board_view();
        let list = match command {
            Browse::Turn(pages) => shown.list.turned(pages, shown.puzzle, shown.solutions),
            Browse::Find(typed) => {
                let has_all = shown.done && shown.solutions.count() == shown.solutions.ends().len() as u64;
                let may_have_more = self.mode() == Mode::Search && !has_all;
                let number = match shown.solutions.ends().len() {
                    0 => Err(Refusal::NoSolutionYet),
                    kept => self.lang.read_whole(&typed, 1, kept as u64).map_err(Refusal::Number),
                };
                let number = number.map_err(|refusal| match refusal {
                    Refusal::NoSolutionYet | Refusal::Number(NumberError::Range(..)) if may_have_more => {
                        Refusal::NotFoundYet(Box::new(refusal))
                    }
                    _ => refusal,
                });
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
