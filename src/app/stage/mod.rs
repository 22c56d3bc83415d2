//! The first screen: the search, the controls, the panels and where they stand. The same panels and controls serve a
//! tool's activity while that tool is open.

mod drive;
mod export;
mod jump;
mod layout;
mod search;
mod solutions;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use drive::DriveCommand;
pub(super) use export::StageExport;
pub(super) use jump::JumpCommand;
pub(super) use layout::Room;
pub(super) use search::SearchActivity;
pub(super) use solutions::SolutionsCommand;
pub(super) use state::{Stage, ToolActivity};
