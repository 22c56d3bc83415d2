// Programs with their own arrays and prints, and programs with no board at all.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import {
  COMMANDS,
  chooseExercise,
  goToStep,
  openFile,
  openTool,
  pickBoard,
  saveListing,
  stepLines,
  switchJudge,
} from "../commands.js";
import { FACTORIAL, NO_BOARD, ORDINARY, OTHER_STYLES, TWO_ARRAYS } from "../programs/ordinary.js";
import { Page } from "./page.js";
import { assertHas, assertSays, LONG } from "./support.js";

const PANELS = ["console", "calls", "variables", "narration", "call-tree", "board-array"];

function pageWith(text, link = "") {
  const page = new Page(`${link}&view=lab`, PANELS);
  page.send(openFile("mio.js", text));
  return page;
}

const GLOBAL = ORDINARY["a global board"].text;
const FIVE_BY_FIVE = GLOBAL.replace("RIGHE = 3, COLONNE = 4", "RIGHE = 5, COLONNE = 5");

describe("a right program is right in any style, and the verdict says what was checked", () => {
  for (const [name, { link, total, text }] of Object.entries(ORDINARY)) {
    test(name, () => {
      const page = pageWith(text, link);
      assert.equal(page.judge(), "right", page.text("#verdict"));
      assertSays(page.text("#verdict"), new RegExp(`\\(${total}\\).*ha controllato la matrice «\\w+» e`));
    });
  }
  for (const [name, [text, checked]] of Object.entries(OTHER_STYLES)) {
    test(name, () => {
      const page = pageWith(text, "w=3&h=3");
      assert.equal(page.judge(), "right", page.text("#verdict"));
      assertSays(page.text("#verdict"), checked);
    });
  }
});

test("the board is drawn as it changes", () => {
  const page = pageWith(GLOBAL, "w=4&h=3");
  for (let step = 0; step < 4; step++) page.send(COMMANDS.step);
  assertHas(page.percorsi.state(), { level: 5, x: [1, 2, 3, 4, 4], y: [1, 1, 1, 1, 2] });
  assert.equal(page.text("#variables [data-written]"), "5");
});

test("a whole program pasted over the page's own runs alone", () => {
  const page = new Page("w=4&h=3&view=lab");
  page.write({ init: GLOBAL });
  assert.equal(page.judge(), "right");
});

describe("the recursive listing that the page saves solves exercise 3", () => {
  for (const link of ["w=4&h=4", "w=4&h=3&holes=4,3&end=3,3", "w=4&h=3&moves=knight", "w=3&h=3&start=2,2"]) {
    test(link, () => {
      const page = new Page(`${link}&form=recursive`);
      const { text } = page.percorsi.exportPart(saveListing, 0);
      page.send(openTool("lab"), chooseExercise("recursion"));
      page.write({ init: text });
      assert.equal(page.judge(), "right", page.text("#verdict"));
    });
  }
});

describe("a program for another puzzle is told so, and one click makes that the puzzle", () => {
  const knight = ORDINARY["a board passed as an argument, −1 for free, marked by the caller"].text;
  const spare = OTHER_STYLES["a border of walls"][0];
  for (const [name, text, link, says, total] of [
    ["another size", GLOBAL, "w=5&h=5", "4×3, non 5×5", 17],
    ["a smaller board in an array of the right size", spare, "w=5&h=5", "3×3, non 5×5", 8],
    ["another start", GLOBAL.replace("cerca(0, 0", "cerca(1, 1"), "w=4&h=3", /Parte da \(2,.2\)/, 12],
    ["another piece", knight, "w=4&h=3", "Le mosse del programma", 2],
  ]) {
    test(name, () => {
      const page = pageWith(text, link);
      assert.match(page.judge(), /^unknown (other-puzzle|moves-differ) init:\d+$/);
      assertSays(page.text("#verdict"), says);
      page.send(COMMANDS.adoptPuzzle);
      assert.equal(page.verdict().result, "right");
      assertSays(page.text("#verdict"), `(${total})`);
      assert.equal(page.code("init"), text);
    });
  }
});

