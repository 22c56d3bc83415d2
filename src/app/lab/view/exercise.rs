//! The choice of exercise, its statement and its hints.

use maud::html;
use strum::VariantArray;

use crate::app::drawing::{Patch, Screen, draw_languages};
use crate::app::lab::draft::Draft;
use crate::app::lab::state::Laboratory;
use crate::lab::{Boxes, Exercise};
use crate::wording::{Lang, say};

pub(in crate::app::lab) fn draw(screen: &mut Screen, draft: &Draft, lang: Lang) {
    let options = html! {
        @for &exercise in Exercise::VARIANTS {
            option value=(<&str>::from(exercise)) selected[exercise == draft.exercise] {
                (lang.exercise(exercise).title)
            }
        }
    };
    screen.html("exercise", options);
    screen.show("exercise", draft.task.is_none());

    let described = lang.exercise_in(draft.exercise, draft.boxes.language);
    // In a task, the teacher's words replace those of the free program.
    screen.show("statement", draft.judged_by().is_none() || draft.exercise != Exercise::Free);
    screen.flag("guide", "data-lists", draft.exercise.list_problem().is_some());
    screen.flag("statement", "data-free", draft.exercise == Exercise::Free);
    screen.text("statement", described.text);
    screen.html("hints", html! { @for hint in described.hints.iter().take(draft.hints_shown) { li { (hint) } } });
    let allows_hints = draft.task.as_ref().is_none_or(|task| task.has_hints());
    screen.show("hint", allows_hints && draft.hints_shown < described.hints.len());

    screen.bring_into_view("hints", (draft.hints_shown > 0).then_some(draft.hints_shown));
    draw_language(screen, draft, lang);
}

/// What depends on the language of the text, and on whether it is in one box.
fn draw_language(screen: &mut Screen, draft: &Draft, lang: Lang) {
    let Boxes { language, init: text, input, .. } = &draft.boxes;
    draw_languages(screen, "program-language", *language);
    screen.show("program-language", draft.task.is_none() && (draft.viewed.is_none() || draft.shows_scene()));
    screen.attribute("page", "data-language", <&str>::from(language));
    screen.text("name-init", if language.is_js() { say::box_init(lang) } else { language.title().into() });
    screen.flag("page", "data-other-problem", draft.exercise.list_problem().is_some());
    screen.flag("page", "data-one-box", draft.has_one_box());
    screen.text("save-plain", say::file_save_plain(lang, language.extensions()[0]));
    screen.show("save-plain", draft.has_one_box() && draft.plain_file_name().is_none());
    screen.show("blank-program", (!draft.has_one_box() || !language.is_js()) && draft.task.is_none());

    let mut words = text.split(|character: char| !character.is_alphanumeric());
    let reads = words.any(|word| ["input", "stdin", "cin", "scanf", "getchar"].contains(&word));
    screen.show("input-box", !language.is_js() && (reads || !input.is_empty()));
    screen.value("program-input", input);
}

/// Whether the judge is on, and which array it takes for the board.
pub(in crate::app::lab) fn draw_judging(screen: &mut Screen, lab: &Laboratory) {
    screen.show("judge-switch", lab.draft.judged_by().is_none() && !lab.draft.shows_scene());
    screen.put("judge-on", Patch::Checked(lab.is_judge_on));
    let names = &lab.known.board_names;
    let picked = lab.picked_board.as_ref().filter(|name| names.contains(name)).or(names.first());
    screen.show("board-choice", names.len() > 1);
    screen.html("board-array", html! { @for name in names { option selected[Some(name) == picked] { (name) } } });
}
