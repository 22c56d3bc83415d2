//! The counter against published counts. The benchmark checks the slow rows.

use percorsi::count;
use serde_json::json;

use crate::support::reference;

#[test]
fn every_quick_reference_count_matches() {
    for row in reference("count").into_iter().filter(|row| row["slow"].is_null()) {
        let counted = count(&row["link"].as_str().unwrap().parse().unwrap()).unwrap();
        assert_eq!(counted.total(), row["total"], "{}", row["link"]);
        assert!(row["finals"].is_null() || json!(counted.finals()) == row["finals"], "{}", row["link"]);
    }
}

#[test]
fn final_cells_past_128_bits_equal_the_count_with_that_end_required() {
    let finals = count(&"w=4&h=32&moves=king".parse().unwrap()).unwrap().finals();
    assert_eq!(finals[31][3], "63607476013795609213852153602274600246242");
    assert_eq!(finals[15][1], count(&"w=4&h=32&moves=king&end=2,16".parse().unwrap()).unwrap().total());
}

#[test]
fn a_large_board_is_refused_unless_its_answer_is_simple() {
    for (link, total) in [
        ("w=20&h=20", None),
        ("w=20&h=20&end=1,20", None),
        ("w=10&h=10&moves=hundred", None),
        ("w=20&h=20&end=20,20", Some("0")),
        ("w=20&h=20&moves=1,0;0,1;0,-1", Some("1")),
    ] {
        assert_eq!(count(&link.parse().unwrap()).ok().map(|count| count.total()).as_deref(), total, "{link}");
    }
}

#[test]
fn the_search_and_the_counter_agree_from_a_fixed_path() {
    let puzzle = "path=2,1".parse().unwrap();
    let mut search = percorsi::Search::new(&puzzle);
    search.advance(u64::MAX);
    assert_eq!((search.solution_count(), count(&puzzle).unwrap().total()), (412, "412".into()));
}
