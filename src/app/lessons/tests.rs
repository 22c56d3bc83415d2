use serde_json::json;

use crate::app::testing::{Memory, Page};

fn settled(link: &str) -> Page {
    let mut page = Page::open(link);
    page.wait(1000.0);
    page
}

#[test]
fn the_lessons_end_where_the_scenes_do() {
    for (link, command, title) in [("scene=1", "previous", "Scena 1 "), ("scene=20", "next", "Scena 20 ")] {
        let mut page = settled(link);
        page.send(json!({"lessons": command}));
        assert!(page.text("scene-title").starts_with(title), "{link}");
    }
    assert!(!settled("").send(json!({"lessons": "next"})));
}

#[test]
fn an_unknown_scene_or_notation_is_named_and_the_rest_opens() {
    for word in ["scene=0", "scene=21", "scene=x", "code=cobol", "form=goto"] {
        let page = settled(&format!("w=3&{word}"));
        assert_eq!((page.0.status().puzzle.as_str(), page.0.status().teaching), ("w=3&h=5", false));
        assert!(page.text("link-status").contains(word), "{word}");
    }
}

#[test]
fn a_scene_and_its_answer_come_back_after_a_reload() {
    for (answers, cycle) in [(0, 2), (1, 60)] {
        let mut page = settled("scene=4&code=cpp&lang=en");
        page.send(json!({"lessons": "next"}));
        (0..answers).for_each(|_| assert!(page.send(json!({"lessons": "toggleAnswer"}))));
        page.wait(1000.0);
        assert_eq!(page.0.status().address, "code=cpp&scene=5&lang=en");
        let mut again = page.reloaded(&Memory::default());
        again.wait(1000.0);
        assert_eq!(again.cycle(), cycle);
        for id in ["scene-title", "scene-words", "notation", "listing-cycle"] {
            assert_eq!(again.text(id), page.text(id), "{id}");
        }
    }
}

#[test]
fn a_closed_lesson_resumes_at_its_scene() {
    let mut page = settled("scene=6");
    for command in [json!({"lessons": "close"}), json!({"drive": "reset"}), json!({"lessons": "resume"})] {
        assert!(page.send(command));
    }
    page.wait(1000.0);
    assert_eq!((page.cycle(), page.0.status().teaching), (64, true));
}

#[test]
fn an_answer_brings_back_the_moment_that_it_speaks_of() {
    let mut page = settled("scene=7");
    for command in [json!({"drive": "reset"}), json!({"lessons": "toggleAnswer"})] {
        assert!(page.send(command));
    }
    page.wait(1000.0);
    assert_eq!(page.cycle(), 78);
}
