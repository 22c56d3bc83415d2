//! Reloading, and the steps that the browser's history is asked to take.

use crate::app::testing::{Memory, Page, send};

#[test]
fn a_run_of_edits_is_one_step_and_back_returns_to_the_moment_left() {
    let mut page = Page::open("cycle=62&view=puzzle");
    send!(page, {"puzzle": {"brush": "hole"}});
    for x in 2..5 {
        send!(page, {"puzzle": {"mark": [x, 3]}});
    }
    let edited = page.0.status();
    send!(page, {"links": {"open": "w=3&h=3"}});
    assert_eq!((edited.entries_added, page.0.status().entries_added), (1, 2));
    send!(page, {"links": {"navigate": [edited.address, page.0.status().previous_place]}});
    assert_eq!(page.0.status().puzzle, "w=5&h=5&holes=2,3;3,3;4,3");
    send!(page, {"links": {"navigate": ["#w=5&h=5", edited.previous_place]}});
    assert_eq!((page.0.status().puzzle.as_str(), page.cycle(), page.0.status().entries_added), ("w=5&h=5", 62, 2));
}

#[test]
fn a_reload_comes_back_to_the_same_moment_tool_and_game() {
    for tool in ["play", "lab", "tree"] {
        let mut page = Page::open("path=2,1&view=play");
        send!(page, {"play": {"pick": [2, 2]}});
        send!(page, {"play": "toggleCoach"});
        page.0.tick(500.0).unwrap();
        send!(page, {"openTool": tool});
        let mut reloaded = page.reloaded(&Memory::default());
        assert_eq!((reloaded.0.state(), reloaded.0.place()), (page.0.state(), page.0.place()), "{tool}");
        send!(reloaded, {"openTool": "play"});
        assert_eq!(reloaded.0.state().level, 3);
        send!(reloaded, {"openTool": null});
        assert_eq!(reloaded.cycle(), 500);
    }
}
