// What the module draws in the panels of the first screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findSolution } from "../commands.js";
import { Page } from "./page.js";
import { assertHas, assertSays, LONG, reference } from "./support.js";

const INDEX = readFileSync(new URL("../../www/index.html", import.meta.url), "utf8");

/** A page with those elements, each of which `index.html` must have. */
function open(link, ids) {
  for (const id of ids) assert.ok(INDEX.includes(` id="${id}"`), `index.html has no #${id}`);
  return new Page(link, ids);
}

test("index.html holds the original page alone, in at most 16 KB", () => {
  assert.ok(Buffer.byteLength(INDEX) <= 16_000);
  assert.doesNotMatch(INDEX, /class="pane"/);
});

test("each kind of cycle has its mark and its sentence", () => {
  for (const [cycle, mark, sentence] of [
    [1, "outside", "Mossa 0 (su): si esce dalla matrice."],
    [2, "placed", "Mossa 1 (a destra): la casella (2,\u00a01) è libera. La pedina la occupa: livello 2."],
    [60, "placed", "Mossa 2 (giù): la matrice è piena. È la soluzione n. 1!"],
    [61, "taken", "Mossa 0 (su): la casella (1,\u00a04) è occupata."],
    [65, "back", "Mosse esaurite al livello 25: la pedina libera la casella (1,\u00a05) e torna al livello 24."],
  ]) {
    const page = open("", ["marks", "narration"]);
    page.percorsi.tick(cycle);
    assert.equal(page.find("#marks .badge").getAttribute("class"), `badge ${mark}`);
    assert.equal(page.text("#narration"), sentence);
  }
});

test("the panels show the level, the move and the lines", () => {
  const page = open("", ["matrix", "stack-l", "stack-made", "stack-x", "figure", "listing-init", "listing-try"]);
  page.percorsi.tick(2);
  assert.equal(page.text("#matrix [data-x='2'][data-y='1']"), "2");
  assert.equal(page.text("#matrix [data-x='3'][data-y='1']"), "");
  assert.equal(page.text("#stack-l [data-level='1']"), "2");
  assert.equal(page.text("#stack-made [data-level='1']"), "1→");
  assert.equal(page.find("#stack-x .current").dataset.level, "2");
  assert.equal(page.text("#figure .current"), "1");
  assert.match(page.text("#listing-try [data-lit]"), /^function prova/);
  assert.equal(page.findAll("#listing-init [data-lit]").length, 0);
});

test("the end shows the totals and every solution", () => {
  const page = open("", ["narration", "finals", "solutions", "latest"]);
  assert.equal(page.percorsi.tick(1e9), false);
  assert.equal(page.text("#narration"), "Ricerca finita: 824 soluzioni in 768.725 cicli.");
  assert.equal(page.text("#finals [data-x='5'][data-y='5']"), "104");
  assert.equal(page.send(findSolution("824")), true);
  assert.equal(page.text("#solutions figure:last-child figcaption"), "n. 824");
  assert.equal(page.text("#solutions figure:last-child svg"), page.text("#latest svg"));
  assert.equal(page.send(findSolution("825")), false);
});

test("every reference search matches, and so does its table of final cells", () => {
  const page = open("", ["finals"]);
  for (const { link, cycles, solutions, finals } of reference.search) {
    page.percorsi.init(link);
    assert.equal(page.percorsi.tick(1e9), false);
    assertHas(page.percorsi.state(), { cycle: cycles, solutions, finals }, link);
    const shown = page.findAll("#finals > *").map((row) => [...row.children].map((cell) => Number(cell.textContent)));
    assert.deepEqual(shown, finals, link);
  }
});

test("counters pass 2^32, and the box says that it keeps only some solutions", LONG, () => {
  const page = new Page("w=7&h=7", ["cycle", "solutions-note"]);
  for (let round = 0; round < 5; round++) page.percorsi.tick(1e9);
  assert.equal(page.text("#cycle"), "5.000.000.000");
  page.percorsi.init("w=6&h=6&moves=king");
  page.percorsi.tick(1e8);
  assertSays(page.text("#solutions-note"), "le prime 100.000");
});
