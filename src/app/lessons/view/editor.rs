//! The page that edits a lesson, and the box that adds the screen to one.

use maud::{Markup, html};

use crate::app::common::{PageView, Tool, keys};
use crate::app::drawing::Screen;
use crate::app::lessons::library::is_own;
use crate::app::lessons::state::Lessons;
use crate::lessons::{Lesson, Scene};
use crate::puzzle::{Key, Link};
use crate::wording::{Lang, say};

/// The texts are written as values, apart from the markup, so that typing does not replace the field.
pub(in crate::app::lessons) fn draw(screen: &mut Screen, lessons: &Lessons, page: &PageView) {
    let lang = page.lang();
    let chosen = lessons.chosen.filter(|&id| is_own(id)).zip(lessons.chosen_lesson());
    screen.show("lesson-form", chosen.is_some());
    let Some((id, lesson)) = chosen else { return };
    screen.value("lesson-title", lesson.title.get(lang));
    screen.attribute("start-lesson", "data-open-scene", format!("{id} 0"));
    screen.flag("start-lesson", "disabled", lesson.scenes.is_empty());
    screen.attribute("save-lesson", "data-lesson", format!("save {id}"));
    let is_unsaved = page.store.unsaved().contains_key(&keys::lesson(id));
    screen.text("lesson-trouble", if is_unsaved { say::lesson_unsaved(lang) } else { String::new() });
    let deleted = lessons.last_deletion.as_ref().filter(|deletion| deletion.id == id);
    screen.show("scene-deleted", deleted.is_some());

    screen.html("lesson-scenes", html! { @for index in 0..lesson.scenes.len() { (row(id, lesson, index, lang)) } });
    for (index, scene) in lesson.scenes.iter().enumerate() {
        screen.value(&format!("question-{index}"), scene.question.get(lang));
        screen.value(&format!("answer-{index}"), scene.answer.get(lang));
    }
}

fn row(id: u64, lesson: &Lesson, index: usize, lang: Lang) -> Markup {
    let number = index + 1;
    html! {
        li {
            div.row {
                p { b { (number) "." } " " (what_it_shows(&lesson.scenes[index], lang)) }
                button type="button" data-open-scene={ (id) " " (index) } { (say::lesson_show_scene(lang)) }
                button type="button" id={ "scene-up-" (index) } data-scene-up=(index) disabled[index == 0]
                    aria-label=(say::lesson_move_up(lang, number)) { "↑" }
                button type="button" id={ "scene-down-" (index) } data-scene-down=(index) disabled[number == lesson.scenes.len()]
                    aria-label=(say::lesson_move_down(lang, number)) { "↓" }
                button type="button" data-scene-delete=(index) { (say::lesson_delete(lang)) }
            }
            label.entry { span { (say::scene_show_question(lang)) } textarea id={ "question-" (index) } rows="2" {} }
            label.entry { span { (say::scene_show_answer(lang)) } textarea id={ "answer-" (index) } rows="2" {} }
        }
    }
}

fn what_it_shows(scene: &Scene, lang: Lang) -> String {
    if let Some(title) = &scene.title {
        return title.get(lang).into();
    }
    if !scene.parts.is_empty() {
        return say::lesson_shows_parts(lang, scene.parts.join(", "));
    }
    if let Some(program) = &scene.program {
        return say::lesson_shows_program(lang, &program.name);
    }
    let link: Link = scene.link.parse().unwrap_or_default();
    let tool = link.word(Key::View).map(|tool: Tool| tool.title(lang));
    let cycle = (link.cycle > 0).then(|| say::lesson_shows_cycle(lang, link.cycle));
    [tool, Some(lang.puzzle(&link.puzzle)), cycle].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(in crate::app::lessons) fn draw_adding(screen: &mut Screen, lessons: &Lessons, page: &PageView) {
    let lang = page.lang();
    screen.show("share-to-lesson", page.class_page.is_none());
    let own: Vec<_> = lessons.library.all().filter(|&(id, _)| is_own(id)).collect();
    let chosen = own.iter().find(|&&(id, _)| Some(id) == lessons.chosen).or(own.last());
    let options = html! {
        @for (id, lesson) in &own {
            option value=(id) selected[chosen.is_some_and(|(chosen, _)| chosen == id)] { (lesson.title_in(lang)) }
        }
        option value="" { (say::lesson_new(lang)) }
    };
    screen.html("new-scene-lesson", options);
    let added = chosen.filter(|_| lessons.has_just_added);
    let news = added.map(|(id, lesson)| {
        let is_unsaved = page.store.unsaved().contains_key(&keys::lesson(*id));
        let trouble = if is_unsaved { say::lesson_unsaved(lang) } else { String::new() };
        format!("{} {trouble}", say::lesson_added(lang, lesson.scenes.len(), lesson.title_in(lang)))
    });
    screen.text("scene-added", news.unwrap_or_default().trim());
    screen.show("edit-added", added.is_some());
    screen.attribute("edit-added", "data-lesson", format!("edit {}", added.map_or(0, |(id, _)| *id)));
}
