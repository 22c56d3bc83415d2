use serde_json::json;

use crate::app::testing::{Memory, Page, send};

fn settled(link: &str) -> Page {
    let mut page = Page::open(link);
    page.wait(1000.0);
    page
}

#[test]
fn the_lessons_end_where_the_scenes_do() {
    for (link, command, title) in
        [("scene=1", "previous", "Scena 1 "), ("scene=37", "next", "Scena 11 di 11 · Il metodo")]
    {
        let mut page = settled(link);
        page.send(json!({"lessons": command}));
        assert!(page.text("scene-title").starts_with(title), "{link}");
    }
    assert!(!settled("").send(json!({"lessons": "next"})));
}

#[test]
fn an_unknown_scene_or_notation_is_named_and_the_rest_opens() {
    for word in ["scene=0", "scene=99", "scene=x", "code=cobol", "form=goto"] {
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

#[test]
fn a_scene_sets_all_of_its_own_state() {
    let mut page = settled("scene=1");
    for command in [
        json!({"lessons": "toggleAll"}),
        json!({"play": "toggleCoach"}),
        json!({"drive": {"setPace": "0"}}),
        json!({"drive": {"stopOnSolution": true}}),
        json!({"setForm": "recursive"}),
        json!({"lessons": "next"}),
    ] {
        assert!(page.send(command));
    }
    // A screen reader hears the narration only once someone has used the controls.
    let drawn = |page: &Page| page.0.screen().patches.into_iter().filter(|(id, _)| id != "spoken");
    for (here, fresh) in drawn(&page).zip(drawn(&settled("scene=2"))) {
        assert_eq!(here, fresh);
    }
}

#[test]
fn a_scene_shows_its_own_panels_until_all_are_asked_for_or_another_tool_opens() {
    let shown = |page: &Page| {
        let panels = ["matrix-panel", "finals-panel", "program", "stack", "story", "tool-bar"];
        panels.into_iter().filter(|id| page.attribute(id, "hidden").is_none()).collect::<Vec<_>>()
    };
    let mut page = settled("scene=7");
    assert_eq!(shown(&page), ["matrix-panel", "stack", "story"]);
    page.send(json!({"lessons": "toggleAll"}));
    assert_eq!(shown(&page), ["matrix-panel", "finals-panel", "program", "stack", "story"]);
    page.send(json!({"lessons": "toggleAll"}));
    page.send(json!({"openTool": "tree"}));
    assert_eq!(shown(&page), ["matrix-panel", "finals-panel", "stack", "story", "tool-bar"]);
    page.send(json!({"lessons": "toggleAll"}));
    assert_eq!(shown(&page), ["matrix-panel", "stack", "story"]);
}

#[test]
fn the_last_scene_starts_from_a_clean_text_and_keeps_the_one_before() {
    let mut page = Page::open("scene=20");
    send!(page, {"lab": {"write": ["init", "// risolto"]}});
    send!(page, {"lessons": "previous"});
    send!(page, {"lessons": "next"});
    assert!(page.code(crate::lab::Part::Init).contains("Tocca a te"));
    assert_eq!(page.text("show-earlier"), "Testi precedenti (1)");
}
