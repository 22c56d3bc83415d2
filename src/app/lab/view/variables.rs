//! A program's variables: plain values in a line, and arrays as rows and grids.

use maud::{Markup, html};

use crate::lab::{Call, Table, Variable};
use crate::wording::Lang;

/// An open call: its name with its arguments, and then its own variables and the arrays that it was given.
pub(super) fn call(call: &Call, lang: Lang) -> Markup {
    let parameters = call.variables.iter().filter(|variable| variable.is_parameter);
    let names: Vec<&str> = parameters.map(|parameter| parameter.name.as_str()).collect();
    let others = call.variables.iter().filter(|variable| !variable.is_parameter || variable.table.is_some());
    html! {
        code title={ (call.name) "(" (names.join(", ")) ")" } { (lang.call(call)) }
        " " (list(others))
    }
}

pub(super) fn list<'a>(variables: impl IntoIterator<Item = &'a Variable>) -> Markup {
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
    let is_grid = table.rows.iter().any(|(index, _)| index.is_some());
    html! {
        table {
            tr {
                td.name { @if is_grid { var { (name) } } }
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
