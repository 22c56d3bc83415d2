//! The text in the laboratory's boxes, and keeping it.

use crate::app::programs::{Program, Store, Trouble};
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
    pub trouble: Option<Trouble>,
    /// The puzzle of the pupil's own text. There is none while the boxes hold the starting program.
    pub written_for: Option<String>,
    pub has_earlier: bool,
    store: Store,
}

impl Draft {
    pub fn new(puzzle: &Puzzle, store: Store) -> Self {
        Self {
            exercise: store.exercise(),
            boxes: Boxes::default(),
            puzzle: puzzle.clone(),
            hints_shown: 0,
            trouble: None,
            written_for: None,
            has_earlier: false,
            store,
        }
    }

    pub fn program(&self) -> Program {
        Program { exercise: self.exercise, link: self.puzzle.to_string(), boxes: self.boxes.clone() }
    }

    pub fn starting_boxes(&self, lang: Lang) -> Boxes {
        starting_program(self.exercise, &self.puzzle, lang)
    }

    pub fn earlier(&self) -> Vec<Program> {
        self.store.earlier(self.exercise)
    }

    pub fn choose(&mut self, exercise: Exercise) {
        (self.exercise, self.hints_shown) = (exercise, 0);
        self.store.remember_exercise(exercise);
    }

    /// Takes the exercise's saved text, or `untouched` if the pupil has none.
    pub fn load(&mut self, untouched: Boxes) {
        let (saved, trouble) = self.store.load(self.exercise);
        (self.trouble, self.has_earlier) = (trouble, !self.earlier().is_empty());
        (self.boxes, self.written_for) = saved.map_or((untouched, None), |saved| (saved.boxes, Some(saved.link)));
    }

    pub fn write(&mut self, boxes: Boxes) {
        self.boxes = boxes;
        self.written_for = Some(self.puzzle.to_string());
        self.trouble = self.store.save(self.program());
    }

    /// Puts another text in the boxes. The pupil's own joins the earlier ones: last, if they are `browsing` those.
    pub fn replace(&mut self, boxes: Boxes, browsing: bool) {
        let mut earlier = self.earlier();
        earlier.retain(|old| old.boxes != self.boxes);
        if self.written_for.is_some() {
            earlier.insert(if browsing { earlier.len() } else { 0 }, self.program());
        }
        earlier.retain(|old| old.boxes != boxes);
        self.has_earlier = !earlier.is_empty();
        self.store.set_earlier(self.exercise, earlier);
        self.write(boxes);
    }
}
