//! What the page saves and prints.

use serde::{Deserialize, Serialize};

use super::jobs::JobKind;
use super::modes::BoardView;
use super::session::Session;
use super::view::{Picture, form_name, paper, result_rows};
use crate::listing::source_file;
use crate::puzzle::Puzzle;
use crate::wording::{Lang, say};

/// About how many values one part of a table holds: a few milliseconds of writing.
const VALUES_PER_PART: usize = 40_000;

/// In bytes. With its extension, a name stays well within what file systems take.
const LONGEST_NAME: usize = 150;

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

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct File {
    pub(super) name: String,
    pub(super) mime: &'static str,
    pub(super) text: String,
}

impl Session {
    /// A part of a file, from 0, while there are any. Only the solutions are long enough to have several.
    pub fn export(&self, export: Export, part: usize) -> Option<File> {
        let (shown, lang) = (self.modes.active().board_view(), self.lang);
        let named = |what: String| slug(&format!("{what} {}x{}", shown.puzzle.width(), shown.puzzle.height()));
        let csv = |name: String, rows: Vec<Vec<String>>| {
            // The byte order mark tells a spreadsheet that the text is UTF-8.
            let mark = if part == 0 { "\u{feff}" } else { "" };
            let text = rows.iter().fold(mark.to_owned(), |text, row| text + &row.join(lang.list_separator()) + "\r\n");
            (!rows.is_empty()).then(|| File { name: name + ".csv", mime: "text/csv", text })
        };
        let svg = |name: String, picture: Picture| {
            Some(File { name: named(name) + ".svg", mime: "image/svg+xml", text: picture.standalone() })
        };
        match export {
            Export::Solutions => {
                let ending = shown.list.ending.map(|cell| say::name_ending(lang, shown.puzzle.cell(cell)));
                csv(named(ending.unwrap_or_else(|| say::name_solutions(lang))), solution_rows(&shown, part, lang))
            }
            _ if part > 0 => None,
            Export::Finals => {
                let counts: Vec<String> = shown.solutions.finals().iter().map(u64::to_string).collect();
                csv(named(say::name_finals(lang)), board_rows(shown.puzzle, say::csv_finals(lang), &counts))
            }
            Export::CountTable => {
                let title = if self.counting.kind == JobKind::Starts { say::count_by_start } else { say::csv_finals };
                let table = self.counting.table(&self.jobs)?;
                csv(named(say::name_count(lang)), board_rows(self.puzzle(), title(lang), &table.cells))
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
                let name = named(lang.exercise(program.exercise).title) + ".percorsi.json";
                Some(File { name, mime: "application/json", text: program.write() })
            }
            Export::Listing => {
                let (extension, text) = source_file(self.puzzle(), self.style, lang);
                let name = named(say::name_program(
                    lang,
                    form_name(self.style.form, lang),
                    lang.strategy(self.puzzle().strategy()).title,
                ));
                Some(File { name: format!("{name}.{extension}"), mime: "text/plain", text })
            }
            Export::Task => {
                let task = self.desk.created.as_ref()?;
                Some(File {
                    name: slug(&say::name_task(lang, &task.title)) + ".json",
                    mime: "application/json",
                    text: task.write(),
                })
            }
            Export::HandIn => {
                let hand_in = self.hand_in().ok()?;
                let name = slug(&say::name_hand_in(lang, &hand_in.name, &hand_in.title)) + ".json";
                Some(File { name, mime: "application/json", text: hand_in.write() })
            }
            Export::Results => {
                let title = self.desk.marking.task.as_ref().map_or("", |task| &task.title);
                csv(slug(&say::name_results(lang, title)), result_rows(&self.desk, lang))
            }
            Export::Paper => {
                let text = paper(self.desk.paper.as_ref()?, lang).into_string();
                Some(File { name: say::sheet_title(lang), mime: "text/html", text })
            }
        }
    }
}

/// A name that any system takes: its words in lower case, with hyphens between them.
fn slug(name: &str) -> String {
    let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-").to_lowercase();
    name.char_indices().take_while(|&(at, _)| at < LONGEST_NAME).map(|(_, sign)| sign).collect()
}

/// One row for each solution listed, with every cell's number.
fn solution_rows(shown: &BoardView, part: usize, lang: Lang) -> Vec<Vec<String>> {
    let puzzle = shown.puzzle;
    let names = [say::csv_solution, say::csv_cycle, say::csv_end_x, say::csv_end_y].map(|name| name(lang));
    let cells = puzzle.spec().cells().map(|cell| format!("X={} Y={}", cell.x, cell.y));
    let heading = (part == 0).then(|| names.into_iter().chain(cells).collect());
    let rows_per_part = VALUES_PER_PART / puzzle.area();
    let rows = shown.list.listed(shown.solutions).skip(part.saturating_mul(rows_per_part)).take(rows_per_part);
    let rows = rows.filter_map(|at| {
        let solution = shown.solutions.get(at)?;
        let end = puzzle.cell(*solution.path.last()?);
        let facts = [at as u64 + 1, solution.cycle, end.x as u64, end.y as u64].map(|value| value.to_string());
        let numbers = puzzle.numbering(&solution.path).into_iter();
        let numbers = numbers.map(|number| if number == 0 { String::new() } else { number.to_string() });
        Some(facts.into_iter().chain(numbers).collect())
    });
    heading.into_iter().chain(rows).collect()
}

/// A number for each cell, laid out like the board.
fn board_rows(puzzle: &Puzzle, title: String, counts: &[String]) -> Vec<Vec<String>> {
    let heading = [title].into_iter().chain((1..=puzzle.width()).map(|x| format!("X={x}"))).collect();
    let rows = (1..).zip(puzzle.rows(counts)).map(|(y, row)| [vec![format!("Y={y}")], row].concat());
    [heading].into_iter().chain(rows).collect()
}
