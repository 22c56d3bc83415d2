// What the judge must say of each program in tests/data/pupils, and of the same mistakes in other forms.
import { readFileSync } from "node:fs";

export const pupil = (name) => readFileSync(new URL(`../data/pupils/${name}.percorsi.json`, import.meta.url), "utf8");

/** The result, the cause and the place, from the `dataset` of `#verdict`. */
export function verdictSummary({ result, unmet, cause, box, line }) {
  return [result, typeof unmet === "string" && "unmet", cause, box && `${box}:${line}`].filter(Boolean).join(" ");
}

export const PUPILS = [
  ["first-only", "wrong stopped-early init:4", "matrice ancora piena"],
  ["knight-8x8", "unknown stopped-early init:4", "tutte valide"],
  ["not-freed", "wrong not-freed init:4", "visita(1, 2, 4)"],
  ["undeclared-i", "wrong shared-variable init:5", "«i» non è dichiarata con let"],
  ["from-zero", "wrong from-zero init:3", "cominciano da 1"],
  ["own-array", "right", "ha controllato la matrice «"],
  ["own-matrice", "right", "ha controllato la matrice «matrice»"],
  ["own-soluzione", "right unmet", "non stampa né"],
  ["mistyped-knight", "right unmet moves-differ init:1", "ce ne sono 304"],
  ["never-goes-back", "error endless cycle:1", "righe 1, 2, 3 di «Ciclo di valutazione»"],
  ["endless-while", "error endless init:6", "ciclo infinito"],
  ["no-fine", "error no-end", "la ricerca è finita"],
  ["extra-brace", "error syntax try:8", "} di troppo"],
  ["curly-quotes", "error syntax init:1", "“"],
  ["cpp", "error other-language init:1", "questo testo sembra C++"],
  ["missing-comma", "error moves-list init:2", "tra la riga 2 e la riga 3"],
  ["bare-accessor", "error bare-word cycle:2", "scrivi x(n)"],
  ["async-sleep", "error async init:4", "non serve aspettare"],
  ["no-recursion", "right unmet", "nessuna funzione chiama sé stessa"],
  ["untouched", "right unmet", "non ha soluzioni"],
  ["prints", "right", "(824)"],
  ["six-by-six", "right", "(22.144)"],
].map(([name, verdict, says]) => ({ name, file: pupil(name), verdict, says }));

export function saved({ init = "", cycle = "", try: attempt = "" }, link = "w=3&h=3", exercise = "free") {
  const [first, second, third] = [init, cycle, attempt].map((text) => text.split("\n"));
  return JSON.stringify({
    format: "percorsi-program",
    version: 1,
    exercise,
    link,
    init: first,
    cycle: second,
    try: third,
  });
}

export const MOVES = "const mosse = [[0,-1], [1,0], [0,1], [-1,0]];";
const FREE = "const libera = (a, b) => dentro(a, b) && matrice(a, b) === 0;";

/** A recursion whose body begins on line 4. */
const search = (body, start = "vai(1, 1, 1);\nfine();") => ({
  init: `${MOVES}\n${FREE}\nfunction vai(a, b, n) {\n${body}\n}\n${start}`,
});
const PLACE = "matrice(a, b, n);\nif (n === caselle) soluzione();";
const TRY = "for (const [p, q] of mosse) if (libera(a + p, b + q)) vai(a + p, b + q, n + 1);";
export const RIGHT = search(`${PLACE}\n${TRY}\nmatrice(a, b, 0);`);

/** A recursion with a counted loop on line 6, which takes its move on line 7. */
const indexed = (head, move = "mosse[i]") =>
  search(
    `${PLACE}\nfor (let ${head}; i++) {\nconst [p, q] = ${move};\nif (libera(a + p, b + q)) vai(a + p, b + q, n + 1);\n}\nmatrice(a, b, 0);`,
  );

const loop = JSON.parse(pupil("no-fine"));
export const LOOP = {
  init: loop.init.join("\n"),
  cycle: loop.cycle.join("\n").replace("n = n - 1;", "n = n - 1;\n  if (n === 0) fine();"),
  try: loop.try.join("\n"),
};
const change = (boxes, box, from, to) => ({ ...boxes, [box]: boxes[box].replace(from, to) });

