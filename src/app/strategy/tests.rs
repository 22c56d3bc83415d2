use crate::app::testing::{Page, send};

#[test]
fn a_race_outlasts_a_change_of_strategy_but_not_of_board() {
    let mut page = Page::open("view=strategy");
    send!(page, {"strategy": "startRace"});
    page.finish_work();
    send!(page, {"strategy": {"choose": "prune"}});
    assert_eq!(page.0.status().puzzle, "w=5&h=5&strategy=prune");
    assert!(page.text("race").contains("768.725"));
    send!(page, {"puzzle": {"square": 4}});
    assert_eq!(page.text("race"), "");
}
