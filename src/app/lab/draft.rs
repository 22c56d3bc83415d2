//! The text in the laboratory's boxes: the pupil's own, or that of a file which they are looking at.

use std::rc::Rc;

use super::saved::{EarlierText, SavedPrograms};
use crate::app::common::{Clock, ProgramSource, SaveError, Store, ViewedProgram};
use crate::app::files::{Program, Task, split_plain_name};
use crate::lab::{Boxes, Exercise, Language, Part};
use crate::listing::starting_program;
use crate::puzzle::Puzzle;
use crate::wording::{Author, Lang};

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
    /// Whether a run has found a whole program in Inizializza, and so has left out the other two boxes.
    pub is_alone: bool,
    /// Whether those two were empty when the text came into the boxes.
    came_in_one_box: bool,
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
            is_alone: false,
            came_in_one_box: false,
            saved: SavedPrograms::new(clock),
        }
    }

    /// The puzzle that the text is kept for. An exercise with boards of its own has one text, whatever the page's is.
    pub fn link(&self) -> String {
        if self.exercise.ignores_puzzle() { self.exercise.puzzle(&self.puzzle) } else { self.puzzle.clone() }
            .to_string()
    }

    pub fn program(&self) -> Program {
        Program { exercise: self.exercise, link: self.link(), boxes: self.boxes.clone(), file: None }
    }

    pub fn starting_boxes(&self, lang: Lang) -> Boxes {
        let teachers = self.judged_by().and_then(Task::own_start);
        let language = self.judged_by().map_or(self.saved.language, Task::language);
        teachers.unwrap_or_else(|| starting_program(self.exercise, &self.puzzle, language, lang))
    }

    /// Turns to the pupil's texts in a language. Returns whether the boxes must take another text.
    pub fn set_language(&mut self, language: Language) -> bool {
        let has_changed = language != self.saved.language;
        self.saved.language = language;
        if has_changed {
            self.notice = None;
        }
        has_changed && self.task.is_none() && self.viewed.is_none()
    }

    /// Takes the text of a box for a program in another language. The pupil's own moves to their texts in that language.
    pub fn reinterpret(&mut self, part: Part, language: Language, lang: Lang, store: &mut Store) {
        let text = self.boxes.get(part).into();
        let boxes = Boxes { input: self.boxes.input.clone(), ..Boxes::whole_program(language, text) };
        if self.viewed.is_some() {
            self.write(boxes, store);
            self.came_in_one_box = true;
            return;
        }
        self.replace(self.starting_boxes(lang), store);
        self.replace(boxes, store);
    }

    /// The task that the text is judged by.
    pub fn judged_by(&self) -> Option<&Task> {
        match self.source() {
            None => self.task.as_deref(),
            Some(ProgramSource::File | ProgramSource::Scene { .. }) => None,
            Some(ProgramSource::HandIn { task, .. }) => task.as_deref(),
        }
    }

    /// Whether the whole program goes in Inizializza, so that the other two boxes are not shown.
    pub fn has_one_box(&self) -> bool {
        if !self.boxes.language.is_js() {
            return true;
        }
        let task_has_one_box = self.task.is_some() && self.starting_boxes(Lang::default()).cycle.trim().is_empty();
        let is_meant_for_one = self.exercise.needs_one_box() || task_has_one_box || self.came_in_one_box;
        self.is_alone || (is_meant_for_one && self.boxes.others_are_empty())
    }

    /// The name and the extension of the plain file that is being looked at.
    pub fn plain_file_name(&self) -> Option<(&str, &str)> {
        split_plain_name(&self.viewed.as_ref().filter(|_| !self.shows_hand_in())?.name)
    }

    /// Puts another text in the boxes.
    fn fill(&mut self, boxes: Boxes) {
        if boxes != self.boxes {
            self.is_alone = false;
            self.came_in_one_box = boxes.others_are_empty();
            self.boxes = boxes;
        }
    }

    /// Makes the text one for another puzzle, which is about to become the page's.
    pub fn move_to(&mut self, puzzle: &Puzzle, store: &mut Store) {
        self.puzzle = puzzle.clone();
        if self.viewed.is_some() {
            self.written_for = Some(self.link());
            return;
        }
        if self.is_alone {
            self.fill(Boxes::whole_program(self.boxes.language, self.boxes.init.clone()));
        }
        self.write(self.boxes.clone(), store);
    }

    pub fn source(&self) -> Option<&ProgramSource> {
        self.viewed.as_ref().map(|file| &file.source)
    }

    pub fn shows_scene(&self) -> bool {
        matches!(self.source(), Some(ProgramSource::Scene { .. }))
    }

    pub fn author(&self) -> Author {
        match self.source() {
            Some(ProgramSource::Scene { .. }) => Author::Lesson,
            Some(ProgramSource::HandIn { .. }) => Author::Pupil,
            Some(ProgramSource::File) | None => Author::Reader,
        }
    }

    pub fn shows_hand_in(&self) -> bool {
        matches!(self.source(), Some(ProgramSource::HandIn { .. }))
    }

    pub fn is_untouched(&self) -> bool {
        match self.judged_by() {
            Some(task) => task.is_untouched(&self.boxes),
            None => self.program().is_untouched(),
        }
    }

    /// Turns to a task's own texts, or back to the pupil's others. Returns the exercise to choose.
    pub fn set_task(&mut self, task: Option<Rc<Task>>, owner: Option<String>, store: &Store) -> Exercise {
        self.saved.owner = owner.filter(|_| task.is_some());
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
            let saved = self.saved.load(store, self.exercise, &self.link());
            self.written_for = saved.as_ref().map(|program| program.link.clone());
            self.fill(saved.map_or(start, |program| program.boxes));
        }
        self.read_store(store);
    }

    /// Takes the next edit of the text.
    pub fn write(&mut self, boxes: Boxes, store: &mut Store) {
        let before = std::mem::replace(&mut self.boxes, boxes);
        self.written_for = Some(self.link());
        self.notice = None;
        // Trying a change to a hand-in leaves the teacher's own texts as they were.
        if self.shows_hand_in() {
            return;
        }
        let mut program = self.program();
        if let Some(file) = &mut self.viewed {
            program.file = Some(file.name.clone());
            file.copy_key = Some(self.saved.save_copy(store, file.copy_key.take(), &before, &program));
        } else {
            self.saved.save(store, program);
        }
        self.read_store(store);
    }

    /// Makes a text the pupil's own. The one that they had joins the earlier ones.
    pub fn replace(&mut self, boxes: Boxes, store: &mut Store) {
        if self.task.is_none() && boxes.language != self.saved.language {
            self.saved.language = boxes.language;
            self.read_store(store);
        }
        let latest_before = self.latest_earlier_key();
        self.fill(boxes);
        self.viewed = None;
        self.written_for = (!self.is_untouched()).then(|| self.link());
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
        self.fill(file.program.boxes.clone());
        self.hints_shown = 0;
        self.notice = None;
        self.written_for = Some(self.link());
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
