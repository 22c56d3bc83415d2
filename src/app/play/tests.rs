use crate::app::JobReport;
use crate::app::testing::{Page, send};

#[test]
fn a_late_report_is_never_taken_for_a_newer_job() {
    let mut page = Page::open("");
    send!(page, {"openTool": "play"});
    send!(page, {"play": "toggleCoach"});
    let old = page.0.status().jobs[0].number;
    send!(page, {"play": {"pick": [2, 1]}});
    page.0.receive_job_report(old, JobReport::Failed);
    page.finish_work();
    assert_eq!(page.text("coach-outlook"), "Da qui restano 412 soluzioni.");
}

#[test]
fn after_a_hand_over_a_new_game_has_the_clean_puzzle() {
    let mut page = Page::open("path=2,1;2,2&view=play");
    send!(page, {"drive": "run"});
    assert_eq!(page.0.status().puzzle, "w=5&h=5&path=2,1;2,2");
    send!(page, {"openTool": "play"});
    send!(page, {"drive": "reset"});
    send!(page, {"openTool": "count"});
    page.finish_work();
    assert_eq!(page.text("count-total"), "824 soluzioni");
}
