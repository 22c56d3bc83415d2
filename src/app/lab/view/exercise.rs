//! The choice of exercise, its statement and its hints.

use maud::html;
use strum::VariantArray;

use crate::app::drawing::{Patch, Screen};
use crate::app::lab::draft::Draft;
use crate::app::lab::state::Laboratory;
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
    screen.flag("statement", "data-free", draft.exercise == Exercise::Free);
    screen.text("statement", described.text);
    screen.html("hints", html! { @for hint in described.hints.iter().take(draft.hints_shown) { li { (hint) } } });
    let allows_hints = draft.task.as_ref().is_none_or(|task| task.has_hints());
    screen.show("hint", allows_hints && draft.hints_shown < described.hints.len());

    screen.bring_into_view("hints", (draft.hints_shown > 0).then_some(draft.hints_shown));
    screen.flag("page", "data-one-box", draft.has_one_box());
    screen.show("save-plain", draft.has_one_box() && draft.plain_file_name().is_none());
    screen.show("blank-program", !draft.has_one_box() && draft.task.is_none());
}

/// Whether the judge is on, and which array it takes for the board.
pub(in crate::app::lab) fn draw_judging(screen: &mut Screen, lab: &Laboratory) {
    screen.show("judge-switch", lab.draft.judged_by().is_none());
    screen.put("judge-on", Patch::Checked(lab.is_judge_on));
    let names = &lab.known.board_names;
    let picked = lab.picked_board.as_ref().filter(|name| names.contains(name)).or(names.first());
    screen.show("board-choice", names.len() > 1);
    screen.html("board-array", html! { @for name in names { option selected[Some(name) == picked] { (name) } } });
}
