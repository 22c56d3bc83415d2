//! The source files, run for real. Each notation's programs go through one process, and one compilation.

use std::path::Path;
use std::process::Command;
use std::{env, fs, process};

use strum::VariantArray;

use super::{LANGS, puzzle, puzzles};
use crate::listing::{Form, Notation, Style, source_file};
use crate::puzzle::{Puzzle, Strategy};
use crate::search::{Search, Walk};
use crate::wording::Lang;

const LINKS: [&str; 10] = [
    "w=4&h=4",
    "w=4&h=3&moves=knight",
    "w=5&h=4&start=2,1&holes=1,1;5,4&end=5,3&path=3,1;3,2&moves=1,0;0,1;-1,0;0,-1;-1,1",
    "w=4&h=4&moves=1,0;0,1;-1,-1;-2,0;0,-1;2,1",
    "w=4&h=4&holes=4,4;1,4;4,1;3,4;2,4&end=3,3&moves=king&path=2,2",
    "w=1&h=1",
    "w=2&h=2&path=2,1;2,2;1,2",
    "w=2&h=2&path=2,1;2,2;1,2&end=2,2",
    "w=3&h=1&start=2,1",
    "w=3&h=2&end=1,1",
];

/// Ends one program's output.
const RULE: &str = "=====";

fn cases() -> Vec<(Puzzle, Form)> {
    let mut puzzles = puzzles(&LINKS);
    // The deepest search there is, along a path that leaves no choice.
    puzzles.push(puzzle("w=20&h=20&moves=1,0;-19,1"));
    puzzles.push(puzzle("w=20&h=20&moves=1,0;-19,1").with_strategy(Strategy::Warnsdorff));
    puzzles.iter().flat_map(|puzzle| Form::VARIANTS.iter().map(|&form| (puzzle.clone(), form))).collect()
}

/// What a program must print, spacing and the last line's label aside.
fn solutions(puzzle: &Puzzle) -> Vec<String> {
    let mut search = Search::new(puzzle);
    let mut lines = Vec::new();
    for number in 0.. {
        if search.solution_count() == number {
            search.advance_to_solution(u64::MAX);
        }
        if search.solution_count() == number {
            lines.push(number.to_string());
            break;
        }
        let row = |row: &Vec<usize>| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        lines.extend(search.matrix().iter().map(row).chain([String::new()]));
    }
    lines
}

/// The positions that the engine visits after the set-up.
fn placings(puzzle: &Puzzle) -> usize {
    let mut walk = Walk::new(puzzle);
    let mut count = 0;
    while !walk.is_done() {
        let level = walk.stack().len();
        walk.step();
        count += usize::from(walk.stack().len() > level);
    }
    count
}

