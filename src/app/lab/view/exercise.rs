//! The choice of exercise, its statement and its hints.

use maud::html;
use strum::VariantArray;

use crate::app::drawing::Screen;
use crate::app::lab::draft::Draft;
use crate::lab::Exercise;
use crate::wording::Lang;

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

    let described = lang.exercise(draft.exercise);
    // In a task, the teacher's words replace those of the free program.
    screen.show("statement", draft.judged_by().is_none() || draft.exercise != Exercise::Free);
    screen.text("statement", described.text);
    screen.html("hints", html! { @for hint in described.hints.iter().take(draft.hints_shown) { li { (hint) } } });
    let allows_hints = draft.task.as_ref().is_none_or(|task| task.has_hints());
    screen.show("hint", allows_hints && draft.hints_shown < described.hints.len());

    screen.bring_into_view("hints", (draft.hints_shown > 0).then_some(draft.hints_shown));
    screen.flag("editors", "data-one-box", draft.has_one_box());
}
