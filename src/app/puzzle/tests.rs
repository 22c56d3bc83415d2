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
