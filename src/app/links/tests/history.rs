//! Reloading, and the steps that the browser's history is asked to take.

use serde_json::json;

use crate::app::testing::{Memory, Page, Tab, send};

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

#[test]
fn back_passes_a_game_that_was_handed_over_and_started_again() {
    let mut tab = Tab::open("path=2,1;2,2&view=play");
    for command in [json!({"drive": "run"}), json!({"openTool": "play"}), json!({"drive": "reset"})] {
        tab.send(command);
    }
    assert!(tab.back() && tab.back() && !tab.back());
    assert_eq!((tab.page.0.status().puzzle.as_str(), tab.page.0.state().level), ("w=5&h=5", 3));
    assert!(tab.forward() && tab.forward() && !tab.forward());
    assert_eq!(tab.page.0.state().level, 1);
}

#[test]
fn wins_and_the_games_of_other_puzzles_outlast_a_reload_and_back() {
    let mut tab = Tab::open("w=2&h=2&path=2,1;2,2;1,2&view=play");
    tab.send(json!({"drive": "reset"}));
    for cell in [[1, 2], [2, 2], [2, 1]] {
        tab.send(json!({"play": {"pick": cell}}));
    }
    tab.send(json!({"drive": "back"}));
    tab.send(json!({"links": {"open": "w=3&h=3"}}));
    tab.reload();
    tab.send(json!({"puzzle": {"square": 2}}));
    assert_eq!((tab.page.0.state().solutions, tab.page.0.state().level), (2.0, 3));
    while tab.back() {}
    assert_eq!((tab.page.0.state().solutions, tab.page.0.state().level), (2.0, 4));
}

#[test]
fn back_leaves_the_pace_and_the_language_as_they_are() {
    let mut tab = Tab::open("");
    for command in [json!({"links": {"open": "w=3&h=3"}}), json!({"drive": {"setPace": "7"}}), json!({"setLang": "en"})]
    {
        tab.send(command);
    }
    assert!(tab.back());
    assert_eq!(
        (tab.page.text("interval").as_str(), tab.page.0.link_to_share().as_str()),
        ("7", "percorsi.html#w=5&h=5&lang=en")
    );
}

#[test]
fn a_place_that_the_last_release_kept_is_read() {
    let place = r#"{"link":"w=5&h=5&cycle=60&view=tree","game":"w=5&h=5&path=2,1","coach":false,"scene":[5,true],
        "copy":null,"task":null,"round":[1,[]]}"#;
    let mut page = Page::open("");
    assert!(send!(page, {"links": {"pageLoaded": ["#scene=5", place]}}));
    assert_eq!(page.0.link_to_share(), "percorsi.html#w=5&h=5&cycle=60&view=tree&scene=5&answer=1");
}
