//! Which lines each kind of cycle lights. `lit.txt` has the answers, as a table to read.

use super::{puzzle, styles};
use crate::listing::code::When;
use crate::listing::{Form, listing};
use crate::puzzle::Cell;
use crate::search::{Event, Outcome};
use crate::wording::Lang;

/// Each kind of cycle, with its letter in the table.
fn events() -> [(char, Event); 10] {
    let from = Cell::new(1, 1);
    let to = Cell::new(2, 1);
    let tried = |outcome| Event::Tried { step: 1, from, to, outcome };
    [
        ('i', Event::Started),
        ('o', tried(Outcome::Outside)),
        ('h', tried(Outcome::Hole)),
        ('t', tried(Outcome::Taken)),
        ('p', tried(Outcome::Placed)),
        ('w', tried(Outcome::WrongEnd)),
        ('s', tried(Outcome::Solved)),
        ('b', Event::Returned { from, to, pruned: false }),
        ('c', Event::Returned { from, to, pruned: true }),
        ('f', Event::Finished),
    ]
}

fn letters(when: When) -> String {
    events().iter().map(|&(letter, event)| if when.includes(event) { letter } else { '.' }).collect()
}

#[test]
fn each_kind_of_cycle_lights_the_lines_that_it_runs() {
    let mut table = String::from(
        "i set-up, o outside, h hole, t taken, p placed, w wrong end, s solution, b back, c pruned, f finished\n",
    );
    for style in styles() {
        for link in ["w=5&h=5", "end=5,5&path=2,1&strategy=warnsdorff"] {
            table += &format!("\n{:?}, {:?}, {link}\n", style.notation, style.form);
            for code in listing(&puzzle(link), style, Lang::Italian) {
                let lines = code.0[..code.lines_to_show()].iter();
                table.extend(lines.map(|(when, line)| format!("{} | {line}\n", letters(*when))));
            }
        }
    }
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/listing/tests/lit.txt");
    if std::env::var_os("REWRITE_LIT").is_some() {
        std::fs::write(file, &table).unwrap();
    }
    let expected = std::fs::read_to_string(file).unwrap();
    for (line, expected) in table.lines().zip(expected.lines()) {
        assert_eq!(line, expected);
    }
    assert_eq!(table.len(), expected.len());
}

#[test]
fn a_first_call_that_is_solved_or_dead_lights_its_own_lines() {
    for style in styles().filter(|style| style.form == Form::Recursive) {
        let lit = |link, event, text| {
            let [_, visit, _] = listing(&puzzle(link), style, Lang::Italian);
            visit.0.iter().any(|(when, line)| when.includes(event) && line.contains(text))
        };
        assert!(lit("w=1&h=1", Event::Started, "soluzione()"));
        assert!(lit("w=2&h=1&path=2,1&end=2,1", Event::Started, "soluzione()"));
        assert!(!lit("w=2&h=1&path=2,1&end=1,1", Event::Started, "soluzione()"));
        let dead = "w=3&h=1&start=2,1&strategy=prune";
        assert!(lit(dead, Event::Finished, "potatura") && !lit(dead, Event::Finished, "K"));
    }
}
