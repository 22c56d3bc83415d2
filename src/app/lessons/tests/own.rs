//! A teacher's own lessons.

use serde_json::{Value, json};

use crate::app::testing::{Memory, Page, send};
use crate::app::{Export, StorageError};
use crate::lab::Part;
use crate::support::check;

const SAMPLE: &str = include_str!("../../../../tests/data/lesson-v1.json");

/// The tests' clock starts at 0, so the first lesson of one's own gets the least id.
const ID: u64 = 1000;

fn add(page: &mut Page, lesson: Option<u64>, question: &str) -> bool {
    send!(page, {"lessons": {"add": {"lesson": lesson, "title": "Mia", "question": question, "answer": "Così."}}})
}

fn questions(page: &Page) -> Vec<String> {
    let file: Value = serde_json::from_str(&page.0.export(Export::Lesson, 0).unwrap().text).unwrap();
    let question = |scene: &Value| scene["question"].as_str().or(scene["question"]["it"].as_str()).unwrap().to_owned();
    file["scenes"].as_array().unwrap().iter().map(question).collect()
}

#[test]
fn any_screen_comes_back_as_it_was_added_the_next_day_and_at_a_colleagues() {
    for link in ["w=4&h=4&cycle=30&form=recursive", "w=3&h=3&path=2,1;2,2&view=play", "w=6&h=3&view=count", "scene=16"]
    {
        let storage = Memory::default();
        let mut page = Page::with(link, &storage);
        page.wait(1000.0);
        let panels = ["matrix-panel", "finals-panel", "program", "stack", "tools"];
        let seen =
            |page: &Page| (page.0.state().matrix, page.0.status().tool, panels.map(|id| page.attribute(id, "hidden")));
        assert!(add(&mut page, None, "<b>Perché?</b>"));
        let mut colleague = Page::open("");
        colleague.open_file("lezione.json", &page.0.export(Export::Lesson, 0).unwrap().text);
        let ids = [&page, &colleague].map(|page| page.0.features.lessons.chosen.unwrap());
        for (mut other, id) in [Page::with("", &storage), colleague].into_iter().zip(ids) {
            assert!(send!(other, {"lessons": {"open": [id, 0]}}));
            other.wait(1000.0);
            assert_eq!(seen(&other), seen(&page), "{link}");
            assert_eq!(other.text("scene-words"), "<b>Perché?</b>");
        }
    }
}

#[test]
fn a_program_is_added_with_its_language_its_input_and_its_step() {
    let storage = Memory::default();
    let mut page = Page::with("view=lab&code=python", &storage);
    send!(page, {"lab": {"write": ["init", "print(input())"]}});
    send!(page, {"lab": {"writeInput": "7"}});
    send!(page, {"lab": {"goToStep": 2}});
    assert!(add(&mut page, None, "Che cosa stampa?"));
    let mut later = Page::with("code=cpp", &storage);
    send!(later, {"lessons": {"open": [ID, 0]}});
    for page in [&later, &later.reloaded(&storage)] {
        assert_eq!(page.code(Part::Init), "print(input())");
        assert_eq!(page.0.status().runs[0].setup.boxes.input, "7");
        assert!(page.0.place().contains("\"scene_step\":2"));
    }
}

#[test]
fn a_copy_of_one_of_ours_is_reordered_and_edited_and_a_deletion_is_undone() {
    let mut page = Page::open("view=class");
    send!(page, {"lessons": {"copy": 2}});
    let original = questions(&page);
    send!(page, {"lessons": {"edit": {"moveUp": 1}}});
    send!(page, {"lessons": {"edit": {"question": [0, "Nuova?"]}}});
    let edited = questions(&page);
    assert_eq!(edited[..2], ["Nuova?", &original[0]]);
    send!(page, {"lessons": {"edit": {"delete": 0}}});
    assert_eq!(questions(&page), edited[1..]);
    send!(page, {"lessons": {"edit": {"answer": [0, "Scritta dopo"]}}});
    send!(page, {"lessons": "undoDeletion"});
    assert_eq!(page.text("answer-1"), "Scritta dopo");
    send!(page, {"lessons": {"delete": ID}});
    send!(page, {"lessons": "undoDeletion"});
    assert_eq!(questions(&page), edited);
    send!(page, {"lessons": {"choose": 2}});
    assert_eq!(questions(&page), original);
    assert!(!send!(page, {"lessons": {"edit": {"delete": 0}}}) && !send!(page, {"lessons": {"delete": 2}}));
}

