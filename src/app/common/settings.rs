//! The choices that hold for the whole page. Every feature reads them, and only an effect changes them.

use std::rc::Rc;

use super::keys;
use super::tool::Tool;
use crate::app::files::Task;
use crate::lab::Language;
use crate::listing::{Form, Notation, Style};
use crate::puzzle::{Key, Link, Puzzle, Strategy};
use crate::wording::Lang;

#[derive(Default)]
pub(crate) struct Settings {
    pub puzzle: Puzzle,
    pub tool: Option<Tool>,
    /// The task that is being done.
    pub task: Option<Rc<Task>>,
    /// The name of the pupil who is doing it. There is none until they have said it.
    pub pupil: Option<String>,
    pub lang: Lang,
    /// How the program is written.
    pub style: Style,
}

impl Settings {
    pub fn is_open(&self, tool: Tool) -> bool {
        self.tool == Some(tool)
    }

    /// The language that the class writes in.
    pub fn language(&self) -> Language {
        self.style.notation.language()
    }

    pub fn shows_search(&self) -> bool {
        !self.tool.is_some_and(Tool::has_activity)
    }

    /// The task that is being done, while its tool is open.
    pub fn task_on_show(&self) -> Option<&Task> {
        self.task.as_deref().filter(|task| self.is_open(Tool::of_task(task)))
    }

    /// Whose work is on show, in the keys of the storage.
    pub fn work_owner(&self) -> Option<String> {
        Some(keys::work_owner(&self.task.as_ref()?.id, self.pupil.as_deref()))
    }

    /// The puzzle with the plain strategy. Counts are of this, so that they outlast a change of strategy.
    pub fn plain_puzzle(&self) -> Puzzle {
        self.puzzle.with_strategy(Strategy::Plain)
    }

    /// The link to a cycle of a puzzle, with the page's language and the style of its program.
    pub fn link(&self, puzzle: &Puzzle, cycle: u64) -> Link {
        let mut link = Link { puzzle: puzzle.clone(), cycle, english: self.lang == Lang::English, ..Link::default() };
        if self.style.notation != Notation::default() {
            link.words.insert(Key::Code, <&str>::from(self.style.notation).into());
        }
        if self.style.form != Form::default() {
            link.words.insert(Key::Form, <&str>::from(self.style.form).into());
        }
        link
    }

    /// The same for the page's puzzle, with the tool that is open.
    pub fn link_with_tool(&self, cycle: u64) -> Link {
        let mut link = self.link(&self.puzzle, cycle);
        if let Some(tool) = self.tool {
            link.words.insert(Key::View, tool.name().into());
        }
        link
    }
}
