//! The text in the laboratory's boxes: the pupil's own, or that of a file which they are looking at.

use std::rc::Rc;

use crate::app::files::Program;
use crate::app::homework::Task;
use crate::app::programs::{Earlier, Store, Trouble};
use crate::lab::{Boxes, Exercise};
use crate::listing::starting_program;
use crate::puzzle::Puzzle;
use crate::wording::Lang;

pub(crate) struct Draft {
    pub exercise: Exercise,
    pub boxes: Boxes,
    /// The page's puzzle.
    pub puzzle: Puzzle,
    pub hints_shown: usize,
    /// The puzzle that the text was written for. There is none while the boxes hold the starting program.
    pub written_for: Option<String>,
    pub viewed: Option<ViewedFile>,
    pub trouble: Option<Trouble>,
    pub earlier: Vec<Earlier>,
    pub shows_earlier: bool,
    /// The earlier text whose deletion waits to be confirmed.
    pub doomed: Option<String>,
    pub news: Option<News>,
    /// The task that the text is written for.
    pub task: Option<Rc<Task>>,
    pub store: Store,
}

/// A file in the boxes. The pupil's own text waits in storage, untouched.
pub(crate) struct ViewedFile {
    pub name: String,
    /// Where its edited copy is kept, once it has been edited.
    pub copy: Option<String>,
    /// The puzzle that was on the page before it.
    pub own_puzzle: Puzzle,
    /// For a hand-in: the task that it is marked against, if there is one.
    pub marked_by: Option<Option<Rc<Task>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum News {
    SetAside,
    ChangedElsewhere,
}

impl Draft {
    pub fn new(puzzle: &Puzzle, store: Store) -> Self {
        Self {
            exercise: store.exercise(),
            boxes: Boxes::default(),
            puzzle: puzzle.clone(),
            hints_shown: 0,
            written_for: None,
            viewed: None,
            trouble: None,
            earlier: Vec::new(),
            shows_earlier: false,
            doomed: None,
            news: None,
            task: None,
            store,
        }
    }

    pub fn program(&self) -> Program {
        Program { exercise: self.exercise, link: self.puzzle.to_string(), boxes: self.boxes.clone(), file: None }
    }

    pub fn starting_boxes(&self, lang: Lang) -> Boxes {
        let own = self.set_by().and_then(Task::own_start);
        own.unwrap_or_else(|| starting_program(self.exercise, &self.puzzle, lang))
    }

    /// The task that the text is judged by.
    pub fn set_by(&self) -> Option<&Task> {
        self.viewed.as_ref().map_or(self.task.as_deref(), |file| file.marked_by.as_ref()?.as_deref())
    }

    pub fn is_untouched(&self) -> bool {
        self.set_by().map_or_else(|| self.program().is_untouched(), |task| task.is_untouched(&self.boxes))
    }

    /// Turns to a task's own texts, or back to the pupil's others.
    pub fn take_on(&mut self, task: Option<Rc<Task>>) {
        self.store.task = task.as_ref().map(|task| task.id.clone());
        self.choose(task.as_ref().and_then(|task| task.exercise()).unwrap_or_else(|| self.store.exercise()));
        self.task = task;
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.store.has_unsaved_work()
    }

    pub fn choose(&mut self, exercise: Exercise) {
        (self.exercise, self.hints_shown, self.viewed, self.news) = (exercise, 0, None, None);
        self.store.remember_exercise(exercise);
    }

    /// Takes the pupil's saved text, or `untouched` if they have none. A file that is being looked at stays.
    pub fn load(&mut self, untouched: Boxes) {
        if self.viewed.is_none() {
            let saved = self.store.load(self.exercise, &self.puzzle.to_string());
            (self.boxes, self.written_for) = saved.map_or((untouched, None), |saved| (saved.boxes, Some(saved.link)));
        }
        self.take_stock();
    }

    pub fn write(&mut self, boxes: Boxes) {
        (self.boxes, self.written_for, self.news) = (boxes, Some(self.puzzle.to_string()), None);
        let program = self.program();
        match &mut self.viewed {
            None => self.store.save(program),
            Some(file) => {
                let program = Program { file: Some(file.name.clone()), ..program };
                file.copy = Some(self.store.save_copy(file.copy.take(), program));
            }
        }
        self.take_stock();
    }

    /// Makes a text the pupil's own. The one that they had joins the earlier ones.
    pub fn replace(&mut self, boxes: Boxes) {
        let latest = self.earlier.first().map(|earlier| earlier.key.clone());
        (self.boxes, self.viewed) = (boxes, None);
        self.written_for = (!self.is_untouched()).then(|| self.puzzle.to_string());
        self.store.remember_exercise(self.exercise);
        self.store.replace(self.program());
        self.take_stock();
        self.news = (self.earlier.first().map(|earlier| &earlier.key) != latest.as_ref()).then_some(News::SetAside);
    }

    pub fn view(&mut self, program: Program, file: ViewedFile) {
        (self.exercise, self.boxes, self.hints_shown, self.news) = (program.exercise, program.boxes, 0, None);
        (self.written_for, self.viewed) = (Some(self.puzzle.to_string()), Some(file));
        self.take_stock();
    }

    /// Stops looking at a file, and tells the puzzle to go back to.
    pub fn close_file(&mut self) -> Option<Puzzle> {
        let file = self.viewed.take()?;
        self.choose(self.store.exercise());
        Some(file.own_puzzle)
    }

    pub fn find_earlier(&self, exercise: Exercise, key: &str) -> Option<Earlier> {
        self.store.earlier(exercise).into_iter().find(|earlier| earlier.key == key)
    }

    /// The first request only asks whether to.
    pub fn delete(&mut self, key: String) {
        if self.doomed.take().as_ref() == Some(&key) {
            self.store.delete(&key);
            self.take_stock();
        } else {
            self.doomed = Some(key);
        }
    }

    fn take_stock(&mut self) {
        (self.earlier, self.trouble) = (self.store.earlier(self.exercise), self.store.trouble(self.exercise));
    }
}
