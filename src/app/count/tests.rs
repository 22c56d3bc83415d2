use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::app::stage::StageExport;
use crate::app::testing::{Page, send};
use crate::app::{Export, JobReport};
use crate::count::Limit;
use crate::support::Game;

#[test]
fn a_count_outlasts_a_change_of_strategy_but_not_of_puzzle() {
    let mut page = Page::open("");
    send!(page, {"openTool": "count"});
    page.finish_work();
    send!(page, {"strategy": {"choose": "prune"}});
    assert_eq!((page.text("count-total").as_str(), page.0.status().jobs.len()), ("824 soluzioni", 0));
    send!(page, {"puzzle": {"square": 3}});
    assert_eq!(page.text("count-total"), "Conteggio in corso…");
    page.finish_work();
    assert_eq!(page.text("count-total"), "8 soluzioni");
}

/// Conta, with its total.
fn counted(link: &str) -> Page {
    let mut page = Page::open(&format!("{link}&view=count"));
    page.finish_work();
    page
}

#[test]
fn a_solution_is_found_by_its_number_and_handed_to_the_search() {
    let mut page = counted("strategy=warnsdorff");
    assert!(send!(page, {"count": {"solution": " 824 "}}));
    assert_eq!(page.text("numbered-title"), "Calcolo della soluzione n. 824…");
    page.finish_work();
    let last = Game::default().solutions().pop().unwrap();
    assert_eq!(
        page.text("numbered-title"),
        format!("Soluzione n. 824: finisce in ({},\u{a0}{})", last[24].0, last[24].1)
    );

    send!(page, {"count": {"level": 10}});
    send!(page, {"count": "handOver"});
    let state = page.0.state();
    assert_eq!(state.x.into_iter().zip(state.y).collect::<Vec<_>>(), last[..10]);
    assert!(!page.0.tick(1e6).unwrap());
    let finishes = Game { path: last[1..10].into(), ..Game::default() }.solutions().len();
    assert_eq!(page.0.state().solutions, finishes as f64);
}

#[test]
fn a_number_is_read_exactly_and_a_bad_one_leaves_the_solution_on_show() {
    let mut page = counted("w=4&h=16&moves=king");
    let total = page.text("count-total").replace(" soluzioni", "");
    assert!(total.len() > 24 && send!(page, {"count": {"solution": total}}));
    page.finish_work();
    let title = page.text("numbered-title");
    assert!(title.starts_with(&format!("Soluzione n. {total}: ")), "{title}");
    let one_more = (total.replace('.', "").parse::<BigUint>().unwrap() + 1_u8).to_string();
    for typed in ["", "0", &one_more, &"9".repeat(1_000_000)] {
        assert!(!send!(page, {"count": {"solution": typed}}));
        assert_eq!(page.text("count-number-error"), format!("Serve un numero intero da 1 a {total}."));
        assert_eq!(page.text("numbered-title"), title);
    }
    for typed in ["-1", "1,5", "1.00", "1.000,000", "1e3", "10^12", "1_0", "uno"] {
        assert!(!send!(page, {"count": {"solution": typed}}));
        assert!(page.text("count-number-error").ends_with(&format!("a {total}. Scrivilo con le sole cifre.")));
    }
    for typed in ["1.000.000", "1,000,000", "1'000'000", "1 000 000", "001000000"] {
        assert!(send!(page, {"count": {"solution": typed}}));
        assert_eq!(page.text("numbered-title"), "Calcolo della soluzione n. 1.000.000…");
    }
}

#[test]
fn the_estimate_names_the_pace_and_does_not_round_an_instant_up() {
    let mut page = counted("");
    assert!(page.text("count-estimate").ends_with("Con un ciclo ogni 200 ms servirebbero circa 43 ore."));
    send!(page, {"drive": {"typePace": "0"}});
    assert!(page.text("count-estimate").ends_with("al secondo basterebbe meno di un secondo."));
}

#[test]
fn random_solutions_come_equally_often() {
    let (mut page, mut seen) = (counted("w=3&h=3"), BTreeMap::new());
    for _ in 0..800 {
        send!(page, {"count": "randomSolution"});
        page.finish_work();
        *seen.entry(page.text("numbered-picture")).or_insert(0) += 1;
    }
    // Three and a half standard deviations each way.
    assert!(seen.len() == 8 && seen.values().all(|times| (67..=133).contains(times)), "{:?}", seen.values());
}

#[test]
fn a_count_asks_before_it_takes_much_memory_and_the_answer_holds_for_that_puzzle_only() {
    let mut page = counted("w=16&h=16");
    assert!(page.text("count-total").contains("più di 256 MiB") && page.attribute("count-anyway", "hidden").is_none());
    send!(page, {"count": "allowMemory"});
    let order = page.0.status().jobs.remove(0);
    assert_eq!((order.memory, page.text("count-total").as_str()), (768 << 20, "Conteggio in corso…"));

    page.0.receive_job_report(order.number, JobReport::Refused(Limit::Device));
    page.0.receive_job_report(order.number, JobReport::Done);
    let message = page.text("count-total");
    assert!(message.starts_with("Il dispositivo non ha concesso") && !message.contains("MiB"), "{message}");
    send!(page, {"count": {"start": "finals"}});
    assert_eq!(page.0.status().jobs.len(), 1);
    send!(page, {"puzzle": {"square": 6}});
    assert_eq!(page.0.status().jobs[0].memory, 256 << 20);
}

#[test]
fn a_square_board_says_what_it_drops() {
    let mut page = Page::open("start=2,2&end=4,4&holes=3,3&view=count");
    assert!(page.text("square-note").contains("tolgono 1 buco, la partenza in"));
    send!(page, {"puzzle": {"square": 5}});
    assert_eq!(
        page.text("square-note"),
        "Il cambio di misura ha tolto 1 buco, la partenza in (2,\u{a0}2) e l’arrivo in (4,\u{a0}4)."
    );
}

#[test]
fn the_saved_table_keeps_every_digit_from_a_spreadsheets_rounding() {
    let page = counted("w=12&h=12");
    let text = page.0.export(Export::CountTable, 0).unwrap().text;
    let exact = crate::count(&"w=12&h=12".parse().unwrap()).unwrap().finals().remove(0);
    assert!(exact[1].len() > 15);
    assert!(text.contains(&format!("\r\nY=1;0;\"=\"\"{}\"\"\";0;", exact[1])), "{text}");
}

#[test]
fn a_whole_solution_that_is_handed_to_the_search_is_not_the_pupils_win() {
    let mut page = counted("w=3&h=3&solution=2");
    send!(page, {"count": "handOver"});
    assert_eq!(page.0.state().level, 9);
    let mut opened = Page::open(&page.0.link_to_share());
    for page in [&mut page, &mut opened] {
        send!(page, {"openTool": "play"});
        assert_eq!((page.0.state().level, page.0.state().solutions), (1, 0.0));
    }
}

#[test]
fn a_link_to_a_solution_that_does_not_exist_says_so() {
    assert_eq!(counted("w=3&h=3&solution=9").text("count-number-error"), "Serve un numero intero da 1 a 8.");
}

#[test]
fn beside_a_numbered_solution_that_is_the_matrix_that_is_saved_with_its_required_end() {
    let page = counted("w=3&h=3&end=3,3&solution=2");
    for export in [Export::NumberedSolution, Export::Stage(StageExport::Matrix)] {
        let file = page.0.export(export, 0).unwrap();
        assert_eq!(file.name, "soluzione-2-3x3.svg");
        assert!(file.text.contains(">167258349<") && file.text.contains(r#"<rect class="end" x="20" y="20""#));
    }
}