/// The file, with a statement that prints `@` before the line that numbers a cell.
fn traced(text: &str, statement: &str) -> String {
    let numbers_a_cell = |line: &str| {
        let line = line.trim().replace('←', "=");
        ["matrice(a, b, n)", "matrice[b][a] = n", "matrice[y][x] = n"].iter().any(|start| line.starts_with(start))
    };
    let mut traced = String::new();
    for line in text.lines() {
        if numbers_a_cell(line) {
            let indentation = &line[..line.len() - line.trim_start().len()];
            traced += &format!("{indentation}{statement}\n");
        }
        traced += &format!("{line}\n");
    }
    traced
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && errors.is_empty(), "{command:?}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// `run` gets a scratch folder and the programs, and gives the output of each with `RULE` after it.
fn check(notation: Notation, trace: &str, run: impl Fn(&Path, &[String]) -> String) {
    let cases = cases();
    let text = |(at, (puzzle, form)): (usize, &(Puzzle, Form))| {
        let lang = if notation == Notation::Pseudo { Lang::Italian } else { LANGS[at / 2 % 2] };
        traced(&source_file(puzzle, Style { notation, form: *form }, lang).1, trace)
    };
    let folder = env::temp_dir().join(format!("percorsi-{notation:?}-{}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    let printed = run(&folder, &cases.iter().enumerate().map(text).collect::<Vec<_>>());
    fs::remove_dir_all(&folder).unwrap();

    let outputs: Vec<&str> = printed.split_terminator(&format!("{RULE}\n")).collect();
    assert_eq!(outputs.len(), cases.len());
    for ((puzzle, form), output) in cases.iter().zip(outputs) {
        let (marks, lines): (Vec<&str>, Vec<&str>) = output.lines().partition(|&line| line == "@");
        let numbers = |line: &&str| {
            let words = line.split_whitespace().filter(|word| !["Soluzioni:", "Solutions:"].contains(word));
            words.collect::<Vec<_>>().join(" ")
        };
        assert_eq!(lines.iter().map(numbers).collect::<Vec<_>>(), solutions(puzzle), "{form:?} {puzzle}");
        let in_set_up = match form {
            Form::Loop => puzzle.spec().path.len(),
            Form::Recursive => 1,
        };
        assert_eq!(marks.len(), in_set_up + placings(puzzle), "positions of {form:?} {puzzle}");
    }
}

fn script(folder: &Path, interpreter: &str, name: &str, text: String) -> String {
    fs::write(folder.join(name), text).unwrap();
    output(Command::new(interpreter).arg(folder.join(name)))
}

fn json(programs: &[String]) -> String {
    serde_json::to_string(programs).unwrap()
}

#[test]
fn the_javascript_searches_as_the_engine_does() {
    check(Notation::Js, "console.log('@');", |folder, programs| {
        // A context of its own has no more than a browser's console offers.
        let each = format!("require('vm').runInNewContext(text, {{ console }}); console.log('{RULE}');");
        script(folder, "node", "all.cjs", format!("for (const text of {}) {{ {each} }}", json(programs)))
    });
}

#[test]
fn the_python_searches_as_the_engine_does() {
    check(Notation::Python, "print('@')", |folder, programs| {
        script(
            folder,
            "python3",
            "all.py",
            format!("for text in {}: exec(text, {{}}); print('{RULE}')", json(programs)),
        )
    });
}

#[test]
fn the_pseudocode_searches_as_the_engine_does() {
    check(Notation::Pseudo, "SCRIVI '@'", |folder, programs| {
        let each = format!("for text in {}: run(text); print('{RULE}')", json(programs));
        script(folder, "python3", "all.py", format!("{}\n{each}", include_str!("pseudocode.py")))
    });
}

#[test]
fn the_cpp_compiles_without_a_warning_and_searches_as_the_engine_does() {
    check(Notation::Cpp, "cout << \"@\\n\";", |folder, programs| {
        let compiler = || {
            let mut command = Command::new("g++");
            command.current_dir(folder).args(["-std=c++11", "-Wall", "-Wextra", "-pedantic", "-Werror"]);
            command
        };
        // Together they share their headers, so one for each strategy is also checked alone.
        for text in programs.iter().step_by(Form::VARIANTS.len()).take(Strategy::ALL.len()) {
            fs::write(folder.join("one.cpp"), text).unwrap();
            output(compiler().args(["-fsyntax-only", "one.cpp"]));
        }
        let mut headers = String::new();
        let mut bodies = String::new();
        let mut calls = String::new();
        for (at, text) in programs.iter().enumerate() {
            headers.extend(text.split_inclusive('\n').filter(|line| line.starts_with("#include")));
            bodies += &format!("namespace p{at} {{\n{text}}}\n");
            calls += &format!("p{at}::main(); std::cout << \"{RULE}\\n\";\n");
        }
        fs::write(folder.join("all.cpp"), format!("{headers}{bodies}int main() {{\n{calls}}}\n")).unwrap();
        output(compiler().args(["all.cpp", "-o", "all"]));
        output(&mut Command::new(folder.join("all")))
    });
}
