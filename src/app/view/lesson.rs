//! The scene of a lesson, and in In classe the cards that start one.

use maud::html;

use super::screen::Screen;
use crate::app::session::Session;
use crate::lessons::{lessons, scene};
use crate::wording::say;

pub fn draw_scene(screen: &mut Screen, session: &Session) {
    let (teaching, lang) = (&session.teaching, session.lang);
    let Some((number, shown)) = teaching.scene.and_then(|number| Some((number, scene(number)?))) else { return };
    if let Some((_, lesson)) = lessons().take_while(|&(first, _)| first <= number).last() {
        let all: usize = lessons().map(|(_, lesson)| lesson.scenes.len()).sum();
        screen.text("scene-title", say::scene_title(lang, number, all, lesson.title.get(lang)));
    }
    screen.text("scene-words", if teaching.is_answered { &shown.answer } else { &shown.question }.get(lang));
    screen.flag("scene", "data-answered", teaching.is_answered);
    screen.text(
        "scene-answer",
        if teaching.is_answered { say::scene_show_question(lang) } else { say::scene_show_answer(lang) },
    );
    screen.flag("scene-previous", "disabled", number == 1);
    screen.flag("scene-next", "disabled", scene(number + 1).is_none());
    screen.flag("scene-again", "disabled", !session.has_wandered());
}

pub fn draw_cards(screen: &mut Screen, session: &Session) {
    let (teaching, lang) = (&session.teaching, session.lang);
    let card = |number: usize, title: String, text: String| html! { button type="button" data-scene=(number) { b { (title) } " " span { (text) } } };
    let cards = html! {
        @for (place, (first, lesson)) in (1_usize..).zip(lessons()) {
            (card(first, say::lesson_title(lang, place, lesson.title.get(lang)), say::lesson_scenes(lang, lesson.scenes.len())))
        }
        @if let Some(number) = teaching.scene.or(teaching.left_at) {
            (card(number, say::lesson_resume(lang), say::lesson_resume_from(lang, number)))
        }
    };
    screen.html("lessons", cards);
}
