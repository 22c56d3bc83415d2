//! The questions that hold a program are tested in `tests/node/paper.test.js`, where they can run.

use std::collections::BTreeSet;

use crate::app::Export;
use crate::app::testing::{Page, send};

#[test]
fn each_bad_field_is_refused_and_a_good_form_gives_a_sheet_for_each_version() {
    let mut page = Page::open("view=class");
    assert!(!send!(page, {"paper": {"questions": [], "rows": "9", "seed": "x", "isShort": false}}));
    assert_eq!(page.text("paper-rows-error"), "Serve un numero intero da 1 a 8.");
    assert!(!page.text("paper-seed-error").is_empty() && !page.text("paper-questions-error").is_empty());
    assert!(page.0.export(Export::Paper, 0).is_none());

    assert!(send!(page, {"paper": {"questions": ["tree", "colours"], "rows": "3", "seed": "12", "isShort": false}}));
    let sheets = page.0.export(Export::Paper, 0).unwrap().text;
    assert_eq!(sheets.matches(" · 8 punti").count(), 3);
    assert!(!sheets.contains("Esegui alcuni cicli"));
}

#[test]
fn no_two_versions_share_an_answer() {
    for (seed, question) in (1..=12).zip(["trace", "tree", "colours"].into_iter().cycle()) {
        let mut page = Page::open("view=class");
        let form =
            serde_json::json!({"questions": [question], "rows": "8", "seed": seed.to_string(), "isShort": seed > 6});
        assert!(send!(page, {"paper": form}));
        let sheets = page.0.export(Export::Paper, 0).unwrap().text;
        let answers = sheets.split("class=\"answers\"").skip(1).map(|rest| rest.split("</article>").next());
        assert_eq!(answers.collect::<BTreeSet<_>>().len(), 8, "{question} {seed}");
    }
}
