//! The lists of lessons: the cards that start them, and the page with all that can be done with each.

use maud::{Markup, html};

use crate::app::common::{PageView, keys};
use crate::app::drawing::{Screen, draw_languages};
use crate::app::lessons::handout::Handout;
use crate::app::lessons::library::is_own;
use crate::app::lessons::state::Lessons;
use crate::lessons::Lesson;
use crate::wording::{Lang, say};

pub(in crate::app::lessons) fn draw_cards(screen: &mut Screen, lessons: &Lessons, lang: Lang) {
    let resume_at = lessons.scene.as_ref().map(|open| open.position).or(lessons.closed_at);
    let cards = html! {
        @for (id, lesson) in lessons.library.all().filter(|(_, lesson)| !lesson.scenes.is_empty()) {
            button type="button" data-scene=[lesson.scenes[0].number] data-open-scene=[is_own(id).then(|| format!("{id} 0"))] {
                b { (heading(id, lesson, lang)) } " " span { (summary(lesson, lang)) }
            }
        }
        @if let Some(open) = resume_at.and_then(|position| lessons.library.scene_at(position)) {
            button type="button" data-open-scene={ (lessons.library.lesson_id(&open)) " " (open.index) } {
                b { (say::lesson_resume(lang)) } " "
                span { (say::lesson_resume_from(lang, open.index + 1, open.lesson.title_in(lang))) }
            }
        }
    };
    screen.html("lessons", cards);
}

fn heading(id: u64, lesson: &Lesson, lang: Lang) -> String {
    if is_own(id) { lesson.title_in(lang) } else { say::lesson_title(lang, id, lesson.title_in(lang)) }
}

fn summary(lesson: &Lesson, lang: Lang) -> String {
    match lesson.minutes() {
        Some(minutes) => say::lesson_scenes_and_minutes(lang, lesson.scenes.len(), minutes),
        None => say::lesson_scenes(lang, lesson.scenes.len()),
    }
}

pub(in crate::app::lessons) fn draw(screen: &mut Screen, lessons: &Lessons, page: &PageView) {
    let lang = page.lang();
    draw_languages(screen, "lessons-language", page.settings.language());
    screen.html("lesson-list", html! { @for (id, lesson) in lessons.library.all() { (row(id, lesson, page)) } });
    let deleted = lessons.last_deletion.as_ref().filter(|deletion| lessons.library.get(deletion.id).is_none());
    screen.show("lesson-deleted", deleted.is_some());
    screen.bring_into_view("lesson-deleted", deleted.map(|deletion| deletion.id));
    let news = deleted.map(|deletion| say::lesson_deleted(lang, deletion.lesson.title_in(lang)));
    screen.text("lesson-deleted-note", news.unwrap_or_default());
}

fn row(id: u64, lesson: &Lesson, page: &PageView) -> Markup {
    let lang = page.lang();
    let button =
        |action: &str, label: String| html! { button type="button" data-lesson={ (action) " " (id) } { (label) } };
    html! {
        li {
            div {
                b { (heading(id, lesson, lang)) } " " span { (summary(lesson, lang)) }
                @if page.store.unsaved().contains_key(&keys::lesson(id)) { p.refusal { (say::lesson_unsaved(lang)) } }
            }
            button.primary type="button" data-open-scene={ (id) " 0" } disabled[lesson.scenes.is_empty()] {
                (say::lesson_start(lang))
            }
            @if is_own(id) { (button("edit", say::lesson_edit(lang))) }
            (button("copy", if is_own(id) { say::lesson_copy(lang) } else { say::lesson_copy_and_edit(lang) }))
            (button("handout", say::lesson_handout(lang)))
            (button("save", say::lesson_save(lang)))
            @if is_own(id) { (button("delete", say::lesson_delete(lang))) }
        }
    }
}

pub(in crate::app::lessons) fn draw_handout(screen: &mut Screen, handout: Option<&Handout>, lang: Lang) {
    let markup = handout.and_then(Handout::markup);
    let progress = handout.filter(|_| markup.is_none()).map(Handout::progress);
    screen
        .text("handout-status", progress.map(|(done, all)| say::handout_progress(lang, done, all)).unwrap_or_default());
    screen.flag("print-handout", "disabled", markup.is_none());
    screen.html("handout", markup.unwrap_or_default());
}
