//! The table: its order, its grades, and how it lasts.

use super::*;
use crate::app::StorageError;

fn class_of_two(storage: &Memory) -> Page {
    let mut page = teacher(storage);
    let hand_ins = ["Zeta", "Èta"].map(|name| hand_in(ROUND, name, ""));
    add(&mut page, &[("task.json", ROUND), ("z.json", &hand_ins[0]), ("e.json", &hand_ins[1])]);
    give(&mut page, "Èta", "7,5", "Bene; ma \"rivedi\" la 3");
    give(&mut page, "Zeta", "6+", "");
    page
}

#[test]
fn the_table_is_there_the_next_day_and_on_another_computer() {
    let storage = Memory::default();
    let page = class_of_two(&storage);
    let mut elsewhere = Page::open("");
    elsewhere.open_file("tabella.json", &export(&page, Export::Table));
    for again in [teacher(&storage), elsewhere] {
        assert_eq!(names(&again), ["Èta", "Zeta"]);
        assert_eq!(export(&again, Export::Results), export(&page, Export::Results));
    }
}

#[test]
fn an_older_file_of_the_table_does_not_undo_a_grade_and_a_damaged_one_is_refused() {
    let mut page = class_of_two(&Memory::default());
    let file = export(&page, Export::Table);
    give(&mut page, "Zeta", "8", "");
    assert!(add(&mut page, &[("tabella.json", &file)]));
    assert!(!add(&mut page, &[("tabella.json", &file[..file.len() / 2])]));
    assert!(page.text("hand-ins-error").contains("tabella.json"));
    assert_eq!((names(&page).len(), &*cell(&page, "Zeta", "grade")), (2, "8"));
}

#[test]
fn the_csv_has_the_grade_and_the_comment() {
    let csv = export(&class_of_two(&Memory::default()), Export::Results);
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines[0].ends_with(r#""Voto";"Commento""#));
    assert!(lines[1].contains("7,5") && lines[1].ends_with(r#""Bene; ma ""rivedi"" la 3""#), "{csv}");
    assert!(lines[2].ends_with(r#""6+";"""#), "{csv}");
}

#[test]
fn rows_are_sorted_by_any_column_in_both_directions() {
    let mut page = class_of_two(&Memory::default());
    for (column, first) in [("grade", "Zeta"), ("grade", "Èta"), ("time", "Zeta"), ("name", "Èta"), ("name", "Zeta")]
    {
        page.send(json!({"marking": {"sortBy": column}}));
        assert_eq!(names(&page)[0], first, "{column}");
    }
}

#[test]
fn removing_and_emptying_can_be_undone() {
    let storage = Memory::default();
    let mut page = class_of_two(&storage);
    let before = export(&page, Export::Results);
    for (command, left) in [(json!({"remove": id_of(&page, "Zeta")}), 1), (json!("clear"), 0)] {
        page.send(json!({"marking": command}));
        assert_eq!((names(&page).len(), names(&teacher(&storage)).len()), (left, left));
        assert!(page.send(json!({"marking": "undoRemoval"})));
        assert_eq!(export(&teacher(&storage), Export::Results), before);
    }
}

#[test]
fn a_pupils_latest_hand_in_counts_in_whatever_order_they_come() {
    let early = hand_in(PROGRAM, "Alfa Uno", "// prima");
    let late = hand_in(PROGRAM, "uno alfa", "// dopo");
    for files in [[&early, &late], [&late, &early]] {
        let mut page = teacher(&Memory::default());
        add(&mut page, &[("task.json", PROGRAM), ("a.json", files[0])]);
        let first = names(&page).remove(0);
        give(&mut page, &first, "5", "");
        add(&mut page, &[("b.json", files[1]), ("again.json", files[0])]);
        assert_eq!(names(&page), ["uno alfa"]);
        assert_eq!(cell(&page, "uno alfa", "grade"), "5");

        let replaced = page.text("replaced-list");
        let id = replaced.split("data-separate=\"").nth(1).unwrap().split('"').next().unwrap();
        page.send(json!({"marking": {"separate": id}}));
        assert_eq!(names(&page), ["Alfa Uno", "uno alfa"]);
    }
}

#[test]
fn a_program_that_ends_the_tab_is_named_and_costs_the_others_nothing() {
    let storage = Memory::default();
    let mut page = teacher(&storage);
    add(
        &mut page,
        &[("task.json", PROGRAM), ("Alfa.js", "fine();"), ("Beta.js", "mangia();"), ("Gamma.js", "fine();")],
    );
    end_runs(&mut page, |text| text == "fine();");

    let mut page = teacher(&storage);
    assert!(page.text("marking-news").contains("il programma di Beta"));
    assert_eq!([cell(&page, "Alfa", "result"), cell(&page, "Gamma", "result")], ["Sbagliato", "Sbagliato"]);
    assert!(page.0.status().runs.is_empty());
    page.send(json!({"marking": "cancelOrResume"}));
    assert_eq!(page.0.status().runs.len(), 1);
}

#[test]
fn a_program_that_is_marked_is_asked_for_no_snapshot() {
    let mut page = teacher(&Memory::default());
    add(&mut page, &[("task.json", PROGRAM), ("Alfa.js", "fine();")]);
    assert!(!page.0.status().runs[0].setup.is_shown);
}

#[test]
fn a_page_that_is_closed_while_it_marks_blames_no_program() {
    let storage = Memory::default();
    let mut page = teacher(&storage);
    add(&mut page, &[("task.json", PROGRAM), ("Alfa.js", "fine();")]);
    page.send(json!({"marking": "leave"}));
    let page = teacher(&storage);
    assert_eq!((&*page.text("marking-news"), page.0.status().runs.len()), ("", 1));
}

#[test]
fn a_table_that_cannot_be_stored_works_and_says_so() {
    let storage = Memory::default();
    storage.trouble.set(Some(StorageError::Refused));
    let page = class_of_two(&storage);
    assert_eq!(cell(&page, "Zeta", "grade"), "6+");
    assert!(page.text("marking-news").contains("Salva la tabella") && page.0.status().unsaved);
}
