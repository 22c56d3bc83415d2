//! The exact counts, and how long the plain search would take to reach them.

use super::state::{Counting, TableKind};
use crate::app::common::{CountTable, JobReport, JobState, PageView};
use crate::app::drawing::{Item, Screen, board, classes};
use crate::count::Limit;
use crate::puzzle::Index;
use crate::wording::{Digits, Duration, Lang, log10, say};

/// The pace that stands for full speed in an estimate, in milliseconds: a hundred million cycles a second.
const FULL_SPEED: f64 = 1e-5;

pub(super) fn draw(screen: &mut Screen, counting: &Counting, page: &PageView) {
    let lang = page.lang();
    let job = counting.table_job();
    let table = counting.table();
    screen.attribute("count", "aria-pressed", counting.table_kind == TableKind::Finals);
    screen.attribute("count-starts", "aria-pressed", counting.table_kind == TableKind::Starts);
    draw_square_note(screen, counting, lang);

    let is_busy = job.is_running() && table.is_none();
    screen.show("count-busy", is_busy);
    screen.attribute("count-progress", "value", if is_busy { job.progress } else { 0.0 });
    screen.show("count-anyway", job.limit() == Some(Limit::Allowance));
    screen.figures("count-total", &headline(counting, lang));
    screen.bring_into_view("count-total", (!is_busy).then(|| headline(counting, Lang::default())));
    screen.flag("count-total", "data-exact", table.is_some());
    screen.text("count-estimate", estimate(counting, page.pace.milliseconds, lang).unwrap_or_default());

    screen.show("count-answer", table.is_some());
    let has_solutions = table.is_some_and(|table| table.total != "0");
    screen.show("count-numbered", has_solutions && counting.table_kind == TableKind::Finals);
    if let Some(table) = table {
        draw_table(screen, counting, table, lang);
    }
}

/// What "E su 5×5" has just dropped from the puzzle, or else what it would drop.
fn draw_square_note(screen: &mut Screen, counting: &Counting, lang: Lang) {
    let dropped = counting.before_square.as_ref().and_then(|before| lang.features(before));
    screen.show("undo-square", dropped.is_some());
    let note = match dropped {
        Some(dropped) => Some(say::count_dropped(lang, dropped)),
        None => lang.features(&counting.puzzle).map(|features| say::count_would_drop(lang, features)),
    };
    screen.text("square-note", note.unwrap_or_default());
}

fn headline(counting: &Counting, lang: Lang) -> String {
    if let Some(table) = counting.table() {
        return match counting.table_kind {
            TableKind::Finals => say::count_total(lang, Digits(&table.total)),
            TableKind::Starts => say::count_from_all(lang, Digits(&table.total)),
        };
    }
    let job = counting.table_job();
    match job.state {
        JobState::NotStarted | JobState::Running => say::count_running(lang),
        JobState::Done => lang.too_large(job.limit().unwrap_or(Limit::Budget)),
        JobState::Cancelled => say::job_cancelled(lang),
        JobState::Failed => say::job_failed(lang),
    }
}

fn draw_table(screen: &mut Screen, counting: &Counting, table: &CountTable, lang: Lang) {
    let puzzle = &counting.puzzle;
    screen.attribute("count-number", "style", format!("--digits:{}", table.total.len() * 4 / 3));
    // Of equal counts, the first is the largest.
    let cells = (0..).zip(&table.cells);
    let largest = cells.max_by_key(|&(index, count): &(Index, _)| (count.len(), count, std::cmp::Reverse(index)));
    let Some((largest, largest_count)) = largest else { return };
    let largest_log = log10(largest_count).max(0.0);
    let picked = counting.picked.unwrap_or(largest);
    let items = (0..).zip(&table.cells).map(|(index, count)| Item {
        text: lang.abbreviated(count, puzzle.width() > 8),
        class: classes(&[("zero", count == "0"), ("chosen", index == picked)]),
        style: board::heat(10_f64.powf(log10(count) - largest_log)),
    });
    let items: Vec<Item> = items.collect();
    screen.attribute("count-grid", "style", board::room_for(&items, 2));
    board::draw(screen, "count-grid", puzzle, items);

    let cell = puzzle.cell(picked);
    let count = Digits(&table.cells[usize::from(picked)]);
    match counting.table_kind {
        TableKind::Finals => {
            screen.text("count-title", say::count_by_end(lang));
            screen.figures("count-cell", &say::count_ending(lang, cell, count));
            screen.figures("count-closed", &say::count_closed(lang, Digits(&table.closed)));
        }
        TableKind::Starts => {
            screen.text("count-title", say::count_by_start(lang));
            screen.figures("count-cell", &say::count_starting(lang, cell, count));
            screen.figures("count-closed", "");
        }
    }
}

/// `pace` is in milliseconds.
fn estimate(counting: &Counting, pace: f64, lang: Lang) -> Option<String> {
    let &JobReport::Estimate(mut log_cycles) = counting.table_job().answers.first()? else { return None };
    // The estimate falls short on large boards, but no search has fewer cycles than solutions.
    if let Some(table) = counting.table() {
        log_cycles = log_cycles.max(log10(&table.total));
    }
    let is_full_speed = pace == 0.0;
    let pace_words =
        if is_full_speed { say::count_full_speed(lang) } else { say::count_this_pace(lang, lang.typed(pace)) };
    let log_milliseconds = log_cycles + if is_full_speed { FULL_SPEED } else { pace }.log10();
    if log_milliseconds < 3.0 {
        Some(say::count_estimate_under_a_second(lang, lang.roughly(log_cycles), pace_words))
    } else {
        Some(say::count_estimate(lang, lang.roughly(log_cycles), pace_words, Duration { log_milliseconds }))
    }
}
