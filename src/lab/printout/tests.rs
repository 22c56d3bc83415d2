//! The forms in which programs print their solutions.

use super::{Obstacle, Printout};
use crate::lab::{Flaw, Verdict};
use crate::puzzle::Puzzle;
use crate::support::{check, games};

impl Printout {
    /// Reads a text to its verdict.
    pub fn judged(puzzle: &Puzzle, text: &str) -> Self {
        let mut printout = Self::new(puzzle, text.into());
        while printout.judge.verdict.is_none() {
            printout.work();
            printout.judge.work(1);
        }
        printout
    }
}

/// What stands before a matrix, between its numbers, between its rows, and after it.
const LAYOUTS: [[&str; 4]; 10] = [
    ["12 [[", ", ", "], [", "]]\n"],
    ["", " ", "\n", "\n\n"],
    ["", "\t", "\r\n", "\r\n"],
    ["Soluzione 12:\n", "   ", "\n\n", "\nTempo: 0.5 s\n"],
    ["Soluzione n. 7\n", ";", "\n", "\n-----\n"],
    ["[[", ", ", "], [", "]]\n"],
    ["trovata la 3: [[", ", ", "],\n [", "]]\n"],
    ["array([[", ", ", "],\n       [", "]])\n"],
    ["+---+\n| ", " | ", " |\n+---+\n| ", " |\n+---+\n"],
    ["[\n[\n", ",\n", "\n],\n[\n", "\n]\n]\n"],
];

#[test]
fn the_oracles_solutions_are_right_however_they_are_printed() {
    check(600, (games(), 0..LAYOUTS.len(), 0..2_i32, 0..3_usize), |(game, layout, first, hole)| {
        let puzzle: Puzzle = game.link().parse().unwrap();
        let [before, comma, between, after] = LAYOUTS[layout];
        // A row of nothing but signs cannot be told from a ruled line.
        let has_signs = layout < 9
            && puzzle
                .rows(&puzzle.indices().collect::<Vec<_>>())
                .iter()
                .all(|row| row.iter().any(|&cell| puzzle.is_open(cell)));
        let show = |&number: &i32| {
            if number == 0 {
                ["0", "-1", "#"][hole % (2 + usize::from(has_signs))].into()
            } else {
                (number - 1 + first).to_string()
            }
        };
        let print = |path: &Vec<_>| {
            let rows = puzzle.rows(&puzzle.numbering(&game.indices(path)));
            let rows: Vec<String> =
                rows.iter().map(|row| row.iter().map(show).collect::<Vec<_>>().join(comma)).collect();
            format!("{before}{}{after}", rows.join(between))
        };
        let text = format!("Percorsi 5x5\n{}Soluzioni: 99\n", game.solutions().iter().map(print).collect::<String>());
        let printout = Printout::judged(&puzzle, &text);
        assert_eq!((printout.judge.verdict.clone(), printout.unfinished()), (Some(Verdict::Right), None), "{text}");
    });
}

#[test]
fn rows_may_have_names() {
    let text = "riga 0: 1 2\nriga 1: 4 3\n\nriga 0: 1 4\nriga 1: 2 3\nSoluzioni: 2";
    assert_eq!(Printout::judged(&"w=2&h=2".parse().unwrap(), text).judge.verdict, Some(Verdict::Right));
}

#[test]
fn a_matrix_cut_short_is_skipped_and_spoils_no_other() {
    let puzzle = "w=2&h=3".parse().unwrap();
    for broken in ["1 2\n\n", "1 2\n4 3\n\n", "1 2\n4\n", "1 2\n4 3\nerrore\n"] {
        let printout = Printout::judged(&puzzle, &format!("{broken}1 2\n4 3\n5 6\n\n1 2\n6 3\n5 4\n\n1 6\n2 5\n3 4"));
        assert_eq!(
            (printout.judge.verdict.clone(), printout.unfinished()),
            (Some(Verdict::Right), Some((1, 1))),
            "{broken}"
        );
    }
}

fn sample(name: &str, link: &str) -> Printout {
    let path = format!("{}/tests/data/printouts/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    Printout::judged(&link.parse().unwrap(), &std::fs::read_to_string(path).unwrap())
}

const KNIGHT: &str = "w=4&h=3&moves=knight";

#[test]
fn numbers_are_read_through_labels_dashes_decimals_and_colours() {
    for text in [
        "1 | 1 2\n2 | 4 3\n\n1 | 1 4\n2 | 2 3",
        "  1 2\n1 1 2\n2 4 3\n  1 2\n1 1 4\n2 2 3",
        "  A B\nA 1 2\nB 4 3\n\n  A B\nA 1 4\nB 2 3",
        "1-2\n4-3\n\n1-4\n2-3",
        "1.0, 2.0\n4.0, 3.0\n\n1.00, 4.00\n2.00, 3.00",
        "\u{1b}[1;32m1\u{1b}[0m 2\n4 \u{1b}[31m3\u{1b}[0m\n\n1 4\n2 3",
    ] {
        assert_eq!(Printout::judged(&"w=2&h=2".parse().unwrap(), text).judge.verdict, Some(Verdict::Right), "{text}");
    }
}

#[test]
fn boards_before_and_during_the_search_and_headings_are_passed_over() {
    for (name, link) in [("board-before", KNIGHT), ("board-each-step", "w=2&h=2"), ("headers", KNIGHT)] {
        assert_eq!(sample(name, link).judge.verdict, Some(Verdict::Right), "{name}");
    }
}

#[test]
fn what_is_in_the_way_is_named() {
    for name in ["cells-on-a-line", "cell-per-line"] {
        assert_eq!(sample(name, KNIGHT).obstacle, Some(Obstacle::Coordinates(1)), "{name}");
    }
    for (text, obstacle) in [
        ("Ecco\n123\n654\n789", Obstacle::RunTogether(2)),
        ("1 2 3 4\n8 7 6 5\n9 10 11 12\n16 15 14 13", Obstacle::OtherWidth { line: 1, width: 4 }),
        ("1 1 1\n1 1 1\n1 1 1", Obstacle::NotNumbered(1)),
        ("\n1 2 0\n0 0 0\n0 0 0", Obstacle::NeverFull(2)),
    ] {
        let printout = Printout::judged(&"w=3&h=3".parse().unwrap(), text);
        assert_eq!((printout.obstacle, printout.is_blank()), (Some(obstacle), true), "{text}");
    }
}

#[test]
fn a_board_that_is_meant_as_a_solution_gets_its_true_flaw() {
    let flaw = Flaw::WrongOpening { number: 1, cell: 4 };
    assert_eq!(sample("zero-other-start", "w=3&h=3").judge.verdict, Some(Verdict::Flawed(flaw)));
    for text in ["1 2 3\n6 5 4\n7 8 0", "0 1 2\n5 4 3\n6 7 -1"] {
        let printout = Printout::judged(&"w=3&h=3".parse().unwrap(), text);
        assert_eq!(printout.judge.verdict, Some(Verdict::Flawed(Flaw::Unfilled(vec![8]))), "{text}");
    }
    assert_eq!(sample("first-only", KNIGHT).judge.solutions.count(), 1);
}
