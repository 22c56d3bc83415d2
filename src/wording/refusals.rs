//! Why a link, a puzzle or a list of moves is refused.

use std::fmt;

use super::{Lang, say};
use crate::count::{Limit, MAX_MEMORY, MEMORY_WITHOUT_ASKING, TooLarge};
use crate::puzzle::{
    Cell, Key, LinkError, LinkErrorKind, ListError, MAX_AREA, MAX_LINK_BYTES, MAX_MOVES, MAX_SIDE, Obstacle,
    PuzzleError, Role, SpecError, Strategy,
};

/// Someone's text, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((at, _)) => format!("{}…", &text[..at]),
        None => text.to_owned(),
    }
}

impl Lang {
    pub(crate) fn spec_error(self, error: &SpecError) -> String {
        let name = |role: Role| match role {
            Role::Start => say::role_start(self),
            Role::End => say::role_end(self),
            Role::Hole => say::role_hole(self),
        };
        match *error {
            SpecError::Width(width) => say::spec_width(self, width, MAX_SIDE),
            SpecError::Height(height) => say::spec_height(self, height, MAX_SIDE),
            SpecError::Area { width, height } => say::spec_area(self, width, height, width * height, MAX_AREA),
            SpecError::OffBoard(role, cell) => say::spec_off_board(self, name(role), cell),
            SpecError::OnHole(role, cell) => say::spec_on_hole(self, name(role), cell),
            SpecError::NoMoves => say::spec_no_moves(self),
            SpecError::TooManyMoves(count) => say::spec_too_many_moves(self, count, MAX_MOVES),
            SpecError::StillMove(number) => say::spec_still_move(self, number),
            SpecError::RepeatedMove(number, step) => say::spec_repeated_move(self, number, step.dx, step.dy),
            SpecError::FarMove(number, step) => say::spec_far_move(self, number, step.dx, step.dy, MAX_SIDE - 1),
            SpecError::BadPath(number, cell, obstacle) => {
                say::spec_bad_path(self, number, self.obstacle(cell, obstacle))
            }
        }
    }

    /// Why the piece cannot go to a cell, as the end of a sentence.
    pub(crate) fn obstacle(self, cell: Cell, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Outside => say::obstacle_outside(self, cell),
            Obstacle::Hole => say::outcome_hole(self, cell),
            Obstacle::Taken => say::outcome_taken(self, cell),
            Obstacle::NoMove(from) => say::obstacle_no_move(self, from, cell),
        }
    }

    pub(crate) fn link_error(self, error: &LinkError) -> String {
        match &error.0 {
            LinkErrorKind::TooLong => say::link_too_long(self, MAX_LINK_BYTES / 1024),
            LinkErrorKind::Several => say::link_several(self),
            LinkErrorKind::UnclearEnd(key, text) => say::link_unclear_end(self, key.name(), excerpt(text)),
            LinkErrorKind::CutShort => say::link_cut_short(self),
            LinkErrorKind::Repeated(key) => say::link_repeated(self, key.name()),
            LinkErrorKind::Unreadable(key, value) => {
                let [others @ .., last] = Strategy::ALL.map(Strategy::name);
                let wanted = match key {
                    Key::W | Key::H => say::link_wants_side(self, MAX_SIDE),
                    Key::Start | Key::End => say::link_wants_cell(self),
                    Key::Holes | Key::Path => say::link_wants_cells(self),
                    Key::Moves => say::link_wants_moves(self),
                    Key::Strategy => say::link_wants_strategy(self, others.join(", "), last),
                    Key::Cycle => say::link_wants_cycle(self),
                    Key::Lang => say::link_wants_lang(self),
                    Key::View
                    | Key::Code
                    | Key::Form
                    | Key::Scene
                    | Key::Answer
                    | Key::Coach
                    | Key::Round
                    | Key::Table
                    | Key::Solution
                    | Key::Level
                    | Key::Exercise => return self.unknown_word(*key, value),
                };
                say::link_unreadable(self, key.name(), excerpt(value), wanted)
            }
            LinkErrorKind::Invalid(error) => self.spec_error(error),
        }
    }

    pub(crate) fn unknown_word(self, key: Key, word: &str) -> String {
        say::link_unknown_word(self, key.name(), excerpt(word))
    }

    /// Names the unknown keys of a link, each with the one that was likely meant.
    pub(crate) fn unknown_keys(self, keys: &[String]) -> String {
        // More would not fit the room that a notice has.
        const MOST_NAMED: usize = 3;
        let sentences = keys.iter().take(MOST_NAMED).map(|key| match Key::nearest(key) {
            Some(meant) if meant.name() == key => say::link_no_equals(self, key),
            Some(meant) => say::link_mistaken_key(self, excerpt(key), meant.name()),
            None => say::link_unknown_key(self, excerpt(key)),
        });
        sentences.collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn list_error(self, error: ListError) -> String {
        let (position, cause) = match error {
            ListError::Unexpected(position, sign) => (position, say::list_unexpected(self, sign.to_string())),
            ListError::NotANumber(position) => (position, say::list_not_a_number(self, MAX_SIDE - 1)),
            ListError::NotAPair(position, count) => (position, say::list_not_a_pair(self, count)),
            ListError::Unclosed(position) => (position, say::list_unclosed(self)),
        };
        say::list_place(self, position.line, position.column, cause)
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
    pub(crate) fn too_large(self, limit: Limit) -> String {
        match limit {
            Limit::Budget | Limit::Stopped => say::count_too_large(self, MAX_MEMORY >> 20),
            Limit::Allowance => say::count_needs_much(self, MEMORY_WITHOUT_ASKING >> 20, MAX_MEMORY >> 20),
            Limit::Device => say::count_device_refused(self),
        }
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Lang::English.too_large(self.limit))
    }
}

impl std::error::Error for TooLarge {}
