//! The laboratory, and that nothing carries between it and the other activities. The sandbox is played by the tests.

use serde_json::{Value, json};

use crate::app::testing::{Page, send};
use crate::lab::Part;

fn lab(link: &str) -> Page {
    let mut page = Page::open(link);
    send!(page, {"openTool": "lab"});
    page
}

/// Presses Esegui, and returns the number of the request.
fn start(page: &mut Page) -> u64 {
    send!(page, {"drive": "run"});
    page.0.status().runs[0].number
}

fn end(page: &mut Page, request: u64, solutions: &[f64], ending: Value) {
    let report = json!({"firstSolution": 0, "snapshots": [], "done": true, "ending": ending});
    page.0.receive_run_report(request, solutions, serde_json::from_value(report).unwrap());
}

/// Runs a program that finds both solutions of 2×2.
fn solve(page: &mut Page) {
    let request = start(page);
    let snapshot = json!({
        "matrix": [0, 0, 0, 0], "levels": [], "change": "nothing", "hasJustWritten": false, "lit": [], "calls": [], "depth": 0,
        "shared": [], "prints": [], "printCount": 0, "positions": 7, "solutions": 2, "finals": [0, 1, 1, 0],
    });
    let ending = json!({"snapshot": {"step": 9, "cycle": 0, "showsCycle": true, "text": snapshot.to_string()}});
    end(page, request, &[0., 1., 2., 4., 3., 0., 1., 4., 2., 3.], ending);
    assert!(page.text("verdict").contains("Giusto!"));
}

fn fail(page: &mut Page) {
    let request = start(page);
    end(
        page,
        request,
        &[],
        json!({"fault": {"cause": {"unknownName": "elle"}, "sourceLine": {"part": "try", "line": 4}}}),
    );
    assert!(page.text("verdict").contains("Errore in «prova», riga 4: il nome «elle» non è definito."));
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
    let request = start(&mut page);
    send!(page, {"openTool": null});
    assert!(page.0.status().runs.iter().all(|known| known.number != request));
    send!(page, {"drive": "run"});
    end(&mut page, request, &[], json!({"fault": {"cause": "worker"}}));
    page.wait(1000.0);
    assert_eq!((page.is_running(), page.cycle()), (true, 5));
}

#[test]
fn a_verdict_goes_with_the_text_that_earned_it() {
    for end in [solve, fail] {
        let mut page = lab("w=2&h=2");
        end(&mut page);
        send!(page, {"lab": {"write": ["try", page.code(Part::Try)]}});
        assert!(page.attribute("verdict", "data-result").is_some());
        send!(page, {"lab": {"write": ["try", "// altro"]}});
        assert_eq!((page.text("verdict"), page.attribute("verdict", "data-result")), (String::new(), None));
        assert!(page.0.status().boxes.iter().all(|editor| editor.marks.faulty.is_empty()));
    }
}

#[test]
fn each_activity_filters_its_own_solutions() {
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
    assert!(page.text("verdict").contains("Error in “prova”, line 4: the name “elle” is not defined."));
}

#[test]
fn a_programs_own_words_stay_text() {
    let mut page = lab("");
    let request = start(&mut page);
    end(&mut page, request, &[], json!({"fault": {"cause": {"thrown": "<b>ciao</b>"}}}));
    assert!(page.text("verdict").contains("&lt;b&gt;ciao"));
}

#[test]
fn a_printout_gets_a_verdict_or_a_reason_why_not() {
    let mut page = lab("w=2&h=2");
    for (text, result, says) in [
        ("1 2\n4 3\n\n1 4\n2 3", Some("right"), "tutte le soluzioni (2)"),
        ("1 2\n4 3\nfine\n1 4\n", Some("wrong"), "1 matrice incompleta, a partire dalla riga 4"),
        ("1 2\n4 3\n\n1 2\n3 4", Some("wrong"), "comincia alla riga 4"),
        ("1 2\n4 3", Some("wrong"), "è valida, ma il programma si è fermato lì"),
        ("12\n43\n\n14\n23", Some("unknown"), "Stampa uno spazio"),
        ("Soluzioni: 2", Some("error"), "2 righe di 2 numeri"),
        (" \n", None, "niente da controllare"),
        ("MZ\u{90}\0\x03\0", None, "non è un testo"),
        (&" ".repeat((20 << 20) + 1), None, "supera i 20 MB"),
    ] {
        send!(page, {"lab": {"checkPrintout": text}});
        page.finish_work();
        assert_eq!(page.attribute("verdict", "data-result").as_deref(), result, "{says}");
        assert!((page.text("verdict") + &page.text("printout-error")).contains(says), "{says}");
    }
}

#[test]
fn a_report_that_ends_the_run_is_drawn_even_with_no_frame() {
    let mut page = Page::open("view=lab");
    send!(page, {"drive": "run"});
    let moves =
        serde_json::json!({"firstSolution": 0, "snapshots": [], "done": false, "moves": {"list": [[1, 0], [1, 0]]}});
    let request = page.0.status().runs[0].number;
    assert!(page.0.receive_run_report(request, &[], serde_json::from_value(moves).unwrap()));
    assert!(page.text("verdict").contains("ripetuta"));
}

#[test]
fn a_printout_is_judged_against_the_open_exercise() {
    let mut page = lab("w=2&h=2&exercise=moves&view=lab");
    send!(page, {"lab": {"checkPrintout": "1 2\n4 3\n\n1 4\n2 3"}});
    page.finish_work();
    assert!(page.text("verdict").contains("salto non permesso"));
}
