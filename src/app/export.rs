//! What the page saves and prints.

use serde::Deserialize;

use super::files::{Download, TableCell, board_table, sized_name};
use super::jobs::JobKind;
use super::modes::BoardView;
use super::session::Session;
use super::view::{Picture, form_name, paper, result_rows};
use crate::listing::source_file;
use crate::wording::{Lang, say};

/// About how many values one part of a table holds: a few milliseconds of writing.
const VALUES_PER_PART: usize = 40_000;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Export {
    Solutions,
    Finals,
    CountTable,
    Matrix,
    EnlargedSolution,
    Program,
    /// The program on show, as a whole source file.
    Listing,
    /// The task that has just been made.
    Task,
    HandIn,
    Results,
    Paper,
}

impl Session {
    /// A part of a file, from 0, while there are any. Only the solutions are long enough to have several.
    pub fn export(&self, export: Export, part: usize) -> Option<Download> {
        let (shown, lang) = (self.modes.active().board_view(), self.lang);
        let named = |what: String| sized_name(&what, shown.puzzle);
        let csv = |name: String, rows: Vec<Vec<TableCell>>| match part {
            0 => Some(Download::csv(&name, &rows, lang)),
            _ if rows.is_empty() => None,
            _ => Some(Download::csv_continued(&name, &rows, lang)),
        };
        let svg = |name: String, picture: Picture| Some(Download::svg(&named(name), picture.standalone()));
        match export {
            Export::Solutions => {
                let ending = shown.list.ending.map(|cell| say::name_ending(lang, shown.puzzle.cell(cell)));
                csv(named(ending.unwrap_or_else(|| say::name_solutions(lang))), solution_rows(&shown, part, lang))
            }
            _ if part > 0 => None,
            Export::Finals => {
                let counts: Vec<String> = shown.solutions.finals().iter().map(u64::to_string).collect();
                csv(named(say::name_finals(lang)), board_table(shown.puzzle, say::csv_finals(lang), &counts))
            }
            Export::CountTable => {
                let title = if self.counting.kind == JobKind::Starts { say::count_by_start } else { say::csv_finals };
                let table = self.counting.table(&self.jobs)?;
                csv(named(say::name_count(lang)), board_table(self.puzzle(), title(lang), &table.cells))
            }
            Export::Matrix => {
                let (path, label) = (shown.path(), say::board_at_cycle(lang, shown.cycle));
                svg(
                    say::name_board(lang, shown.cycle.to_string()),
                    Picture { numbers: shown.matrix.clone(), ..Picture::of_path(shown.puzzle, &path, label) },
                )
            }
            Export::EnlargedSolution => {
                let (number, solution) = shown.list.enlarged.as_ref()?;
                svg(
                    say::name_solution(lang, number.to_string()),
                    Picture::of_path(shown.puzzle, &solution.path, say::solution_found(lang, number, solution.cycle)),
                )
            }
            Export::Program => {
                let program = self.modes.lab.draft.program();
                let name = named(lang.exercise(program.exercise).title);
                Some(Download::new(&name, "percorsi.json", "application/json", program.write()))
            }
            Export::Listing => {
                let (extension, text) = source_file(self.puzzle(), self.style, lang);
                let name = named(say::name_program(
                    lang,
                    form_name(self.style.form, lang),
                    lang.strategy(self.puzzle().strategy()).title,
                ));
                Some(Download::new(&name, extension, "text/plain", text))
            }
            Export::Task => {
                let task = self.desk.created.as_ref()?;
                Some(Download::json(&say::name_task(lang, &task.title), task.write()))
            }
            Export::HandIn => {
                let hand_in = self.hand_in().ok()?;
                Some(Download::json(&say::name_hand_in(lang, &hand_in.name, &hand_in.title), hand_in.write()))
            }
            Export::Results => {
                let title = self.desk.marking.task.as_ref().map_or("", |task| &task.title);
                csv(say::name_results(lang, title), result_rows(&self.desk, lang))
            }
            Export::Paper => {
                let text = paper(self.desk.paper.as_ref()?, lang).into_string();
                Some(Download::new(&say::sheet_title(lang), "html", "text/html", text))
            }
        }
    }
}

/// One row for each solution listed, with every cell's number.
fn solution_rows(shown: &BoardView, part: usize, lang: Lang) -> Vec<Vec<TableCell>> {
    let puzzle = shown.puzzle;
    let names = [say::csv_solution, say::csv_cycle, say::csv_end_x, say::csv_end_y].map(|name| name(lang));
    let cells = puzzle.spec().cells().map(|cell| format!("X={} Y={}", cell.x, cell.y));
    let heading = (part == 0).then(|| names.into_iter().chain(cells).map(TableCell::Text).collect());
    let rows_per_part = VALUES_PER_PART / puzzle.area();
    let rows = shown.list.listed(shown.solutions).skip(part.saturating_mul(rows_per_part)).take(rows_per_part);
    let rows = rows.filter_map(|at| {
        let solution = shown.solutions.get(at)?;
        let end = puzzle.cell(*solution.path.last()?);
        let facts = [at as u64 + 1, solution.cycle, end.x as u64, end.y as u64].map(TableCell::number);
        let numbers = puzzle.numbering(&solution.path).into_iter();
        let numbers = numbers.map(|number| if number == 0 { TableCell::Empty } else { TableCell::number(number) });
        Some(facts.into_iter().chain(numbers).collect())
    });
    heading.into_iter().chain(rows).collect()
}
