//! The things that the panels can show and the controls can drive. Each keeps its own state, and its own list of
//! solutions, so that nothing carries from one into another.

mod activity;
mod case;
mod coach;
mod draft;
mod game;
mod lab;
mod lab_snapshot;
mod mode;
mod predict;
mod search;
mod snapshot;
mod solution_list;
mod tree;

pub(super) use activity::{Activity, Halt};
pub(super) use case::{Case, DebugRun};
pub(super) use coach::{Coach, Fatal};
pub(super) use draft::{Draft, News, ViewedFile};
pub(super) use lab::LabMode;
pub(super) use mode::{Mode, Modes};
pub(super) use predict::{PredictMode, Sitting};
pub(super) use search::SearchMode;
pub(super) use snapshot::BoardView;
pub(super) use solution_list::{SolutionList, page_size};
pub(super) use tree::{FOLD, Placed, TreePicture};
