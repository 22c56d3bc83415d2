//! The bar of a scene, and the cards in In classe that start a lesson.

use maud::{Markup, html};

use super::state::Lessons;
use crate::app::common::{PageView, ScenePosition};
use crate::app::drawing::Screen;
use crate::lessons::{lessons, scene};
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
    screen.flag("scene", "data-answered", position.is_answered);
    screen.flag("scene-previous", "disabled", number == 1);
    screen.flag("scene-next", "disabled", scene(number + 1).is_none());
    screen.flag("scene-again", "disabled", position.is_on_screen(&page.link));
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
