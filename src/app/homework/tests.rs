//! Tasks and hand-ins: their released samples, their links, and what opening one leaves alone.

use crate::app::testing::{Memory, Page, send};
use crate::app::{Export, StorageError};
use crate::lab::{Language, Part};
use crate::support::check;

const ROUND: &str = include_str!("../../../tests/data/homework/round-v1.json");
const PROGRAM: &str = include_str!("../../../tests/data/homework/program-v1.json");
const LINK: &str = include_str!("../../../tests/data/homework/link-v1.txt");

fn opened(file: &str, storage: &Memory) -> Page {
    let mut page = Page::with("", storage);
    page.open_file("task.json", file);
    page
}

fn opened_by(name: &str, file: &str, storage: &Memory) -> Page {
    let mut page = opened(file, storage);
    page.sign_in(name);
    page
}

fn answer(page: &mut Page) {
    send!(page, {"predict": {"choose": "back"}});
    send!(page, {"predict": {"answer": 1}});
}

fn warning(page: &mut Page) -> String {
    page.hand_in();
    page.text("hand-in-note")
}

#[test]
fn a_task_keeps_its_work_apart_and_a_reload_or_its_link_comes_back_to_it() {
    let storage = Memory::default();
    let mut page = Page::with("view=lab", &storage);
    send!(page, {"lab": {"write": ["init", "// mine"]}});
    let before = storage.keys.borrow().clone();
    page.open_file("task.json", PROGRAM);
    page.sign_in("Prima");
    assert_eq!(page.code(Part::Init), "// Comincia da qui.");
    send!(page, {"lab": {"write": ["init", "// for the task"]}});
    assert!(before.iter().all(|(key, value)| storage.keys.borrow()[key] == *value));
    assert_eq!(opened_by("Prima", PROGRAM, &storage).code(Part::Init), "// for the task");
    assert_eq!(page.reloaded(&storage).code(Part::Init), "// for the task");

    send!(page, {"openTool": "tree"});
    let mut page = page.reloaded(&storage);
    send!(page, {"openTool": "lab"});
    assert_eq!(page.code(Part::Init), "// for the task");
    send!(page, {"links": {"submit": "w=5&view=lab"}});
    assert_eq!(page.code(Part::Init), "// mine");
}

#[test]
fn answers_that_cannot_be_stored_last_while_the_page_does() {
    let storage = Memory::default();
    storage.trouble.set(Some(StorageError::Refused));
    let mut page = opened_by("Prima", ROUND, &storage);
    answer(&mut page);
    send!(page, {"homework": "close"});
    page.open_file("task.json", ROUND);
    page.sign_in("Prima");
    assert!(page.0.status().unsaved && page.text("task-trouble").contains("non permette"));
    assert_eq!(warning(&mut page), "Mancano ancora 9 risposte.");
}

#[test]
fn any_words_travel_whole_and_a_link_that_is_cut_or_changed_is_refused() {
    check(200, ("\\PC{1,40}", "\\PC{0,200}", 9..400_usize), |(title, statement, at)| {
        let mut page = Page::open("view=class");
        send!(page, {"class": "compose"});
        send!(page, {"homework": {"fill": {"title": title, "statement": statement, "work": "fault", "hints": true}}});
        if !send!(page, {"homework": {"create": "https://example.org/p.html"}}) {
            return assert_eq!(title.trim(), "");
        }
        let link = page.text("task-link").split_once('#').unwrap().1.to_owned();
        let file = page.0.export(Export::Task, 0).unwrap().text;
        for pupil in [Page::open(&link), Page::open(&link.replace('=', "%3D")), opened(&file, &Memory::default())] {
            assert_eq!((&*pupil.text("task-name"), &*pupil.text("task-words")), (title.trim(), statement.trim()));
        }
        let at = at.min(link.len() - 1);
        for broken in [link[..at].to_owned(), format!("{}{}", &link[..at], &link[at + 1..])] {
            assert!(Page::open(&broken).text("error").contains("incompleto"), "{broken}");
        }
    });
}

#[test]
fn a_task_that_could_not_be_marked_is_refused() {
    for (link, work, cause) in [
        ("w=1&h=2", "predict", "troppo piccolo"),
        ("start=2,1", "fault", "non ha soluzioni"),
        ("w=8&h=8", "recursion", "più piccolo"),
    ] {
        let mut page = Page::open(&format!("{link}&view=class"));
        send!(page, {"homework": {"fill": {"title": "T", "statement": "", "work": work, "hints": true}}});
        assert!(!send!(page, {"homework": {"create": ""}}));
        assert!(page.text("task-work-error").contains(cause), "{link}");
    }
}

#[test]
fn the_link_and_the_file_of_version_1_open_the_same_task() {
    assert_eq!(Page::open(LINK).text("task-name"), opened(ROUND, &Memory::default()).text("task-name"));
}

#[test]
fn the_next_pupil_starts_a_round_with_no_answers_and_the_hand_in_says_so() {
    let storage = Memory::default();
    let mut page = opened_by("Prima", ROUND, &storage);
    answer(&mut page);
    send!(page, {"homework": "signOut"});
    assert!(page.0.status().asks_for_pupil && !send!(page, {"homework": {"handIn": true}}));
    page.sign_in("Seconda");
    assert_eq!(warning(&mut page), "Mancano ancora 10 risposte.");
    assert!(page.hand_in().contains("\"restarts\": 1"));
    assert_eq!(warning(&mut opened_by("prima", ROUND, &storage)), "Mancano ancora 9 risposte.");
}

