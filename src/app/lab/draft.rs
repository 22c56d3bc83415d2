//! The text in the laboratory's boxes: the pupil's own, or that of a file which they are looking at.

use std::rc::Rc;

use super::saved::{EarlierText, SavedPrograms};
use crate::app::common::{Clock, ProgramSource, SaveError, Store, ViewedProgram};
use crate::app::files::{Program, Task};
use crate::lab::{Boxes, Exercise};
use crate::listing::starting_program;
use crate::puzzle::Puzzle;
use crate::wording::Lang;

pub(super) struct Draft {
    pub exercise: Exercise,
    pub boxes: Boxes,
    /// The page's puzzle.
    pub puzzle: Puzzle,
    pub hints_shown: usize,
    /// The link of the puzzle that the text was written for. There is none while the boxes hold the starting program.
    pub written_for: Option<String>,
    /// The file that is in the boxes. Meanwhile the pupil's own text stays in storage.
    pub viewed: Option<ViewedProgram>,
    pub save_error: Option<SaveError>,
    pub earlier: Vec<EarlierText>,
    pub shows_earlier: bool,
    /// The key of the earlier text whose deletion waits to be confirmed.
    pub key_to_delete: Option<String>,
    pub notice: Option<DraftNotice>,
    /// The task that the text is written for.
    pub task: Option<Rc<Task>>,
    saved: SavedPrograms,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DraftNotice {
    /// The text that was in the boxes is now among the earlier ones.
    SetAside,
    ChangedInAnotherTab,
}

impl Draft {
    pub fn new(puzzle: &Puzzle, store: &Store, clock: Clock) -> Self {
        Self {
            exercise: SavedPrograms::last_exercise(store),
            boxes: Boxes::default(),
            puzzle: puzzle.clone(),
            hints_shown: 0,
            written_for: None,
            viewed: None,
            save_error: None,
            earlier: Vec::new(),
            shows_earlier: false,
            key_to_delete: None,
            notice: None,
            task: None,
            saved: SavedPrograms::new(clock),
        }
    }

    pub fn program(&self) -> Program {
        Program { exercise: self.exercise, link: self.puzzle.to_string(), boxes: self.boxes.clone(), file: None }
    }

    pub fn starting_boxes(&self, lang: Lang) -> Boxes {
        let teachers = self.judged_by().and_then(Task::own_start);
        teachers.unwrap_or_else(|| starting_program(self.exercise, &self.puzzle, lang))
    }

    /// The task that the text is judged by.
    pub fn judged_by(&self) -> Option<&Task> {
        match self.viewed.as_ref().map(|file| &file.source) {
            None => self.task.as_deref(),
            Some(ProgramSource::File) => None,
            Some(ProgramSource::HandIn { task, .. }) => task.as_deref(),
        }
    }

    /// Whether the whole program goes in Inizializza, so that the other two boxes are not shown.
    pub fn has_one_box(&self) -> bool {
        let task_has_one_box = self.task.is_some() && self.starting_boxes(Lang::default()).cycle.trim().is_empty();
        let others_are_empty = self.boxes.cycle.trim().is_empty() && self.boxes.attempt.trim().is_empty();
        (self.exercise.needs_one_box() || task_has_one_box) && others_are_empty
    }

    pub fn shows_hand_in(&self) -> bool {
        self.viewed.as_ref().is_some_and(|file| matches!(file.source, ProgramSource::HandIn { .. }))
    }

    pub fn is_untouched(&self) -> bool {
        match self.judged_by() {
            Some(task) => task.is_untouched(&self.boxes),
            None => self.program().is_untouched(),
        }
    }

    /// Turns to a task's own texts, or back to the pupil's others. Returns the exercise to choose.
    pub fn set_task(&mut self, task: Option<Rc<Task>>, store: &Store) -> Exercise {
        self.saved.task = task.as_ref().map(|task| task.id.clone());
        self.task = task;
        self.task.as_ref().and_then(|task| task.exercise()).unwrap_or_else(|| SavedPrograms::last_exercise(store))
    }

    pub fn choose(&mut self, exercise: Exercise, store: &mut Store) {
        self.exercise = exercise;
        self.hints_shown = 0;
        self.viewed = None;
        self.notice = None;
        self.saved.remember_exercise(store, exercise);
    }

    /// Takes the pupil's saved text, or `start` if they have none. A file that is being looked at stays.
    pub fn load(&mut self, start: Boxes, store: &Store) {
        if self.viewed.is_none() {
            let saved = self.saved.load(store, self.exercise, &self.puzzle.to_string());
            self.written_for = saved.as_ref().map(|program| program.link.clone());
            self.boxes = saved.map_or(start, |program| program.boxes);
        }
        self.read_store(store);
    }

    /// Takes the next edit of the text.
    pub fn write(&mut self, boxes: Boxes, store: &mut Store) {
        self.boxes = boxes;
        self.written_for = Some(self.puzzle.to_string());
        self.notice = None;
        let mut program = self.program();
        if let Some(file) = &mut self.viewed {
            program.file = Some(file.name.clone());
            file.copy_key = Some(self.saved.save_copy(store, file.copy_key.take(), &program));
        } else {
            self.saved.save(store, program);
        }
        self.read_store(store);
    }

    /// Makes a text the pupil's own. The one that they had joins the earlier ones.
    pub fn replace(&mut self, boxes: Boxes, store: &mut Store) {
        let latest_before = self.latest_earlier_key();
        self.boxes = boxes;
        self.viewed = None;
        self.written_for = (!self.is_untouched()).then(|| self.puzzle.to_string());
        self.saved.remember_exercise(store, self.exercise);
        self.saved.replace(store, self.program());
        self.read_store(store);
        self.notice = (self.latest_earlier_key() != latest_before).then_some(DraftNotice::SetAside);
    }

    pub fn view(&mut self, mut file: ViewedProgram, store: &Store) {
        // After several files, closing the last goes back to the puzzle that was there before the first.
        if let Some(earlier) = self.viewed.take() {
            file.previous_puzzle = earlier.previous_puzzle;
        }
        self.exercise = file.program.exercise;
        self.boxes = file.program.boxes.clone();
        self.hints_shown = 0;
        self.notice = None;
        self.written_for = Some(self.puzzle.to_string());
        self.viewed = Some(file);
        self.read_store(store);
    }

    /// Stops looking at a file, and returns the puzzle to go back to.
    pub fn close_file(&mut self, store: &mut Store) -> Option<Puzzle> {
        let file = self.viewed.take()?;
        self.choose(SavedPrograms::last_exercise(store), store);
        Some(file.previous_puzzle)
    }

    pub fn find_earlier(&self, exercise: Exercise, key: &str, store: &Store) -> Option<Program> {
        let text = self.saved.earlier(store, exercise).into_iter().find(|text| text.key == key)?;
        Some(text.program)
    }

    /// The first request only asks for confirmation.
    pub fn delete(&mut self, key: String, store: &mut Store) {
        if self.key_to_delete.take().as_ref() == Some(&key) {
            self.saved.delete(store, &key);
            self.read_store(store);
        } else {
            self.key_to_delete = Some(key);
        }
    }

    fn latest_earlier_key(&self) -> Option<String> {
        self.earlier.first().map(|text| text.key.clone())
    }

    fn read_store(&mut self, store: &Store) {
        self.earlier = self.saved.earlier(store, self.exercise);
        self.save_error = self.saved.error(store, self.exercise);
    }
}
