//! Conta: the exact counts, and how long the plain search would take to reach them.

use super::screen::{Item, Screen, classes};
use super::{board, numbered};
use crate::app::jobs::{CountTable, JobKind, JobState, Report};
use crate::app::session::Session;
use crate::count::Limit;
use crate::puzzle::Index;
use crate::wording::{Digits, Duration, log10, say};

/// The pace that stands for "flat out" in an estimate, in milliseconds: a hundred million cycles a second.
const FLAT_OUT: f64 = 1e-5;

pub fn draw(screen: &mut Screen, session: &Session) {
    let (lang, kind, table) = (session.lang, session.counting.kind, session.counting.table(&session.jobs));
    screen.attribute("count", "aria-pressed", kind == JobKind::Finals);
    screen.attribute("count-starts", "aria-pressed", kind == JobKind::Starts);
    let dropped = session.counting.dropped.as_ref().and_then(|before| lang.features(before));
    screen.show("undo-square", dropped.is_some());
    let would_drop = || Some(say::count_would_drop(lang, lang.features(session.puzzle())?));
    screen.text(
        "square-note",
        dropped.map(|what| say::count_dropped(lang, what)).or_else(would_drop).unwrap_or_default(),
    );
    let running = session.jobs.get(kind).filter(|job| job.state == JobState::Running && table.is_none());
    screen.show("count-busy", running.is_some());
    screen.attribute("count-progress", "value", running.map_or(0.0, |job| job.progress));
    let limit = session.jobs.limit(kind);
    screen.show("count-anyway", limit == Some(Limit::Allowance));
    let headline = match (table, session.jobs.state(kind)) {
        (Some(table), _) if kind == JobKind::Starts => say::count_from_all(lang, Digits(&table.total)),
        (Some(table), _) => say::count_total(lang, Digits(&table.total)),
        (None, Some(JobState::Done)) => lang.too_large(limit.unwrap_or(Limit::Budget)),
        (None, Some(JobState::Cancelled)) => say::job_cancelled(lang),
        (None, Some(JobState::Failed)) => say::job_failed(lang),
        (None, Some(JobState::Running) | None) => say::count_running(lang),
    };
    screen.text("count-total", headline);
    screen.flag("count-total", "data-exact", table.is_some());
    screen.text("count-estimate", estimate(session, table).unwrap_or_default());
    screen.show("count-answer", table.is_some());
    let has_solutions = kind == JobKind::Finals && table.is_some_and(|table| table.total != "0");
    screen.show("count-numbered", has_solutions);
    numbered::draw(screen, session);
    if let Some(table) = table {
        draw_table(screen, session, table);
    }
}

fn draw_table(screen: &mut Screen, session: &Session, table: &CountTable) {
    let (lang, puzzle) = (session.lang, session.puzzle());
    screen.attribute("count-number", "style", format!("--digits:{}", table.total.len() * 4 / 3));
    let largest = (0..).zip(&table.cells).max_by_key(|&(index, count): &(Index, _)| (count.len(), count, !index));
    let Some((largest, most)) = largest.map(|(index, count)| (index, log10(count).max(0.0))) else { return };
    let picked = session.counting.picked.unwrap_or(largest);
    let items = (0..).zip(&table.cells).map(|(index, count)| Item {
        text: lang.brief(count, puzzle.width() > 8),
        class: classes(&[("zero", count == "0"), ("chosen", index == picked)]),
        style: board::heat(10_f64.powf(log10(count) - most)),
    });
    let items: Vec<Item> = items.collect();
    screen.attribute("count-grid", "style", board::room_for(&items, 2));
    board::draw(screen, "count-grid", puzzle, items);

    let (cell, count) = (puzzle.cell(picked), Digits(&table.cells[usize::from(picked)]));
    let [title, detail, closed] = if session.counting.kind == JobKind::Starts {
        [say::count_by_start(lang), say::count_starting(lang, cell, count), String::new()]
    } else {
        [say::count_by_end(lang), say::count_ending(lang, cell, count), say::count_closed(lang, Digits(&table.closed))]
    };
    screen.text("count-title", title);
    screen.text("count-cell", detail);
    screen.text("count-closed", closed);
}

fn estimate(session: &Session, table: Option<&CountTable>) -> Option<String> {
    let &Report::Estimate(log) = session.jobs.reports(session.counting.kind).next()? else { return None };
    // Probes fall short on large boards, but no search has fewer cycles than solutions.
    let (lang, log) = (session.lang, table.map_or(log, |table| log.max(log10(&table.total))));
    let (words, pace) = match session.pace.milliseconds {
        0.0 => (say::count_flat_out(lang), FLAT_OUT),
        pace => (say::count_this_pace(lang, lang.typed(pace)), pace),
    };
    let log_milliseconds = log + pace.log10();
    Some(if log_milliseconds < 3.0 {
        say::count_estimate_brief(lang, lang.roughly(log), words)
    } else {
        say::count_estimate(lang, lang.roughly(log), words, Duration { log_milliseconds })
    })
}
