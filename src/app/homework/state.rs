//! The tasks that this browser has seen, the form that makes one, and the hand-in of the one that is open.

use std::rc::Rc;

use super::compose::TaskForm;
use super::refusal::HomeworkField;
use crate::app::common::{Context, Effect, MarkedRun, Refusals, Store, Tool, TotalCounter, keys};
use crate::app::drawing::PageAddress;
use crate::app::files::{Download, HandIn, Mark, Task, TaskList};
use crate::wording::{Lang, say};

#[derive(Default)]
pub(crate) struct Homework {
    pub(super) tasks: TaskList,
    pub(super) form: TaskForm,
    /// The task that the form has made, until the form changes.
    pub(super) created: Option<Rc<Task>>,
    pub(super) page_address: PageAddress,
    /// There is one while the box Consegna is open.
    pub(super) handing_in: Option<HandingIn>,
    pub(super) totals: TotalCounter,
    /// Whether the clipboard took what was last copied.
    pub(super) copied: Option<bool>,
    pub(super) refusals: Refusals<HomeworkField>,
}

pub(super) struct HandingIn {
    pub hand_in: HandIn,
    pub is_untouched: bool,
    /// There is none while the program runs.
    pub mark: Option<Mark>,
    pub run: Option<MarkedRun>,
}

impl Homework {
    pub fn keep(&mut self, task: Rc<Task>, store: &mut Store) {
        // If the browser refuses it, the task is still in its file or its link.
        store.save_if_possible(&keys::task(&task.id), &task.write());
        self.tasks.add(task);
    }

    pub(super) fn read_tasks(&mut self, store: &Store) {
        for task in store.tasks().all() {
            self.tasks.add(task.clone());
        }
    }

    /// Opens a task in its tool. It asks who is working, even if it was open already.
    pub fn open(&mut self, task: Rc<Task>, context: &mut Context) {
        self.keep(task.clone(), context.store);
        // A hand-in that the teacher is looking at gives its puzzle back first.
        context.ask(Effect::OpenTool(None));
        context.ask(Effect::SetTask(None));
        context.ask(Effect::StartPuzzle(task.puzzle.clone()));
        context.ask(Effect::SetTask(Some(task.clone())));
        context.ask(Effect::CloseLesson);
        context.ask(Effect::OpenTool(Some(Tool::of_task(&task))));
    }

    pub fn task_file(&self, lang: Lang) -> Option<Download> {
        let task = self.created.as_ref()?;
        Some(Download::json(&say::name_task(lang, &task.title), task.write()))
    }
}
