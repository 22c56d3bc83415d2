//! Pictures of a program at one step of its run. The laboratory, the scenes and the handouts share them.

pub(crate) mod call_tree;
pub(crate) mod chessboard;
pub(crate) mod code;
pub(crate) mod parts;
pub(crate) mod variables;
