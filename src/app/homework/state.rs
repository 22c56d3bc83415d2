//! The tasks that this browser has seen, the form that makes one, and the hand-in of the one that is open.

use std::rc::Rc;

use super::compose::TaskForm;
use super::refusal::{HomeworkField, HomeworkRefusal, required_text};
use crate::app::common::{Context, Effect, PageView, Refusals, Settings, Store, Tool, keys};
use crate::app::drawing::PageAddress;
use crate::app::files::{Download, HandIn, Task, TaskList, Work, check_size_to_save};
use crate::wording::{Lang, say};

/// In characters.
const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub(crate) struct Homework {
    pub(super) tasks: TaskList,
    pub(super) form: TaskForm,
    /// The task that the form has made, until the form changes.
    pub(super) created: Option<Rc<Task>>,
    pub(super) page_address: PageAddress,
    /// The name to hand in under.
    pub(super) pupil: String,
    /// How many times the open task's answers have been cleared in this browser.
    pub(super) restarts: u32,
    /// Whether the clipboard took what was last copied.
    pub(super) copied: Option<bool>,
    pub(super) refusals: Refusals<HomeworkField>,
}

impl Homework {
    pub fn tasks(&self) -> &TaskList {
        &self.tasks
    }

    pub fn keep(&mut self, task: Rc<Task>, store: &mut Store) {
        // If the browser refuses it, the task is still in its file or its link.
        store.save_if_possible(&keys::task(&task.id), &task.write());
        self.tasks.add(task);
    }

    pub(super) fn read_tasks(&mut self, store: &Store) {
        for key in store.keys().iter().filter(|key| keys::is_task(key)) {
            if let Some(Ok(task)) = store.get(key).map(|text| Task::read(&text)) {
                self.tasks.add(Rc::new(task));
            }
        }
    }

    /// Opens a task in its tool, with its saved answers or program.
    pub fn open(&mut self, task: Rc<Task>, context: &mut Context) {
        let is_open = context.settings.task.as_ref().is_some_and(|open| open.id == task.id);
        if !is_open {
            self.keep(task.clone(), context.store);
            let restarts = context.store.get(&keys::task_restarts(&task.id));
            self.restarts = restarts.and_then(|text| text.parse::<u16>().ok()).map_or(0, u32::from);
            context.ask(Effect::SetTask(None));
            context.ask_for_puzzle(&task.puzzle);
            context.ask(Effect::SetTask(Some(task.clone())));
        }
        context.ask(Effect::CloseLesson);
        context.ask(Effect::OpenTool(Some(Tool::of_task(&task))));
    }

    pub(super) fn hand_in(&self, settings: &Settings, work: Option<Work>) -> Result<HandIn, HomeworkRefusal> {
        let (Some(task), Some(work)) = (settings.task_on_show(), work) else { return Err(HomeworkRefusal::Blank) };
        let name = required_text(&self.pupil, LONGEST_NAME)?;
        let hand_in = HandIn::new(name, task, work, self.restarts);
        check_size_to_save(&hand_in.write()).map_err(HomeworkRefusal::File)?;
        Ok(hand_in)
    }

    pub fn hand_in_file(&self, page: &PageView) -> Option<Download> {
        let hand_in = self.hand_in(page.settings, page.work.clone()).ok()?;
        Some(Download::json(&say::name_hand_in(page.lang(), &hand_in.name, &hand_in.title), hand_in.write()))
    }

    pub fn task_file(&self, lang: Lang) -> Option<Download> {
        let task = self.created.as_ref()?;
        Some(Download::json(&say::name_task(lang, &task.title), task.write()))
    }
}
