use crate::app::Export;
use crate::app::testing::{Page, send};

#[test]
fn each_bad_field_is_refused_and_a_good_form_gives_a_sheet_for_each_version() {
    let mut page = Page::open("view=class");
    assert!(!send!(page, {"paper": {"rows": "9", "seed": "x", "isShort": false}}));
    assert_eq!(page.text("paper-rows-error"), "Serve un numero intero da 1 a 8.");
    assert!(!page.text("paper-seed-error").is_empty());
    assert!(page.0.export(Export::Paper, 0).is_none());

    assert!(send!(page, {"paper": {"rows": "3", "seed": "12", "isShort": false}}));
    assert_eq!(page.0.export(Export::Paper, 0).unwrap().text.matches("sheet-of-row").count(), 3);
}
