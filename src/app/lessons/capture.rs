//! Aggiungi a una lezione: from the screen to a scene.

use serde::Deserialize;

use super::editing::LessonRefusal;
use super::library::is_own;
use super::state::{Lessons, LessonsField};
use crate::app::common::{Accepted, Context, Place, ProgramOnShow};
use crate::lessons::{Lesson, Scene, SceneProgram, Text};
use crate::puzzle::{Key, Link};
use crate::wording::say;

/// The fields, as typed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NewScene {
    /// With none, the scene begins a new lesson.
    lesson: Option<u64>,
    /// The title of that new lesson.
    title: String,
    question: String,
    answer: String,
}

impl Lessons {
    pub(super) fn add_screen(
        &mut self,
        new: NewScene,
        here: &Place,
        program: Option<ProgramOnShow>,
        context: &mut Context,
    ) -> Accepted {
        if new.question.trim().is_empty() {
            return Err(self.refusals.add(LessonsField::NewQuestion, LessonRefusal::NoQuestion));
        }
        let known = new.lesson.filter(|&id| is_own(id)).and_then(|id| Some((id, Lesson::clone(self.library.get(id)?))));
        let (id, mut lesson) =
            known.unwrap_or_else(|| (self.library.new_id(context), Lesson::new(new.title.trim().into())));
        let mut scene = Scene {
            link: link_of(here, program.is_some()),
            question: Text::Plain(new.question.trim().into()),
            answer: Text::Plain(new.answer.trim().into()),
            ..Scene::default()
        };
        if let Some(ProgramOnShow { program, step, is_judged }) = program {
            let steps = [(program.boxes.language, [step, step])].into();
            let name = lesson.add_program(&say::lesson_program_name(context.lang()), vec![program.boxes.into()]);
            scene.program =
                Some(SceneProgram { name, off: None, exercise: is_judged.then_some(program.exercise), steps });
        }
        self.take_panels(&mut scene, &mut lesson, context);
        lesson.scenes.push(scene);
        let saved = self.library.save(id, lesson, context.store);
        self.refusals.check(LessonsField::AddScene, saved.map_err(|_| LessonRefusal::TooLarge))?;
        self.chosen = Some(id);
        self.last_deletion = None;
        self.has_just_added = true;
        Ok(())
    }

    /// A screen that a scene has to itself keeps that scene's panels and controls.
    fn take_panels(&self, scene: &mut Scene, lesson: &mut Lesson, context: &Context) {
        let Some(open) = &self.scene else { return };
        let Some(panels) = open.panels_alone(context.settings.tool) else { return };
        let shown = open.scene();
        if shown.program.is_some() != scene.program.is_some() {
            return;
        }
        scene.panels = panels.into();
        scene.controls = shown.controls;
        scene.parts =
            shown.parts.iter().map(|name| lesson.add_program(name, open.lesson.programs[name].clone())).collect();
    }
}

/// The class that sees the scene chooses its own languages. A program brings its own exercise.
fn link_of(here: &Place, has_program: bool) -> String {
    let mut link = Link { english: false, ..Place { scene: None, ..here.clone() }.to_link() };
    link.words.retain(|&key, _| key != Key::Code && !(has_program && key == Key::Exercise));
    link.to_string()
}
