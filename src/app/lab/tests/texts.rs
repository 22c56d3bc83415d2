//! A pupil's text is never destroyed without a word.

use proptest::collection::vec;
use serde_json::{Value, json};

use crate::app::testing::{Memory, Page, send, skip};
use crate::app::{Export, StorageError};
use crate::lab::Part;
use crate::support::check;

const FILE: &str = include_str!("../../../../tests/data/program-v1.percorsi.json");

fn write(page: &mut Page, text: &str) {
    send!(page, {"lab": {"write": ["init", text]}});
}

/// The first box of each earlier text, with its key.
fn earlier(page: &Page) -> Vec<(String, String)> {
    page.0.features.lab.draft.earlier.iter().map(|text| (text.program.boxes.init.clone(), text.key.clone())).collect()
}

#[test]
fn looking_at_any_number_of_files_leaves_ones_own_text_in_place() {
    let storage = Memory::default();
    let mut page = Page::with("view=lab", &storage);
    write(&mut page, "// mio");
    for number in 0..40 {
        page.open_file(&format!("alunno {number}.json"), &FILE.replace("Perché", &number.to_string()));
    }
    let note = page.text("file-note");
    assert!(note.contains("«alunno 39.json»") && note.contains("Il problema è cambiato"), "{note}");
    assert_eq!(storage.keys.borrow().len(), 1);
    write(&mut page, "// corretto");
    assert_eq!(page.reloaded(&storage).code(Part::Init), "// corretto");
    send!(page, {"lab": "closeFile"});
    assert_eq!([page.code(Part::Init), page.0.status().puzzle], ["// mio", "w=5&h=5"]);
}

#[test]
fn a_second_tab_on_another_puzzle_overwrites_nothing() {
    let storage = Memory::default();
    let mut first = Page::with("view=lab", &storage);
    write(&mut first, "// primo");
    let mut second = Page::with("w=4&h=4&view=lab", &storage);
    write(&mut second, "// secondo");
    send!(first, {"lab": "reload"});
    assert_eq!([first.code(Part::Init), first.reloaded(&storage).code(Part::Init)], ["// primo"; 2]);
    write(&mut first, "// ancora");
    assert_eq!(second.reloaded(&storage).code(Part::Init), "// secondo");
}

#[test]
fn with_storage_full_or_refused_starting_again_keeps_the_text_and_says_so() {
    for (trouble, word) in [(StorageError::Full, "piena"), (StorageError::Refused, "non permette")] {
        let storage = Memory::default();
        let mut page = Page::with("view=lab", &storage);
        write(&mut page, "// salvato");
        storage.trouble.set(Some(trouble));
        write(&mut page, "// non salvato");
        send!(page, {"lab": "restart"});
        assert!(page.text("store-trouble").contains(word) && page.0.status().unsaved);
        let (_, key) = earlier(&page).into_iter().find(|(text, _)| text == "// non salvato").unwrap();
        send!(page, {"lab": {"reopen": key}});
        assert_eq!(page.code(Part::Init), "// non salvato");
        storage.trouble.set(None);
        assert_eq!(Page::with("view=lab", &storage).code(Part::Init), "// salvato");
    }
}

#[test]
fn an_earlier_text_comes_back_with_its_own_puzzle_and_goes_only_when_confirmed() {
    let mut page = Page::open("w=4&h=3&moves=knight&view=lab");
    write(&mut page, "// cavallo");
    skip(5000.0);
    send!(page, {"links": {"open": "w=5&h=5"}});
    send!(page, {"lab": "restart"});
    send!(page, {"lab": "toggleEarlier"});
    assert!(page.text("earlier").contains("<b>at 5000</b> · 4×3, mosse del cavallo"));
    let (_, key) = earlier(&page).remove(0);
    send!(page, {"lab": {"reopen": key}});
    assert_eq!([page.code(Part::Init), page.0.status().puzzle], ["// cavallo", "w=4&h=3&moves=knight"]);
    for left in [1, 0] {
        send!(page, {"lab": {"delete": key}});
        assert_eq!(earlier(&page).len(), left);
    }
}

#[test]
fn whatever_two_tabs_do_a_text_goes_only_by_being_edited() {
    check(300, vec((0..2_usize, 0..9), 1..30), |actions| {
        let storage = Memory::default();
        let mut tabs = [Page::with("w=3&h=3&view=lab", &storage), Page::with("w=3&h=3&view=lab", &storage)];
        let mut alive: Vec<String> = Vec::new();
        for (number, (tab, action)) in actions.into_iter().enumerate() {
            let page = &mut tabs[tab];
            skip(1.0);
            match action {
                0 | 1 => {
                    alive.retain(|text| *text != page.code(Part::Init));
                    alive.push(format!("// testo {number}."));
                    write(page, &alive[alive.len() - 1]);
                }
                2 => drop(send!(page, {"lab": "restart"})),
                3 => drop(send!(page, {"links": {"open": format!("w=3&h={}", 2 + number % 3)}})),
                4 => page.open_file("file", FILE),
                5 => drop(page.send(json!({"lab": (["adoptFile", "closeFile"][number % 2])}))),
                6 => drop(send!(page, {"lab": "reload"})),
                7 => drop(earlier(page).pop().map(|(_, key)| send!(page, {"lab": {"reopen": key}}))),
                _ => *page = page.reloaded(&storage),
            }
            let stored = storage.keys.borrow().values().cloned().collect::<String>();
            assert!(alive.iter().all(|text| stored.contains(text)), "{alive:?}");
        }
    });
}

