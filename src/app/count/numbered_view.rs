//! The solution that has been asked for by its number.

use maud::html;

use super::state::Counting;
use crate::app::common::JobState;
use crate::app::drawing::{Picture, Screen};
use crate::count::Limit;
use crate::wording::{Digits, Lang, say};

pub(super) fn draw(screen: &mut Screen, counting: &Counting, lang: Lang) {
    let puzzle = &counting.puzzle;
    let job = &counting.solution;
    let found = counting.found_solution();
    let number = counting.solution_number().unwrap_or_default();
    // A random number goes into the field too, where it can be changed.
    if !number.is_empty() {
        screen.value("count-number", lang.grouped(number));
    }
    let is_busy = job.is_running() && job.answers.is_empty();
    screen.show("numbered-busy", is_busy);
    screen.attribute("numbered-progress", "value", if is_busy { job.progress } else { 0.0 });
    screen.show("numbered-anyway", job.limit() == Some(Limit::Allowance));
    let title = title(counting, number, lang);
    screen.figures("numbered-title", &title);
    screen.flag("numbered-title", "data-found", found.is_some());
    screen.show("numbered-answer", found.is_some());
    screen.bring_into_view("numbered", (!number.is_empty() && !job.is_running()).then_some(number));

    let Some(path) = found else { return };
    let shown = counting.shown_part(path);
    let level = shown.len();
    screen.html("numbered-picture", html! { (Picture::of_path(puzzle, shown, title)) });
    screen.attribute("numbered-picture", "style", format!("--w:{};--h:{}", puzzle.width(), puzzle.height()));
    screen.attribute("numbered-level", "min", puzzle.opening().len());
    screen.attribute("numbered-level", "max", path.len());
    screen.value("numbered-level", level);
    screen.text("numbered-level-label", say::count_level(lang, level, path.len()));
    let note = if level == path.len() { say::count_hand_whole(lang) } else { say::count_hand_part(lang, level) };
    screen.text("numbered-note", note);
}

fn title(counting: &Counting, number: &str, lang: Lang) -> String {
    if let Some(&[.., last]) = counting.found_solution() {
        return say::solution_label(lang, Digits(number), counting.puzzle.cell(last));
    }
    if let Some(limit) = counting.solution.limit() {
        return lang.too_large(limit);
    }
    match counting.solution.state {
        JobState::NotStarted => String::new(),
        JobState::Running => say::count_seeking(lang, Digits(number)),
        JobState::Cancelled => say::job_cancelled(lang),
        JobState::Failed | JobState::Done => say::job_failed(lang),
    }
}
