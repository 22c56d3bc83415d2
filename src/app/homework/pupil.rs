//! Who is working on the open task. Each pupil's work is stored apart.

use super::refusal::{HomeworkField, required_text};
use super::state::Homework;
use crate::app::common::{Accepted, Context, Effect, Refused, Store, keys};
use crate::app::files::Task;

/// In characters.
const LONGEST_NAME: usize = 60;

impl Homework {
    /// With `claims`, the work that was stored under no name becomes this pupil's.
    pub(super) fn sign_in(&mut self, name: &str, claims: bool, context: &mut Context) -> Accepted {
        let task = context.settings.task.as_ref().ok_or(Refused)?;
        let name = self.refusals.check(HomeworkField::PupilName, required_text(name, LONGEST_NAME))?;
        if claims {
            claim_work(task, &name, context.store, context.clock.now() as u64);
        }
        for earlier in context.store.tasks().all().iter().filter(|other| other.is_same_but_for_wording(task)) {
            carry_over(earlier, task, &name, context.store);
        }
        context.ask(Effect::SetPupil(Some(name)));
        Ok(())
    }
}

/// A pupil who has not begun a task goes on from their work on a version of it with other wording.
fn carry_over(earlier: &Task, task: &Task, pupil: &str, store: &mut Store) {
    let [from, to] = [earlier, task].map(|task| keys::work_owner(&task.id, Some(pupil)));
    for key in [keys::task_program, keys::task_answers] {
        if let (Some(work), None) = (store.get(&key(&from)), store.get(&key(&to))) {
            // Work that the browser refuses is held in memory, and the task says so.
            let _ = store.save(&key(&to), work);
        }
    }
}

/// The keys under which a release that asked for no name has stored work on a task.
fn unclaimed_keys(task: &Task, store: &Store) -> Vec<String> {
    let is_work = |key: &String| key.starts_with(&keys::task_program(&task.id)) || *key == keys::task_answers(&task.id);
    store.keys().into_iter().filter(is_work).filter(|key| store.get(key).is_some_and(|text| text != "[]")).collect()
}

pub(super) fn has_unclaimed_work(task: &Task, store: &Store) -> bool {
    !unclaimed_keys(task, store).is_empty()
}

/// The pupil's own program joins their earlier texts. Answers that they have given stay, and so do the unclaimed ones.
fn claim_work(task: &Task, pupil: &str, store: &mut Store, now: u64) {
    let owner = keys::work_owner(&task.id, Some(pupil));
    for key in unclaimed_keys(task, store) {
        let own_key = key.replacen(&task.id, &owner, 1);
        let is_free = match store.get(&own_key) {
            None => true,
            Some(own) if own_key == keys::task_program(&owner) => {
                store.save(&format!("{own_key}.kept.{now}"), own).is_ok()
            }
            Some(_) => false,
        };
        if is_free && store.get(&key).is_some_and(|text| store.save(&own_key, text).is_ok()) {
            store.remove(&key);
        }
    }
}

/// How many times a task's round has been done in this browser, by anyone but this owner.
pub(super) fn other_rounds(task: &Task, owner: &str, store: &Store) -> u32 {
    let is_others = |key: &String| keys::is_answers_to(key, &task.id) && *key != keys::task_answers(owner);
    let stored =
        store.keys().into_iter().filter(is_others).filter(|key| store.get(key).is_some_and(|text| text != "[]"));
    let cleared = store.get(&keys::task_restarts(&task.id)).and_then(|text| text.parse::<u16>().ok());
    stored.count() as u32 + u32::from(cleared.unwrap_or(0))
}
