//! The tasks kept in the browser, and the answers given to them. A task's program is kept by the laboratory's store.

use std::rc::Rc;

use super::Task;
use crate::app::programs::Storage;
use crate::practice::Answer;

const PREFIX: &str = "percorsi.task.";

pub(crate) struct Shelf<'a>(pub &'a mut dyn Storage);

impl Shelf<'_> {
    pub fn tasks(&self) -> Vec<Rc<Task>> {
        let keys = self.0.keys().into_iter().filter(|key| key.strip_prefix(PREFIX).is_some_and(|id| !id.contains('.')));
        keys.filter_map(|key| Task::read(&self.0.get(&key).ok()??).ok()).map(Rc::new).collect()
    }

    /// If this fails, the task is still in its file or its link.
    pub fn keep(&mut self, task: &Task) {
        let _ = self.0.set(&format!("{PREFIX}{}", task.id), Some(&task.write()));
    }

    pub fn answers(&self, task: &Task) -> Vec<Answer> {
        let text = self.0.get(&format!("{PREFIX}{}.answers", task.id)).ok().flatten();
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    pub fn restarts(&self, task: &Task) -> u32 {
        let text = self.0.get(&format!("{PREFIX}{}.restarts", task.id)).ok().flatten();
        text.and_then(|text| text.parse::<u16>().ok()).map_or(0, u32::from)
    }

    /// A browser that refuses this has kept no answers either.
    pub fn keep_restarts(&mut self, task: &Task, restarts: u32) {
        let _ = self.0.set(&format!("{PREFIX}{}.restarts", task.id), Some(&restarts.to_string()));
    }

    /// Tells whether they were stored.
    pub fn keep_answers(&mut self, task: &Task, answers: &[Answer]) -> bool {
        let text = serde_json::to_string(answers).expect("numbers can be written");
        self.0.set(&format!("{PREFIX}{}.answers", task.id), Some(&text)).is_ok()
    }
}
