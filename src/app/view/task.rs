//! A task: in a few words, and as a pupil has it open and hands it in.

use super::screen::Screen;
use crate::app::session::Session;
use crate::practice::QUESTIONS;
use crate::wording::say;

pub fn draw(screen: &mut Screen, session: &Session) {
    let (desk, lang) = (&session.desk, session.lang);
    let task = session.task_on_show();
    screen.flag("page", "data-in-task", task.is_some());
    screen.show("task", task.is_some());
    let Some(task) = task else { return };
    screen.text("task-name", &task.title);
    screen.value("pupil-name", &desk.pupil);
    screen.text("task-words", &task.statement);
    screen.text(
        "task-trouble",
        if desk.unsaved.contains_key(&task.id) { say::task_unsaved(lang) } else { String::new() },
    );

    let hand_in = session.pace.timer().is_none().then(|| session.hand_in().ok()).flatten();
    let blank = match session.modes.predict.guest() {
        Some(sitting) => QUESTIONS - sitting.round.answers.len(),
        None => 0,
    };
    screen.text("hand-in-note", if blank > 0 { say::task_unanswered(lang, blank) } else { String::new() });
    let text =
        hand_in.map(|hand_in| format!("{}\n{}", say::task_parcel(lang, &hand_in.name, &task.title), hand_in.pack()));
    screen.text("hand-in-copied", lang.copied(desk.copied));
    screen.show("hand-in-text", text.is_some());
    screen.value("hand-in-text", text.unwrap_or_default());
}
