//! The solution that Conta has been asked for by its number.

use maud::html;

use super::picture::Picture;
use super::screen::Screen;
use crate::app::jobs::{JobKind, JobState};
use crate::app::session::Session;
use crate::count::Limit;
use crate::wording::{Digits, say};

pub fn draw(screen: &mut Screen, session: &Session) {
    let (lang, puzzle, jobs) = (session.lang, session.puzzle(), &session.jobs);
    let (job, limit, found) =
        (jobs.get(JobKind::Solution), jobs.limit(JobKind::Solution), session.counting.solution(jobs));
    let number = Digits(job.and_then(|job| job.solution.as_deref()).unwrap_or_default());
    // A number that was drawn goes into the field, where it outlasts a hand-over and can be changed.
    if !number.0.is_empty() {
        screen.value("count-number", lang.grouped(number.0));
    }
    let running = job.filter(|job| job.state == JobState::Running && found.is_none() && limit.is_none());
    screen.show("numbered-busy", running.is_some());
    screen.attribute("numbered-progress", "value", running.map_or(0.0, |job| job.progress));
    screen.show("numbered-anyway", limit == Some(Limit::Allowance));
    let title = match (found, limit, job.map(|job| job.state)) {
        (Some((path, _)), _, _) => say::solution_label(lang, number, puzzle.cell(path[path.len() - 1])),
        (None, Some(limit), _) => lang.too_large(limit),
        (None, None, Some(JobState::Running)) => say::count_seeking(lang, number),
        (None, None, Some(JobState::Cancelled)) => say::job_cancelled(lang),
        (None, None, Some(JobState::Failed | JobState::Done)) => say::job_failed(lang),
        (None, None, None) => String::new(),
    };
    screen.text("numbered-title", &title);
    screen.flag("numbered-title", "data-found", found.is_some());
    screen.show("numbered-answer", found.is_some());
    let Some((path, level)) = found else { return };

    screen.html("numbered-picture", html! { (Picture::of_path(puzzle, &path[..level], title)) });
    screen.attribute("numbered-picture", "style", format!("--w:{};--h:{}", puzzle.width(), puzzle.height()));
    screen.attribute("numbered-level", "min", puzzle.opening().len());
    screen.attribute("numbered-level", "max", path.len());
    screen.value("numbered-level", level.to_string());
    screen.text("numbered-level-label", say::count_level(lang, level, path.len()));
    let promise = if level == path.len() { say::count_hand_whole(lang) } else { say::count_hand_part(lang, level) };
    screen.text("numbered-note", promise);
}
