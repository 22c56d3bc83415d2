//! The bar of a scene, and the index of its lesson.

use maud::html;

use crate::app::common::{OpenScene, PageView, Place};
use crate::app::drawing::run::parts;
use crate::app::drawing::{Patch, Screen};
use crate::app::lessons::library::is_own;
use crate::app::lessons::state::Lessons;
use crate::wording::{Lang, say};

pub(in crate::app::lessons) fn draw(screen: &mut Screen, lessons: &Lessons, page: &PageView) {
    screen.show("scene", lessons.scene.is_some());
    // It tells the style sheet which controls to keep.
    let controls = lessons.scene.as_ref().filter(|_| page.scene_panels().is_some()).map(|open| open.scene().controls);
    screen.put("page", Patch::Attribute("data-controls", controls.map(|controls| <&str>::from(controls).into())));
    let Some(open) = &lessons.scene else { return };
    draw_bar(screen, lessons, open, page);
    draw_index(screen, lessons, open, page.lang());
    let table =
        parts::table(&open.lesson, open.scene(), open.position.is_answered, page.settings.language(), page.lang());
    screen.html(
        "scene-parts",
        if open.scene().parts.is_empty() {
            html! {}
        } else {
            table
        },
    );
}

fn draw_bar(screen: &mut Screen, lessons: &Lessons, open: &OpenScene, page: &PageView) {
    let lang = page.lang();
    let position = open.position;
    let scene = open.scene();
    let title = say::scene_title(lang, open.index + 1, open.lesson.scenes.len(), open.lesson.title_in(lang));
    screen.text("scene-title", title);
    screen.text("scene-words", scene.words(position.is_answered).get(lang));
    let toggle = if position.is_answered { say::scene_show_question(lang) } else { say::scene_show_answer(lang) };
    screen.text("scene-answer", toggle);
    let is_alone = page.scene_panels().is_some();
    let has_panels = !scene.panels(position.is_answered).is_empty();
    screen.text(
        "scene-all",
        if is_alone || !has_panels { say::scene_show_all(lang) } else { say::scene_show_alone(lang) },
    );
    screen.flag("scene-all", "disabled", !has_panels);
    screen.bring_into_view("scene", Some(format!("{} {}", position.number, position.is_answered)));
    screen.flag("scene", "data-answered", position.is_answered);
    screen.flag("scene-previous", "disabled", lessons.library.neighbour(open, -1).is_none());
    screen.flag("scene-next", "disabled", lessons.library.neighbour(open, 1).is_none());
    let is_as_set = scene.program.is_none() && Place::of_scene(open, &page.link).to_link() == page.link;
    screen.flag("scene-again", "disabled", is_alone && is_as_set);
}

/// The index of one of our lessons also has the other two.
fn draw_index(screen: &mut Screen, lessons: &Lessons, open: &OpenScene, lang: Lang) {
    let open_id = lessons.library.lesson_id(open);
    let listed = lessons.library.all().filter(|&(id, _)| id == open_id || !(is_own(id) || is_own(open_id)));
    let index = html! {
        @for (id, lesson) in listed {
            section {
                h3 { (lesson.title_in(lang)) }
                @for (index, scene) in lesson.scenes.iter().enumerate() {
                    @let is_open = id == open_id && index == open.index;
                    button type="button" data-open-scene={ (id) " " (index) } aria-current=[is_open.then_some("true")] {
                        b { (index + 1) } " " span { (scene.short_title(lang)) }
                    }
                }
            }
        }
    };
    screen.html("scene-list", index);
}
