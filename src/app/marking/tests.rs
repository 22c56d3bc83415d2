use serde_json::json;

use crate::app::common::Tool;
use crate::app::testing::{Page, Tab, send};

const ROUND: &str = include_str!("../../../tests/data/homework/round-v1.json");
const PROGRAM: &str = include_str!("../../../tests/data/homework/program-v1.json");
const ANSWERS: &str = include_str!("../../../tests/data/homework/answers-v1.json");
const MESSAGE: &str = include_str!("../../../tests/data/homework/message-v1.txt");

#[test]
fn the_samples_of_version_1_open_and_belong_together() {
    let mut page = Page::open("view=class");
    page.add_hand_in("answers.json", ANSWERS);
    assert!(page.text("results").contains(r#"data-result="foreign""#));
    page.add_hand_in("round.json", ROUND);
    assert!(page.text("results").contains("1 su 10"));

    page.add_hand_in("program.json", PROGRAM);
    assert!(send!(page, {"marking": {"paste": MESSAGE}}));
    assert_eq!(page.0.status().runs[0].setup.boxes.init, "fine(); // è tutto");
}

#[test]
fn the_count_for_a_second_puzzle_starts_as_soon_as_the_first_has_come() {
    let mut page = Page::open("view=class");
    for side in [10, 11] {
        let program = json!({
            "format": "percorsi-program", "version": 1, "exercise": "free", "link": format!("w={side}&h={side}"),
            "init": ["fine();"], "cycle": [], "try": [],
        });
        page.add_hand_in(&format!("{side}.json"), &program.to_string());
    }
    for run in page.0.status().runs {
        let ending = json!({"firstSolution": 0, "snapshots": [], "done": true, "ending": {}});
        page.0.receive_run_report(run.number, &[], serde_json::from_value(ending).unwrap());
    }
    let links = |page: &Page| page.0.status().jobs.into_iter().map(|job| job.link).collect::<Vec<_>>();
    assert_eq!(links(&page), ["w=10&h=10"]);
    let job = page.0.status().jobs.remove(0);
    page.finish_job(&job);
    assert_eq!(links(&page), ["w=11&h=11"]);
}

#[test]
fn back_from_a_pupils_work_returns_to_the_table_and_forward_to_that_work() {
    for (files, tool) in [([ROUND, ANSWERS], Tool::Predict), ([PROGRAM, MESSAGE], Tool::Lab)] {
        let mut tab = Tab::open("w=4&h=4&view=class");
        for text in files {
            tab.send(json!({"marking": {"addFile": ["file", text]}}));
        }
        tab.send(json!({"marking": {"inspect": 0}}));
        let note_id = if tool == Tool::Lab { "file-note" } else { "round-author-name" };
        let note = tab.page.text(note_id);
        assert!(tab.back() && tab.page.0.status().marking);
        assert_eq!(tab.page.0.status().puzzle, "w=4&h=4");
        assert!(tab.forward() && tab.page.0.status().tool == Some(tool));
        assert!(!note.is_empty() && tab.page.text(note_id) == note);
    }
}
