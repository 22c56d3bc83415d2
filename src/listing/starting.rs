//! The program that each exercise starts from.

use super::{Form, Notation, Style, listing, move_rows, source_file, with_comments_in};
use crate::lab::{Boxes, Exercise, Language, ListProblem};
use crate::puzzle::Puzzle;
use crate::wording::{Lang, say};

pub(crate) fn starting_program(exercise: Exercise, on_page: &Puzzle, language: Language, lang: Lang) -> Boxes {
    let puzzle = &exercise.puzzle(on_page);
    let whole = |text: String| Boxes::whole_program(language, text.trim_end().into());
    if let Some(problem) = exercise.list_problem() {
        return whole(with_comments_in(list_program(problem, language), Notation::of(language), lang));
    }
    match language {
        Language::Js => in_javascript(exercise, puzzle, lang),
        Language::Cpp => whole(in_one_text(exercise, puzzle, Notation::Cpp, lang)),
        Language::Python => whole(in_one_text(exercise, puzzle, Notation::Python, lang)),
    }
}

fn list_program(problem: ListProblem, language: Language) -> &'static str {
    match (problem, language) {
        (ListProblem::Queens, Language::Js) => include_str!("js/queens.js"),
        (ListProblem::Queens, Language::Cpp) => include_str!("cpp/queens.cpp"),
        (ListProblem::Queens, Language::Python) => include_str!("python/queens.py"),
        (ListProblem::Permutations, Language::Js) => include_str!("js/permutations.js"),
        (ListProblem::Permutations, Language::Cpp) => include_str!("cpp/permutations.cpp"),
        (ListProblem::Permutations, Language::Python) => include_str!("python/permutations.py"),
        (ListProblem::Subsets, Language::Js) => include_str!("js/subsets.js"),
        (ListProblem::Subsets, Language::Cpp) => include_str!("cpp/subsets.cpp"),
        (ListProblem::Subsets, Language::Python) => include_str!("python/subsets.py"),
    }
}

/// The listing as it is saved, less what the exercise asks for.
fn in_one_text(exercise: Exercise, puzzle: &Puzzle, notation: Notation, lang: Lang) -> String {
    let file = |form: Form| source_file(puzzle, Style { notation, form }, lang).1;
    let is_python = notation == Notation::Python;
    match exercise {
        Exercise::Free | Exercise::Moves => file(Form::Loop),
        Exercise::Fault => {
            let text = file(Form::Loop);
            let mut lines: Vec<&str> = text.lines().collect();
            let undo = lines.iter().position(|line| line.contains("matrice[Y[n]][X[n]] = 0")).expect("it frees a cell");
            // The comment above that line would give it away.
            lines.drain(undo - 1..=undo);
            lines.join("\n")
        }
        Exercise::Recursion => with_empty_recursion(&file(Form::Recursive), is_python, lang),
        Exercise::Pruning | Exercise::Best if is_python => with_comments(include_str!("python/unpruned.py"), lang),
        Exercise::Pruning | Exercise::Best => with_comments(include_str!("cpp/unpruned.cpp"), lang),
        Exercise::Queens | Exercise::Permutations | Exercise::Subsets => unreachable!("it has a text of its own"),
    }
}

/// Takes out the body of `visita`, and the comment above it.
fn with_empty_recursion(file: &str, is_python: bool, lang: Lang) -> String {
    let mut lines: Vec<String> = file.lines().map(String::from).collect();
    let head = lines.iter().position(|line| line.contains(" visita(")).expect("it has visita");
    let body_length = lines[head + 1..].iter().take_while(|line| line.starts_with(' ')).count();
    let task = say::code_your_turn(lang);
    let (mark, body) =
        if is_python { ("#", format!("    # {task}\n    pass")) } else { ("//", format!("  // {task}")) };
    lines.splice(head + 1..=head + body_length, [body]);
    lines[head - 1] = format!("{mark} {}", say::code_visit_own(lang));
    lines.join("\n")
}

fn with_comments(text: &str, lang: Lang) -> String {
    text.replace("CUT_OFF", &say::code_cut_off(lang)).replace("YOUR_TURN", &say::code_your_turn(lang))
}

fn in_javascript(exercise: Exercise, puzzle: &Puzzle, lang: Lang) -> Boxes {
    let listing_without = |dropped: Option<&str>| {
        let [init, cycle, attempt] = listing(puzzle, Style::default(), lang).map(|code| {
            let lines = code.0.into_iter().map(|(_, line)| line);
            lines.filter(|line| Some(line.trim()) != dropped).collect::<Vec<_>>().join("\n")
        });
        Boxes { init, cycle, attempt, ..Boxes::default() }
    };
    match exercise {
        Exercise::Free | Exercise::Moves => listing_without(None),
        Exercise::Fault => listing_without(Some("matrice(x(n), y(n), 0);")),
        Exercise::Recursion => Boxes { init: empty_recursion(puzzle, lang), ..Boxes::default() },
        Exercise::Pruning | Exercise::Best => Boxes { init: unpruned(puzzle, lang), ..Boxes::default() },
        Exercise::Queens | Exercise::Permutations | Exercise::Subsets => unreachable!("it has a text of its own"),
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
    with_comments(include_str!("js/unpruned.js"), lang)
        .replace("MOVES", &move_rows(puzzle).join(", "))
        .trim_end()
        .into()
}
