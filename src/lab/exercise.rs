//! The exercises, and the boards that each is run on.

use serde::{Deserialize, Serialize};

use super::ListProblem;
use crate::puzzle::{Edit, Move, Puzzle};

/// The names, in lower case, are those of saved programs, and never change.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Exercise {
    /// No task: the original program, to change at will.
    #[default]
    Free,
    Moves,
    Fault,
    Recursion,
    /// Avoid the cells that are cut off.
    Pruning,
    /// Visit as few positions as can be.
    Best,
    Queens,
    Permutations,
    Subsets,
}

/// The boards of the exercises on pruning. They have different shapes, so that a rule made for one board does not pass.
const PRUNING_BOARDS: [&str; 4] = ["w=5&h=5", "w=6&h=4", "w=3&h=8", "w=6&h=5&holes=3,2;4,4"];

impl Exercise {
    pub(crate) fn is_about_pruning(self) -> bool {
        matches!(self, Self::Pruning | Self::Best)
    }

    /// The problem of an exercise that is not about paths.
    pub(crate) fn list_problem(self) -> Option<ListProblem> {
        match self {
            Self::Free | Self::Moves | Self::Fault | Self::Recursion | Self::Pruning | Self::Best => None,
            Self::Queens => Some(ListProblem::Queens),
            Self::Permutations => Some(ListProblem::Permutations),
            Self::Subsets => Some(ListProblem::Subsets),
        }
    }

    /// Whether it is the same whatever the page's puzzle is.
    pub(crate) fn ignores_puzzle(self) -> bool {
        self.is_about_pruning() || self.list_problem().is_some()
    }

    /// Whether the whole program goes in Inizializza.
    pub(crate) fn needs_one_box(self) -> bool {
        self == Self::Recursion || self.ignores_puzzle()
    }

    /// The puzzles that the program is to solve. An exercise drops the page's fixed path and strategy.
    pub(crate) fn puzzles(self, on_page: &Puzzle) -> Vec<Puzzle> {
        match self {
            Self::Free => vec![on_page.clone()],
            Self::Moves | Self::Fault | Self::Recursion => vec![on_page.bare()],
            Self::Pruning | Self::Best => PRUNING_BOARDS.map(|link| link.parse().expect("the link is right")).into(),
            // A run needs a puzzle, even if it never looks at it.
            Self::Queens | Self::Permutations | Self::Subsets => vec![Puzzle::default()],
        }
    }

    /// The first of them, which is the one that the debugger shows.
    pub(crate) fn puzzle(self, on_page: &Puzzle) -> Puzzle {
        self.puzzles(on_page).swap_remove(0)
    }

    /// The moves that the program should have.
    pub(crate) fn moves(self, on_page: &Puzzle) -> Vec<Move> {
        if self == Self::Moves { Move::HUNDRED.into() } else { self.puzzle(on_page).moves().into() }
    }

    /// The first puzzle, with those moves.
    pub(crate) fn intended_puzzle(self, on_page: &Puzzle) -> Puzzle {
        let puzzle = self.puzzle(on_page);
        if self == Self::Moves { puzzle.edited(Edit::Moves(self.moves(on_page))).unwrap_or(puzzle) } else { puzzle }
    }

    /// The most positions that a program may visit on all boards together, given how many the plain search visits.
    pub(crate) fn allowance(self, plain: u64) -> u64 {
        match self {
            Self::Free | Self::Moves | Self::Fault | Self::Recursion => u64::MAX,
            Self::Queens | Self::Permutations | Self::Subsets => u64::MAX,
            Self::Pruning => plain * 9 / 10,
            Self::Best => plain / 4,
        }
    }
}
