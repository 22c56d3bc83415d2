//! A program's variables: plain values in a line, and arrays as rows and grids.

use maud::{Markup, html};

use crate::lab::{Call, Snapshot, Table, Variable};
use crate::wording::{Lang, say};

/// The open calls, the other variables and the last prints, for a panel that has nothing else.
pub(crate) fn state(snapshot: &Snapshot, lang: Lang) -> Markup {
    const MOST_PRINTS: usize = 8;
    const MOST_SPELT_OUT: usize = 2;
    let prints = &snapshot.prints[snapshot.prints.len().saturating_sub(MOST_PRINTS)..];
    // The board is drawn beside them.
    let is_board = |variable: &&Variable| !snapshot.lacks_board && variable.table.as_ref().is_some_and(is_grid);
    html! {
        div.shared { (list(snapshot.shared.iter().filter(|variable| !is_board(variable)))) }
        @if snapshot.depth > 0 {
            h3 { (say::debug_calls(lang, snapshot.depth)) }
            ol.open-calls {
                @for (number, one) in (1..).zip(&snapshot.calls) {
                    li.current[number == snapshot.calls.len()] {
                        // Where there is room, the arguments show by name too.
                        @if one.variables.len() <= MOST_SPELT_OUT {
                            code { (lang.call(one)) } " " (list(&one.variables))
                        } @else {
                            (call(one, lang))
                        }
                    }
                }
            }
        }
        @if snapshot.print_count > 0 {
            h3 { (say::debug_prints(lang, snapshot.print_count)) }
            pre.printed { @for text in prints { div { (text) "\n" } } }
        }
    }
}

fn is_grid(table: &Table) -> bool {
    table.rows.iter().any(|(index, _)| index.is_some())
}

/// An open call: its name with its arguments, and then its own variables and the arrays that it was given.
pub(crate) fn call(call: &Call, lang: Lang) -> Markup {
    let parameters = call.variables.iter().filter(|variable| variable.is_parameter);
    let names: Vec<&str> = parameters.map(|parameter| parameter.name.as_str()).collect();
    let others = call.variables.iter().filter(|variable| !variable.is_parameter || variable.table.is_some());
    html! {
        code title={ (call.name) "(" (names.join(", ")) ")" } { (lang.call(call)) }
        " " (list(others))
    }
}

pub(crate) fn list<'a>(variables: impl IntoIterator<Item = &'a Variable>) -> Markup {
    html! {
        @for Variable { name, text, table, .. } in variables {
            @match table {
                Some(table) => div.array { (elements(name, table)) },
                None => samp { var { (name) } " = " (text) },
            }
            " "
        }
    }
}

/// The name stands before a single row, and in the corner of a grid.
fn elements(name: &str, table: &Table) -> Markup {
    let columns = table.rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    html! {
        table {
            tr {
                td.name { @if is_grid(table) { var { (name) } } }
                @for column in 0..columns { th scope="col" { (column) } }
            }
            @for (position, (index, row)) in table.rows.iter().enumerate() {
                tr {
                    @match index {
                        Some(index) => th scope="row" { (index) },
                        None => td.name { var { (name) } },
                    }
                    @for (column, text) in row.iter().enumerate() {
                        td data-written[table.written == Some((position, column))] { (text) }
                    }
                }
            }
        }
    }
}
