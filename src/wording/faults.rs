//! Why a pupil's program stopped on an error.

use super::{Lang, say};
use crate::lab::{Cause, Fault, Part};
use crate::puzzle::Puzzle;

impl Lang {
    pub(crate) fn fault(self, puzzle: &Puzzle, fault: &Fault) -> String {
        let cause = self.cause(puzzle, &fault.cause);
        let Some(place) = fault.place else { return say::fault_anywhere(self, cause) };
        let part = match place.part {
            Part::Init => say::box_init(self),
            Part::Cycle => say::box_cycle(self),
            Part::Try => say::box_try(self),
        };
        say::fault_at(self, part, place.line.to_string(), cause)
    }

    fn cause(self, puzzle: &Puzzle, cause: &Cause) -> String {
        match cause {
            Cause::Syntax(message) => say::fault_syntax(self, message),
            Cause::Redeclared(message) => say::fault_redeclared(self, message),
            Cause::Unclosed => say::fault_unclosed(self),
            Cause::UnknownName(name) => say::fault_unknown_name(self, name),
            Cause::TooEarly(name) => say::fault_too_early(self, name),
            Cause::Recursion => say::fault_recursion(self),
            Cause::Undefined(message) => say::fault_undefined(self, message),
            Cause::NotAFunction(name) => say::fault_not_a_function(self, name),
            Cause::HiddenWord(name) => say::fault_hidden_word(self, name),
            Cause::Brackets(name) => say::fault_brackets(self, name),
            Cause::Assignment => say::fault_assignment(self),
            Cause::Other(message) => say::fault_other(self, message),
            Cause::Level(call) => say::fault_level(self, call, puzzle.size()),
            Cause::Cell(call) => say::fault_cell(self, call, puzzle.width(), puzzle.height()),
            Cause::Hole(call) => say::fault_hole(self, call),
            Cause::Value(call) => say::fault_value(self, call),
            Cause::UnreadableMoves => say::fault_moves(self),
            Cause::BadMoves(error) => say::fault_bad_moves(self, self.spec_error(error)),
            Cause::NoEnd => say::fault_no_end(self),
            Cause::Idle { millions } => say::fault_idle(self, millions),
            Cause::Flood { millions } => say::fault_flood(self, millions),
            Cause::Stuck { seconds } => say::fault_stuck(self, seconds),
            Cause::Worker => say::fault_worker(self),
        }
    }
}
