//! Opening what is pasted, and sharing what is on the screen.

use serde_json::Value;
use strum::VariantArray;

use crate::app::common::Tool;
use crate::app::testing::{Page, send};

#[test]
fn every_sample_of_a_pasted_link_gives_its_result() {
    let file: Value = serde_json::from_str(include_str!("../../../../tests/data/pasted-links.json")).unwrap();
    for sample in file["samples"].as_array().unwrap() {
        let mut page = Page::open("w=3&h=3&cycle=7");
        let accepted = send!(page, {"links": {"submit": sample["text"]}});
        let expected = Page::open(sample["opens"].as_str().unwrap_or("w=3&h=3&cycle=7"));
        assert_eq!(
            (accepted, page.0.link_to_share()),
            (sample["opens"].is_string(), expected.0.link_to_share()),
            "{sample}"
        );
        let message = page.text(if accepted { "link-status" } else { "link-error" });
        assert!(!message.is_empty());
        for word in sample["says"].as_array().unwrap() {
            assert!(message.contains(word.as_str().unwrap()), "{sample}: {message}");
        }
    }
}

#[test]
fn another_sites_query_and_a_link_cut_by_dots_are_refused() {
    for text in
        ["https://img.example/foto.jpg?w=20&h=10", "https://scuola.example/orario.html?lang=it", "p.html#w=6&h=1..."]
    {
        assert!(!send!(Page::open(""), {"links": {"submit": text}}), "{text}");
    }
}

#[test]
fn a_program_may_still_pass_unknown_keys_but_the_address_bar_may_not() {
    let mut page = Page::open("w=3&h=3");
    assert!(!send!(page, {"links": {"navigate": ["#cylce=62", null]}}));
    assert!(page.text("error").contains("«cycle»") && page.0.status().puzzle == "w=3&h=3");
    assert!(page.0.count(Some(Ok("cylce=62".into()))).is_ok());
    page.0.init(Some(Ok("cylce=62".into()))).unwrap();
    assert_eq!(page.0.status().puzzle, "w=5&h=5");
}

#[test]
fn a_shared_link_opens_the_same_puzzle_moment_and_tool() {
    let mut game = Page::open("w=4&h=4&strategy=prune&view=play");
    send!(game, {"play": {"pick": [2, 1]}});
    let mut search = Page::open("moves=knight&lang=en&view=tree");
    search.0.tick(1234.0).unwrap();
    for page in [game, search] {
        let (sent, received) = (&page.0, Page::open(&page.0.link_to_share()).0);
        assert_eq!(
            (sent.state(), sent.status().tool, sent.status().puzzle),
            (received.state(), received.status().tool, received.status().puzzle)
        );
    }
}

#[test]
fn the_link_on_show_follows_the_screen_and_names_no_folder() {
    let mut page = Page::open("cycle=62");
    send!(page, {"links": {"share": "file:///C:/Users/prof/lezione.html"}});
    send!(page, {"links": {"copied": [page.0.link_to_share(), true]}});
    assert_eq!([page.text("link"), page.text("copy-status")], ["percorsi.html#w=5&h=5&cycle=62", "Link copiato."]);
    assert!(page.text("share-note").contains("Chi lo riceve") && page.text("qr").is_empty());
    page.0.tick(1.0).unwrap();
    assert_eq!([page.text("link"), page.text("copy-status")], ["percorsi.html#w=5&h=5&cycle=63", ""]);
    assert_eq!(page.0.status().address, "w=5&h=5");
    send!(page, {"links": {"share": "https://scuola.example/p.html"}});
    assert!(page.text("link").starts_with("https://scuola.example/p.html#") && page.text("qr").starts_with("<svg"));
}

#[test]
fn moves_that_are_refused_are_not_shared_in_part() {
    let (mut page, typed) = (Page::open("moves=king"), "[1,0], [0,1], [2");
    for end in 0..=typed.len() {
        send!(page, {"puzzle": {"moves": &typed[..end]}});
    }
    send!(page, {"puzzle": "doneTyping"});
    send!(page, {"links": {"share": "https://scuola.example/"}});
    assert_eq!(page.text("link"), "https://scuola.example/#w=5&h=5&moves=king");
    assert!(page.text("share-note").contains("non è ancora valido"));
}

#[test]
fn a_fixed_path_is_the_searchs_whichever_tool_is_open() {
    for tool in Tool::VARIANTS {
        let link = "w=5&h=5&path=2,1;3,1";
        let mut pasted = Page::open(&format!("view={}", tool.name()));
        send!(pasted, {"links": {"submit": link}});
        assert_eq!(pasted.0.link_to_share(), format!("percorsi.html#{link}"));
        let mut called = Page::open(&format!("view={}", tool.name()));
        called.0.init(Some(Ok(link.into()))).unwrap();
        assert_eq!(called.0.status().puzzle, link);
    }
}
