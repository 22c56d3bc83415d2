//! The jobs that the session asks for, and their reports.

use super::page::{Page, send};
use crate::app::Report;

#[test]
fn a_count_outlasts_a_change_of_strategy_but_not_of_puzzle() {
    let mut page = Page::open("");
    send!(page, {"openTool": "count"});
    page.finish_work();
    send!(page, {"edit": {"strategy": "prune"}});
    assert_eq!((page.text("count-total").as_str(), page.0.status().jobs.len()), ("824 soluzioni", 0));
    send!(page, {"edit": {"square": 3}});
    assert_eq!(page.text("count-total"), "Conteggio in corso…");
    page.finish_work();
    assert_eq!(page.text("count-total"), "8 soluzioni");
}

#[test]
fn a_late_report_is_never_taken_for_a_newer_job() {
    let mut page = Page::open("");
    send!(page, {"openTool": "play"});
    send!(page, {"play": "toggleCoach"});
    let old = page.0.status().jobs[0].number;
    send!(page, {"play": {"pick": [2, 1]}});
    page.0.hear_job(old, Report::Failed);
    page.finish_work();
    assert_eq!(page.text("coach-outlook"), "Da qui restano 412 soluzioni.");
}
