//! In classe: the tasks to open, and the form that makes one.

use maud::html;
use strum::VariantArray;

use super::screen::Screen;
use super::{results, share};
use crate::app::homework::Station;
use crate::app::session::Session;
use crate::app::sharing::Sharing;
use crate::lab::Exercise;
use crate::wording::say;

pub fn draw(screen: &mut Screen, session: &Session) {
    let (desk, lang) = (&session.desk, session.lang);
    for &station in Station::VARIANTS {
        screen.show(&format!("station-{}", <&str>::from(station)), station == desk.station);
    }
    match desk.station {
        Station::Home => {
            let cards = html! {
                @for task in desk.tasks.all() { button type="button" data-task=(task.id) { b { (task.title) } " " span { (desk.tasks.summary(task, lang)) } } }
            };
            screen.show("known-tasks", !desk.tasks.all().is_empty());
            screen.html("task-cards", cards);
        }
        Station::Compose => draw_form(screen, session),
        Station::Mark => results::draw(screen, desk, lang),
        Station::Paper => screen.text("paper-puzzle", say::task_puzzle(lang, lang.puzzle(&session.puzzle().bare()))),
    }
}

fn draw_form(screen: &mut Screen, session: &Session) {
    let (desk, lang) = (&session.desk, session.lang);
    let exercises = Exercise::VARIANTS.iter().filter(|&&exercise| exercise != Exercise::Free);
    let exercises =
        exercises.map(|&exercise| (exercise.into(), say::task_exercise(lang, lang.exercise(exercise).title)));
    let choices =
        [("predict", say::task_predict(lang))].into_iter().chain(exercises).chain([("own", say::task_own(lang))]);
    screen.html(
        "task-work",
        html! { @for (name, title) in choices { option value=(name) selected[name == desk.form.work] { (title) } } },
    );
    screen.show("task-hints-choice", desk.form.exercise().is_some() || desk.form.work == "own");
    let puzzle = match desk.form.exercise() {
        Some(exercise) if exercise.is_about_pruning() => say::task_own_boards(lang),
        Some(_) | None => say::task_puzzle(lang, lang.puzzle(session.puzzle())),
    };
    screen.text(
        "task-puzzle",
        if desk.form.work == "own" { format!("{} {puzzle}", say::task_own_help(lang)) } else { puzzle },
    );

    screen.show("create-task", desk.created.is_none());
    screen.show("created-task", desk.created.is_some());
    let Some(task) = &desk.created else { return };
    let sharing = Sharing { base: desk.base.clone(), ..Sharing::default() };
    let link = task.link.as_ref().map(|link| format!("{}#{link}", sharing.address()));
    let note = match &link {
        None => say::task_no_link(lang),
        Some(_) if sharing.is_on_the_web() => String::new(),
        Some(_) => say::share_from_file(lang),
    };
    let namesake =
        if desk.tasks.has_other_with_title_of(task) { say::task_namesake(lang) + " " } else { String::new() };
    screen
        .text("created-note", format!("{} {namesake}{note}", say::task_created(lang, desk.tasks.summary(task, lang))));
    screen.attribute("try-task", "data-task", &task.id);
    screen.text("task-link-copied", lang.copied(desk.copied));
    screen.show("task-link-row", link.is_some());
    screen.html(
        "task-qr",
        link.as_ref().filter(|_| sharing.is_on_the_web()).map(|link| share::qr_code(link, lang)).unwrap_or_default(),
    );
    screen.value("task-link", link.unwrap_or_default());
}
