//! Why a position is hopeless, and why some final cells stay at zero.

use super::{Lang, say};
use crate::deduce::{Colouring, Reason, ends_on_dark, why_hopeless};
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

    /// Why cells of Caselle finali stay at 0, in paragraphs.
    pub(crate) fn zeros(self, puzzle: &Puzzle) -> Vec<String> {
        let size = puzzle.size();
        let mut paragraphs = match Colouring::of(puzzle) {
            _ if size == 1 => return vec![say::zeros_single(self)],
            Colouring::Alternating => {
                let parity = if size % 2 == 1 { say::zeros_odd(self, size) } else { say::zeros_even(self, size) };
                let result = if ends_on_dark(puzzle) { say::zeros_light(self) } else { say::zeros_dark(self) };
                vec![say::zeros_alternating(self), parity, result]
            }
            Colouring::Kept => vec![say::zeros_kept(self)],
            Colouring::Mixed => vec![say::zeros_mixed(self)],
        };
        match (why_hopeless(puzzle, puzzle.opening()), puzzle.spec().end) {
            (Some(reason), _) => paragraphs.insert(0, say::zeros_all(self, self.reason(puzzle, reason))),
            (None, Some(end)) => paragraphs.push(say::zeros_end(self, end)),
            // A fixed path that fills the board ends on one of its own cells.
            (None, None) if puzzle.opening().len() == size => {}
            (None, None) if puzzle.has_fixed_path() => paragraphs.push(say::zeros_fixed(self)),
            (None, None) => paragraphs.push(say::zeros_start(self)),
        }
        paragraphs
    }
}
