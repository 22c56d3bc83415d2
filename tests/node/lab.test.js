// The exercises, and what the judge knows of each puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { COMMANDS, chooseExercise } from "../commands.js";
import { PRUNING, RECURSIVE, WORKED_SOLUTIONS } from "../programs/cases.js";
import { loadModule } from "./module.js";
import { Page } from "./page.js";
import { assertHas, assertSays, LONG } from "./support.js";

function assertVerdict(page, result, says) {
  page.judge();
  assert.equal(page.verdict().result, result);
  assertSays(page.text("#verdict"), says);
}

/** Judges an exercise on pruning, with that rule in `inutile`. */
function prune(page, exercise, rule) {
  page.send(chooseExercise(exercise), COMMANDS.restartProgram);
  page.write({ init: ["return false;", rule] });
  return page.judge();
}

test("an endless loop ends by itself in an error", () => {
  const page = new Page("view=lab");
  page.write({ cycle: "for (;;);" });
  assertVerdict(page, "error", "ciclo infinito");
});

test("the unchanged program gives the engine's states", () => {
  const link = "w=3&h=2&holes=3,2&start=3,1";
  const page = new Page(`${link}&view=lab`);
  const engine = loadModule();
  engine.init(link);
  for (let going = true; going; ) {
    going = engine.tick();
    page.send(COMMANDS.step);
    assert.deepEqual(page.percorsi.state(), engine.state());
  }
  page.percorsi.init("");
  assertVerdict(page, "right", "824");
  engine.init("");
  engine.tick(1e6);
  assert.deepEqual(page.percorsi.state(), engine.state());
});

test("a recursive program is animated one change at a time", () => {
  const page = new Page("view=lab");
  page.write({ init: RECURSIVE });
  for (let step = 0; step < 3; step++) page.send(COMMANDS.step);
  assertHas(page.percorsi.state(), { cycle: 3, level: 4, x: [1, 1, 1, 1], y: [1, 2, 3, 4] });
});

for (const [exercise, boxes] of Object.entries(WORKED_SOLUTIONS)) {
  test(`the exercise "${exercise}" starts unsolved, and its worked solution is right`, () => {
    // A game handed to the computer leaves a fixed path, which is no part of an exercise.
    const page = new Page("path=2,1;2,2&strategy=prune&view=lab", ["hints"]);
    page.send(chooseExercise(exercise), COMMANDS.hint, COMMANDS.hint, COMMANDS.hint);
    assert.equal(page.findAll("#hints li").length, 3);
    assert.doesNotMatch(page.text("#hints"), /hint\./);
    if (exercise === "moves") assertVerdict(page, "right", "non è ancora risolto");
    else assertVerdict(page, "wrong", "ne mancano");
    page.write(boxes);
    assertVerdict(page, "right", exercise === "moves" ? "552" : "824");
    assert.equal(page.find("#verdict").hasAttribute("data-unmet"), false);
  });
}

test("the unchanged program is right under a smarter strategy and a fixed path", () => {
  assertVerdict(new Page("strategy=warnsdorff&path=2,1&view=lab"), "right", "412");
});

test("a puzzle too large to know gets the verdict unknown", () => {
  const page = new Page("w=20&h=20&moves=hundred&end=10,10&view=lab");
  page.write({ init: "fine();" });
  assertVerdict(page, "unknown", /troppo grande.*manca questa/);
});

test("the exercises on pruning are run on several boards, and scored beside the page's strategies", LONG, () => {
  const page = new Page("w=8&h=8&moves=knight&view=lab");
  assert.equal(prune(page, "pruning", "return false;"), "right unmet");
  const first = page.findAll("#scores tr:nth-child(2) td").map((cell) => cell.textContent);
  assert.match(first.join(" "), /^153\.745 153\.745 [\d.]+ [\d.]+$/);
  assert.equal(prune(page, "pruning", PRUNING.isolated), "right");
  assert.equal(prune(page, "best", PRUNING.isolated), "right unmet");
  assert.equal(prune(page, "best", PRUNING.twoEnds), "right");
  assert.equal(page.findAll("#scores tr").length, 6);
});

test("a rule that loses a solution on another board is wrong, and is shown on that board", () => {
  const page = new Page("view=lab", ["narration"]);
  assert.equal(
    prune(page, "pruning", "return a === 6 && b === 1 && matrice(a, b) === 6;"),
    "wrong skipped-move init:22",
  );
  assertSays(page.text("#verdict"), "matrice 6×4");
  assert.ok(page.find("#go-astray"));
  page.send(COMMANDS.goToFirstMistake);
  assertSays(page.text("#narration"), /libera la casella \(6,.1\)/);
  assert.deepEqual(page.percorsi.state().matrix[0], [1, 2, 3, 4, 5, 0]);
  assertSays(page.text("#verdict"), "matrice 6×4");
});
