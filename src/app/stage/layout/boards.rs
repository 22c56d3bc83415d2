//! The sizes of Matrice and Caselle finali, alone in a rectangle or sharing it.

use super::needs::Needs;
use super::plan::{Layout, Panel};
use super::rect::{GAP, Rect};

/// What a panel takes beside its board: the margins and the row numbers.
const WIDTH_AROUND: f64 = 1.8;
/// What it takes above and below: the title, the column numbers and a margin.
const HEIGHT_AROUND: f64 = 3.1;
const LEGEND: f64 = 1.15;

/// A board of a few cells would otherwise be all cell.
const LARGEST_CELL: f64 = 8.0;

/// On a phone, a board's longer side is at least 200 pixels, and a cell holds two digits.
const LEAST_BOARD: f64 = 12.6;
const LEAST_CELL: f64 = 1.15;

/// Beside Matrice, a cell of Caselle finali may be this much narrower than it is high.
const NARROWEST: f64 = 0.68;

/// The width in which three digits are 24 pixels high. Large cells are never narrower.
const THREE_DIGITS: f64 = 2.7;

/// The width of the narrowest panel, whose title is set a little smaller to fit.
pub(super) const SMALL_PANEL: f64 = 7.2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pairing {
    /// Side by side, row against row.
    Beside,
    /// One above the other, column against column.
    Above,
    /// Caselle finali gives way, and is drawn small.
    Small,
}

/// The largest square cell with which the board fits a panel.
pub(super) fn cell_in(panel: Rect, needs: &Needs, legend: bool) -> f64 {
    let height = panel.height - HEIGHT_AROUND - if legend { LEGEND } else { 0.0 };
    ((panel.width - WIDTH_AROUND) / needs.columns).min(height / needs.rows).min(LARGEST_CELL)
}

/// The height of a panel whose board has cells of this size.
pub(super) fn height_for(cell: f64, needs: &Needs, legend: bool) -> f64 {
    cell * needs.rows + HEIGHT_AROUND + if legend { LEGEND } else { 0.0 }
}

/// The height of a panel whose board is as large as an area allows.
pub(super) fn most_height(area: Rect, needs: &Needs) -> f64 {
    height_for(cell_in(area, needs, false), needs, false)
}

/// The height of a panel whose board can still be read, unless the area is too small for that.
pub(super) fn least_height(area: Rect, needs: &Needs) -> f64 {
    let cell = (LEAST_BOARD / needs.columns.max(needs.rows)).max(LEAST_CELL);
    height_for(cell, needs, false).min(most_height(area, needs))
}

/// Gives Matrice a whole area.
pub(super) fn place_matrix(layout: &mut Layout, area: Rect, needs: &Needs) {
    layout.cell = cell_in(area, needs, layout.legends);
    layout.drop = (area.height - height_for(layout.cell, needs, layout.legends)) / 2.0;
    layout.place(Panel::Matrix, area);
}

/// Gives Caselle finali a whole area.
pub(super) fn place_finals(layout: &mut Layout, area: Rect, needs: &Needs) {
    let cell = cell_in(area, needs, layout.legends);
    layout.finals_cell = (cell, cell);
    layout.finals_drop = (area.height - height_for(cell, needs, layout.legends)) / 2.0;
    layout.place(Panel::Finals, area);
}

/// Shares an area between the two.
pub(super) fn place(layout: &mut Layout, mut area: Rect, needs: &Needs, pairing: Pairing) {
    let legends = layout.legends;
    let width_for = |cell: f64| cell * needs.columns + WIDTH_AROUND;
    let (matrix, cell, finals_cell) = match pairing {
        Pairing::Beside => {
            // The room for one column of each board.
            let pair = (area.width - 2.0 * WIDTH_AROUND - GAP) / needs.columns;
            let mut cell = cell_in(area, needs, legends).min(pair / (1.0 + NARROWEST));
            if pair > 2.0 * THREE_DIGITS {
                cell = cell.min(pair - THREE_DIGITS);
            }
            let narrow = cell.min(pair - cell);
            let spare = area.width - GAP - width_for(cell) - width_for(narrow);
            (area.cut_left(width_for(cell) + spare / 2.0), cell, (narrow, cell))
        }
        Pairing::Above => {
            let matrix = area.cut_top((area.height - GAP) / 2.0);
            let cell = cell_in(matrix, needs, legends);
            (matrix, cell, (cell, cell))
        }
        Pairing::Small => {
            let cell = cell_in(Rect { width: area.width - SMALL_PANEL - GAP, ..area }, needs, legends);
            let matrix = area.cut_left(width_for(cell).max((area.width - GAP) / 2.0));
            let small = cell_in(area, needs, legends);
            (matrix, cell, (small, small))
        }
    };
    layout.cell = cell;
    layout.finals_cell = finals_cell;
    layout.drop =
        if pairing == Pairing::Small { 0.0 } else { (matrix.height - height_for(cell, needs, legends)) / 2.0 };
    layout.finals_drop = if area.height == matrix.height { layout.drop } else { 0.0 };
    layout.place(Panel::Matrix, matrix);

    let needed = height_for(finals_cell.1, needs, false);
    if pairing == Pairing::Small && area.height - needed > SMALL_PANEL {
        layout.place(Panel::Finals, area.cut_top(needed));
        layout.panels.entry(Panel::Figure).or_insert(area);
    } else {
        layout.place(Panel::Finals, area);
    }
}