#[test]
fn what_the_first_version_stored_opens_whole() {
    let dump: Value = serde_json::from_str(include_str!("../../../../tests/data/storage-v1.json")).unwrap();
    let storage = Memory::default();
    storage.keys.replace(serde_json::from_value(dump["keys"].clone()).unwrap());
    let mut page = Page::with("moves=knight&view=lab", &storage);
    assert_eq!([page.code(Part::Init), page.text("store-trouble")], ["// ricorsione", ""]);
    send!(page, {"lab": {"choose": "free"}});
    assert_eq!(page.code(Part::Cycle), "// in corso\n\tfine(); // \\ud83d \"x\"");
    let keys = earlier(&page);
    assert_eq!(keys.len(), 2);
    send!(page, {"lab": {"reopen": keys[0].1}});
    assert_eq!(
        [page.code(Part::Try), page.0.status().puzzle],
        ["// secondo 🙂, e mezzo \u{fffd}", "w=4&h=3&holes=4,3"]
    );
    send!(page, {"lab": {"reopen": keys[1].1}});
    assert_eq!(page.code(Part::Init), "// primo: perché «no»?\nfine();");
    assert!(storage.keys.borrow().values().any(|text| text.contains("in corso")));
}

#[test]
fn a_damaged_file_is_refused_with_its_line_and_ends_the_run_before() {
    let line_of = |word: &str| FILE.lines().position(|line| line.contains(word)).unwrap() + 1;
    for (text, line) in [
        (FILE.replace("no?\"", "no?"), line_of("no?")),
        (FILE.replace("\"fine();\"", "7"), line_of("fine();")),
        (FILE[..FILE.find("visita(1, 1").unwrap()].into(), line_of("visita(1, 1")),
        (FILE.replace("w=4&h=4", "boh"), line_of("link")),
        (FILE.replace("fine();", "fine(); \0"), line_of("fine();")),
    ] {
        let mut page = Page::open("view=lab");
        send!(page, {"drive": "run"});
        page.open_file("<b>.json", &text);
        let expected = format!("«<b>.json» non è stato aperto. Il file è danneggiato alla riga {line}.");
        assert_eq!((page.text("open-program-error"), page.0.status().runs), (expected, Vec::new()));
    }
}

#[test]
fn two_tabs_that_edit_the_same_copy_of_a_file_both_keep_their_work() {
    let storage = Memory::default();
    let mut first = Page::with("view=lab", &storage);
    first.open_file("mio.js", "// aperto");
    write(&mut first, "// comune");
    let mut second = first.reloaded(&storage);
    write(&mut second, "// secondo");
    write(&mut first, "// primo");
    let mut texts: Vec<String> = earlier(&first).into_iter().map(|(text, _)| text).collect();
    texts.sort();
    assert_eq!(texts, ["// primo", "// secondo"]);
}

#[test]
fn a_plain_file_opens_on_the_pages_puzzle_and_is_saved_as_it_is() {
    let mut page = Page::open("w=4&h=3");
    page.open_file("Regine.JS", "{\r\n  console.log(1);\r\n}");
    assert_eq!([page.code(Part::Init), page.0.status().puzzle], ["{\n  console.log(1);\n}", "w=4&h=3"]);
    let saved = page.0.export(Export::Program, 0).unwrap();
    assert_eq!([saved.name, saved.text], ["Regine.JS", "{\n  console.log(1);\n}"]);
    page.open_file("binario.js", "MZ\0");
    assert!(page.text("open-program-error").contains("binario.js"));
}

#[test]
fn an_exercise_with_its_own_boards_has_one_text_on_any_puzzle() {
    let storage = Memory::default();
    let mut page = Page::with("w=4&h=4&view=lab&exercise=pruning", &storage);
    write(&mut page, "// primo");
    let mut page = Page::with("w=6&h=6&view=lab&exercise=pruning", &storage);
    assert_eq!([page.code(Part::Init), page.text("store-trouble")], ["// primo", ""]);
    write(&mut page, "// secondo");
    assert_eq!(earlier(&page), []);
}

#[test]
fn starting_again_clears_the_stops_and_the_earlier_texts_are_told_apart() {
    let mut page = Page::open("view=lab");
    let start = page.code(Part::Init);
    for text in [format!("{start}\n// uno"), format!("{start}\n// uno\n// due"), start.replace("matrice(1, 1, 1);", "")]
    {
        write(&mut page, &text);
        send!(page, {"lab": {"setBreakpoints": ["init", [2]]}});
        send!(page, {"lab": "restart"});
        assert!(page.0.status().boxes.iter().all(|editor| editor.marks.stops.is_empty()));
    }
    send!(page, {"lab": "toggleEarlier"});
    for preview in ["// uno", "// due", "manca: matrice(1, 1, 1);"] {
        assert!(page.text("earlier").contains(&format!("<code>{preview}</code>")), "{}", page.text("earlier"));
    }
}