export const OTHER_FORMS = [
  [
    "fine() at the first solution",
    search(`matrice(a, b, n);\nif (n === caselle) { soluzione(); fine(); }\n${TRY}\nmatrice(a, b, 0);`),
    "wrong stopped-early init:5",
  ],
  [
    "a flag that stops the search",
    search(
      `if (trovata) return;\nmatrice(a, b, n);\nif (n === caselle) { soluzione(); trovata = true; }\n${TRY}\nmatrice(a, b, 0);`,
      "let trovata = false;\nvai(1, 1, 1);\nfine();",
    ),
    "wrong skipped-move init:8",
  ],
  [
    "fine() at the first solution of the loop",
    change(LOOP, "try", "soluzione();", "{ soluzione(); fine(); }"),
    "wrong stopped-early try:6",
  ],
  [
    "only the first free move",
    search(`${PLACE}\n${TRY.replace("vai(", "return vai(")}\nmatrice(a, b, 0);`),
    "wrong stopped-early init:6",
  ],
  ["nothing is ever freed", search(`${PLACE}\n${TRY}`), "wrong not-freed init:7"],
  [
    "the caller fills and never frees",
    search(
      "if (n === caselle) soluzione();\nfor (const [p, q] of mosse) if (libera(a + p, b + q)) {\nmatrice(a + p, b + q, n + 1);\nvai(a + p, b + q, n + 1);\n}",
      "matrice(1, 1, 1); vai(1, 1, 1); fine();",
    ),
    "wrong not-freed init:9",
  ],
  [
    "a helper fills, and an early return skips the other",
    search(
      `occupa(a, b, n);\nif (n === caselle) return soluzione();\n${TRY}\noccupa(a, b, 0);`,
      "function occupa(a, b, n) { matrice(a, b, n); }\nvai(1, 1, 1); fine();",
    ),
    "wrong not-freed init:5",
  ],
  ["the loop never frees", change(LOOP, "cycle", "matrice(x(n), y(n), 0);", ""), "wrong not-freed cycle:7"],
  [
    "a counter declared outside",
    search(
      `${PLACE}\nk = 0;\nwhile (k < 4) {\nconst [p, q] = mosse[k];\nif (libera(a + p, b + q)) vai(a + p, b + q, n + 1);\nk++;\n}\nmatrice(a, b, 0);`,
      "let k;\nvai(1, 1, 1); fine();",
    ),
    "wrong shared-variable init:6",
  ],
  [
    "the cell to free is shared",
    search(
      "if (n === caselle) soluzione();\nfor (const [p, q] of mosse) {\nc = a + p; d = b + q;\nif (!libera(c, d)) continue;\nmatrice(c, d, n + 1);\nvai(c, d, n + 1);\nmatrice(c, d, 0);\n}",
      "matrice(1, 1, 1); vai(1, 1, 1); fine();",
    ),
    /^(wrong|error) shared-variable init:6$/,
  ],
  ["columns from zero", search(`${PLACE}\n${TRY}`, "vai(0, 0, 1); fine();"), "error from-zero init:4"],
  ["levels from zero", { ...LOOP, init: `${MOVES}\nlet n = 0;\nx(n, 1);` }, "error from-zero init:3"],
  [
    "its own fine",
    search(`${PLACE}\n${TRY}\nmatrice(a, b, 0);`, "function fine() {}\nvai(1, 1, 1); fine();"),
    "error hidden-word init:9",
  ],
  [
    "parameters named x and y",
    change(LOOP, "try", /\b[ab]\b/g, (name) => (name === "a" ? "x" : "y")),
    "error hidden-word try:1",
  ],
  ["soluzione with no brackets", change(RIGHT, "init", "soluzione();", "soluzione;"), "wrong bare-word init:5"],
  ["x in a sum", change(LOOP, "cycle", "x(n) + dx", "x + dx"), "wrong bare-word cycle:8"],
  [
    "a for that never steps",
    search(`${PLACE}\nlet giri = 0;\nfor (let i = 0; i < 4; ) {\ngiri++;\n}`),
    "error endless init:7",
  ],
  [
    "a loop that fills and frees",
    { init: "do {\nmatrice(1, 1, 1);\nmatrice(1, 1, 0);\n} while (true);" },
    "error endless init:1",
  ],
  ["L never moves on", change(LOOP, "cycle", "l(n, l(n) + 1);", ""), "error endless cycle:1"],
  ["a recursion with no end", { init: "function f() {\nf();\n}\nf();" }, "error endless init:2"],
  [
    "a cycle that idles once it is done",
    change(LOOP, "cycle", /^[\s\S]*$/, (all) => `if (n > 0) {\n${all.replace("if (n === 0) fine();", "")}\n}`),
    "error no-end",
  ],
  ["a recursion with no fine()", search(`${PLACE}\n${TRY}\nmatrice(a, b, 0);`, "vai(1, 1, 1);"), "error no-end"],
  ["a brace left open in the middle", { init: "function f() {\n  if (1) {\n    g();\n}\nf();" }, "error syntax init:2"],
  ["a bracket left open", { ...LOOP, cycle: "\nprova(1, 2;\nfine();" }, "error syntax cycle:2"],
  ["one name in two boxes", { init: "let n;\nlet k;", try: "let k;" }, "error syntax init:2"],
  ["Python", { init: "n = 1\ndef visita(a, b):\n    pass" }, "error other-language init:2"],
  ["a type from C++", { ...LOOP, try: "\nint prova(int a) {}" }, "error other-language try:2"],
  ["a comma missing on one line", change(RIGHT, "init", "[1,0], ", "[1,0] "), "error moves-list init:1"],
  ["a comma missing in a pair", change(RIGHT, "init", "[1,0]", "[1 0]"), "error moves-list init:1"],
  ["setTimeout", { init: "\nsetTimeout(fine, 100);" }, "error async init:2"],
  ["await in a box", { init: "\nawait aspetta(100);" }, "error async init:2"],
  [
    "pruning that is too keen",
    change(RIGHT, "init", "if (libera(a + p, b + q))", "if (libera(a + p, b + q) && n + a !== 8)"),
    "wrong skipped-move init:7",
  ],
  ["-1 for a free cell", change(RIGHT, "init", "b, 0)", "b, -1)"), "wrong not-freed init:8", /casella \(1,.3\)/],
  [
    "marks of its own that are never cleared",
    search(
      `if (visto[a * 9 + b]) return; visto[a * 9 + b] = 1;\n${PLACE}\n${TRY}\nmatrice(a, b, 0);`,
      "const visto = []; vai(1, 1, 1); fine();",
    ),
    "wrong skipped-move init:8",
  ],
  ["tuples", change(RIGHT, "init", "[0,-1]", "(0,-1)"), "error moves-list init:1", /parentesi quadre/],
  [
    "one int",
    change(RIGHT, "init", "const libera", "int k = 0; const libera"),
    "error other-language init:2",
    /con let/,
  ],
  ["no call", change(RIGHT, "init", "vai(1, 1, 1);", ""), "wrong init:3", /«vai» non viene mai chiamata/],
  [
    "no report",
    change(RIGHT, "init", "n === caselle", "n > caselle"),
    "wrong not-reported init:7",
    /senza aver chiamato soluzione/,
  ],
  ["= in a test", change(RIGHT, "init", "n === caselle", "n = caselle"), "wrong init:5", /scrivi ===/],
  ["in for of", change(RIGHT, "init", " of ", " in "), "wrong init:6", /Scrivi «of»/],
  ["n++ in the call", change(RIGHT, "init", "n + 1", "n++"), "wrong init:6", /come n \+ 1/],
  [
    "= in a test of the matrix",
    change(RIGHT, "init", "(libera(a + p, b + q))", "(matrice(a, b) = 0)"),
    "error init:6",
    /scrivi ===/,
  ],
  ["commas in a for", { init: "\nfor (let i = 0, i < 4, i++) fine();" }, "error syntax init:2", /punto e virgola/],
  ["an array that is called", indexed("i = 0; i < 4", "mosse(i)"), "error init:7", /«mosse» è un vettore/],
  ["lenght", indexed("i = 0; i < mosse.lenght"), "wrong init:6", /si scrive length/],
  ["an index past the end", indexed("i = 0; i <= 4"), "error out-of-range init:7", /4 è fuori da «mosse»/],
  ["the first move left out", indexed("i = 1; i < 4"), "wrong skipped-move init:10"],
  ["the last move left out", indexed("i = 0; i < mosse.length - 1"), "wrong skipped-move init:10"],
  ["a report one cell early", change(RIGHT, "init", "=== caselle", "=== caselle - 1"), "wrong too-early init:5"],
  ["a semicolon after if", change(RIGHT, "init", "caselle)", "caselle);"), "wrong init:5", /punto e virgola/],
  [
    "fine() before the call",
    change(RIGHT, "init", "vai(1, 1, 1);", "fine(); vai(1, 1, 1);"),
    "wrong init:9",
    /senza aver occupato/,
  ],
  ["no call and no fine()", change(RIGHT, "init", "vai(1, 1, 1);\nfine();", ""), "error init:3", /«vai» non viene mai/],
  [
    "an extra brace that the indentation shows",
    { init: "function f() {\n  if (1) {\n    g();\n    }\n  }\n  g();\n}" },
    "error syntax init:4",
  ],
  ["and", change(RIGHT, "init", "&&", "and"), "error syntax init:2", /si scrive &&/],
  ["a capital", change(RIGHT, "init", "soluzione", "Soluzione"), "error init:5", /Forse volevi soluzione/],
  [
    "the whole search in each cycle",
    { ...search(`${PLACE}\n${TRY}\nmatrice(a, b, 0);`, ""), cycle: "vai(1, 1, 1);" },
    "wrong no-end",
  ],
].map(([name, boxes, verdict, says]) => ({ name, file: saved(boxes), verdict, says }));
