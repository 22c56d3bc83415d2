//! Why no solution could be read in a printout.

use super::line::{numbers_in, split_label};
use crate::puzzle::Puzzle;

/// The start of a printout is enough to tell what it holds.
const MOST_LINES: usize = 1000;

/// Each variant has a line of the printout on which it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The cells of a path are listed by their coordinates.
    Coordinates(usize),
    /// There are no spaces between the numbers of a row.
    RunTogether(usize),
    OtherWidth {
        line: usize,
        width: usize,
    },
    /// A matrix of the right size has other things than the numbers of a path.
    NotNumbered(usize),
    /// Every matrix has free cells.
    NeverFull(usize),
}

impl Obstacle {
    /// What the form of the lines alone tells.
    pub(super) fn in_text(text: &str, puzzle: &Puzzle) -> Option<Self> {
        let rows: Vec<Vec<i32>> =
            text.lines().take(MOST_LINES).map(|line| numbers_in(split_label(line, false).1, false)).collect();
        // The first of so many lines in a row that all fit.
        let first_of = |count: usize, fits: &dyn Fn(&[i32]) -> bool| {
            rows.windows(count.max(1)).position(|lines| lines.iter().all(|line| fits(line))).map(|at| at + 1)
        };
        let side = puzzle.width().max(puzzle.height()) as i32;
        let has_cells =
            |line: &[i32], cells: usize| line.len() == 2 * cells && line.iter().all(|n| (0..=side).contains(n));
        let on_one_line = first_of(1, &|line| has_cells(line, puzzle.size()));
        let coordinates = on_one_line.or_else(|| first_of(puzzle.size().max(3), &|line| has_cells(line, 1)));
        let is_run_together =
            |line: &[i32]| line.len() < puzzle.width() && line.iter().any(|&n| n as usize > puzzle.size());
        let run_together = first_of(puzzle.height().max(2), &is_run_together);
        let other_width = rows.windows(2).position(|pair| pair[0].len() > 1 && pair[0].len() == pair[1].len());
        let other_width = other_width.filter(|&at| rows[at].len() != puzzle.width());
        (coordinates.map(Self::Coordinates))
            .or(run_together.map(Self::RunTogether))
            .or(other_width.map(|at| Self::OtherWidth { line: at + 1, width: rows[at].len() }))
    }
}
