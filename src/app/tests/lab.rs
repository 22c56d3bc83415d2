//! The laboratory, and that nothing carries between it and the other modes.

use serde_json::{Value, json};

use super::page::{Page, send};

/// Writes as the sandbox packs them.
const SOLUTION: i32 = 4;
const END: i32 = 6;

fn lab(link: &str) -> Page {
    let mut page = Page::open(link);
    send!(page, {"openTool": "lab"});
    page
}

/// Presses Esegui, and returns the number of the trial.
fn start(page: &mut Page) -> u32 {
    send!(page, {"drive": "run"});
    page.0.status().program.unwrap().trial
}

fn report(page: &mut Page, trial: u32, writes: Vec<i32>, fault: Value) {
    let report = json!({"inSetup": true, "ended": writes.last() == Some(&END), "fault": fault});
    page.0.hear_program(trial, writes, serde_json::from_value(report).unwrap());
}

/// Runs a program that finds both solutions of 2×2.
fn solve(page: &mut Page) {
    let fill = |numbers: [i32; 4]| (0..).zip(numbers).map(|(cell, number)| cell << 3 | number << 12).chain([SOLUTION]);
    let trial = start(page);
    report(page, trial, fill([1, 2, 4, 3]).chain(fill([1, 4, 2, 3])).chain([END]).collect(), Value::Null);
    assert!(page.text("verdict").contains("Giusto!"));
}

fn fail(page: &mut Page) {
    let trial = start(page);
    let fault = json!({"cause": {"unknownName": "elle"}, "place": {"part": "try", "line": 4}});
    report(page, trial, Vec::new(), fault);
    assert_eq!(page.text("verdict"), "<p>Errore in «prova», riga 4: il nome «elle» non è definito.</p>");
}

#[test]
fn a_loop_of_ticks_ends_whether_or_not_a_program_has_started() {
    let mut page = lab("");
    assert_eq!((page.0.tick(1e9), page.0.tick(1.0)), (Ok(false), Ok(false)));
    start(&mut page);
    assert_eq!((page.0.tick(1e9), page.0.tick(1.0)), (Ok(false), Ok(false)));
    assert!(page.is_running(), "the timer waits for the worker");
}

#[test]
fn an_abandoned_program_cannot_pause_the_search() {
    let mut page = lab("");
    let trial = start(&mut page);
    send!(page, {"openTool": null});
    assert_eq!(page.0.status().program, None);
    send!(page, {"drive": "run"});
    report(&mut page, trial, Vec::new(), json!({"cause": {"stuck": {"seconds": 8}}}));
    page.wait(1000.0);
    assert_eq!((page.is_running(), page.cycle()), (true, 5));
}

#[test]
fn a_verdict_goes_with_the_text_that_earned_it() {
    for end in [solve, fail] {
        let mut page = lab("w=2&h=2");
        end(&mut page);
        send!(page, {"lab": {"write": ["try", page.text("code-try")]}});
        assert!(page.attribute("verdict", "data-result").is_some());
        send!(page, {"lab": {"write": ["try", "// altro"]}});
        assert_eq!((page.text("verdict"), page.attribute("verdict", "data-result")), (String::new(), None));
        assert_eq!(page.attribute("code-try", "style"), None);
    }
}

#[test]
fn each_mode_filters_its_own_solutions() {
    let mut page = Page::open("w=2&h=2&cycle=999");
    send!(page, {"solutions": {"endingOn": [2, 1]}});
    send!(page, {"openTool": "lab"});
    solve(&mut page);
    assert_eq!([page.text("solutions-range"), page.text("solutions-note")], ["1–2 di 2", ""]);
    send!(page, {"openTool": null});
    assert_eq!(page.text("solutions-range"), "1–1 di 1");
}

#[test]
fn an_error_follows_the_language() {
    let mut page = lab("");
    fail(&mut page);
    send!(page, {"openTool": null});
    send!(page, {"setLang": "en"});
    send!(page, {"openTool": "lab"});
    assert_eq!(page.text("verdict"), "<p>Error in “prova”, line 4: the name “elle” is not defined.</p>");
}

#[test]
fn a_programs_own_words_stay_text() {
    let mut page = lab("");
    let trial = start(&mut page);
    report(&mut page, trial, Vec::new(), json!({"cause": {"other": "<b>ciao</b>"}}));
    assert!(page.text("verdict").contains("&lt;b&gt;ciao"));
}
