//! A notice comes when it is true, and goes when it stops being so.

use crate::app::testing::{Page, send};

#[test]
fn the_time_left_waits_for_a_run() {
    let mut page = Page::open("");
    page.finish_work();
    assert_eq!(page.text("time-left"), "");
    send!(page, {"drive": "run"});
    assert_eq!(page.text("time-left"), "A questo ritmo mancano circa 43 ore.");
    send!(page, {"drive": "reset"});
    assert_eq!(page.text("time-left"), "");
}

#[test]
fn the_space_bar_does_not_wipe_a_finished_search() {
    let mut page = Page::open("cycle=768725");
    assert!(!send!(page, {"drive": "toggle"}));
    assert!(page.text("jumps-error").contains("Azzera"));
    assert_eq!(page.0.state().solutions, 824.0);
    send!(page, {"drive": "reset"});
    assert!(send!(page, {"drive": "toggle"}) && page.is_running() && page.text("jumps-error").is_empty());
}

#[test]
fn a_refusal_goes_with_its_moment_or_its_puzzle() {
    let mut page = Page::open("cycle=768725");
    assert!(!send!(page, {"jump": {"typed": "x"}}) && !send!(page, {"puzzle": {"width": "99"}}));
    page.0.tick(-1e6).unwrap();
    assert_eq!(page.text("go-cycle-error"), "");
    assert!(!send!(page, {"jump": "previousSolution"}));
    assert_eq!(page.text("jumps-error"), "Prima di questo ciclo non ci sono soluzioni.");
    send!(page, {"links": {"open": "w=5&h=5&moves=king&view=puzzle"}});
    assert_eq!([page.text("jumps-error"), page.text("width-error"), page.text("width")], ["", "", "5"]);
}

#[test]
fn a_pace_on_its_way_to_a_thousand_is_never_faster() {
    let mut page = Page::open("");
    send!(page, {"drive": "run"});
    for typed in ["", "1", "10", "100"] {
        send!(page, {"drive": {"typePace": typed}});
        page.wait(1000.0);
    }
    send!(page, {"drive": {"typePace": "1000"}});
    page.wait(1000.0);
    assert_eq!(page.cycle(), 4 * 5 + 1);
}

#[test]
fn only_a_solution_is_green() {
    for (link, tone) in [("cycle=60", Some("good")), ("cycle=61", None), ("w=3&h=3&start=2,1&cycle=999", Some("over"))]
    {
        assert_eq!(Page::open(link).attribute("story", "data-tone").as_deref(), tone, "{link}");
    }
}

#[test]
fn a_link_opens_its_tool_and_an_unknown_one_is_only_a_notice() {
    assert_eq!(Page::open("view=lab").attribute("page", "data-open").unwrap(), "lab");
    let page = Page::open("w=3&view=<b>&view=tree");
    assert_eq!((page.0.status().puzzle.as_str(), page.0.status().tool), ("w=3&h=5", None));
    assert!(page.text("link-status").contains("«view=<b>»"));
}
