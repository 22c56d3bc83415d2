//! What the page saves and prints.

use wasm_bindgen::prelude::*;

use crate::puzzle::Puzzle;
use crate::web::jobs::Kind;
use crate::web::panels::worksheet;
use crate::web::{picture, session};
use crate::wording::Lang;

/// About how many values one call writes.
const VALUES: usize = 40_000;

fn csv_row(lang: Lang, values: impl Iterator<Item = String>) -> String {
    values.collect::<Vec<_>>().join(lang.list_separator()) + "\r\n"
}

/// Part of the kept solutions as CSV: one row each, with every cell's number. It is empty after the last part.
#[wasm_bindgen(js_name = solutionsCsv)]
pub fn solutions_csv(part: usize) -> String {
    session::view(|session| {
        let shown = session.snapshot();
        let (lang, puzzle) = (shown.lang, shown.puzzle);
        let mut text = String::new();
        if part == 0 {
            let names = ["csv.solution", "csv.cycle", "csv.end-x", "csv.end-y"].map(|key| say!(lang, key));
            let cells = puzzle.spec().cells().map(|cell| format!("X={} Y={}", cell.x, cell.y));
            text += &csv_row(lang, names.into_iter().chain(cells));
        }
        let rows = VALUES / puzzle.area();
        for (solution, number) in
            (part.saturating_mul(rows)..).take(rows).map_while(|at| Some((shown.solutions.get(at)?, at + 1)))
        {
            let end = puzzle.cell(solution.path[puzzle.size() - 1]);
            let facts = [number as u64, solution.cycle, end.x as u64, end.y as u64].map(|value| value.to_string());
            let cells = puzzle.numbering(&solution.path).into_iter();
            text += &csv_row(
                lang,
                facts
                    .into_iter()
                    .chain(cells.map(|number| if number == 0 { String::new() } else { number.to_string() })),
            );
        }
        text
    })
}

/// A number for each cell, laid out like the board.
fn board_csv(lang: Lang, puzzle: &Puzzle, title: &str, counts: &[String]) -> String {
    let columns = (1..=puzzle.width()).map(|x| format!("X={x}"));
    let mut text = csv_row(lang, [say!(lang, title)].into_iter().chain(columns));
    for (y, row) in (1..).zip(puzzle.rows(counts)) {
        text += &csv_row(lang, [format!("Y={y}")].into_iter().chain(row));
    }
    text
}

/// Caselle finali as CSV.
#[wasm_bindgen(js_name = finalsCsv)]
pub fn finals_csv() -> String {
    session::view(|session| {
        let shown = session.snapshot();
        let counts: Vec<String> = shown.solutions.finals().iter().map(u64::to_string).collect();
        board_csv(shown.lang, shown.puzzle, "csv.finals", &counts)
    })
}

/// The counted table that is on show, as CSV.
#[wasm_bindgen(js_name = tallyCsv)]
pub fn tally_csv() -> Option<String> {
    session::view(|session| {
        let title = if session.tally.kind == Kind::Starts { "count.by-start" } else { "csv.finals" };
        Some(board_csv(session.lang, session.puzzle(), title, &session.tally.answer(&session.jobs)?.cells))
    })
}

/// The matrix as it stands, as a picture.
#[wasm_bindgen(js_name = matrixPicture)]
pub fn matrix_picture() -> String {
    session::view(|session| {
        let shown = session.snapshot();
        let path: Vec<_> = shown.levels.iter().filter_map(|level| shown.puzzle.index(level.cell)).collect();
        picture::numbered(shown.puzzle, &shown.matrix, &path, &[], &say!(shown.lang, "sheet.cycle", shown.cycle))
    })
}

/// Fills the worksheet for the current moment.
#[wasm_bindgen(js_name = drawWorksheet)]
pub fn draw_worksheet() -> Result<(), String> {
    session::view(|session| {
        if session.search.is_done() {
            return Err(say!(session.lang, "sheet.over"));
        }
        worksheet::draw(&session.search, session.lang);
        Ok(())
    })
}
