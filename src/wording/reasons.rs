//! Why a position is hopeless, and why some final cells stay at zero.

use super::Lang;
use crate::deduce::{Colouring, Reason, ends_on_dark, may_be_last};
use crate::puzzle::Puzzle;

impl Lang {
    /// A reason as a clause, with no capital and no full stop.
    pub fn reason(self, puzzle: &Puzzle, reason: Reason) -> String {
        match reason {
            Reason::ColourKept(cells) => say!(self, "reason.colour-kept", cells.len()),
            Reason::ColourCount { same, other } => {
                say!(self, "reason.colour-count", same, other, puzzle.size().div_ceil(2), puzzle.size() / 2)
            }
            Reason::EndColour(end) => say!(self, "reason.end-colour", puzzle.size(), puzzle.cell(end)),
            Reason::LastColour(cell) => say!(self, "reason.last-colour", puzzle.size(), puzzle.cell(cell)),
            Reason::EndTaken(end) => say!(self, "reason.end-taken", puzzle.cell(end)),
            Reason::Unreachable(cells) => say!(self, "reason.unreachable", cells.len()),
            Reason::Split(cells) => say!(self, "reason.split", cells.len()),
            Reason::ForcedEnds(cells) => say!(self, "reason.forced-ends", cells.len()),
        }
    }

    /// What the colours explain about Caselle finali, in paragraphs.
    pub fn zeros(self, puzzle: &Puzzle) -> Vec<String> {
        let mut paragraphs = match Colouring::of(puzzle) {
            Colouring::Alternating => {
                let parity = if puzzle.size() % 2 == 1 { "zeros.odd" } else { "zeros.even" };
                let result = if ends_on_dark(puzzle) { "zeros.light" } else { "zeros.dark" };
                vec![say!(self, "zeros.alternating"), say!(self, parity, puzzle.size()), say!(self, result)]
            }
            Colouring::Kept => vec![say!(self, "zeros.kept")],
            Colouring::Mixed => vec![say!(self, "zeros.mixed")],
        };
        match puzzle.end() {
            Some(end) => {
                let key = if may_be_last(puzzle, end) { "zeros.end" } else { "zeros.end.never" };
                paragraphs.push(say!(self, key, puzzle.cell(end)));
            }
            None if puzzle.size() > 1 => paragraphs.push(say!(self, "zeros.start")),
            None => {}
        }
        paragraphs
    }
}
