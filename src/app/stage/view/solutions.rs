//! The latest solution, the box that pages through all of them, and the one that is shown large.

use maud::{Markup, html};

use crate::app::common::{BoardView, page_size};
use crate::app::drawing::Screen;
use crate::app::drawing::picture::Picture;
use crate::search::{MAX_KEPT_SOLUTIONS, Solution};
use crate::wording::{Lang, say};

/// Past 12×12, a solution shows its numbers only when enlarged: they would be too small, and slow to draw.
const LEGIBLE: usize = 144;

pub fn draw(screen: &mut Screen, board: &BoardView, lang: Lang) {
    let BoardView { solutions, list, .. } = board;
    let count = solutions.count();
    let empty = |text: String| html! { p.empty { (text) } };
    let latest = match solutions.latest() {
        Some(solution) => button(board, solution, count, lang),
        None if count == 0 => empty(say::solutions_none(lang)),
        None => empty(say::solutions_forgotten(lang)),
    };
    screen.html("latest", latest);

    let listed = list.listed(solutions).count();
    let first = list.first(board.puzzle, listed);
    let size = page_size(board.puzzle);
    let page = list.listed(solutions).skip(first).take(size).filter_map(|at| Some((solutions.get(at)?, at as u64 + 1)));
    let boards = html! {
        @for (solution, number) in page {
            @let is_marked = list.marked == Some(number);
            figure aria-current=[is_marked.then_some("true")] id=[is_marked.then_some("marked-solution")] {
                (button(board, &solution, number, lang)) figcaption { (say::solution_number(lang, number)) }
            }
        }
        @if listed == 0 {
            (empty(if list.ending.is_some() { say::solutions_none_ending(lang) } else { say::solutions_none(lang) }))
        }
    };
    screen.html("solutions", boards);
    let range = say::solutions_range(lang, (first + 1).min(listed), listed.min(first + size), listed);
    screen.text("solutions-range", range);
    screen.show("solutions-pager", listed > 0);

    let ending = list.ending.map(|cell| say::solutions_ending(lang, board.puzzle.cell(cell)));
    let some = (count > MAX_KEPT_SOLUTIONS as u64).then(|| say::solutions_some(lang, count, MAX_KEPT_SOLUTIONS));
    screen.show("all-solutions", ending.is_some());
    screen.text("solutions-note", some.into_iter().chain(ending).collect::<Vec<_>>().join(" "));

    if let Some((number, solution)) = &list.enlarged {
        let title = if board.is_by_hand {
            say::solution_won(lang, number)
        } else {
            say::solution_found(lang, number, solution.cycle)
        };
        screen.text("solution-title", &title);
        screen.html("solution-large", html! { (Picture::of_path(board.puzzle, &solution.path, title)) });
    }
}

fn button(board: &BoardView, solution: &Solution, number: u64, lang: Lang) -> Markup {
    let end = board.puzzle.cell(solution.path[solution.path.len() - 1]);
    let mut picture = Picture::of_path(board.puzzle, &solution.path, say::solution_label(lang, number, end));
    if board.puzzle.area() > LEGIBLE {
        picture.numbers.clear();
    }
    html! { button.bare type="button" data-solution=(number) { (picture) } }
}
