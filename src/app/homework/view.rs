//! The tasks to open, the form that makes one, and the task that a pupil has open.

use maud::html;
use strum::VariantArray;

use super::compose::TaskWork;
use super::state::Homework;
use crate::app::common::{PageView, keys};
use crate::app::drawing::{Screen, draw_languages};
use crate::app::files::{Task, TaskList, Work};
use crate::lab::Exercise;
use crate::practice::QUESTIONS;
use crate::wording::{Lang, say};

pub(super) fn draw_task_cards(screen: &mut Screen, tasks: &TaskList, lang: Lang) {
    let cards = html! {
        @for task in tasks.all() {
            button type="button" data-task=(task.id) { b { (task.title) } " " span { (tasks.summary(task, lang)) } }
        }
    };
    screen.show("known-tasks", !tasks.all().is_empty());
    screen.html("task-cards", cards);
}

pub(super) fn draw_form(screen: &mut Screen, homework: &Homework, page: &PageView) {
    let lang = page.lang();
    let chosen = homework.form.work;
    let mut choices = vec![(TaskWork::Predict, say::task_predict(lang))];
    for &exercise in Exercise::VARIANTS.iter().filter(|&&exercise| exercise != Exercise::Free) {
        choices.push((TaskWork::Exercise(exercise), say::task_exercise(lang, lang.exercise(exercise).title)));
    }
    choices.push((TaskWork::Own, say::task_own(lang)));
    let options = html! {
        @for (work, title) in choices { option value=(work.name()) selected[work == chosen] { (title) } }
    };
    screen.html("task-work", options);
    screen.show("task-language", matches!(chosen, TaskWork::Exercise(_)));
    draw_languages(screen, "task-language", page.settings.language());
    screen.show("task-hints-choice", chosen != TaskWork::Predict);

    let on_puzzle = say::task_puzzle(lang, lang.puzzle(&page.settings.puzzle));
    let note = match chosen {
        TaskWork::Exercise(exercise) if exercise.is_about_pruning() && page.settings.language().is_js() => {
            say::task_own_boards(lang)
        }
        TaskWork::Exercise(exercise) if exercise.is_about_pruning() => {
            say::task_puzzle(lang, lang.puzzle(&exercise.puzzle(&page.settings.puzzle)))
        }
        TaskWork::Exercise(exercise) if exercise.ignores_puzzle() => lang.exercise(exercise).text,
        TaskWork::Exercise(_) | TaskWork::Predict => on_puzzle,
        TaskWork::Own => format!("{} {on_puzzle}", say::task_own_help(lang)),
    };
    screen.text("task-puzzle", note);

    screen.flag("class-compose", "data-created", homework.created.is_some());
    screen.show("create-task", homework.created.is_none());
    screen.show("created-task", homework.created.is_some());
    screen.bring_into_view("created-task", homework.created.as_ref().map(|task| &task.id));
    if let Some(task) = &homework.created {
        draw_created(screen, homework, task, lang);
    }
}

fn draw_created(screen: &mut Screen, homework: &Homework, task: &Task, lang: Lang) {
    let address = &homework.page_address;
    let mut sentences = vec![say::task_created(lang, homework.tasks.summary(task, lang))];
    if homework.tasks.has_other_with_title_of(task) {
        sentences.push(say::task_namesake(lang));
    }
    if task.link.is_none() {
        sentences.push(say::task_no_link(lang));
    } else if !address.is_on_the_web() {
        sentences.push(say::share_from_file(lang));
    }
    screen.text("created-note", sentences.join(" "));
    screen.attribute("try-task", "data-task", &task.id);
    screen.text("task-link-copied", lang.copied(homework.copied));
    screen.show("task-link-row", task.link.is_some());
    screen.html("task-qr", task.link.as_ref().map(|link| address.qr_code(link, lang)).unwrap_or_default());
    screen.value("task-link", task.link.as_ref().map(|link| address.with_fragment(link)).unwrap_or_default());
}

pub(super) fn draw_open_task(screen: &mut Screen, homework: &Homework, page: &PageView) {
    let lang = page.lang();
    let task = page.settings.task_on_show();
    screen.flag("page", "data-in-task", task.is_some());
    screen.show("task", task.is_some());
    let Some(task) = task else { return };
    screen.text("task-name", &task.title);
    screen.text("task-words", &task.statement);
    let has_unsaved_answers = page.store.unsaved().contains_key(&keys::task_answers(&task.id));
    screen.text("task-trouble", if has_unsaved_answers { say::task_unsaved(lang) } else { String::new() });

    let unanswered = if let Some(Work::Answers(answers)) = &page.work { QUESTIONS - answers.len() } else { 0 };
    screen.text("hand-in-note", if unanswered > 0 { say::task_unanswered(lang, unanswered) } else { String::new() });
    screen.value("pupil-name", &homework.pupil);
    screen.text("hand-in-copied", lang.copied(homework.copied));
    // The dialog pauses the page, so during a run there is no need to pack the work.
    let hand_in = if page.pace.is_paused() { homework.hand_in(page.settings, page.work.clone()).ok() } else { None };
    let text = hand_in
        .map(|hand_in| format!("{}\n{}", say::task_hand_in_caption(lang, &hand_in.name, &task.title), hand_in.pack()));
    screen.show("hand-in-text", text.is_some());
    screen.value("hand-in-text", text.unwrap_or_default());
}
