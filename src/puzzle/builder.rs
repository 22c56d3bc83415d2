//! The typed way to make a puzzle.

use super::cell::{Cell, Move};
use super::spec::{Spec, SpecError};
use super::strategy::Strategy;
use super::tables::Puzzle;

/// A puzzle being described. [`Puzzle::builder`] starts one, and nothing is checked until [`build`](Self::build).
///
/// Each method replaces what an earlier call of it set.
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder(Spec);

/// Why a [`PuzzleBuilder`] does not describe a puzzle. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleError(pub(crate) SpecError);

impl Puzzle {
    /// Starts to describe a puzzle with this many columns and rows.
    ///
    /// ```
    /// use percorsi::{Cell, Puzzle, Search};
    ///
    /// // . E S .
    /// // . # . .
    /// // . . . #
    /// let puzzle = Puzzle::builder(4, 3)
    ///     .holes(&[Cell::new(2, 2), Cell::new(4, 3)])
    ///     .start(Cell::new(3, 1))
    ///     .end(Cell::new(2, 1))
    ///     .build()?;
    ///
    /// let mut search = Search::new(&puzzle);
    /// assert!(search.advance_to_solution(u64::MAX));
    /// assert_eq!(
    ///     search.matrix(),
    ///     [
    ///         [9, 10, 1, 2],
    ///         [8,  0, 4, 3],
    ///         [7,  6, 5, 0],
    ///     ]
    /// );
    /// # Ok::<(), percorsi::PuzzleError>(())
    /// ```
    pub fn builder(width: i32, height: i32) -> PuzzleBuilder {
        PuzzleBuilder(Spec { width, height, ..Spec::default() })
    }
}

impl PuzzleBuilder {
    /// The cells that are left out of the board. By default there are none.
    pub fn holes(self, holes: &[Cell]) -> Self {
        Self(Spec { holes: holes.to_vec(), ..self.0 })
    }

    /// The cell where the piece begins. By default it is the top left corner.
    pub fn start(self, start: Cell) -> Self {
        Self(Spec { start, ..self.0 })
    }

    /// The cell where a solution must end. By default any will do.
    pub fn end(self, end: Cell) -> Self {
        Self(Spec { end: Some(end), ..self.0 })
    }

    /// The moves of the piece, in the order in which they are numbered. By default they are [`Move::ORTHOGONAL`].
    ///
    /// ```
    /// use percorsi::{Move, Puzzle, Search};
    ///
    /// let mut search = Search::new(&Puzzle::builder(4, 3).moves(Move::KNIGHT).build()?);
    /// assert!(search.advance_to_solution(u64::MAX));
    /// assert_eq!(
    ///     search.matrix(),
    ///     [
    ///         [ 1,  4,  7, 10],
    ///         [12,  9,  2,  5],
    ///         [ 3,  6, 11,  8],
    ///     ]
    /// );
    /// # Ok::<(), percorsi::PuzzleError>(())
    /// ```
    ///
    /// A move need not have its reverse. This piece goes right, or back to the start of the next row:
    ///
    /// ```
    /// use percorsi::{Move, Puzzle, Search};
    ///
    /// let moves = [Move::new(1, 0), Move::new(-2, 1)];
    /// let mut search = Search::new(&Puzzle::builder(3, 3).moves(&moves).build()?);
    /// assert!(search.advance_to_solution(u64::MAX));
    /// assert_eq!(
    ///     search.matrix(),
    ///     [
    ///         [1, 2, 3],
    ///         [4, 5, 6],
    ///         [7, 8, 9],
    ///     ]
    /// );
    /// # Ok::<(), percorsi::PuzzleError>(())
    /// ```
    pub fn moves(self, moves: &[Move]) -> Self {
        Self(Spec { moves: moves.to_vec(), ..self.0 })
    }

    /// How a search goes about the puzzle. By default it is [`Strategy::Plain`].
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self(Spec { strategy, ..self.0 })
    }

    /// Checks the description, and makes the puzzle. A puzzle with no solution is still a puzzle.
    ///
    /// # Errors
    ///
    /// - A side is not from 1 to 32, or the board has more than 400 cells.
    /// - A hole, the start or the end is off the board, or the start or the end is a hole.
    /// - There are no moves, or more than 24.
    /// - A move stays in place, is repeated, or goes more than 31 columns or rows.
    ///
    /// ```
    /// use percorsi::{Cell, Puzzle};
    ///
    /// // . . .
    /// // . . . S
    /// assert!(Puzzle::builder(3, 2).start(Cell::new(4, 2)).build().is_err());
    /// ```
    pub fn build(self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.0).map_err(PuzzleError)
    }
}
