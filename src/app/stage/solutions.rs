//! The controls of the solutions box.

use serde::Deserialize;

use super::state::{Stage, StageField, ToolActivity};
use crate::app::common::{Accepted, BoardView, Context, Refusal, SolutionList};
use crate::puzzle::Cell;
use crate::wording::{Lang, NumberError, say};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SolutionsCommand {
    /// Turns some pages, backwards if negative, and stops at either end.
    Turn(f64),
    Find(String),
    EndingOn(u8, u8),
    All,
    /// Shows a solution large, by its number from 1, or stops doing so.
    Enlarge(Option<u64>),
}

/// Why the list has no solution with the number that was typed.
struct NotListed {
    /// There is none if the list is empty.
    error: Option<NumberError>,
    /// Whether the puzzle may have that solution, which Conta can show.
    may_exist: bool,
}

impl Refusal for NotListed {
    fn sentence(&self, lang: Lang) -> String {
        let cause = self.error.map_or_else(|| say::solutions_missing(lang), |error| lang.number_error(error));
        if self.may_exist { say::solutions_ask_count(lang, cause) } else { cause }
    }
}

impl Stage {
    pub fn handle_solutions(
        &mut self,
        command: SolutionsCommand,
        activity: ToolActivity,
        context: &Context,
    ) -> Accepted {
        let activity = activity.unwrap_or(&mut self.engine);
        let board = activity.board_view();
        let list = match command {
            SolutionsCommand::Turn(pages) => board.list.turned(pages, board.puzzle, board.solutions),
            SolutionsCommand::Find(typed) => {
                let number = read_listed_number(&typed, &board, context.lang());
                let number = self.refusals.check(StageField::SolutionNumber, number)?;
                SolutionList { index: number as usize - 1, marked: Some(number), ..SolutionList::default() }
            }
            SolutionsCommand::EndingOn(x, y) => {
                SolutionList { ending: board.puzzle.index(Cell::new(x.into(), y.into())), ..SolutionList::default() }
            }
            SolutionsCommand::All => SolutionList::default(),
            SolutionsCommand::Enlarge(number) => board.list.enlarging(number, board.solutions),
        };
        *activity.solution_list_mut() = list;
        Ok(())
    }
}

fn read_listed_number(typed: &str, board: &BoardView, lang: Lang) -> Result<u64, NotListed> {
    let listed = board.solutions.ends().len() as u64;
    let lists_all = board.done && board.solutions.count() == listed;
    let may_have_more = board.is_search && !lists_all;
    if listed == 0 {
        return Err(NotListed { error: None, may_exist: may_have_more });
    }
    lang.read_whole(typed, 1, listed).map_err(|error| {
        let is_out_of_range = matches!(error, NumberError::Range(..));
        NotListed { error: Some(error), may_exist: may_have_more && is_out_of_range }
    })
}
