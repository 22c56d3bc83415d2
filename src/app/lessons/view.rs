//! The bar of a scene, and the cards in In classe that start a lesson.

use maud::{Markup, html};

use super::state::Lessons;
use crate::app::common::{PageView, Place, ScenePosition};
use crate::app::drawing::{Patch, Screen};
use crate::lessons::{SceneControls, lessons, scene};
use crate::wording::{Lang, say};

pub(super) fn draw_scene(screen: &mut Screen, position: ScenePosition, page: &PageView) {
    let lang = page.lang();
    let number = position.number;
    let Some(shown) = scene(number) else { return };
    if let Some((_, lesson)) = lessons().take_while(|&(first, _)| first <= number).last() {
        let scene_count: usize = lessons().map(|(_, lesson)| lesson.scenes.len()).sum();
        screen.text("scene-title", say::scene_title(lang, number, scene_count, lesson.title.get(lang)));
    }
    if position.is_answered {
        screen.text("scene-words", shown.answer.get(lang));
        screen.text("scene-answer", say::scene_show_question(lang));
    } else {
        screen.text("scene-words", shown.question.get(lang));
        screen.text("scene-answer", say::scene_show_answer(lang));
    }
    let is_alone = page.scene_panels().is_some();
    screen.text("scene-all", if is_alone { say::scene_show_all(lang) } else { say::scene_show_alone(lang) });
    screen.bring_into_view("scene", Some(format!("{number} {}", position.is_answered)));
    screen.flag("scene", "data-answered", position.is_answered);
    screen.flag("scene-previous", "disabled", number == 1);
    screen.flag("scene-next", "disabled", scene(number + 1).is_none());
    let as_set = Place::of_scene(position, &page.link).map(|place| place.to_link());
    screen.flag("scene-again", "disabled", is_alone && as_set.as_ref() == Some(&page.link));
}

/// Tells the style sheet which controls to keep.
pub(super) fn draw_controls(screen: &mut Screen, page: &PageView) {
    let alone = page.scene.filter(|_| page.scene_panels().is_some());
    let controls: Option<SceneControls> = alone.and_then(ScenePosition::scene).map(|scene| scene.controls);
    screen.put("page", Patch::Attribute("data-controls", controls.map(|controls| <&str>::from(controls).into())));
}

pub(super) fn draw_cards(screen: &mut Screen, state: &Lessons, lang: Lang) {
    let resume_at = state.scene.map(|scene| scene.number).or(state.closed_at);
    let cards = html! {
        @for (number, (first_scene, lesson)) in (1_usize..).zip(lessons()) {
            @let title = say::lesson_title(lang, number, lesson.title.get(lang));
            (card(first_scene, &title, &say::lesson_scenes(lang, lesson.scenes.len())))
        }
        @if let Some(number) = resume_at {
            (card(number, &say::lesson_resume(lang), &say::lesson_resume_from(lang, number)))
        }
    };
    screen.html("lessons", cards);
}

fn card(scene: usize, title: &str, text: &str) -> Markup {
    html! { button type="button" data-scene=(scene) { b { (title) } " " span { (text) } } }
}
