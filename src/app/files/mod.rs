//! The formats of what is saved, stored and sent: programs, tasks, hand-ins, lessons and tables.

mod download;
mod hand_in;
mod json;
mod lesson;
mod packed;
mod program;
mod received;
mod table;
mod task;

pub use download::Download;
pub(super) use download::sized_name;
pub(super) use hand_in::{HandIn, Work};
pub(super) use json::{FileError, check_size_to_save};
pub(super) use lesson::{is_lesson, read_lesson, write_lesson};
pub(super) use program::{Program, split_plain_name};
pub(super) use received::Received;
pub(super) use table::{TableCell, board_table};
pub(super) use task::{Assignment, Task, TaskList};
