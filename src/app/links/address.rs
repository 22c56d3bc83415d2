//! What follows the `#`, in a shared link and in the address bar.

use crate::app::common::{PageView, Settings};
use crate::puzzle::{Key, Link, Puzzle};
use crate::wording::Lang;

pub(super) fn for_sharing(page: &PageView) -> String {
    task_link(page.settings).unwrap_or_else(|| page.link.to_string())
}

/// The link that was opened, while the screen is what it says. After that, the puzzle alone. In a lesson, the scene.
pub(super) fn for_address_bar(opened: &Link, page: &PageView) -> String {
    let settings = page.settings;
    if let Some(link) = task_link(settings) {
        return link;
    }
    if let Some(scene) = page.scene.filter(|open| open.position.own_lesson.is_none()) {
        return scene_link(scene.position.number, settings).to_string();
    }
    let is_still_true = opened.puzzle == page.link.puzzle
        && (opened.cycle == 0 || opened.cycle == page.link.cycle)
        && opened.words.iter().all(|(key, word)| page.link.words.get(key) == Some(word));
    if !is_still_true {
        return settings.link(&settings.puzzle, 0).to_string();
    }
    let mut link = settings.link(&opened.puzzle, opened.cycle);
    link.words.extend(opened.words.clone());
    link.to_string()
}

fn task_link(settings: &Settings) -> Option<String> {
    let link = settings.task_on_show()?.link.clone()?;
    Some(if settings.lang == Lang::English { link + "&lang=en" } else { link })
}

fn scene_link(number: usize, settings: &Settings) -> Link {
    let mut link = settings.link(&Puzzle::default(), 0);
    // A scene sets the form.
    link.words.remove(&Key::Form);
    link.words.insert(Key::Scene, number.to_string());
    link
}
