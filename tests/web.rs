//! The exports and the panels they draw, in a browser, on the real page's markup.
#![cfg(target_arch = "wasm32")]

use js_sys::JSON;
use percorsi::web::{api, internal};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Document, Element};

wasm_bindgen_test_configure!(run_in_browser);

fn document() -> Document {
    web_sys::window().unwrap().document().unwrap()
}

fn open_page() {
    let page = include_str!("../www/index.html");
    let main = &page[page.find("<main").unwrap()..page.find("</main>").unwrap()];
    if document().get_element_by_id("page").is_none() {
        find("body").insert_adjacent_html("beforeend", main).unwrap();
    }
    api::init("".into()).unwrap();
}

fn find(selector: &str) -> Element {
    document().query_selector(selector).unwrap().unwrap_or_else(|| panic!("no {selector}"))
}

fn text(selector: &str) -> String {
    find(selector).text_content().unwrap()
}

fn tick(n: f64) -> bool {
    api::tick(n.into()).unwrap()
}

fn send(command: &str) -> Result<bool, JsValue> {
    internal::send(JSON::parse(command).unwrap())
}

fn state() -> String {
    JSON::stringify(&api::state()).unwrap().into()
}

#[wasm_bindgen_test]
fn state_has_the_promised_shape() {
    open_page();
    api::tick(JsValue::UNDEFINED).unwrap();
    tick(1.0);
    let zeros = "[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]";
    assert_eq!(
        state(),
        format!(
            r#"{{"cycle":2,"level":2,"done":false,"solutions":0,"matrix":[[1,2,0,0,0],{zeros}],"finals":[[0,0,0,0,0],{zeros}],"l":[2,0],"x":[1,2],"y":[1,1]}}"#
        )
    );
}

#[wasm_bindgen_test]
fn tick_refuses_what_is_not_a_whole_number_in_range() {
    open_page();
    let before = state();
    for n in [0.5.into(), f64::NAN.into(), f64::INFINITY.into(), 2e9.into(), (-2e9).into(), "3".into(), JsValue::NULL] {
        assert!(api::tick(n).is_err());
    }
    assert_eq!(state(), before);
}

#[wasm_bindgen_test]
fn each_kind_of_cycle_has_its_mark_and_its_sentence() {
    for (cycle, mark, sentence) in [
        (1.0, "outside", "Mossa 0 (su): si esce dalla matrice."),
        (2.0, "placed", "Mossa 1 (a destra): la casella (2,\u{a0}1) è libera. La pedina la occupa: livello 2."),
        (60.0, "placed", "Mossa 2 (giù): la matrice è piena. È la soluzione n. 1!"),
        (61.0, "taken", "Mossa 0 (su): la casella (1,\u{a0}4) è occupata."),
        (65.0, "back", "Mosse esaurite al livello 25: la pedina libera la casella (1,\u{a0}5) e torna al livello 24."),
    ] {
        open_page();
        tick(cycle);
        assert_eq!(find("#marks .badge").get_attribute("class").unwrap(), format!("badge {mark}"));
        assert_eq!(text("#narration"), sentence);
    }
}

#[wasm_bindgen_test]
fn panels_show_the_level_the_move_and_the_lines() {
    open_page();
    tick(2.0);
    assert_eq!(text("#matrix [data-x='2'][data-y='1']"), "2");
    assert_eq!(text("#matrix [data-x='3'][data-y='1']"), "");
    assert_eq!(text("#stack-l [data-level='1']"), "2");
    assert_eq!(text("#stack-made [data-level='1']"), "1→");
    assert_eq!(find("#stack-x .current").get_attribute("data-level").unwrap(), "2");
    assert_eq!(text("#figure .current"), "1");
    assert!(text("#listing-try [data-lit]").starts_with("function prova"));
    assert!(document().query_selector("#listing-init [data-lit]").unwrap().is_none());
}

#[wasm_bindgen_test]
fn the_end_shows_the_totals_and_every_solution() {
    open_page();
    assert!(!tick(1e9));
    assert_eq!(text("#narration"), "Ricerca finita: 824 soluzioni in 768.725 cicli.");
    assert_eq!(text("#finals [data-x='5'][data-y='5']"), "104");
    assert!(send(r#"{"solutions": {"find": "824"}}"#).unwrap());
    assert_eq!(text("#solutions figure:last-child figcaption"), "n. 824");
    assert_eq!(text("#solutions figure:last-child svg"), text("#latest svg"));
    assert!(!send(r#"{"solutions": {"find": "825"}}"#).unwrap());
}

#[wasm_bindgen_test]
fn what_is_not_a_command_throws_and_changes_nothing() {
    open_page();
    let before = state();
    for command in [
        r#"{"edit": {"brush": "strat"}}"#,
        r#"{"edit": {"mark": [2, 300]}}"#,
        r#"{"edit": {"strategy": "best"}}"#,
        r#"{"jump": {"cycle": 1.5}}"#,
        r#"{"openTool": "nothing"}"#,
        r#""dig""#,
    ] {
        assert!(send(command).is_err(), "{command}");
    }
    assert_eq!(state(), before);
}
