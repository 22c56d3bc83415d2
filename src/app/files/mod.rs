//! The formats of what is saved, stored and sent: programs, tasks, hand-ins, lessons and tables.

mod download;
mod hand_in;
mod json;
mod lesson;
mod mark;
mod name;
mod packed;
mod program;
mod received;
mod row;
mod table;
mod task;

pub use download::Download;
pub(super) use download::sized_name;
pub(super) use hand_in::{HandIn, Work};
pub(super) use json::{FileError, check_size_to_save};
pub(super) use lesson::{is_lesson, read_lesson, write_lesson};
pub(super) use mark::Mark;
pub(super) use name::{plain_name, pupil_key};
pub(super) use packed::hash;
pub(super) use program::{Program, split_plain_name};
pub(super) use received::Received;
pub(super) use row::{Content, Feedback, Row, SavedTable};
pub(super) use table::{TableCell, board_table};
pub(super) use task::{Assignment, Task, TaskList, is_same_title};
