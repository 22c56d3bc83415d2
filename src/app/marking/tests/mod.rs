//! What the tests of marking share. No program runs here: a test ends each run itself.

mod intake;
mod review;
mod table;

use serde_json::{Value, json};

use crate::app::Export;
use crate::app::testing::{Memory, Page, skip};

const ROUND: &str = include_str!("../../../../tests/data/homework/round-v1.json");
const ANSWERS: &str = include_str!("../../../../tests/data/homework/answers-v1.json");
const PROGRAM: &str = include_str!("../../../../tests/data/homework/program-v1.json");
const MESSAGE: &str = include_str!("../../../../tests/data/homework/message-v1.txt");
const LINK: &str = include_str!("../../../../tests/data/homework/link-v1.txt");

fn teacher(storage: &Memory) -> Page {
    let mut page = Page::with("w=4&h=3&view=class", storage);
    page.send(json!({"class": "mark"}));
    page
}

fn add(page: &mut Page, files: &[(&str, &str)]) -> bool {
    skip(1000.0);
    page.send(json!({"marking": {"addFiles": files}}))
}

/// A pupil's hand-in for a task, a second after whatever came before. `text` is their program, if the task takes one.
fn hand_in(task: &str, name: &str, text: &str) -> String {
    skip(1000.0);
    let mut pupil = Page::open("");
    pupil.open_file("task.json", task);
    pupil.sign_in(name);
    if !text.is_empty() {
        pupil.send(json!({"lab": {"write": ["init", text]}}));
    }
    pupil.hand_in()
}

fn changed(file: &str, key: &str, value: &str) -> String {
    let mut content: Value = serde_json::from_str(file).unwrap();
    content[key] = value.into();
    content.to_string()
}

/// What lies between two texts, wherever they are in the table's markup.
fn in_table(page: &Page, before: &str, after: &str) -> Vec<String> {
    page.text("results").split(before).skip(1).map(|rest| rest.split(after).next().unwrap().into()).collect()
}

fn names(page: &Page) -> Vec<String> {
    in_table(page, "<bdi>", "</bdi>")
}

fn id_of(page: &Page, name: &str) -> String {
    let at = names(page).iter().position(|known| known == name).unwrap();
    in_table(page, "id=\"row-", "\"").remove(at)
}

/// `column` is `result`, `score`, `cause`, `grade` or `comment`.
fn cell(page: &Page, name: &str, column: &str) -> String {
    page.text(&format!("{column}-{}", id_of(page, name)))
}

fn give(page: &mut Page, name: &str, grade: &str, comment: &str) {
    skip(1000.0);
    let id = id_of(page, name);
    page.send(json!({"marking": {"grade": [id, grade]}}));
    page.send(json!({"marking": {"comment": [id, comment]}}));
}

/// Ends, with no solution, each program that is running and passes the test.
fn end_runs(page: &mut Page, ends: impl Fn(&str) -> bool) {
    while let Some(run) = page.0.status().runs.into_iter().find(|run| ends(&run.setup.boxes.init)) {
        let ending = json!({"firstSolution": 0, "snapshots": [], "done": true, "ending": {}});
        page.0.receive_run_report(run.number, &[], serde_json::from_value(ending).unwrap());
        page.finish_work();
    }
}

fn export(page: &Page, what: Export) -> String {
    page.0.export(what, 0).unwrap().text
}
