//! The tasks to open, the form that makes one, and the task that a pupil has open.

use maud::html;
use strum::VariantArray;

use super::compose::TaskWork;
use super::pupil::has_unclaimed_work;
use super::state::{HandingIn, Homework};
use crate::app::common::{PageView, keys};
use crate::app::drawing::{Patch, Screen, draw_languages};
use crate::app::files::{Mark, Task, TaskList, Work};
use crate::lab::{Boxes, Exercise};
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
    if homework.tasks.all().iter().any(|other| other.id != task.id && other.is_same_but_for_wording(task)) {
        sentences.push(say::task_same_table(lang));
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
    let asks_for_pupil = task.is_some() && page.settings.pupil.is_none();
    screen.flag("page", "data-asks-pupil", asks_for_pupil);
    screen.show("who", asks_for_pupil);
    screen.show("task", task.is_some());
    let Some(task) = task else { return };
    screen.text("task-name", &task.title);
    screen.text("task-words", &task.statement);
    let answers_key = keys::task_answers(&page.settings.work_owner().unwrap_or_default());
    let has_unsaved_answers = page.store.unsaved().contains_key(&answers_key);
    screen.text("task-trouble", if has_unsaved_answers { say::task_unsaved(lang) } else { String::new() });

    let pupil = page.settings.pupil.as_ref();
    screen.show("claim-choice", pupil.is_none() && has_unclaimed_work(task, page.store));
    screen.show("hand-in", pupil.is_some());
    screen.show("task-pupil", pupil.is_some());
    screen.text("working-as", pupil.cloned().unwrap_or_default());
    draw_hand_in(screen, homework, page);
}

fn draw_hand_in(screen: &mut Screen, homework: &Homework, page: &PageView) {
    let lang = page.lang();
    screen.show("hand-in-details", homework.handing_in.is_some());
    for button in ["save-hand-in", "copy-hand-in"] {
        screen.flag(button, "disabled", homework.handing_in.is_none());
    }
    let Some(HandingIn { hand_in, is_untouched, mark, .. }) = &homework.handing_in else { return };
    let time = (page.clock.date)(hand_in.time.unwrap_or(0) as f64, lang.tag());
    screen.text("hand-in-who", format!("{} · {time}", hand_in.name));

    let (warning, code) = match &hand_in.work {
        Work::Answers(answers) if answers.len() < QUESTIONS => {
            (say::task_unanswered(lang, QUESTIONS - answers.len()), None)
        }
        Work::Answers(_) => (String::new(), None),
        Work::Program(lines) => {
            (if *is_untouched { say::task_untouched(lang) } else { String::new() }, Some(Boxes::from(lines.clone())))
        }
    };
    screen.text("hand-in-note", warning);
    screen.show("hand-in-code", code.is_some());
    let texts = code.iter().flat_map(|boxes| [&boxes.init, &boxes.cycle, &boxes.attempt]);
    screen.text("hand-in-code", texts.map(|text| text.trim_end()).collect::<Vec<_>>().join("\n\n").trim_end());

    screen.put(
        "hand-in-mark",
        Patch::Attribute("data-result", mark.as_ref().map(|mark| <&str>::from(mark.grade).into())),
    );
    screen.flag("hand-in-mark", "data-unmet", mark.as_ref().is_some_and(Mark::is_unmet));
    let verdict = match mark {
        Some(mark) => html! {
            b { (say::task_teacher_sees(lang, mark.result(lang))) } " " (mark.score_in_words(lang))
            p { (mark.explanation(lang)) @if hand_in.restarts.is_some() { " " (say::marking_restarted(lang)) } }
        },
        None => html! { (say::verdict_checking(lang)) },
    };
    screen.html("hand-in-mark", verdict);
    screen.text("hand-in-copied", lang.copied(homework.copied));
    let caption = say::task_hand_in_caption(lang, &hand_in.name, &hand_in.title);
    screen.value("hand-in-text", format!("{caption}\n{}", hand_in.pack()));
}
