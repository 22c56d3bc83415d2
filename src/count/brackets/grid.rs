//! The squares that the bracket builder goes through, in order. Rows and columns here follow the sweep order.

use super::word::{EndRule, Exits, MAX_SYMBOLS, Square};
use crate::count::graph::Graph;
use crate::count::plan::SweepPlan;
use crate::puzzle::Index;

pub(in crate::count) struct SweepGrid {
    pub(super) width: u32,
    /// Each square, with the exits that it may take.
    pub(super) squares: Vec<(Square, Vec<Exits>)>,
}

impl SweepGrid {
    /// The grid for a plan. There is none unless every move goes both ways, between cells that share a side.
    pub fn new(graph: &Graph, plan: &SweepPlan) -> Option<Self> {
        let place = |cell: Index| plan.order.place(graph.puzzle.cell(cell));
        let columns = || plan.steps.iter().map(|step| place(step.cell).1);
        let left = columns().min()?;
        let width = (columns().max()? - left + 1) as u32;
        if plan.one_way || width >= MAX_SYMBOLS {
            return None;
        }
        let blank = |column: u32| Square {
            column,
            cell: None,
            end_rule: EndRule::Never,
            ends_row: column + 1 == width,
            is_last: false,
        };
        let mut squares = Vec::new();
        let mut previous_row = place(plan.steps[0].cell).0;
        let mut next_column = 0;
        let mut most_ends = u32::from(plan.free_ends);
        for step in &plan.steps {
            let (row, column) = place(step.cell);
            let beside = |to| step.neighbours.iter().map(|neighbour| neighbour.cell).find(|&cell| place(cell) == to);
            let down = beside((row + 1, column));
            let right = beside((row, column + 1));
            if step.neighbours.len() > down.iter().chain(&right).count() {
                return None;
            }
            let mut exits = vec![[None, None]];
            if down.is_some() {
                exits.push([down, None]);
            }
            if right.is_some() {
                exits.push([None, right]);
            }
            if down.is_some() && right.is_some() {
                exits.push([down, right]);
            }

            let is_fixed = [graph.first, graph.last].iter().any(|end| end.cell() == Some(step.cell));
            let end_rule = if is_fixed {
                EndRule::Always
            } else if step.may_be_first || step.may_be_last {
                EndRule::IfFewerThan(most_ends)
            } else {
                EndRule::Never
            };
            most_ends += u32::from(is_fixed);

            // Blank squares stand for the holes and filled cells between the previous cell and this one.
            let offset = (row - previous_row) as u32 * width + (column - left) as u32;
            for gap in next_column..offset {
                squares.push((blank(gap % width), vec![[None, None]]));
            }
            squares.push((Square { cell: Some(step.cell), end_rule, ..blank(offset % width) }, exits));
            previous_row = row;
            next_column = offset % width + 1;
        }
        squares.last_mut()?.0.is_last = true;
        Some(Self { width, squares })
    }
}
