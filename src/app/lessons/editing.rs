//! Copying, editing, deleting and opening a teacher's own lessons.

use serde::Deserialize;

use super::library::is_own;
use super::state::{Deletion, Lessons, LessonsField};
use crate::app::common::{Accepted, ClassPage, Context, Effect, FileRefusal, Refusal, Refused, Tool};
use crate::app::files::{FileError, read_lesson};
use crate::lessons::{Lesson, Text};
use crate::wording::{Lang, excerpt, say};

/// A change to the lesson in the editor. A scene is given by its index.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LessonEdit {
    Title(String),
    Question(usize, String),
    Answer(usize, String),
    /// Changes its place with the scene before it.
    MoveUp(usize),
    Delete(usize),
}

pub(super) enum LessonRefusal {
    NoQuestion,
    TooLarge,
    /// With the name of the file.
    NotALesson(String),
}

impl Refusal for LessonRefusal {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::NoQuestion => say::lesson_no_question(lang),
            Self::TooLarge => say::lesson_too_large(lang),
            Self::NotALesson(name) => say::lesson_foreign(lang, excerpt(name)),
        }
    }
}

impl Lessons {
    pub(super) fn show_editor(&mut self, id: u64, context: &mut Context) {
        self.chosen = Some(id);
        context.ask(Effect::CloseLesson);
        context.ask(Effect::OpenTool(Some(Tool::Class)));
        context.ask(Effect::ShowClassPage(ClassPage::Editor));
    }

    pub(super) fn copy(&mut self, id: u64, context: &mut Context) -> Accepted {
        let lang = context.lang();
        let mut lesson = Lesson::clone(self.library.get(id).ok_or(Refused)?);
        lesson.title = Text::Plain(say::lesson_copy_title(lang, lesson.title.get(lang)));
        self.keep_new(lesson, context)
    }

    /// A lesson that the browser has already is not kept a second time.
    pub fn open_file(&mut self, name: String, text: &str, context: &mut Context) -> Accepted {
        self.library.read(context.store);
        context.ask(Effect::OpenTool(Some(Tool::Class)));
        context.ask(Effect::ShowClassPage(ClassPage::Lessons));
        let lesson = match read_lesson(text) {
            Err(FileError::Foreign) => {
                return Err(self.refusals.add(LessonsField::OpenLesson, LessonRefusal::NotALesson(name)));
            }
            read => self.refusals.check(LessonsField::OpenLesson, read.map_err(|error| FileRefusal(name, error)))?,
        };
        match self.library.id_of(&lesson).filter(|&id| is_own(id)) {
            Some(id) => self.show_editor(id, context),
            None => self.keep_new(lesson, context)?,
        }
        Ok(())
    }

    fn keep_new(&mut self, mut lesson: Lesson, context: &mut Context) -> Accepted {
        // Only the scenes that come with the page have numbers.
        for scene in &mut lesson.scenes {
            scene.number = None;
        }
        let id = self.library.new_id(context);
        self.save(id, lesson, LessonsField::OpenLesson, context)?;
        self.show_editor(id, context);
        Ok(())
    }

    pub(super) fn edit(&mut self, edit: LessonEdit, context: &mut Context) -> Accepted {
        let id = self.chosen.filter(|&id| is_own(id)).ok_or(Refused)?;
        let before = self.library.get(id).ok_or(Refused)?.clone();
        let mut lesson = Lesson::clone(&before);
        let count = lesson.scenes.len();
        match edit {
            LessonEdit::Title(title) => lesson.title = Text::Plain(title),
            LessonEdit::Question(index, text) => {
                let scene = lesson.scenes.get_mut(index).ok_or(Refused)?;
                scene.question = Text::Plain(text);
                // The old title may no longer fit.
                scene.title = None;
            }
            LessonEdit::Answer(index, text) => lesson.scenes.get_mut(index).ok_or(Refused)?.answer = Text::Plain(text),
            LessonEdit::MoveUp(index) if (1..count).contains(&index) => lesson.scenes.swap(index - 1, index),
            LessonEdit::Delete(index) if index < count => {
                lesson.remove_scene(index);
                self.last_deletion = Some(Deletion { id, lesson: before, scene: Some(index) });
            }
            LessonEdit::MoveUp(_) | LessonEdit::Delete(_) => return Err(Refused),
        }
        self.save(id, lesson, LessonsField::LessonScenes, context)
    }

    pub(super) fn delete(&mut self, id: u64, context: &mut Context) -> Accepted {
        let lesson = self.library.get(id).filter(|_| is_own(id)).ok_or(Refused)?;
        self.last_deletion = Some(Deletion { id, lesson: lesson.clone(), scene: None });
        self.library.delete(id, context.store);
        self.scene.take_if(|open| open.position.own_lesson == Some(id));
        Ok(())
    }

    pub(super) fn undo_deletion(&mut self, context: &mut Context) -> Accepted {
        let Deletion { id, lesson: before, scene } = self.last_deletion.take().ok_or(Refused)?;
        let mut lesson = Lesson::clone(&before);
        // What has been edited since stays.
        if let Some((index, edited)) = scene.zip(self.library.get(id)) {
            lesson.title = edited.title.clone();
            lesson.scenes = edited.scenes.clone();
            lesson.scenes.insert(index.min(edited.scenes.len()), before.scenes[index].clone());
            lesson.programs.extend(edited.programs.clone());
        }
        self.save(id, lesson, LessonsField::LessonScenes, context)
    }

    fn save(&mut self, id: u64, lesson: Lesson, field: LessonsField, context: &mut Context) -> Accepted {
        let saved = self.library.save(id, lesson, context.store);
        self.refusals.check(field, saved.map_err(|_| LessonRefusal::TooLarge))
    }
}
