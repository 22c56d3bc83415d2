//! What the session wants of the world outside it. Each script makes one thing agree with this.

use serde::Serialize;

use super::job_messages::JobRequest;
use super::pace::Timer;
use super::tool::Tool;
use crate::lab::{Language, Part, RunRequest};
use crate::wording::Lang;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// The page is running exactly when there is one.
    pub(crate) timer: Option<Timer>,
    /// Whether `work` has something to do.
    pub(crate) busy: bool,
    /// Each should have a worker.
    pub(crate) jobs: Vec<JobRequest>,
    /// Each should have a worker that runs a pupil's program.
    pub(crate) runs: Vec<RunRequest>,
    /// The puzzle, as a link.
    pub(crate) puzzle: String,
    /// What follows the `#` in the address bar.
    pub(crate) address: String,
    /// What a reload is to come back to. During a run it changes too fast to be told.
    pub(crate) place: Option<String>,
    /// Each time that this grows, the history gets a new entry, and the one before keeps `previous_place`.
    pub(crate) entries_added: u32,
    pub(crate) previous_place: Option<String>,
    /// Whether closing the page would lose work that the browser has refused to store.
    pub(crate) unsaved: bool,
    pub(crate) lang: Lang,
    pub(crate) tool: Option<Tool>,
    /// In a game or a round, the cell for the keyboard's cursor.
    pub(crate) cursor: Option<(i32, i32)>,
    /// Whether a solution is shown large.
    pub(crate) enlarged: bool,
    /// Whether a file that is dropped on the page is one to mark.
    pub(crate) marking: bool,
    /// Whether a task is on show, and nobody has said who is working on it.
    pub(crate) asks_for_pupil: bool,
    /// Whether the programs of a written test are being run for its key.
    pub(crate) is_making_test: bool,
    pub(crate) sharing: bool,
    /// Whether a scene of the lesson is on the screen.
    pub(crate) teaching: bool,
    /// Whether that scene shows only its own panels and controls.
    pub(crate) is_scene_alone: bool,
    /// Whether the menu that stands for the tabs, on a small screen, is open.
    pub(crate) is_menu_open: bool,
    /// Whether a page of work has the window, so that the demonstration cannot be seen.
    pub(crate) is_work_page: bool,
    /// Whether the program boxes are on the screen.
    pub(crate) shows_program: bool,
    /// The node of the tree that is pointed at.
    pub(crate) pointed_node: Option<usize>,
    /// What the laboratory's editors hold, while it is open.
    pub(crate) boxes: Vec<EditorBox>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct EditorBox {
    pub part: Part,
    pub language: Language,
    pub text: String,
    pub marks: LineMarks,
}

/// What an editor shows beside its lines. Each is a list of line numbers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct LineMarks {
    /// The lines that have just run.
    pub lit: Vec<u32>,
    pub next: Vec<u32>,
    pub faulty: Vec<u32>,
    /// Where a run is to stop.
    pub stops: Vec<u32>,
}
