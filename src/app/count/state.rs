//! The counted tables, the cell picked in the one on show, and the solution found by its number.

use serde::Deserialize;

use crate::app::common::{CountTable, Job, JobKind, JobReport, Refusals, Settings, Tool};
use crate::app::drawing::Picture;
use crate::app::files::{Download, board_table, sized_name};
use crate::count::{MAX_MEMORY, MEMORY_WITHOUT_ASKING};
use crate::puzzle::{Index, Puzzle};
use crate::wording::{Digits, Lang, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TableKind {
    /// Solutions by their last cell.
    #[default]
    Finals,
    /// Solutions from each start.
    Starts,
}

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum CountField {
    CountNumber,
}

#[derive(Default)]
pub(crate) struct Counting {
    /// The puzzle that "E su 5×5" has just made into a plain square.
    pub before_square: Option<Puzzle>,
    /// The page's puzzle, with the plain strategy.
    pub(super) puzzle: Puzzle,
    /// The table on show.
    pub(super) table_kind: TableKind,
    pub(super) finals: Job,
    pub(super) starts: Job,
    pub(super) solution: Job,
    /// The number of a solution that a place has asked for. It waits for the total, which tells whether it exists.
    pub(super) wanted_solution: Option<String>,
    /// Whether someone has agreed to let the counts of this puzzle take more than [`MEMORY_WITHOUT_ASKING`].
    pub(super) may_take_much_memory: bool,
    /// The cell whose exact digits are shown.
    pub(super) picked: Option<Index>,
    /// How many cells of the solution are shown, if not all.
    pub(super) level: Option<usize>,
    pub(super) refusals: Refusals<CountField>,
}

impl Counting {
    pub(super) fn new(puzzle: Puzzle, table_kind: TableKind) -> Self {
        Self { puzzle, table_kind, ..Self::default() }
    }

    pub(super) fn table_job(&self) -> &Job {
        match self.table_kind {
            TableKind::Finals => &self.finals,
            TableKind::Starts => &self.starts,
        }
    }

    pub(super) fn table_job_mut(&mut self) -> &mut Job {
        match self.table_kind {
            TableKind::Finals => &mut self.finals,
            TableKind::Starts => &mut self.starts,
        }
    }

    pub(super) fn start_table(&mut self) {
        let kind = match self.table_kind {
            TableKind::Finals => JobKind::Finals,
            TableKind::Starts => JobKind::Starts,
        };
        *self.table_job_mut() = self.start_job(kind);
    }

    pub(super) fn start_job(&self, kind: JobKind) -> Job {
        let memory = if self.may_take_much_memory { MAX_MEMORY } else { MEMORY_WITHOUT_ASKING };
        Job::start_with_memory(kind, &self.puzzle, memory)
    }

    pub(super) fn table(&self) -> Option<&CountTable> {
        let mut answers = self.table_job().answers.iter();
        answers.find_map(|answer| if let JobReport::Table(table) = answer { Some(table) } else { None })
    }

    pub(super) fn found_solution(&self) -> Option<&[Index]> {
        if let Some(JobReport::Solution(path)) = self.solution.answers.first() { Some(path) } else { None }
    }

    /// The number of the solution that is shown, or is on its way.
    pub(super) fn solution_number(&self) -> Option<&str> {
        match self.solution.kind() {
            Some(JobKind::Solution(number)) => Some(number),
            _ => self.wanted_solution.as_deref(),
        }
    }

    /// As much of a solution as is shown.
    pub(super) fn shown_part<'a>(&self, path: &'a [Index]) -> &'a [Index] {
        &path[..self.level.unwrap_or(path.len()).clamp(self.puzzle.opening().len(), path.len())]
    }

    pub fn shows_solution(&self, settings: &Settings) -> bool {
        settings.is_open(Tool::Count) && self.table_kind == TableKind::Finals && self.found_solution().is_some()
    }

    /// The numbered solution, as far as it is shown.
    pub fn solution_file(&self, lang: Lang) -> Option<Download> {
        let number = self.solution_number()?;
        let path = self.found_solution()?;
        let title = say::solution_label(lang, Digits(number), self.puzzle.cell(*path.last()?));
        let picture = Picture::of_path(&self.puzzle, self.shown_part(path), title);
        Some(Download::svg(&sized_name(&say::name_solution(lang, number), &self.puzzle), picture.standalone()))
    }

    pub fn table_file(&self, lang: Lang) -> Option<Download> {
        let title = match self.table_kind {
            TableKind::Finals => say::csv_finals(lang),
            TableKind::Starts => say::count_by_start(lang),
        };
        let rows = board_table(&self.puzzle, title, &self.table()?.cells);
        Some(Download::csv(&sized_name(&say::name_count(lang), &self.puzzle), &rows, lang))
    }
}
