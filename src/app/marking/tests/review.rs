//! Apri, and the slips.

use super::*;
use crate::app::common::Tool;
use crate::app::testing::Tab;
use crate::lab::Part;

#[test]
fn back_from_a_pupils_work_returns_to_the_table_and_forward_to_that_work() {
    for (files, name, tool) in
        [([ROUND, ANSWERS], "Studente Uno", Tool::Predict), ([PROGRAM, MESSAGE], "Studente Due", Tool::Lab)]
    {
        let mut tab = Tab::open("w=4&h=3&view=class");
        tab.send(json!({"marking": {"addFiles": files.map(|text| ("file", text))}}));
        tab.send(json!({"marking": {"inspect": id_of(&tab.page, name)}}));
        tab.reload();
        assert_eq!(tab.page.text("review-name"), name);
        assert!(tab.back() && tab.page.0.status().marking);
        assert_eq!(tab.page.0.status().puzzle, "w=4&h=3");
        assert!(tab.forward() && tab.page.0.status().tool == Some(tool));
        assert_eq!(tab.page.text("review-name"), name);
    }
}

fn marked_class() -> Page {
    let mut page = Page::open("w=4&h=3&view=lab");
    page.send(json!({"lab": {"write": ["init", "// del docente"]}}));
    add(&mut page, &[("task.json", PROGRAM), ("Alfa.js", "fine(); // a < b"), ("Beta.py", "print(1)")]);
    end_runs(&mut page, |_| true);
    give(&mut page, "Alfa", "4", "Manca <tutto>");
    page
}

#[test]
fn apri_goes_from_pupil_to_pupil_and_leaves_the_teachers_puzzle_and_text() {
    let mut page = marked_class();
    page.send(json!({"marking": {"inspect": id_of(&page, "Alfa")}}));
    assert_eq!([page.text("review-grade"), page.code(Part::Init)], ["4", "fine(); // a < b"]);
    assert!(page.send(json!({"marking": {"inspectNext": 1}})));
    assert_eq!([page.text("review-name"), page.code(Part::Init)], ["Beta", "print(1)"]);
    assert!(!page.send(json!({"marking": {"inspectNext": 1}})));

    page.send(json!({"openTool": "class"}));
    page.send(json!({"class": "compose"}));
    page.send(json!({"homework": {"fill": {"title": "T", "statement": "", "work": "own", "hints": true}}}));
    assert!(page.send(json!({"homework": {"create": ""}})));
    let task = export(&page, Export::Task);
    assert!(task.contains("w=4&h=3") && task.contains("// del docente"), "{task}");
    page.send(json!({"openTool": "lab"}));
    assert_eq!(page.code(Part::Init), "// del docente");
}

#[test]
fn a_slip_has_one_pupils_code_result_and_comment() {
    let mut page = marked_class();
    assert_eq!(export(&page, Export::Slips).matches("class=\"slip\"").count(), 2);
    page.send(json!({"marking": {"inspect": id_of(&page, "Alfa")}}));
    let printed = export(&page, Export::Slips);
    assert!(printed.contains("Manca &lt;tutto&gt;") && printed.contains("a &lt; b") && !printed.contains("Beta"));
    let text = export(&page, Export::SlipText);
    for part in ["Alfa · Il 4×4", "Sbagliato", "Voto: 4", "Commento: Manca <tutto>", "  1  fine(); // a < b"] {
        assert!(text.contains(part), "{text}");
    }
}