#[test]
fn each_pupil_finds_their_own_program_and_no_other() {
    let storage = Memory::default();
    for name in ["Alfa Uno", "Beta Due"] {
        let mut page = opened(PROGRAM, &storage);
        assert!(page.0.status().asks_for_pupil);
        assert_eq!(page.code(Part::Init), "// Comincia da qui.");
        page.sign_in(name);
        assert_eq!(page.code(Part::Init), "// Comincia da qui.");
        assert!(warning(&mut page).contains("quello di partenza"));
        send!(page, {"lab": {"write": ["init", format!("// {name}")]}});
        assert_eq!(warning(&mut page), "");
    }
    assert_eq!(opened_by("uno  ALFA", PROGRAM, &storage).code(Part::Init), "// Alfa Uno");
    assert_eq!(opened_by("Beta Due", PROGRAM, &storage).code(Part::Init), "// Beta Due");
}

#[test]
fn a_pupils_work_follows_them_into_a_task_whose_wording_was_mended() {
    let storage = Memory::default();
    send!(opened_by("Prima", PROGRAM, &storage), {"lab": {"write": ["init", "// fatto"]}});
    let mended = PROGRAM.replace("Trova tutte", "Cerca tutte");
    assert_eq!(opened_by("Prima", &mended, &storage).code(Part::Init), "// fatto");
    assert_eq!(opened_by("Seconda", &mended, &storage).code(Part::Init), "// Comincia da qui.");
}

#[test]
fn an_empty_name_is_refused_beside_its_field() {
    let mut page = opened(PROGRAM, &Memory::default());
    assert!(!send!(page, {"homework": {"signIn": ["  ", false]}}));
    assert!(page.text("pupil-name-error").contains("vuoto") && page.0.status().asks_for_pupil);
}

#[test]
fn work_that_was_stored_under_no_name_goes_to_whoever_claims_it() {
    let storage = Memory::default();
    let program = include_str!("../../../tests/data/program-v1.percorsi.json");
    storage.keys.borrow_mut().extend([
        ("percorsi.task.1d4c05c819de456d.program".into(), program.into()),
        ("percorsi.task.ddb7f1ab06cf9f45.answers".into(), r#"[{"does":"back","l":1}]"#.into()),
    ]);
    let is_offered = |task: &str| opened(task, &storage).attribute("claim-choice", "hidden").is_none();
    let claim = |task: &str| {
        let mut page = opened(task, &storage);
        send!(page, {"homework": {"signIn": ["Prima", true]}});
        page
    };
    assert_eq!(opened_by("Altra", PROGRAM, &storage).code(Part::Init), "// Comincia da qui.");
    assert!(is_offered(PROGRAM) && is_offered(ROUND));

    let first_line = serde_json::from_str::<serde_json::Value>(program).unwrap()["init"][0].clone();
    assert!(claim(PROGRAM).code(Part::Init).starts_with(first_line.as_str().unwrap()));
    assert_eq!(warning(&mut claim(ROUND)), "Mancano ancora 9 risposte.");
    assert!(!is_offered(PROGRAM) && !is_offered(ROUND));
}

#[test]
fn two_tabs_add_to_one_round() {
    let storage = Memory::default();
    let mut first = opened_by("Prima", ROUND, &storage);
    let mut second = opened_by("Prima", ROUND, &storage);
    answer(&mut first);
    send!(first, {"drive": "step"});
    answer(&mut first);
    answer(&mut second);
    assert_eq!(warning(&mut opened_by("Prima", ROUND, &storage)), "Mancano ancora 8 risposte.");
}

#[test]
fn a_task_and_its_hand_in_carry_the_language() {
    let mut teacher = Page::open("w=4&h=3&view=class&code=python");
    send!(teacher, {"homework": {"fill": {"title": "T", "statement": "", "work": "recursion", "hints": true}}});
    assert!(send!(teacher, {"homework": {"create": ""}}));
    let task = teacher.0.export(Export::Task, 0).unwrap().text;
    assert!(task.contains("\"version\": 2") && task.contains("\"language\": \"python\""));

    let mut pupil = opened_by("Prima", &task, &Memory::default());
    assert!(pupil.code(Part::Init).contains("def visita("));
    send!(pupil, {"lab": {"write": ["init", "print(input())"]}});
    send!(pupil, {"lab": {"writeInput": "17"}});
    teacher.add_hand_in("a.json", &pupil.hand_in());
    let marked = &teacher.0.status().runs[0].setup.boxes;
    assert_eq!((marked.language, &*marked.init, &*marked.input), (Language::Python, "print(input())", "17"));
}

#[test]
fn a_task_in_javascript_is_still_written_as_version_1() {
    let mut page = Page::open("view=class");
    send!(page, {"homework": {"fill": {"title": "T", "statement": "", "work": "recursion", "hints": true}}});
    assert!(send!(page, {"homework": {"create": ""}}));
    let task = page.0.export(Export::Task, 0).unwrap().text;
    assert!(task.contains("\"version\": 1") && !task.contains("language"));
}
