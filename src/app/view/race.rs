//! Strategie: the one in use, and all of them side by side as a table of bars.

use maud::{Markup, html};

use super::screen::Screen;
use crate::app::jobs::{JobKind, JobState, Jobs, Report};
use crate::puzzle::Strategy;
use crate::search::Figure;
use crate::wording::{Lang, Word, say};

pub fn draw(screen: &mut Screen, jobs: &Jobs, current: Strategy, lang: Lang) {
    let id = |strategy: Strategy| format!("strategy-{}", strategy.name());
    let cards = html! {
        @for strategy in Strategy::ALL {
            @let described = lang.strategy(strategy);
            button type="button" id=(id(strategy)) data-strategy=(strategy.name()) {
                b { (described.title) } " " span { (described.text) }
            }
        }
    };
    screen.html("strategies", cards);
    for strategy in Strategy::ALL {
        screen.attribute(&id(strategy), "aria-pressed", strategy == current);
    }

    let (state, reports) = (jobs.state(JobKind::Race), jobs.reports(JobKind::Race));
    let rows: Vec<[Figure; 2]> =
        reports.filter_map(|report| if let Report::Raced(row) = report { Some(*row) } else { None }).collect();
    screen.show("race-busy", state == Some(JobState::Running));
    screen.attribute("race-progress", "value", rows.len() as f64 / Strategy::ALL.len() as f64);
    screen.show("race-answer", !rows.is_empty());
    let note = match state {
        Some(JobState::Cancelled) => say::job_cancelled(lang),
        Some(JobState::Failed) => say::job_failed(lang),
        Some(JobState::Done) => say::race_done(lang),
        Some(JobState::Running) | None => String::new(),
    };
    screen.text("race-status", note);

    let longest = rows.iter().flatten().filter_map(|figure| figure.log()).fold(1.0, f64::max);
    let table = html! {
        @for (&strategy, row) in Strategy::ALL.iter().zip(rows) {
            tr { th scope="row" { (lang.strategy(strategy).title) } @for figure in row { (cell(figure, longest, lang)) } }
        }
    };
    screen.html("race", table);
}

fn cell(figure: Figure, longest: f64, lang: Lang) -> Markup {
    let (class, text) = match figure {
        Figure::Exact(cycles) => ("exact", cycles.word(lang)),
        Figure::Beyond(cycles) => ("inexact", say::race_beyond(lang, cycles)),
        Figure::About(log) => ("inexact", say::race_about(lang, lang.roughly(log))),
        Figure::Never => ("exact", say::race_never(lang)),
    };
    html! {
        td class=(class) {
            (text)
            @if let Some(log) = figure.log() { div.bar style={ "width:" ((100.0 * log / longest) as u32) "%" } {} }
        }
    }
}
