//! The JavaScript of the smarter strategies. It decides exactly as `deduce::Pruner` and the search's guide do.

use super::code::{Code, When};
use crate::puzzle::{Move, Order, Puzzle};
use crate::wording::{Lang, say};

const NEIGHBOURS: &str = "\
function libera([a, b]) {
  return dentro(a, b) &&
    matrice(a, b) === 0;
}
function vicine([a, b]) {
  return mosse
    .map((m) => [a + m[0], b + m[1]])
    .filter(libera);
}";

const AROUND: &str = "\
function intorno([a, b]) {
  return mosse
    .map((m) => [a - m[0], b - m[1]])
    .filter(libera)
    .concat(vicine([a, b]));
}";

const REGION: &str = "\
function zona(inizio, passo) {
  const viste = new Map();
  const segna = (c) =>
    viste.set(String(c), c);
  inizio.forEach(segna);
  for (const c of viste.values())
    passo(c).forEach(segna);
  return viste.size;
}";

const FREE_CELLS: &str = "\
function senzaUscita() {
  if (n === caselle) return false;
  const libere = [];
  for (let b = 1; b <= altezza; b++)
    for (let a = 1; a <= larghezza; a++)
      if (libera([a, b]))
        libere.push([a, b]);
  const uscite = vicine([x(n), y(n)]);";

const ORDER: &str = "\
function ordina(a, b) {
  const uscite = ([dx, dy]) => {
    const c = [a + dx, b + dy];
    if (!libera(c)) return 99;
    return vicine(c).length;
  };
  return [...mosse].sort((p, q) =>
    uscite(p) - uscite(q));
}";

/// The comment and the text of `ordina`, where the strategy has an order of its own.
pub(super) fn ordering(puzzle: &Puzzle, lang: Lang) -> Option<(String, &'static str)> {
    match puzzle.strategy().order() {
        Order::Listed => None,
        Order::FewestOnwardFirst => Some((say::code_order(lang), ORDER)),
    }
}

/// Adds the functions that the puzzle's strategy calls after each placing.
pub(super) fn add(code: &mut Code, puzzle: &Puzzle, lang: Lang) {
    let one_way = puzzle.moves().iter().any(|step| !puzzle.moves().contains(&Move::new(-step.dx, -step.dy)));
    let (ordering, prunes) = (ordering(puzzle, lang), puzzle.strategy().prunes());
    let mut function = |comment: &str, text: &str| code.add(When::Never, &format!("\n// {comment}\n{text}"));
    if let Some((comment, text)) = &ordering {
        function(comment, text);
    }
    if prunes {
        function(&say::code_dead(lang), &dead_test(puzzle, one_way, lang));
        function(&say::code_region(lang), REGION);
    }
    if prunes || ordering.is_some() {
        function(&say::code_neighbours(lang), NEIGHBOURS);
    }
    if prunes && one_way {
        function(&say::code_around(lang), AROUND);
    }
}

fn dead_test(puzzle: &Puzzle, one_way: bool, lang: Lang) -> String {
    let mut lines = vec![FREE_CELLS.to_owned(), format!("  // {}", say::code_cut_off(lang))];
    lines.push(format!(
        "  if (zona(uscite, vicine) < caselle - n)\n    return true;\n  if (zona([libere[0]], {}) <\n      caselle - n) return true;",
        if one_way { "intorno" } else { "vicine" }
    ));
    let end = puzzle.spec().end;
    lines.extend(end.map(|end| format!("  if (!libera([{}, {}])) return true;", end.x, end.y)));
    lines.push(format!("  // {}\n  const ultime = libere.filter((c) => {{", say::code_forced_ends(lang)));
    lines.extend(end.map(|end| format!("    if (String(c) === \"{},{}\")\n      return true;", end.x, end.y)));
    lines.push(match one_way {
        true => "    if (!vicine(c).length) return true;\n    let vie = new Set(\n      intorno(c).map(String)).size;"
            .into(),
        false => "    let vie = vicine(c).length;".into(),
    });
    lines.push(
        "    for (const u of uscite)\n      if (String(u) === String(c)) vie++;\n    return vie < 2;\n  });".into(),
    );
    lines.push("  return ultime.length > 1;\n}".into());
    lines.join("\n")
}
