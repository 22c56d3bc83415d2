//! The program that each exercise starts from.

use super::{Style, listing, move_rows};
use crate::lab::{Boxes, Exercise};
use crate::puzzle::Puzzle;
use crate::wording::{Lang, say};

pub(crate) fn starting_program(exercise: Exercise, on_page: &Puzzle, lang: Lang) -> Boxes {
    let puzzle = &exercise.puzzle(on_page);
    let listing_without = |dropped: Option<&str>| {
        let [init, cycle, attempt] = listing(puzzle, Style::default(), lang).map(|code| {
            let lines = code.0.into_iter().map(|(_, line)| line);
            lines.filter(|line| Some(line.trim()) != dropped).collect::<Vec<_>>().join("\n")
        });
        Boxes { init, cycle, attempt }
    };
    match exercise {
        Exercise::Free | Exercise::Moves => listing_without(None),
        Exercise::Fault => listing_without(Some("matrice(x(n), y(n), 0);")),
        Exercise::Recursion => Boxes { init: empty_recursion(puzzle, lang), ..Boxes::default() },
        Exercise::Pruning | Exercise::Best => Boxes { init: unpruned(puzzle, lang), ..Boxes::default() },
    }
}

fn empty_recursion(puzzle: &Puzzle, lang: Lang) -> String {
    format!(
        "const mosse = [\n  {}\n];\n\n// {}\nfunction visita(a, b, n) {{\n  // {}\n}}\n\nvisita({}, {}, 1);\nfine();",
        move_rows(puzzle).join(",\n  "),
        say::code_visit(lang),
        say::code_your_turn(lang),
        puzzle.spec().start.x,
        puzzle.spec().start.y,
    )
}

fn unpruned(puzzle: &Puzzle, lang: Lang) -> String {
    include_str!("js/unpruned.js")
        .replace("MOVES", &move_rows(puzzle).join(", "))
        .replace("CUT_OFF", &say::code_cut_off(lang))
        .replace("YOUR_TURN", &say::code_your_turn(lang))
        .trim_end()
        .into()
}
