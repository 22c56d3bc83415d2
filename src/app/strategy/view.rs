//! The strategy in use, and all of them side by side as a table of bars.

use maud::{Markup, html};

use super::state::Strategies;
use crate::app::common::JobState;
use crate::app::drawing::Screen;
use crate::puzzle::Strategy;
use crate::search::CycleCount;
use crate::wording::{Lang, Word, say};

pub(super) fn draw(screen: &mut Screen, strategies: &Strategies, current: Strategy, lang: Lang) {
    draw_choice(screen, current, lang);
    draw_race(screen, strategies, lang);
}

fn draw_choice(screen: &mut Screen, current: Strategy, lang: Lang) {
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
}

fn draw_race(screen: &mut Screen, strategies: &Strategies, lang: Lang) {
    let rows = strategies.results();
    screen.show("race-busy", strategies.race.is_running());
    screen.attribute("race-progress", "value", rows.len() as f64 / Strategy::ALL.len() as f64);
    screen.show("race-answer", !rows.is_empty());
    screen.bring_into_view("race-table", (!rows.is_empty()).then_some(rows.len()));
    let note = match strategies.race.state {
        JobState::Cancelled => say::job_cancelled(lang),
        JobState::Failed => say::job_failed(lang),
        JobState::Done => say::race_done(lang),
        JobState::NotStarted | JobState::Running => String::new(),
    };
    screen.text("race-status", note);

    let longest = rows.iter().flatten().filter_map(|figure| figure.log()).fold(1.0, f64::max);
    let table = html! {
        @for (&strategy, row) in Strategy::ALL.iter().zip(rows) {
            tr {
                th scope="row" { (lang.strategy(strategy).title) }
                @for figure in row { (cell(figure, longest, lang)) }
            }
        }
    };
    screen.html("race", table);
}

/// The bars have a logarithmic scale. `longest` is the logarithm of the longest.
fn cell(figure: CycleCount, longest: f64, lang: Lang) -> Markup {
    let (class, text) = match figure {
        CycleCount::Exact(cycles) => ("exact", cycles.word(lang)),
        CycleCount::Beyond(cycles) => ("inexact", say::race_beyond(lang, cycles)),
        CycleCount::About(log) => ("inexact", say::race_about(lang, lang.roughly(log))),
        CycleCount::Never => ("exact", say::race_never(lang)),
    };
    html! {
        td class=(class) {
            (text)
            @if let Some(log) = figure.log() { div.bar style={ "width:" ((100.0 * log / longest) as u32) "%" } {} }
        }
    }
}
