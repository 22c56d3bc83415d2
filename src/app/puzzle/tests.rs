use serde_json::json;

use crate::app::testing::{Page, send};

#[test]
fn a_size_that_is_typed_digit_by_digit_loses_nothing() {
    let mut page = Page::open("start=4,4&holes=3,3");
    for typed in ["", "1", "12"] {
        send!(page, {"puzzle": {"width": typed}});
    }
    assert_eq!(page.0.status().puzzle, "w=12&h=5&start=4,4&holes=3,3");
}

#[test]
fn a_refusal_is_drawn_in_the_language_of_the_moment() {
    let mut page = Page::open("");
    assert!(!send!(page, {"puzzle": {"width": "99"}}));
    assert_eq!(page.text("width-error"), "Serve un numero intero da 1 a 32.");
    send!(page, {"setLang": "en"});
    assert_eq!(page.text("width-error"), "This needs a whole number from 1 to 32.");
}

#[test]
fn a_board_that_is_narrowed_and_widened_again_has_its_marks_back() {
    let mut page = Page::open("w=6&h=6&start=5,1&end=6,6&holes=2,2;6,3");
    let mut edit = |command| {
        assert!(send!(page, {"puzzle": command}));
        send!(page, {"puzzle": "doneTyping"});
        page.0.status().puzzle
    };
    assert_eq!(edit(json!({"width": "3"})), "w=3&h=6&holes=2,2");
    edit(json!({"brush": "hole"}));
    edit(json!({"mark": [2, 2]}));
    edit(json!({"mark": [3, 4]}));
    assert_eq!(edit(json!({"width": "5"})), "w=5&h=6&start=5,1&holes=3,4");
    assert_eq!(edit(json!({"width": "6"})), "w=6&h=6&start=5,1&end=6,6&holes=6,3;3,4");

    // What has been taken away or replaced on purpose stays so.
    edit(json!({"mark": [6, 3]}));
    edit(json!({"width": "3"}));
    edit(json!({"brush": "end"}));
    edit(json!({"mark": [3, 3]}));
    assert_eq!(edit(json!({"width": "6"})), "w=6&h=6&start=5,1&end=3,3&holes=3,4");
}
