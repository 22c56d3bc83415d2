//! A board and the moves of its piece. A [`Puzzle`] is valid once it is built.

mod builder;
mod cell;
mod cleanup;
mod edit;
mod finder;
mod fragment;
mod link;
mod link_error;
mod move_list;
mod preset;
mod spec;
mod strategy;
mod tables;
mod values;

pub use builder::{PuzzleBuilder, PuzzleError};
pub use cell::{Cell, Move};
pub(crate) use edit::{Edit, Marks};
pub(crate) use fragment::MAX_LINK_BYTES;
pub(crate) use link::{FoundLink, Link};
pub use link_error::LinkError;
pub(crate) use link_error::LinkErrorKind;
pub(crate) use link_error::PasteError;
pub(crate) use move_list::{ListError, read_moves};
pub(crate) use preset::Preset;
pub(crate) use spec::{MAX_AREA, MAX_MOVES, MAX_SIDE, Obstacle, Role, Spec, SpecError};
pub(crate) use strategy::Order;
pub use strategy::Strategy;
pub use tables::Puzzle;
pub(crate) use tables::{Index, SLOTS, WALL};
pub(crate) use values::Key;
