//! What is opened from files and saved to them, and that the page says what it did.

use super::page::{Page, send};
use crate::app::Export;
use crate::deduce::why_hopeless;
use crate::support::{check, games};

const FILE: &str = include_str!("../../../tests/data/program-v1.percorsi.json");

#[test]
fn a_damaged_file_is_refused_with_its_line_and_ends_the_trial_before() {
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
        page.0.open_file("<b>.json".into(), &text);
        let expected = format!("«<b>.json» non è stato aperto. Il file è danneggiato alla riga {line}.");
        assert_eq!((page.text("open-program-error"), page.0.status().runs), (expected, Vec::new()));
    }
}

#[test]
fn a_files_name_tells_what_it_is_and_a_filtered_list_is_saved_as_listed() {
    let mut page = Page::open("cycle=768725");
    send!(page, {"solutions": {"endingOn": [3, 1]}});
    send!(page, {"solutions": {"enlarge": 500}});
    let list = page.0.export(Export::Solutions, 0).unwrap();
    assert_eq!((list.name.as_str(), list.text.lines().count()), ("soluzioni-che-finiscono-in-3-1-5x5.csv", 1 + 34));
    assert_eq!(page.0.export(Export::EnlargedSolution, 0).unwrap().name, "soluzione-500-5x5.svg");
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

#[test]
fn a_square_board_says_what_it_drops() {
    let mut page = Page::open("start=2,2&end=4,4&holes=3,3&view=count");
    assert!(page.text("square-note").contains("tolgono 1 buco, la partenza in"));
    send!(page, {"edit": {"square": 5}});
    assert_eq!(
        page.text("square-note"),
        "Il cambio di misura ha tolto 1 buco, la partenza in (2,\u{a0}2) e l’arrivo in (4,\u{a0}4)."
    );
}

#[test]
fn what_zeri_says_is_true_of_the_oracles_counts() {
    assert!(["start=2,1", "end=1,1"].iter().all(|link| {
        let text = Page::open(&format!("{link}&view=zeros")).text("zeros");
        text.contains("tutte le caselle restano a 0") && !text.contains("diverso da 0")
    }));
    check(600, games(), |game| {
        let page = Page::open(&format!("{}&view=zeros", game.link()));
        let (text, finals) = (page.text("zeros"), game.finals());
        let ends = || game.cells().into_iter().filter(|&(x, y)| finals[y as usize - 1][x as usize - 1] > 0);
        let is_hopeless = why_hopeless(page.0.puzzle(), page.0.puzzle().opening()).is_some();
        assert_eq!(text.contains("tutte le caselle restano a 0"), is_hopeless);
        assert!(!is_hopeless || ends().count() == 0);
        assert!(!text.contains("casella chiara") || ends().all(|(x, y)| (x + y) % 2 == 0));
        assert!(!text.contains("casella scura") || ends().all(|(x, y)| (x + y) % 2 == 1));
        assert!(!text.contains("La partenza") || ends().all(|end| end != game.start && !game.path.contains(&end)));
    });
}
