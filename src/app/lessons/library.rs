//! Every lesson by its id. Those that come with the page have the ids from 1. The teacher's own are kept in the browser.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::app::common::{Context, OpenScene, ScenePosition, Store, keys};
use crate::app::files::{FileError, check_size_to_save, read_lesson, write_lesson};
use crate::lessons::{Lesson, built_in_lessons};

/// A teacher's own lesson has for its id the time at which it was made, and never less than this.
const FIRST_OWN_ID: u64 = 1000;

#[derive(Default)]
pub(super) struct Library {
    own: BTreeMap<u64, Arc<Lesson>>,
}

pub(super) fn is_own(id: u64) -> bool {
    id >= FIRST_OWN_ID
}

impl Library {
    /// A stored lesson that cannot be read is left where it is.
    pub fn read(&mut self, store: &Store) {
        let read = |key: String| {
            let id = keys::lesson_id(&key).filter(|&id| is_own(id))?;
            Some((id, Arc::new(read_lesson(&store.get(&key)?).ok()?)))
        };
        self.own = store.keys().into_iter().filter_map(read).collect();
    }

    pub fn all(&self) -> impl Iterator<Item = (u64, &Arc<Lesson>)> {
        (1..).zip(built_in_lessons()).chain(self.own.iter().map(|(&id, lesson)| (id, lesson)))
    }

    pub fn get(&self, id: u64) -> Option<&Arc<Lesson>> {
        self.all().find(|&(known, _)| known == id).map(|(_, lesson)| lesson)
    }

    pub fn id_of(&self, lesson: &Lesson) -> Option<u64> {
        self.all().find(|(_, known)| write_lesson(known) == write_lesson(lesson)).map(|(id, _)| id)
    }

    pub fn new_id(&self, context: &Context) -> u64 {
        let is_free = |&id: &u64| context.store.get(&keys::lesson(id)).is_none();
        ((context.clock.now() as u64).max(FIRST_OWN_ID)..).find(is_free).expect("the ids never end")
    }

    /// A lesson that the browser refuses to store is held in memory, and its page says so.
    pub fn save(&mut self, id: u64, lesson: Lesson, store: &mut Store) -> Result<(), FileError> {
        let text = write_lesson(&lesson);
        check_size_to_save(&text)?;
        let _ = store.save(&keys::lesson(id), text);
        self.own.insert(id, Arc::new(lesson));
        Ok(())
    }

    pub fn delete(&mut self, id: u64, store: &mut Store) {
        self.own.remove(&id);
        store.remove(&keys::lesson(id));
    }

    pub fn scene_at(&self, position: ScenePosition) -> Option<OpenScene> {
        let Some(id) = position.own_lesson else { return OpenScene::built_in(position) };
        let lesson = self.own.get(&id)?.clone();
        let index = position.number.checked_sub(1).filter(|&index| index < lesson.scenes.len())?;
        Some(OpenScene { position, lesson, index })
    }

    /// The question of a lesson's scene, by its index.
    pub fn question(&self, id: u64, index: usize) -> Option<ScenePosition> {
        let scene = self.get(id)?.scenes.get(index)?;
        if is_own(id) {
            Some(ScenePosition { own_lesson: Some(id), ..ScenePosition::question(index + 1) })
        } else {
            scene.number.map(ScenePosition::question)
        }
    }

    pub fn lesson_id(&self, open: &OpenScene) -> u64 {
        let is_its_lesson = |(_, lesson): &(u64, &Arc<Lesson>)| Arc::ptr_eq(lesson, &open.lesson);
        open.position.own_lesson.or_else(|| self.all().find(is_its_lesson).map(|(id, _)| id)).unwrap_or(1)
    }

    /// The scene after this one, or before it. The lessons that come with the page run on into one another.
    pub fn neighbour(&self, open: &OpenScene, by: isize) -> Option<ScenePosition> {
        if let Some(id) = open.position.own_lesson {
            return self.question(id, open.index.checked_add_signed(by)?);
        }
        let scenes = built_in_lessons().iter().flat_map(|lesson| &lesson.scenes);
        let numbers: Vec<usize> = scenes.filter_map(|scene| scene.number).collect();
        let at = numbers.iter().position(|&number| number == open.position.number)?;
        numbers.get(at.checked_add_signed(by)?).copied().map(ScenePosition::question)
    }
}
