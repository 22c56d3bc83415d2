//! Asking for a table, or for a solution by its number.

use num_bigint::BigUint;
use serde::Deserialize;

use super::state::{CountField, Counting, TableKind};
use crate::app::common::{Accepted, Context, Effect, Job, JobKind, JobState, Refusal, Refused};
use crate::count::{Limit, random_number};
use crate::puzzle::Cell;
use crate::wording::{Digits, Lang, say, whole_digits, whole_up_to};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CountCommand {
    Start(TableKind),
    /// Goes on with what stopped to ask for memory.
    AllowMemory,
    CancelTable,
    CancelSolution,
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

/// What was typed is not the number of a solution.
struct BadSolutionNumber {
    total: BigUint,
    is_in_digits: bool,
}

impl Refusal for BadSolutionNumber {
    fn sentence(&self, lang: Lang) -> String {
        let range = say::number_range(lang, 1, Digits(&self.total));
        if self.is_in_digits { range } else { say::count_in_digits(lang, range) }
    }
}

impl Counting {
    pub fn handle(&mut self, command: CountCommand, context: &mut Context) -> Accepted {
        match command {
            CountCommand::Start(kind) => self.show_table(kind),
            CountCommand::AllowMemory => self.allow_memory(),
            CountCommand::CancelTable => self.table_job_mut().cancel(),
            CountCommand::CancelSolution => self.solution.cancel(),
            CountCommand::Pick(x, y) => self.picked = self.puzzle.index(Cell::new(x.into(), y.into())),
            CountCommand::Solution(typed) => {
                self.find_typed_solution(&typed)?;
                self.level = None;
            }
            CountCommand::RandomSolution => {
                if let Some(total) = self.total() {
                    self.refusals.clear();
                    self.level = None;
                    let mut random = context.clock.random;
                    self.find_solution(&random_number(&total, &mut random));
                }
            }
            CountCommand::Level(level) => self.level = Some(usize::from(level).max(1)),
            CountCommand::HandOver => {
                if let Some(solution) = self.found_solution() {
                    let path = self.shown_part(solution);
                    context.ask(Effect::StartPuzzle(context.puzzle().with_opening(path)));
                    // A whole solution would show in Gioca as a game that the pupil has won.
                    if path.len() < solution.len() {
                        context.ask(Effect::SetGamePath(path.to_vec()));
                    }
                    context.ask(Effect::OpenTool(None));
                }
            }
        }
        Ok(())
    }

    pub(super) fn choose_table(&mut self, kind: TableKind) {
        if kind != self.table_kind {
            // Each count may take all the memory that is allowed, so only one runs.
            drop_unless_done(self.table_job_mut());
            drop_unless_done(&mut self.solution);
            self.table_kind = kind;
        }
    }

    fn show_table(&mut self, kind: TableKind) {
        self.choose_table(kind);
        // A device that refused memory may have more by now.
        if self.table_job().can_be_started() || self.table_job().limit() == Some(Limit::Device) {
            self.start_table();
        }
    }

    fn allow_memory(&mut self) {
        self.may_take_much_memory = true;
        if self.table_job().limit() == Some(Limit::Allowance) {
            self.start_table();
        } else if self.solution.limit() == Some(Limit::Allowance)
            && let Some(kind) = self.solution.kind()
        {
            self.solution = self.start_job(kind.clone());
        }
    }

    /// The number of solutions to choose from, once it is known that there are some.
    pub(super) fn total(&self) -> Option<BigUint> {
        let total: BigUint = self.table()?.total.parse().ok()?;
        (self.table_kind == TableKind::Finals && total != BigUint::ZERO).then_some(total)
    }

    pub(super) fn find_typed_solution(&mut self, typed: &str) -> Accepted {
        let total = self.total().ok_or(Refused)?;
        let number = self.refusals.check(CountField::CountNumber, read_solution_number(typed, total))?;
        self.find_solution(&number);
        Ok(())
    }

    fn find_solution(&mut self, number: &BigUint) {
        self.solution = self.start_job(JobKind::Solution(number.to_string()));
    }
}

fn drop_unless_done(job: &mut Job) {
    if job.state != JobState::Done {
        *job = Job::default();
    }
}

fn read_solution_number(typed: &str, total: BigUint) -> Result<BigUint, BadSolutionNumber> {
    let Some(digits) = whole_digits(typed) else { return Err(BadSolutionNumber { total, is_in_digits: false }) };
    whole_up_to(&digits, &total).ok_or(BadSolutionNumber { total, is_in_digits: true })
}
