//! The questions about a board, and their keys, as they are printed.

use maud::{Markup, html};
use strum::VariantArray;

use crate::practice::{Branch, Cycle, CycleKind, MOST_ROWS, Moment, Row};
use crate::puzzle::{Cell, Puzzle};
use crate::wording::{Lang, Word, say};

/// The levels of L, X, Y that are given, up to the piece's. No row goes back further, so their number tells nothing.
const LEVELS: usize = 7;

/// The names of the three ends in each version. P and S name the start.
const END_LETTERS: [[&str; 3]; MOST_ROWS] = [
    ["A", "B", "C"],
    ["D", "E", "F"],
    ["G", "H", "I"],
    ["J", "K", "L"],
    ["M", "N", "O"],
    ["Q", "R", "T"],
    ["U", "V", "W"],
    ["X", "Y", "Z"],
];

pub(super) fn rules(row: &Row, lang: Lang) -> Markup {
    let puzzle = row.trace.0.puzzle();
    html! {
        ul.rules {
            li { (say::sheet_rule_cells(lang)) " " (lang.numbered_moves(puzzle)) }
            li { (say::sheet_rule_back(lang, puzzle.moves().len())) }
            li { (say::sheet_rule_try(lang)) }
        }
    }
}

pub(super) fn trace(row: &Row, lang: Lang) -> Markup {
    let (moment, cycles) = &row.trace;
    html! {
        div.beside { (numbered(moment)) div { p { (say::sheet_trace_task(lang, cycles.len())) } (stack(moment)) } }
        (cycle_table(cycles, false, lang))
    }
}

pub(super) fn trace_key(row: &Row, lang: Lang) -> Markup {
    cycle_table(&row.trace.1, true, lang)
}

pub(super) fn tree(row: &Row, lang: Lang) -> Markup {
    let moment = &row.tree.moment;
    html! {
        div.beside {
            (numbered(moment))
            div {
                p {
                    (say::sheet_tree_task(lang, moment.top().0))
                    @if let Some(end) = moment.puzzle().spec().end { " " (say::sheet_tree_end(lang, end)) }
                }
                div.canvas { b { (moment.top().0.word(lang)) } }
            }
        }
    }
}

pub(super) fn tree_key(row: &Row, lang: Lang) -> Markup {
    html! { ul.tree { (branch(&row.tree, lang)) } }
}

/// The board has no colours, since they would give the answer away.
pub(super) fn colours(row: &Row, version: usize, lang: Lang) -> Markup {
    let [first, second, third] = END_LETTERS[version];
    let square = |cell: Cell| {
        html! {
            td {
                @if cell == row.colours.spec().start { b { (say::sheet_start_letter(lang)) } }
                @if let Some(letter) = end_letter(row, version, cell) { b { (letter) } }
            }
        }
    };
    html! {
        div.beside {
            (board(&row.colours, square))
            div { p { (say::sheet_colours_task(lang, first, second, third)) } @for _ in 0..3 { div.line {} } }
        }
    }
}

pub(super) fn colours_key(row: &Row, version: usize, lang: Lang) -> Markup {
    let spec = row.colours.spec();
    let end = spec.end.unwrap_or(spec.start);
    let letter = end_letter(row, version, end).unwrap_or_default();
    html! { (say::sheet_colours_answer(lang, spec.start, row.colours.area(), end, letter)) }
}

fn end_letter(row: &Row, version: usize, cell: Cell) -> Option<&'static str> {
    row.ends.iter().position(|&end| end == cell).map(|place| END_LETTERS[version][place])
}

fn board(puzzle: &Puzzle, square: impl Fn(Cell) -> Markup) -> Markup {
    html! {
        table.cells style={ "--side:" (puzzle.width().max(puzzle.height())) } {
            tr { td.corner {} @for x in 1..=puzzle.width() { th { (x) } } }
            @for y in 1..=puzzle.height() as i32 {
                tr { th { (y) } @for x in 1..=puzzle.width() as i32 { (square(Cell::new(x, y))) } }
            }
        }
    }
}

fn numbered(moment: &Moment) -> Markup {
    let puzzle = moment.puzzle();
    let numbers = puzzle.numbering(&moment.path());
    board(puzzle, |cell| {
        let number = puzzle.index(cell).map(|index| numbers[usize::from(index)]);
        html! {
            td.piece[cell == moment.top().0] { @match number { None => "■", Some(0) => "", Some(number) => (number) } }
        }
    })
}

fn stack(moment: &Moment) -> Markup {
    let levels = (1..).zip(moment.ls()).zip(moment.path()).skip(moment.level().saturating_sub(LEVELS));
    let columns: Vec<[i32; 4]> = levels
        .map(|((level, l), at)| [level, l.into(), moment.puzzle().cell(at).x, moment.puzzle().cell(at).y])
        .collect();
    html! {
        table.stack {
            @for (row, name) in ["n", "L", "X", "Y"].into_iter().enumerate() {
                tr {
                    th { (name) }
                    @if moment.level() > LEVELS { td { "…" } }
                    @for column in &columns { td { (column[row]) } }
                }
            }
        }
    }
}

fn cycle_table(cycles: &[Cycle], is_key: bool, lang: Lang) -> Markup {
    html! {
        table.trace {
            tr {
                th { (say::sheet_column_cycle(lang)) }
                th { (say::sheet_column_does(lang)) }
                th { (say::sheet_column_cell(lang)) }
                th { (say::sheet_column_level(lang)) }
                th { (say::sheet_column_l(lang)) }
            }
            @for (number, cycle) in (1..).zip(cycles) {
                tr {
                    th { (number) }
                    @if is_key {
                        td { (lang.kind(cycle.kind)) }
                        td { (cycle.cell.word(lang)) }
                        td { (cycle.after.level()) }
                        td { @if cycle.kind == CycleKind::Back { "–" } @else { "L(" (cycle.level) ") = " (cycle.l) } }
                    } @else {
                        td.kinds { @for &kind in CycleKind::VARIANTS { span { i {} (lang.kind(kind)) } " " } }
                        td {} td {} td {}
                    }
                }
            }
        }
    }
}

fn branch(tree: &Branch, lang: Lang) -> Markup {
    html! {
        li {
            (tree.moment.top().0.word(lang))
            @if tree.moment.is_solution() { " ★" } @else if tree.branches.is_empty() { " ×" }
            @if !tree.branches.is_empty() { ul { @for next in &tree.branches { (branch(next, lang)) } } }
        }
    }
}
