//! The JavaScript shown in the three program boxes. It does exactly what the engine does.

use super::code::{Code, When};
use super::helpers;
use crate::puzzle::Puzzle;
use crate::search::Walk;
use crate::wording::{Lang, say};

/// Inizializza, Ciclo di valutazione and prova, for a puzzle.
pub(crate) fn listing(puzzle: &Puzzle, lang: Lang) -> [Code; 3] {
    [setup(puzzle, lang), cycle(puzzle, lang), attempt(puzzle, lang)]
}

/// The puzzle's moves as JavaScript pairs, four to a line.
pub(crate) fn move_rows(puzzle: &Puzzle) -> Vec<String> {
    let pairs: Vec<String> = puzzle.moves().iter().map(|step| format!("[{},{}]", step.dx, step.dy)).collect();
    pairs.chunks(4).map(|row| row.join(", ")).collect()
}

fn setup(puzzle: &Puzzle, lang: Lang) -> Code {
    let start = puzzle.spec().start;
    let (x, y) = (start.x, start.y);
    let mut code = Code::default();
    code.add(When::Setup, &format!("const mosse = [\n  {}\n];", move_rows(puzzle).join(",\n  ")));
    code.add(When::Setup, &format!("let n = 1; // {}", say::code_level(lang)));
    code.add(When::Setup, &format!("x(1, {x}); y(1, {y}); l(1, 0);\nmatrice({x}, {y}, 1);"));
    if puzzle.strategy().prunes() {
        code.add(When::Setup, "let morta = senzaUscita();");
    }
    if helpers::ordering(puzzle, lang).is_some() {
        code.add(When::Setup, &format!("const ordine = [];\nordine[1] = ordina({x}, {y});"));
    }
    if puzzle.has_fixed_path() {
        code.add(When::Setup, &format!("// {}", say::code_fixed(lang)));
        for (frame, cell) in Walk::new(puzzle).stack().iter().zip(&puzzle.spec().path) {
            code.add(When::Setup, &format!("l(n, {}); prova({}, {});", frame.next, cell.x, cell.y));
        }
    }
    if puzzle.size() == 1 {
        code.add(When::Setup, "soluzione();");
    }
    code
}

fn cycle(puzzle: &Puzzle, lang: Lang) -> Code {
    let prunes = puzzle.strategy().prunes();
    let mut code = Code::default();
    code.add(When::EveryCycle, &format!("if (l(n) === mosse.length{}) {{", if prunes { " || morta" } else { "" }));
    if prunes {
        code.add(When::Returning, "  morta = false;");
    }
    code.add(When::Returning, "  matrice(x(n), y(n), 0);");
    code.add(When::Returning, &format!("  n = n - 1; // {}", say::code_back(lang)));
    if let fixed @ 1.. = puzzle.spec().path.len() {
        code.add(When::Returning, &format!("  if (n === {fixed}) for (; n > 0; n--)\n    matrice(x(n), y(n), 0);"));
    }
    code.add(When::Returning, "  if (n === 0) fine();");
    code.add(When::Trying, "} else {");
    let moves = if helpers::ordering(puzzle, lang).is_some() { "ordine[n]" } else { "mosse" };
    code.add(When::Trying, &format!("  const [dx, dy] = {moves}[l(n)];\n  l(n, l(n) + 1);"));
    code.add(When::Trying, "  const a = x(n) + dx, b = y(n) + dy;\n  if (dentro(a, b)) prova(a, b);");
    code.add(When::Never, "}");
    code
}

fn attempt(puzzle: &Puzzle, lang: Lang) -> Code {
    let mut code = Code::default();
    code.add(When::Inside, "function prova(a, b) {\n  if (matrice(a, b) !== 0) return;");
    code.add(When::Placing, &format!("  n = n + 1; // {}", say::code_forward(lang)));
    code.add(When::Placing, "  x(n, a); y(n, b); l(n, 0);\n  matrice(a, b, n);");
    match puzzle.spec().end {
        Some(end) => code.add(
            When::Placing,
            &format!("  if (n === caselle &&\n      a === {} && b === {}) soluzione();", end.x, end.y),
        ),
        None => code.add(When::Placing, "  if (n === caselle) soluzione();"),
    }
    if puzzle.strategy().prunes() {
        code.add(When::Placing, "  morta = senzaUscita();");
    }
    if helpers::ordering(puzzle, lang).is_some() {
        code.add(When::Placing, "  ordine[n] = ordina(a, b);");
    }
    code.add(When::Never, "}");
    helpers::add(&mut code, puzzle, lang);
    code
}
