//! Where the class is in the lessons, and what the teacher is doing with them.

use std::sync::Arc;

use super::handout::Handout;
use super::library::Library;
use crate::app::common::{Context, OpenScene, Refusals, ScenePosition};
use crate::app::files::{Download, write_lesson};
use crate::lessons::Lesson;
use crate::wording::{Lang, say};

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum LessonsField {
    OpenLesson,
    LessonScenes,
    NewQuestion,
    AddScene,
}

pub(super) struct Deletion {
    pub id: u64,
    /// The lesson as it was before.
    pub lesson: Arc<Lesson>,
    /// The index of the scene, unless the whole lesson was deleted.
    pub scene: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Lessons {
    /// The scene whose words are on the screen, whatever the teacher has done to the stage since.
    pub scene: Option<OpenScene>,
    /// The scene at which a lesson was last closed.
    pub(super) closed_at: Option<ScenePosition>,
    pub(super) library: Library,
    /// The id of the lesson that was last edited, added to, saved or printed.
    pub(super) chosen: Option<u64>,
    pub(super) last_deletion: Option<Deletion>,
    /// Whether the screen has just been added to the chosen lesson.
    pub(super) has_just_added: bool,
    pub(super) handout: Option<Handout>,
    pub(super) refusals: Refusals<LessonsField>,
}

impl Lessons {
    pub(super) fn chosen_lesson(&self) -> Option<&Arc<Lesson>> {
        self.library.get(self.chosen?)
    }

    pub(super) fn start_handout(&mut self, context: &Context) {
        let language = context.settings.language();
        let start = |lesson| Handout::new(lesson, language, context.lang(), context.clock);
        self.handout = self.chosen_lesson().cloned().map(start);
    }

    pub fn lesson_file(&self, lang: Lang) -> Option<Download> {
        let lesson = self.chosen_lesson()?;
        Some(Download::json(&say::name_lesson(lang, lesson.title.get(lang)), write_lesson(lesson)))
    }

    /// The markup to print.
    pub fn handout_page(&self) -> Option<Download> {
        let markup = self.handout.as_ref()?.markup()?;
        Some(Download::new("", "html", "text/html", markup.into_string()))
    }
}
