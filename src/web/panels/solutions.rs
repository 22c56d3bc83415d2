//! The latest solution, and the box that pages through all of them.

use crate::search::{KEPT, Solution};
use crate::web::shelf::{Shelf, page_size};
use crate::web::snapshot::Snapshot;
use crate::web::{dom, picture};

/// On a larger board, a solution shows its numbers only when enlarged: they would be too small, and slow to draw.
const LEGIBLE: usize = 144;

pub fn draw(shown: &Snapshot, shelf: Shelf) {
    let (lang, solutions) = (shown.lang, shown.solutions);
    let count = solutions.count();
    let empty = |key: &str| format!(r#"<p class="empty">{}</p>"#, say!(lang, key));
    let no_latest = || empty(if count == 0 { "solutions.none" } else { "solutions.forgotten" });
    dom::html("latest", solutions.latest().map_or_else(no_latest, |solution| button(shown, solution, count)));

    let listed = shelf.listed(solutions).count();
    let (first, size) = (shelf.first(shown.puzzle, listed), page_size(shown.puzzle));
    let boards = shelf.listed(solutions).skip(first).take(size).filter_map(|at| {
        let number = at as u64 + 1;
        let button = button(shown, &solutions.get(at)?, number);
        Some(format!("<figure>{button}<figcaption>{}</figcaption></figure>", say!(lang, "solution.number", number)))
    });
    let none = || empty(if shelf.ending.is_some() { "solutions.none-ending" } else { "solutions.none" });
    dom::html("solutions", if listed == 0 { none() } else { boards.collect() });
    dom::text(
        "solutions-range",
        &say!(lang, "solutions.range", (first + 1).min(listed), listed.min(first + size), listed),
    );
    dom::flag("solutions-pager", "hidden", listed == 0);

    let ending = shelf.ending.map(|cell| say!(lang, "solutions.ending", shown.puzzle.cell(cell)));
    let some = (count > KEPT as u64).then(|| say!(lang, "solutions.some", count, KEPT));
    dom::flag("all-solutions", "hidden", ending.is_none());
    dom::text("solutions-note", &some.into_iter().chain(ending).collect::<Vec<_>>().join(" "));
}

fn button(shown: &Snapshot, solution: &Solution, number: u64) -> String {
    let end = shown.puzzle.cell(solution.path[solution.path.len() - 1]);
    let numbers = shown.puzzle.numbering(if shown.puzzle.area() <= LEGIBLE { &solution.path } else { &[] });
    let board = picture::numbered(
        shown.puzzle,
        &numbers,
        &solution.path,
        &[],
        &say!(shown.lang, "solution.label", number, end),
    );
    format!(r#"<button type="button" class="bare" data-solution="{number}">{board}</button>"#)
}