#[test]
fn two_tabs_add_to_one_lesson_and_lose_nothing() {
    let storage = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| Page::with("", &storage));
    add(&mut one, None, "Prima");
    add(&mut other, Some(ID), "Seconda");
    add(&mut one, Some(ID), "Terza");
    assert_eq!(questions(&one), ["Prima", "Seconda", "Terza"]);
}

#[test]
fn a_lesson_that_cannot_be_stored_is_held_and_the_page_says_so() {
    let storage = Memory::default();
    storage.trouble.set(Some(StorageError::Full));
    let mut page = Page::with("", &storage);
    assert!(!add(&mut page, None, " ") && page.text("new-question-error").contains("domanda"));
    assert!(add(&mut page, None, "Prima"));
    assert!(page.0.status().unsaved && page.text("scene-added").contains("salva il file"));
    assert_eq!(questions(&page), ["Prima"]);
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), "danneggiato alla riga"),
        (SAMPLE.replace("w=4&h=4", "w=99"), "link della scena 1"),
        (SAMPLE.replace("\"name\": \"conto\"", "\"name\": \"altro\""), "«altro», che nel file non c’è"),
        (SAMPLE.replace("&view=lab", ""), "non apre il Laboratorio"),
        (SAMPLE.replace("\"stack\"", "\"code\""), "scena 1 chiede"),
        (SAMPLE.replace("\"version\": 1", "\"version\": 2"), "più recente"),
        ("ciao".into(), "non è una lezione"),
    ] {
        let storage = Memory::default();
        let mut page = Page::with("", &storage);
        assert!(!page.send(json!({"lessons": {"openFile": ["l.json", text]}})));
        assert!(page.text("open-lesson-error").contains(cause), "{}", page.text("open-lesson-error"));
        assert!(storage.keys.borrow().is_empty());
    }
}

#[test]
fn the_sample_of_version_1_opens_once_and_no_change_to_it_panics() {
    let storage = Memory::default();
    let mut page = Page::with("", &storage);
    page.open_file("l.json", SAMPLE);
    page.open_file("l.json", SAMPLE);
    assert_eq!((storage.keys.borrow().len(), questions(&page).len()), (1, 3));

    let panels = "(matrix|finals|moves|stack|program|calls|narration|tool|parts|code|variables|call-tree|chessboard)";
    let views = "(&view=(lab|tree|play|class|predict|nessuno))?(&cycle=[0-9]{1,3})?(&scene=[0-9])?";
    check(400, (proptest::collection::vec(panels, 0..4), views, 0..3_usize), |(panels, view, index)| {
        let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
        file["scenes"][index]["panels"] = json!(panels);
        file["scenes"][index]["link"] = json!(format!("w=3&h=3{view}"));
        let mut page = Page::open("");
        if page.send(json!({"lessons": {"openFile": ["l.json", file.to_string()]}})) {
            let id = page.0.features.lessons.chosen.unwrap();
            assert!(send!(page, {"lessons": {"open": [id, index]}}));
            assert!(page.text("scene-title").starts_with(&format!("Scena {} di 3", index + 1)));
        }
    });
}

#[test]
fn the_class_s_language_is_there_when_the_file_is_opened_again() {
    let storage = Memory::default();
    send!(Page::with("", &storage), {"setNotation": "cpp"});
    assert!(!Page::with("w=4&h=4", &storage).0.status().address.contains("code="));
    assert!(Page::with("", &storage).0.status().address.contains("code=cpp"));
}
