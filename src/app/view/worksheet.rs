//! The sheet to print: a moment, empty grids for the next cycles, and the answers on a page of their own.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use crate::puzzle::{Order, Puzzle};
use crate::search::Search;
use crate::wording::{Lang, say};

/// The cycles to predict: as many grids of 5×5 as fit an A4 page under the task.
const CYCLES: usize = 6;

/// The levels shown on either side of the given one, at least.
const MARGIN: usize = 3;

pub fn worksheet(now: &Search, lang: Lang) -> Markup {
    let (puzzle, given, following) = (now.puzzle(), Moment::of(now, lang), moments_after(now, lang));
    let levels = levels_to_show(&given, &following, puzzle);
    let moves = puzzle.moves().iter().enumerate().map(|(number, &step)| format!("{number} ({})", lang.move_name(step)));
    let cards = |filled: bool| {
        html! { div.moments { @for moment in &following { (moment.card(puzzle, &levels, filled, lang)) } } }
    };
    let width = format!("--w:{}", puzzle.width());
    html! {
        section style=(width) {
            h2 { (say::sheet_title(lang)) }
            p { (say::sheet_name(lang)) }
            div.given {
                (given.card(puzzle, &levels, true, lang))
                div {
                    p { (task(puzzle, following.len(), lang)) }
                    p { (say::sheet_moves(lang, moves.collect::<Vec<_>>().join(", "))) }
                    p { code { "#" (puzzle) "&cycle=" (now.cycle()) } }
                }
            }
            (cards(false))
        }
        section style=(width) { h2 { (say::sheet_answers(lang)) } (cards(true)) }
    }
}

fn moments_after(now: &Search, lang: Lang) -> Vec<Moment> {
    let (mut search, mut moments) = (now.clone(), Vec::new());
    while moments.len() < CYCLES && !search.is_done() {
        search.advance(1);
        moments.push(Moment::of(&search, lang));
    }
    moments
}

/// Every grid has the same columns, and they reach both ways, so that they give no answer away.
fn levels_to_show(given: &Moment, following: &[Moment], puzzle: &Puzzle) -> RangeInclusive<usize> {
    let reached = || following.iter().map(|moment| moment.stack.len());
    let lowest = reached().fold(given.stack.len().saturating_sub(MARGIN), usize::min);
    let highest = reached().fold(given.stack.len() + MARGIN, usize::max);
    lowest.max(1)..=highest.min(puzzle.size())
}

fn task(puzzle: &Puzzle, cycles: usize, lang: Lang) -> String {
    let mut task = say::sheet_task(lang, cycles, puzzle.moves().len());
    if puzzle.strategy().prunes() {
        task = say::sheet_prune(lang, task);
    }
    match puzzle.strategy().order() {
        Order::Listed => task,
        Order::FewestOnwardFirst => say::sheet_warnsdorff(lang, task),
    }
}

struct Moment {
    cycle: u64,
    /// Each cell's number, or 0.
    numbers: Vec<i32>,
    /// L, X and Y for each level.
    stack: Vec<[i32; 3]>,
    narration: String,
}

impl Moment {
    fn of(search: &Search, lang: Lang) -> Self {
        let levels = search.next_moves().into_iter().zip(search.path());
        let stack = levels.map(|(next, cell)| [next as i32, cell.x, cell.y]).collect();
        let numbers = search.puzzle().numbering(&search.walk().path());
        Self { cycle: search.cycle(), numbers, stack, narration: lang.narrate(search) }
    }

    fn card(&self, puzzle: &Puzzle, levels: &RangeInclusive<usize>, filled: bool, lang: Lang) -> Markup {
        let squares: Vec<_> = puzzle.indices().zip(&self.numbers).collect();
        html! {
            div.moment {
                h3 { (say::sheet_cycle(lang, self.cycle)) }
                table.cells {
                    @for row in puzzle.rows(&squares) {
                        tr {
                            @for (cell, &number) in row {
                                td { @if !puzzle.is_open(cell) { "■" } @else if filled && number != 0 { (number) } }
                            }
                        }
                    }
                }
                table {
                    tr { th { "n" } @for level in levels.clone() { th { (level) } } }
                    @for (row, name) in ["L", "X", "Y"].into_iter().enumerate() {
                        tr {
                            th { (name) }
                            @for level in levels.clone() {
                                td { @if let (true, Some(values)) = (filled, self.stack.get(level - 1)) { (values[row]) } }
                            }
                        }
                    }
                }
                p { @if filled && self.cycle > 0 { (self.narration) } }
            }
        }
    }
}
