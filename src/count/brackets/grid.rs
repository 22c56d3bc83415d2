//! The squares of an orthogonal sweep, in order.

use super::word::{Ending, Exits, SIGNS, Square};
use crate::count::graph::Graph;
use crate::count::plan::Plan;
use crate::puzzle::Index;

pub(in crate::count) struct Grid {
    pub(super) width: u32,
    /// Each square, with the exits that it may take.
    pub(super) squares: Vec<(Square, Vec<Exits>)>,
}

impl Grid {
    /// The grid that follows a plan, if every move goes both ways between cells that share a side.
    pub fn new(graph: &Graph, plan: &Plan) -> Option<Self> {
        let place = |cell: Index| plan.route.place(graph.puzzle.cell(cell));
        let columns = || plan.steps.iter().map(|step| place(step.cell).1);
        let left = columns().min()?;
        let width = (columns().max()? - left + 1) as u32;
        if plan.one_way || width >= SIGNS {
            return None;
        }
        let blank = |column: u32| Square {
            column,
            cell: None,
            ending: Ending::Never,
            ends_row: column + 1 == width,
            is_last: false,
        };
        let mut squares = Vec::new();
        let (mut line, mut next) = (place(plan.steps[0].cell).0, 0);
        let mut most_ends = u32::from(plan.free_ends);
        for step in &plan.steps {
            let (row, column) = place(step.cell);
            let beside = |to| step.neighbours.iter().map(|neighbour| neighbour.cell).find(|&cell| place(cell) == to);
            let (down, right) = (beside((row + 1, column)), beside((row, column + 1)));
            if step.neighbours.len() > down.iter().chain(&right).count() {
                return None;
            }
            let mut exits = vec![[None, None]];
            exits.extend(down.map(|_| [down, None]));
            exits.extend(right.map(|_| [None, right]));
            exits.extend(down.and(right).map(|_| [down, right]));

            let is_fixed = [graph.first, graph.last].iter().any(|end| end.cell() == Some(step.cell));
            let ending = match (is_fixed, step.may_be_first || step.may_be_last) {
                (true, _) => Ending::Always,
                (false, true) => Ending::Below(most_ends),
                (false, false) => Ending::Never,
            };
            most_ends += u32::from(is_fixed);

            let own = (row - line) as u32 * width + (column - left) as u32;
            squares.extend((next..own).map(|gap| (blank(gap % width), vec![[None, None]])));
            squares.push((Square { cell: Some(step.cell), ending, ..blank(own % width) }, exits));
            (line, next) = (row, own % width + 1);
        }
        squares.last_mut()?.0.is_last = true;
        Some(Self { width, squares })
    }
}
