use crate::app::testing::{Memory, Page, send};

#[test]
fn a_round_comes_back_with_its_answers_after_a_reload() {
    let mut page = Page::open("view=predict");
    assert!(send!(page, {"predict": {"deal": "7"}}));
    send!(page, {"predict": {"choose": "back"}});
    send!(page, {"predict": {"answer": 1}});
    send!(page, {"drive": "step"});
    let again = page.reloaded(&Memory::default());
    assert_eq!(again.text("round-seed"), "7");
    assert_eq!(again.text("round-progress"), page.text("round-progress"));
    assert_eq!(again.0.state(), page.0.state());
}

#[test]
fn a_question_cannot_be_skipped_and_a_bad_number_is_refused() {
    let mut page = Page::open("view=predict");
    assert!(!send!(page, {"drive": "step"}));
    assert!(!page.text("jumps-error").is_empty());
    assert!(!send!(page, {"predict": {"deal": "0"}}));
    assert_eq!(page.text("round-seed-error"), "Serve un numero intero da 1 a 999.999.");
    assert!(send!(page, {"predict": "nextRound"}));
    assert_eq!([page.text("round-seed"), page.text("round-seed-error")], ["2", ""]);
}
