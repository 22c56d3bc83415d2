//! What the search remembers of each cell of its path.

use crate::puzzle::Index;

/// One level of the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StackEntry {
    pub cell: Index,
    /// L: how many moves have been tried from here.
    pub next: u8,
}
