//! Why a position is hopeless, and why some final cells stay at zero.

use super::{Lang, say};
use crate::deduce::{Colouring, Reason, ends_on_dark, may_be_last};
use crate::puzzle::Puzzle;

impl Lang {
    /// A reason as a clause, with no capital and no full stop.
    pub(crate) fn reason(self, puzzle: &Puzzle, reason: Reason) -> String {
        match reason {
            Reason::ColourKept(cells) => say::reason_colour_kept(self, cells.len()),
            Reason::ColourCount { same, other } => {
                say::reason_colour_count(self, same, other, puzzle.size().div_ceil(2), puzzle.size() / 2)
            }
            Reason::EndColour(end) => say::reason_end_colour(self, puzzle.size(), puzzle.cell(end)),
            Reason::LastColour(cell) => say::reason_last_colour(self, puzzle.size(), puzzle.cell(cell)),
            Reason::EndTaken(end) => say::reason_end_taken(self, puzzle.cell(end)),
            Reason::Unreachable(cells) => say::reason_unreachable(self, cells.len()),
            Reason::Split(cells) => say::reason_split(self, cells.len()),
            Reason::ForcedEnds(cells) => say::reason_forced_ends(self, cells.len()),
        }
    }

    /// What the colours explain about Caselle finali, in paragraphs.
    pub(crate) fn zeros(self, puzzle: &Puzzle) -> Vec<String> {
        let mut paragraphs = match Colouring::of(puzzle) {
            Colouring::Alternating => {
                let size = puzzle.size();
                let parity = if size % 2 == 1 { say::zeros_odd(self, size) } else { say::zeros_even(self, size) };
                let result = if ends_on_dark(puzzle) { say::zeros_light(self) } else { say::zeros_dark(self) };
                vec![say::zeros_alternating(self), parity, result]
            }
            Colouring::Kept => vec![say::zeros_kept(self)],
            Colouring::Mixed => vec![say::zeros_mixed(self)],
        };
        match puzzle.end() {
            Some(end) if may_be_last(puzzle, end) => paragraphs.push(say::zeros_end(self, puzzle.cell(end))),
            Some(end) => paragraphs.push(say::zeros_end_never(self, puzzle.cell(end))),
            None if puzzle.size() > 1 => paragraphs.push(say::zeros_start(self)),
            None => {}
        }
        paragraphs
    }
}
