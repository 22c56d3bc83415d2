//! The pace, the timer and the jumps.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::app::common::Timer;
use crate::app::testing::{DRIFT, Page, send, skip};
use crate::support::{check, games_with_any_strategy};

fn running_at(typed: &str) -> Page {
    let mut page = Page::open("");
    send!(page, {"drive": "run"});
    assert!(send!(page, {"drive": {"setPace": typed}}));
    page
}

#[test]
fn from_five_milliseconds_up_the_timer_calls_tick() {
    for (typed, timer) in [("200", Timer::Tick(200.0)), ("5", Timer::Tick(5.0)), ("4,9", Timer::Beat(16.0))] {
        assert_eq!(running_at(typed).0.status().timer, Some(timer));
    }
}

#[test]
fn a_pace_typed_during_a_run_is_kept_truly() {
    for (typed, cycles) in [("5", 80), (" 2 ", 200), ("0,5", 800), ("0.125", 3200), ("1.000", 0)] {
        let mut page = running_at(typed);
        page.wait(400.0);
        assert_eq!(page.cycle(), cycles, "{typed}");
    }
}

#[test]
fn every_pace_ends_on_the_same_state_and_stops_its_timer() {
    let mut expected = Page::open("");
    assert_eq!(expected.0.tick(1e9), Ok(false));
    for typed in ["5", "0,01", "0"] {
        let mut page = running_at(typed);
        page.wait(1e7);
        assert_eq!((page.0.state(), page.is_running()), (expected.0.state(), false));
        assert_eq!(page.text("narration"), "Ricerca finita: 824 soluzioni in 768.725 cicli.");
    }
}

#[test]
fn every_pace_stops_on_each_solution_when_asked() {
    for typed in ["200", "0,5", "0"] {
        let mut page = running_at(typed);
        send!(page, {"drive": {"stopOnSolution": true}});
        for solutions in [1.0, 2.0] {
            send!(page, {"drive": "run"});
            page.wait(1e6);
            assert_eq!((page.0.state().solutions, page.0.state().level), (solutions, 25), "{typed}");
        }
    }
}

#[test]
fn a_tab_that_was_hidden_does_not_lurch() {
    let mut page = running_at("1");
    skip(60_000.0);
    page.0.beat();
    assert_eq!(page.cycle(), 100);
}

#[test]
fn a_long_jump_runs_on_the_timer_until_it_is_paused() {
    let mut page = Page::open("w=9&h=9");
    DRIFT.set(1.0);
    send!(page, {"jump": "leaveBranch"});
    let first = page.cycle();
    page.wait(20.0);
    assert!(page.is_running() && page.cycle() > first);
    send!(page, {"drive": "pause"});
    assert!(!page.is_running());
}

#[test]
fn after_any_mix_of_jumps_the_screen_is_that_of_a_fresh_run() {
    let command = prop_oneof![
        select(&["previousSolution", "nextSolution", "deadEnd", "leaveBranch"]).prop_map(|name| json!({"jump": name})),
        select(&["step", "back", "reset"]).prop_map(|name| json!({"drive": name})),
        (0..3000).prop_map(|cycle| json!({"jump": {"cycle": cycle}})),
    ];
    check(150, (games_with_any_strategy(), vec(command, 1..24)), |((_, link), commands)| {
        let [mut page, mut fresh] = [Page::open(&link), Page::open(&link)];
        for command in commands {
            page.send(command);
        }
        fresh.0.tick(page.cycle() as f64).unwrap();
        for page in [&mut page, &mut fresh] {
            send!(page, {"drive": "pause"});
            send!(page, {"openTool": "tree"});
        }
        assert_eq!(page.0.screen().patches, fresh.0.screen().patches);
    });
}

#[test]
fn esegui_sets_the_pace_and_starts_the_timer_in_one_command() {
    let mut page = Page::open("");
    assert!(send!(page, {"drive": {"runAt": "50"}}));
    assert_eq!(page.0.status().timer, Some(Timer::Tick(50.0)));
}

#[test]
fn a_refused_pace_starts_no_run() {
    let mut page = Page::open("");
    for command in [json!({"runAt": "abc"}), json!("toggle"), json!({"runAt": "9999999"}), json!({"runAt": "1,000"})] {
        assert!(!send!(page, {"drive": command}) && !page.is_running(), "{command}");
        assert!(!page.text("interval-error").is_empty());
    }
    assert!(send!(page, {"drive": {"runAt": "300 ms"}}));
    page.wait(900.0);
    assert_eq!(page.cycle(), 3);
}