test("where two arrays fit, the pupil picks", () => {
  const page = pageWith(TWO_ARRAYS, "w=3&h=3");
  assert.equal(page.judge(), "right");
  assertSays(page.text("#verdict"), "«ordine»");
  assert.equal(page.findAll("#board-array option").length, 2);
  page.send(pickBoard("visto"));
  assertSays(page.text("#verdict"), /Giusto.*«visto»/);
});

test("prints that disagree are wrong, and prints that are not understood are not", () => {
  const withoutTotal = GLOBAL.replace('console.log("Soluzioni: " + trovate);', "").replace('" + trovate', '"');
  const onlyHeadings = GLOBAL.replace('for (const riga of m) console.log(riga.join(" "));', "");
  for (const [text, verdict, says] of [
    [GLOBAL.replace("trovate = 0", "trovate = 1"), "wrong prints init:24", "stampa 18 come totale"],
    [onlyHeadings.replace("trovate = 0", "trovate = 1"), "wrong prints init:24", "stampa 18 come totale"],
    [onlyHeadings.replace("trovate++", "").replace('"Soluzioni: "', '"Fatto: "'), "unknown", "né questo numero"],
    [
      onlyHeadings.replace('"Soluzioni: " + trovate', '"1 percorso trovato sul 4x3"'),
      "wrong prints init:24",
      "stampa 1",
    ],
    [withoutTotal.replace('join(" ")', 'join("")'), "unknown", "Stampa uno spazio"],
    [withoutTotal.replace("stampa();", "trovate++;"), "wrong prints init:9", "non viene mai eseguita"],
    [withoutTotal.replaceAll("console.log", "String"), "right unmet", "non stampa né"],
  ]) {
    const page = pageWith(text, "w=4&h=3");
    assert.equal(page.judge(), verdict);
    assertSays(page.text("#verdict"), says);
  }
});

