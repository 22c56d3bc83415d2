//! The state of In classe, and of the task that a pupil has open.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;

use super::{Marking, Task};
use crate::app::files::TaskList;
use crate::lab::Exercise;
use crate::practice::{Answer, Paper};

/// What In classe shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::VariantArray, strum::IntoStaticStr)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Station {
    #[default]
    Home,
    Compose,
    Mark,
    Paper,
}

/// The fields of Crea un compito.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TaskForm {
    pub(crate) title: String,
    pub(crate) statement: String,
    /// `predict`, `own` for the text in the laboratory, or the name of an exercise.
    pub(crate) work: String,
    pub(crate) hints: bool,
}

impl TaskForm {
    pub(crate) fn exercise(&self) -> Option<Exercise> {
        self.work.parse().ok()
    }
}

/// The fields of the written test, as typed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperForm {
    pub(crate) rows: String,
    pub(crate) seed: String,
    pub(crate) is_short: bool,
}

#[derive(Default)]
pub(crate) struct Desk {
    pub station: Station,
    /// The tasks that this browser has seen, by title.
    pub tasks: TaskList,
    pub form: TaskForm,
    /// The task that the form has made, until the form changes.
    pub created: Option<Rc<Task>>,
    pub marking: Marking,
    pub paper: Option<Paper>,
    /// The task that is being done, and the name that it is to be handed in under.
    pub open: Option<Rc<Task>>,
    pub pupil: String,
    /// How many times its answers have been cleared in this browser.
    pub restarts: u32,
    /// The answers that the browser has refused to keep, by the id of their task.
    pub unsaved: BTreeMap<String, Vec<Answer>>,
    /// Whether the clipboard took what was last copied.
    pub copied: Option<bool>,
    /// The page's own address, up to the `#`.
    pub base: String,
}
