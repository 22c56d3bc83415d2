//! The solutions box, and what is saved from it.

use crate::app::Export;
use crate::app::stage::StageExport;
use crate::app::testing::{Page, send};

#[test]
fn a_files_name_tells_what_it_is_and_a_filtered_list_is_saved_as_listed() {
    let mut page = Page::open("cycle=768725");
    send!(page, {"solutions": {"endingOn": [3, 1]}});
    send!(page, {"solutions": {"enlarge": 500}});
    let list = page.0.export(Export::Stage(StageExport::Solutions), 0).unwrap();
    assert_eq!((list.name.as_str(), list.text.lines().count()), ("soluzioni-che-finiscono-in-3-1-5x5.csv", 1 + 34));
    assert_eq!(page.0.export(Export::Stage(StageExport::EnlargedSolution), 0).unwrap().name, "soluzione-500-5x5.svg");
    send!(page, {"openTool": "lab"});
    send!(page, {"lab": {"choose": "recursion"}});
    assert_eq!(page.0.export(Export::Program, 0).unwrap().name, "3-la-ricorsione-5x5.percorsi.json");
}

#[test]
fn the_solution_asked_for_is_marked() {
    let mut page = Page::open("cycle=768725");
    send!(page, {"solutions": {"find": "500"}});
    let list = page.text("solutions");
    assert_eq!(list.matches("aria-current").count(), 1);
    assert!(list.contains(r#"id="marked-solution"><button class="bare" type="button" data-solution="500""#));
}
