//! The latest solution, and the box that pages through all of them.

use crate::puzzle::Puzzle;
use crate::search::{KEPT, Solution};
use crate::web::snapshot::Snapshot;
use crate::web::{dom, picture};

/// How many boards make a page: fewer as they grow, so that a page always costs about the same.
pub fn page_size(puzzle: &Puzzle) -> usize {
    (900 / puzzle.area()).clamp(2, 24)
}

pub fn draw(shown: &Snapshot, first_shown: usize) {
    let (lang, solutions) = (shown.lang, shown.solutions);
    let count = solutions.count();
    let none = || format!(r#"<p class="empty">{}</p>"#, say!(lang, "solutions.none"));
    dom::html("latest", solutions.latest().map_or_else(none, |solution| board(shown, solution, count)));

    let (size, kept) = (page_size(shown.puzzle), solutions.ends().len());
    let first = first_shown.min(kept.saturating_sub(1)) / size * size;
    let page = first..kept.min(first + size);
    let boards = page.clone().filter_map(|at| {
        let number = at as u64 + 1;
        let board = board(shown, &solutions.get(at)?, number);
        Some(format!("<figure>{board}<figcaption>{}</figcaption></figure>", say!(lang, "solution.number", number)))
    });
    dom::html("solutions", if kept == 0 { none() } else { boards.collect() });
    dom::text("solutions-range", &say!(lang, "solutions.range", (first + 1).min(kept), page.end, kept));
    dom::flag("solutions-pager", "hidden", kept == 0);
    let note = if count > KEPT as u64 { say!(lang, "solutions.some", count, KEPT) } else { String::new() };
    dom::text("solutions-note", &note);
}

fn board(shown: &Snapshot, solution: &Solution, number: u64) -> String {
    let end = shown.puzzle.cell(solution.path[solution.path.len() - 1]);
    picture::board(shown.puzzle, &solution.path, &say!(shown.lang, "solution.label", number, end))
}
