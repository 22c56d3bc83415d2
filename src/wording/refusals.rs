//! Why a link, a puzzle or a list of moves is refused.

use std::fmt;

use super::Lang;
use crate::count::{MEMORY, TooLarge};
use crate::puzzle::{
    Cell, Fault, LinkError, ListError, MAX_AREA, MAX_LINK_BYTES, MAX_MOVES, MAX_SIDE, Obstacle, Place, PuzzleError,
    Role, SpecError,
};

/// Someone's text, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((at, _)) => format!("{}…", &text[..at]),
        None => text.to_owned(),
    }
}

impl Lang {
    pub fn spec_error(self, error: &SpecError) -> String {
        let name = |role: Role| match role {
            Role::Start => say!(self, "role.start"),
            Role::End => say!(self, "role.end"),
            Role::Hole => say!(self, "role.hole"),
        };
        match *error {
            SpecError::Width(width) => say!(self, "spec.width", width, MAX_SIDE),
            SpecError::Height(height) => say!(self, "spec.height", height, MAX_SIDE),
            SpecError::Area { width, height } => say!(self, "spec.area", width, height, width * height, MAX_AREA),
            SpecError::OffBoard(role, cell) => say!(self, "spec.off-board", name(role), cell),
            SpecError::OnHole(role, cell) => say!(self, "spec.on-hole", name(role), cell),
            SpecError::NoMoves => say!(self, "spec.no-moves"),
            SpecError::TooManyMoves(count) => say!(self, "spec.too-many-moves", count, MAX_MOVES),
            SpecError::StillMove(number) => say!(self, "spec.still-move", number),
            SpecError::RepeatedMove(number, step) => say!(self, "spec.repeated-move", number, step.dx, step.dy),
            SpecError::FarMove(number, step) => say!(self, "spec.far-move", number, step.dx, step.dy, MAX_SIDE - 1),
            SpecError::BadPath(number, cell, obstacle) => {
                say!(self, "spec.bad-path", number, self.obstacle(cell, obstacle))
            }
        }
    }

    /// Why the piece cannot go to a cell, as the end of a sentence.
    pub fn obstacle(self, cell: Cell, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Outside => say!(self, "obstacle.outside", cell),
            Obstacle::Hole => say!(self, "outcome.hole", cell),
            Obstacle::Taken => say!(self, "outcome.taken", cell),
            Obstacle::NoMove(from) => say!(self, "obstacle.no-move", from, cell),
        }
    }

    pub fn link_error(self, error: &LinkError) -> String {
        match &error.0 {
            Fault::TooLong => say!(self, "link.too-long", MAX_LINK_BYTES / 1024),
            Fault::Repeated(key) => say!(self, "link.repeated", *key),
            Fault::Unreadable(key, value) => {
                let wanted = match *key {
                    "w" | "h" => say!(self, "link.wants.side", MAX_SIDE),
                    "start" | "end" => say!(self, "link.wants.cell"),
                    "moves" => say!(self, "link.wants.moves"),
                    "strategy" => say!(self, "link.wants.strategy"),
                    "cycle" => say!(self, "link.wants.cycle"),
                    "lang" => say!(self, "link.wants.lang"),
                    _ => say!(self, "link.wants.cells"),
                };
                say!(self, "link.unreadable", *key, excerpt(value), wanted)
            }
            Fault::Invalid(error) => self.spec_error(error),
        }
    }

    pub fn list_error(self, error: ListError) -> String {
        let (Place(line, column), cause) = match error {
            ListError::Unexpected(place, sign) => (place, say!(self, "list.unexpected", sign.to_string())),
            ListError::NotANumber(place) => (place, say!(self, "list.not-a-number", MAX_SIDE - 1)),
            ListError::NotAPair(place, count) => (place, say!(self, "list.not-a-pair", count)),
            ListError::Unclosed(place) => (place, say!(self, "list.unclosed")),
        };
        say!(self, "list.place", line, column, cause)
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Lang::English.link_error(self))
    }
}

impl std::error::Error for LinkError {}

impl fmt::Display for PuzzleError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Lang::English.spec_error(&self.0))
    }
}

impl std::error::Error for PuzzleError {}

impl Lang {
    pub fn too_large(self) -> String {
        say!(self, "count.too-large", MEMORY >> 20)
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Lang::English.too_large())
    }
}

impl std::error::Error for TooLarge {}
