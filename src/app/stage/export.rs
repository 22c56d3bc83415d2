//! The files that the stage's panels are saved as.

use serde::Deserialize;

use super::view::form_name;
use crate::app::common::{BoardView, Settings};
use crate::app::drawing::Picture;
use crate::app::files::{Download, TableCell, board_table, sized_name};
use crate::listing::source_file;
use crate::puzzle::Puzzle;
use crate::search::Solution;
use crate::wording::{Lang, say};

/// About how many values one part of a table holds: a few milliseconds of writing.
const VALUES_PER_PART: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StageExport {
    Solutions,
    Finals,
    Matrix,
    EnlargedSolution,
    /// The program on show, as a whole source file.
    Listing,
}

impl StageExport {
    pub(crate) fn write(self, part: usize, board: &BoardView, settings: &Settings) -> Option<Download> {
        if part > 0 && self != Self::Solutions {
            return None;
        }
        match self {
            Self::Solutions => solutions(part, board, settings.lang),
            Self::Finals => Some(finals(board, settings.lang)),
            Self::Matrix => Some(matrix(board, settings.lang)),
            Self::EnlargedSolution => enlarged_solution(board, settings.lang),
            Self::Listing => Some(listing(settings)),
        }
    }
}

/// One row for each solution listed.
fn solutions(part: usize, board: &BoardView, lang: Lang) -> Option<Download> {
    let puzzle = board.puzzle;
    let name = match board.list.ending {
        Some(cell) => say::name_ending(lang, puzzle.cell(cell)),
        None => say::name_solutions(lang),
    };
    let name = sized_name(&name, puzzle);
    let rows_per_part = VALUES_PER_PART / puzzle.area();
    let indices = board.list.listed(board.solutions).skip(part.saturating_mul(rows_per_part)).take(rows_per_part);
    let mut rows: Vec<_> =
        indices.filter_map(|index| solution_row(index + 1, &board.solutions.get(index)?, puzzle)).collect();
    if part == 0 {
        rows.insert(0, solutions_heading(puzzle, lang));
        Some(Download::csv(&name, &rows, lang))
    } else if rows.is_empty() {
        None
    } else {
        Some(Download::csv_continued(&name, &rows, lang))
    }
}

fn solutions_heading(puzzle: &Puzzle, lang: Lang) -> Vec<TableCell> {
    let facts = [say::csv_solution(lang), say::csv_cycle(lang), say::csv_end_x(lang), say::csv_end_y(lang)];
    let cells = puzzle.spec().cells().map(|cell| format!("X={} Y={}", cell.x, cell.y));
    facts.into_iter().chain(cells).map(TableCell::Text).collect()
}

fn solution_row(number: usize, solution: &Solution, puzzle: &Puzzle) -> Option<Vec<TableCell>> {
    let end = puzzle.cell(*solution.path.last()?);
    let mut row = vec![
        TableCell::number(number),
        TableCell::number(solution.cycle),
        TableCell::number(end.x),
        TableCell::number(end.y),
    ];
    for number in puzzle.numbering(&solution.path) {
        row.push(if number == 0 { TableCell::Empty } else { TableCell::number(number) });
    }
    Some(row)
}

fn finals(board: &BoardView, lang: Lang) -> Download {
    let counts: Vec<String> = board.solutions.finals().iter().map(u64::to_string).collect();
    let rows = board_table(board.puzzle, say::csv_finals(lang), &counts);
    Download::csv(&sized_name(&say::name_finals(lang), board.puzzle), &rows, lang)
}

fn matrix(board: &BoardView, lang: Lang) -> Download {
    let path = board.path();
    let mut picture = Picture::of_path(board.puzzle, &path, say::board_at_cycle(lang, board.cycle));
    picture.numbers.clone_from(&board.matrix);
    let name = say::name_board(lang, board.cycle.to_string());
    Download::svg(&sized_name(&name, board.puzzle), picture.standalone())
}

fn enlarged_solution(board: &BoardView, lang: Lang) -> Option<Download> {
    let (number, solution) = board.list.enlarged.as_ref()?;
    let picture = Picture::of_path(board.puzzle, &solution.path, say::solution_found(lang, number, solution.cycle));
    let name = say::name_solution(lang, number.to_string());
    Some(Download::svg(&sized_name(&name, board.puzzle), picture.standalone()))
}

fn listing(settings: &Settings) -> Download {
    let Settings { puzzle, style, lang, .. } = settings;
    let (extension, text) = source_file(puzzle, *style, *lang);
    let name = say::name_program(*lang, form_name(style.form, *lang), lang.strategy(puzzle.strategy()).title);
    Download::new(&sized_name(&name, puzzle), extension, "text/plain", text)
}
