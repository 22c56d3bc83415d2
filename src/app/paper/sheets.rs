//! The written test as it is printed: a sheet for each row, and then the one answer key.

use maud::{Markup, html};
use strum::VariantArray;

use crate::deduce::is_dark;
use crate::practice::{Branch, Cycle, CycleKind, Moment, Paper, Row};
use crate::puzzle::{Cell, Puzzle};
use crate::wording::{Lang, Word, say};

/// For the cycles, the tree and the colours.
const POINTS: [usize; 3] = [12, 4, 4];

/// The levels of L, X, Y that are given, up to the piece's. No row goes back further, so their number tells nothing.
const LEVELS: usize = 7;

pub(super) fn sheets(paper: &Paper, lang: Lang) -> Markup {
    let rows = || ('A'..).map(String::from).zip(&paper.rows);
    let (moment, cycles) = &paper.rows[0].trace;
    let puzzle = moment.puzzle();
    let sheets = html! {
        @for (letter, row) in rows() { section.sheet-of-row.large[paper.is_short] { (sheet(&letter, row, lang)) } }
        section.key {
            h2 { (say::sheet_answers(lang)) }
            p {
                (say::sheet_key_facts(lang, lang.puzzle(puzzle), paper.seed.to_string())) " "
                (say::sheet_key_points(lang, POINTS[0] / cycles.len()))
            }
            @for (letter, row) in rows() { (key(&letter, row, lang)) }
        }
    };
    html! { div #test-paper { (sheets) } }
}

fn sheet(letter: &str, Row { trace: (moment, cycles), tree, colours, ends }: &Row, lang: Lang) -> Markup {
    let puzzle = moment.puzzle();
    let heading = |at: usize, title: String| {
        let points = say::sheet_points(lang, POINTS[at]);
        html! { h3 { (at + 1) ". " (title) small { (points) } } }
    };
    html! {
        h2 { (say::sheet_title(lang)) small { (say::sheet_row(lang, letter, POINTS.iter().sum::<usize>())) } }
        p.name { (say::sheet_name(lang)) }
        ul.rules {
            li { (say::sheet_rule_cells(lang)) " " (lang.numbered_moves(puzzle)) }
            li { (say::sheet_rule_back(lang, puzzle.moves().len())) }
            li { (say::sheet_rule_try(lang)) }
        }
        article {
            (heading(0, say::sheet_trace(lang)))
            div.beside { (numbered(moment)) div { p { (say::sheet_trace_task(lang, cycles.len())) } (stack(moment)) } }
            (trace(cycles, false, lang))
        }
        article {
            (heading(1, say::sheet_tree(lang)))
            div.beside {
                (numbered(&tree.moment))
                div {
                    p {
                        (say::sheet_tree_task(lang, tree.moment.top().0))
                        @if let Some(end) = puzzle.spec().end { " " (say::sheet_tree_end(lang, end)) }
                    }
                    div.canvas { b { (tree.moment.top().0.word(lang)) } }
                }
            }
        }
        article {
            (heading(2, say::sheet_colours(lang)))
            div.beside {
                (chequered(colours, ends, lang))
                div { p { (say::sheet_colours_task(lang)) } @for _ in 0..3 { div.line {} } }
            }
        }
    }
}

fn key(letter: &str, Row { trace: (_, cycles), tree, colours, ends }: &Row, lang: Lang) -> Markup {
    let spec = colours.spec();
    let end = spec.end.unwrap_or(spec.start);
    html! {
        article {
            h3 { (say::sheet_key_row(lang, letter)) }
            div.beside { (trace(cycles, true, lang)) ul.tree { (branch(tree, lang)) } }
            p {
                b { (say::sheet_colours(lang)) ": " }
                (say::sheet_colours_answer(lang, spec.start, colours.area(), end, end_letter(ends, end)))
            }
        }
    }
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

fn end_letter(ends: &[Cell; 3], cell: Cell) -> &'static str {
    ends.iter().position(|&end| end == cell).map_or("", |place| ["A", "B", "C"][place])
}

fn chequered(puzzle: &Puzzle, ends: &[Cell; 3], lang: Lang) -> Markup {
    board(puzzle, |cell| {
        html! {
            td.dark[puzzle.index(cell).is_some_and(|index| is_dark(puzzle, index))] {
                @if cell == puzzle.spec().start { b { (say::sheet_start_letter(lang)) } }
                @if ends.contains(&cell) { b { (end_letter(ends, cell)) } }
            }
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

fn trace(cycles: &[Cycle], is_key: bool, lang: Lang) -> Markup {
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
