//! Backtracking you can watch: a piece fills a board, visiting each cell once.
//!
//! ```
//! use percorsi::{Puzzle, Search};
//!
//! let mut search = Search::new(&Puzzle::default());
//! search.advance(60);
//! assert_eq!(search.solution_count(), 1);
//! assert_eq!(
//!     search.matrix(),
//!     [
//!         [ 1,  2,  3,  4,  5],
//!         [22, 21, 14, 13,  6],
//!         [23, 20, 15, 12,  7],
//!         [24, 19, 16, 11,  8],
//!         [25, 18, 17, 10,  9],
//!     ]
//! );
//! ```

#[doc(hidden)]
pub mod app;
mod count;
mod deduce;
mod estimate;
mod lab;
mod lessons;
mod listing;
mod play;
mod practice;
mod puzzle;
mod search;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
mod wording;

pub use count::{Count, TooLarge, count};
pub use puzzle::{Cell, LinkError, Move, Puzzle, PuzzleBuilder, PuzzleError, Strategy};
pub use search::Search;