test("a true total does not make up for solutions that were kept without a copy", () => {
  const silent = GLOBAL.replace("let trovate = 0", "const tutte = []").replace(/console.log\("Soluzioni.*/, "");
  const keeping = (copy) => `${silent.replace("stampa();", `tutte.push(${copy});`)}
for (const s of tutte) console.log(s.map((riga) => riga.join(" ")).join("\\n") + "\\n");
console.log("Soluzioni: " + tutte.length);`;
  for (const copy of ["m", "[...m]"]) {
    const page = pageWith(keeping(copy), "w=4&h=3");
    assert.equal(page.judge(), "unknown");
    assertSays(page.text("#verdict"), "salvane una copia riga per riga");
  }
  assert.equal(pageWith(keeping("m.map((riga) => [...riga])"), "w=4&h=3").judge(), "right");
  const showsEmptyBoard = GLOBAL.replace("stampa();", "trovate++;").replace("cerca(0, 0, 1);", "console.table(m);\n$&");
  assert.equal(pageWith(showsEmptyBoard, "w=4&h=3").judge(), "right");
});

test("prints may be made a piece at a time, and a solution may be shown again after the total", () => {
  const inPieces = GLOBAL.replace(
    'console.log(riga.join(" "));',
    '{ for (const v of riga) process.stdout.write(v + " "); console.log(); }',
  ).replace('console.log("Soluzioni: " + trovate);', 'process.stdout.write("Fine");');
  const again = `${GLOBAL}\nconsole.log("1 2 3 4\\n8 7 6 5\\n9 10 11 12");`;
  for (const [text, lastPrint] of [
    [inPieces, /^Fine/],
    [again, /11 12/],
  ]) {
    const page = pageWith(text, "w=4&h=3");
    assert.equal(page.judge(), "right");
    assertSays(page.text("#verdict"), "e le soluzioni stampate");
    assert.match(page.findAll("#console div").at(-1).textContent, lastPrint);
  }
});

test("a program that lists its paths by their cells, and never marks the last, is not called wrong", () => {
  const page = pageWith(
    `const visto = [[false, false], [false, false]];
function vai(r, c, via) {
  if (visto[r]?.[c] !== false) return;
  if (via.length === 3) return console.log([...via, [r, c]].map((p) => "(" + p + ")").join(" "));
  visto[r][c] = true;
  for (const [p, q] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) vai(r + p, c + q, [...via, [r, c]]);
  visto[r][c] = false;
}
vai(0, 0, []);`,
    "w=2&h=2",
  );
  assert.equal(page.judge(), "unknown");
  assertSays(page.text("#verdict"), /\(2\).*coordinate/);
});

test("rows that are one list are named, at the line that made them", () => {
  const made = "Array.from({ length: RIGHE }, () => Array(COLONNE).fill(0));";
  for (const [rows, line] of [
    ["Array(RIGHE).fill(Array(COLONNE).fill(0));", 4],
    ["[], zeri = [0, 0, 0, 0];\nwhile (m.length < RIGHE) m.push(zeri);", 5],
  ]) {
    const page = pageWith(GLOBAL.replace(made, rows), "w=4&h=3");
    assert.equal(page.judge(), `error shared-row init:${line}`);
    page.send(switchJudge(false));
    assert.equal(page.judge(), "ran");
  }
});

test("a cell that is freed while the search still goes on from it is named, at that line", () => {
  const page = pageWith(GLOBAL.replace("cerca(a, b, n + 1);", "{ cerca(a, b, n + 1); m[r][c] = 0; }"), "w=4&h=3");
  assert.equal(page.judge(), "wrong freed-early init:18");
});

test("a wrong verdict on a free program says how to run one that has another aim", () => {
  const page = pageWith(GLOBAL.replace("m[r][c] = 0;", ""), "w=4&h=3");
  page.judge();
  assertSays(page.text("#verdict"), "togli la spunta a «Giudice»");
});

describe("each failing program from the field gets its cause", () => {
  for (const [name, link, verdict] of [
    ["else-if", "w=3&h=3", "wrong skipped-move init:9"],
    ["loop-to-side", "w=4&h=3&moves=knight", "wrong skipped-move init:9"],
    ["last-overwrites", "w=3&h=3", "wrong overwrites init:4"],
    ["last-not-written", "w=3&h=3", "wrong too-early init:4"],
    ["start-not-marked", "w=4&h=3&moves=knight", "wrong start-unmarked init:6"],
  ]) {
    test(name, () => {
      const page = pageWith(readFileSync(new URL(`../data/programs/${name}.js`, import.meta.url), "utf8"), link);
      assert.equal(page.judge(), verdict);
      assert.ok(page.find("#go-astray"));
    });
  }
});

describe("a program with no board just runs", () => {
  for (const [name, [text, lastPrint]] of Object.entries(NO_BOARD)) {
    test(name, () => {
      const page = pageWith(text);
      assert.equal(page.judge(), "ran");
      assert.equal(page.findAll("#console div").at(-1).textContent, `${lastPrint}\n`);
    });
  }
});

test("with the judge off, a wrong program just runs", () => {
  const page = pageWith(GLOBAL.replace("m[r][c] = 0;", ""), "w=4&h=3");
  assert.equal(page.judge(), "wrong not-freed init:21");
  page.send(switchJudge(false));
  assert.equal(page.judge(), "ran");
});

test("each call's start and return is a step, told with its arguments and its value", () => {
  const page = pageWith(FACTORIAL);
  const told = [];
  const depths = [];
  do {
    page.send(stepLines(1));
    told.push(page.text("#narration"));
    depths.push(page.findAll("#calls > li").length);
  } while (!page.percorsi.state().done);
  assert.deepEqual(
    told.filter((sentence) => /chiamata/.test(sentence)),
    [
      ...[4, 3, 2, 1].map((n) => `Comincia la chiamata fatt(${n}).`),
      ...[1, 2, 6, 24].map((value, at) => `La chiamata fatt(${at + 1}) finisce e restituisce ${value}.`),
    ],
  );
  assert.ok(depths.every((depth, at) => Math.abs(depth - (depths[at - 1] ?? 0)) <= 1));
});

test("a loop's constants show once they are set, in each open call, and never keep the last turn's value", () => {
  const page = pageWith(`function f(n) {
  for (const k of [1, 2]) {
    const doppio = 2 * k; if (n > 0) f(n - 1);
  }
}
f(1);`);
  const shown = new Set();
  do {
    page.send(stepLines(1));
    shown.add(page.text("#calls").replace(/\s+/g, " ").trim());
  } while (!page.percorsi.state().done);
  for (const calls of ["f(1) k = 2", "f(1) k = 1 doppio = 2 f(0) k = 2", "f(1) k = 2 doppio = 4 f(0)"]) {
    assert.ok(shown.has(calls), [...shown].join("\n"));
  }
  assert.ok(![...shown].some((calls) => calls.includes("k = 2 doppio = 2")));
});

test("the tree of calls grows as the program runs, and a node leads to its call", () => {
  const page = pageWith("const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nconsole.log(fib(3));");
  const nodes = () => page.findAll("#call-tree [data-node]");
  page.judge();
  assert.deepEqual(
    nodes().map(({ textContent }) => textContent),
    ["fib(3) = 2", "fib(2) = 1", "fib(1) = 1", "fib(0) = 0", "fib(1) = 1"],
  );
  page.send(goToStep(Number(nodes()[3].getAttribute("data-cycle"))));
  assert.equal(page.text("#narration"), "Comincia la chiamata fib(0).");
  assert.equal(nodes().length, 4);
});

describe("a program that never ends is stopped, with a line", () => {
  for (const [name, text, line, says] of [
    ["a loop", "let k = 0;\nwhile (k < 5) {\n  k = k * 2;\n}", 2, "ciclo infinito"],
    ["a recursion", "function f(n) {\n  return f(n + 1);\n}\nf(0);", 2, "ricorsione"],
    ["a flood of prints", "for (let k = 0; k >= 0; k++) {\n  console.log(k);\n}", 2, "stampe di fila"],
    ["a list that grows", "const v = [];\nwhile (true) v.push([1, 2, 3]);", 2, "«v» continua a crescere"],
    ["a list of large lists", "const v = [];\nwhile (true) v.push(Array(1e6).fill(0));", 2, "«v» continua a crescere"],
    ["a text that doubles", 'let t = "a";\nwhile (t.length > 0) t += t;', 2, /crescere|troppo grande/],
  ]) {
    test(name, () => {
      const page = pageWith(text);
      assert.equal(page.judge(), `error endless init:${line}`);
      assertSays(page.text("#verdict"), says);
    });
  }
});

describe("the check for an endless loop", () => {
  // Each reading of the program's whole state asks this object for its keys.
  const COUNTER = "let letture = 0;\nconst spia = new Proxy({}, { ownKeys() { letture++; return []; } });\n";
  const BOARD = "const m = [[0, 0, 0], [0, 0, 0], [0, 0, 0]];\n";

  for (const [name, text] of Object.entries({
    "a long loop": "const v = [];\nfor (let i = 0; i < 9000; i++) v[i] = i;",
    "a loop that is run at every call": "function f(n) { for (let i = 0; i < 25; i++) if (i < n) f(n - 1); }\nf(5);",
    "a loop that often pauses between writes to its board": `${BOARD}m[0][0] = 1;
for (let i = 0; i < 9000; i++) if (i % 15 === 0) m[0][1] = 2 - m[0][1];`,
  })) {
    test(`seldom reads the state of ${name}`, () => {
      const page = pageWith(`${COUNTER}${text}\nconsole.log(letture);`, "w=3&h=3");
      page.judge();
      const readings = Number(page.text("#console"));
      assert.ok(readings > 0 && readings < 50, `${readings} readings`);
    });
  }

  for (const [name, text] of Object.entries({
    "has ended at its earlier calls":
      "function f(passo) {\nfor (let i = 0; i < 500; i += passo);\n}\nf(2); f(1); f(0);",
    "has ended once after many quick turns, and now makes slow ones": `function lenta() { for (const c of "a".repeat(1e5)); }
function f(a, b) { while (a < b) if (a < 0) lenta(); else a++; }
f(0, 50000); f(-1, 0);`,
    "has paused between writes": `${BOARD}for (let i = 0; ; i = Math.min(i + 1, 900)) if (i % 99 === 0) m[0][0] = 1 - m[0][0];`,
    "changes only an array": "const v = [0];\nwhile (v[0] < 9) v[0] = (v[0] + 1) % 5;",
  })) {
    test(`proves it of a loop that ${name}`, () => {
      const page = pageWith(text, "w=3&h=3");
      assert.equal(page.judge(), "error endless init:2");
      assert.doesNotMatch(page.text("#verdict"), /secondi/);
    });
  }
});

describe("the exercises take an ordinary program", LONG, () => {
  function judgeIn(exercise, text) {
    const page = new Page("view=lab");
    page.send(chooseExercise(exercise));
    page.write({ init: text });
    return [page.judge(), page];
  }
  const ISOLATED = `const libera = (r, c) => m[r]?.[c] === 0;
const isolata = (r, c) => m.some((riga, i) => riga.some((v, j) =>
  v === 0 && Math.abs(i - r) + Math.abs(j - c) > 1 && !dr.some((d, k) => libera(i + d, j + dc[k]))));`;
  const pruned = `${ISOLATED}\n${FIVE_BY_FIVE.replace("  for (let k", "  if (!isolata(r, c)) for (let k")}`;

  test("the eight moves", () => {
    const hundred = FIVE_BY_FIVE.replace("[-1, 0, 1, 0]", "[-3, -2, 0, 2, 3, 2, 0, -2]")
      .replace("[0, 1, 0, -1]", "[0, 2, 3, 2, 0, -2, -3, -2]")
      .replace("k < 4", "k < 8");
    assert.equal(judgeIn("moves", hundred)[0], "right");
    assert.match(judgeIn("moves", FIVE_BY_FIVE)[0], /^wrong moves-differ/);
  });

  test("pruning is scored on the program's own array, on as many boards as it can take", () => {
    const [plain, plainPage] = judgeIn("pruning", FIVE_BY_FIVE);
    assert.equal(plain, "right unmet");
    assert.equal(plainPage.text("#scores tr:nth-child(2) td"), "153.745");
    const [fixed, fixedPage] = judgeIn("pruning", pruned);
    assert.equal(fixed, "right");
    assertSays(fixedPage.text("#verdict"), "misure fisse");
    const anySize = pruned
      .replace("RIGHE = 5, COLONNE = 5", "RIGHE = altezza, COLONNE = larghezza")
      .replace(
        "() => Array(COLONNE).fill(0)",
        "(_, r) => Array.from({ length: COLONNE }, (_, c) => (dentro(c + 1, r + 1) ? 0 : -1))",
      )
      .replace("n === RIGHE * COLONNE", "n === caselle");
    const [general, generalPage] = judgeIn("pruning", anySize);
    assert.equal(general, "right", generalPage.text("#verdict"));
    assert.equal(generalPage.findAll("#scores tr").length, 6);
  });

  test("a search that is kept off the page's matrix does not escape the score", () => {
    const hidden = (array, cell) => `const m = ${array};
function vai(x, y, n) {
  if (!dentro(x, y) || ${cell("x", "y")}) return;
  ${cell("x", "y")} = n;
  if (n === caselle) {
    for (let b = 1; b <= altezza; b++) for (let a = 1; a <= larghezza; a++) matrice(a, b, ${cell("a", "b")});
    soluzione();
  }
  for (const [p, q] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) vai(x + p, y + q, n + 1);
  ${cell("x", "y")} = 0;
}
vai(1, 1, 1);
fine();`;
    const inGrid = hidden("Array.from({ length: 9 }, () => Array(9).fill(0))", (x, y) => `m[${y}][${x}]`);
    const inRow = hidden("Array(99).fill(0)", (x, y) => `m[9 * ${y} + ${x}]`);
    for (const [text, says] of [
      [inGrid, "al massimo"],
      [inRow, "deve avvenire sulla matrice"],
    ]) {
      const [verdict, page] = judgeIn("best", text);
      assert.equal(verdict, "right unmet");
      assertSays(page.text("#verdict"), says);
    }
  });
});
