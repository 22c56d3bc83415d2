// Right and wrong programs, and what the judge says of each.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { COMMANDS } from "../commands.js";
import { LAB_CASES } from "../programs/cases.js";
import { LOOP, OTHER_FORMS, PUPILS, pupil, RIGHT, saved } from "../programs/pupils.js";
import { runPlainly, STYLES } from "../programs/styles.js";
import { Page } from "./page.js";
import { assertHas, assertSays, LONG } from "./support.js";

function pageWith(file, ids) {
  const page = new Page("view=lab", ids);
  page.openProgram(file);
  return page;
}

describe("each pupil's program gets its result, its cause and its line", () => {
  for (const { name, file, verdict, says } of PUPILS) {
    test(name, ["six-by-six", "knight-8x8"].includes(name) ? LONG : {}, () => {
      const page = pageWith(file);
      assert.equal(page.judge(), verdict);
      assertSays(page.text("#verdict"), says);
      const faulty = Object.entries(page.marks()).flatMap(([box, { faulty }]) =>
        faulty.map((line) => `${box}:${line}`),
      );
      assert.deepEqual(faulty, verdict.match(/\w+:\d+/g) ?? []);
    });
  }
});

describe("the same mistake in another form gets the same cause", () => {
  for (const { name, file, verdict, says } of OTHER_FORMS) {
    test(name, () => {
      const page = pageWith(file);
      assert.match(page.judge(), typeof verdict === "string" ? new RegExp(`^${verdict}$`) : verdict);
      if (says) assertSays(page.text("#verdict"), says);
    });
  }
});

describe("each kind of wrong program gets its own verdict", () => {
  for (const { name, boxes, result, says } of LAB_CASES) {
    test(name, () => {
      const page = new Page("view=lab");
      page.write(boxes);
      page.judge();
      assert.equal(page.verdict().result, result);
      assertSays(page.text("#verdict"), says);
      assert.equal(page.findAll("#verdict svg").length, result === "wrong" ? 1 : 0);
    });
  }
});

describe("right programs in many styles behave the same with and without the debugger", () => {
  for (const [name, boxes] of Object.entries(STYLES)) {
    test(name, () => {
      const plain = runPlainly(boxes, 3);
      assert.equal(plain.solutions.length, 8);
      const page = pageWith(saved(boxes), ["console", "positions"]);
      assert.equal(page.judge(), "right", page.text("#verdict"));
      assert.equal(page.text("#console"), plain.prints.map((line) => `${line}\n`).join(""));
      assertSays(page.text("#positions"), `visitate: ${plain.positions} `);
      page.send(COMMANDS.previousSolution);
      assert.deepEqual(page.percorsi.state().matrix.flat(), plain.solutions.at(-1));
    });
  }
});

describe("Portami lì goes to the first moment at which the program went astray", () => {
  function goToFirstMistake(page) {
    assert.ok(page.find("#go-astray"));
    page.send(COMMANDS.goToFirstMistake);
  }

  test("in a loop that never frees a cell", () => {
    const page = pageWith(saved({ ...LOOP, cycle: LOOP.cycle.replace("matrice(x(n), y(n), 0);", "") }), ["variables"]);
    page.judge();
    assertSays(page.text("#verdict"), /dalla casella \(1,.3\)/);
    goToFirstMistake(page);
    assertSays(page.text("#variables"), "n = 8");
  });

  test("with a skipped move, it is where the program gives up the way to a solution that it never finds", () => {
    const init = RIGHT.init.replace("libera(a + p, b + q))", "libera(a + p, b + q) && (n !== 2 || q < 1))");
    const page = pageWith(saved({ init }), ["narration"]);
    assert.equal(page.judge(), "wrong skipped-move init:7");
    goToFirstMistake(page);
    assertHas(page.percorsi.state(), { level: 1, done: false });
    assertSays(page.text("#narration"), /libera la casella \(2,.1\)/);
  });
});

test("the first exercise names the move that is wrong", () => {
  const page = pageWith(pupil("missing-comma").replace("[2,2]", "[2,1],"));
  assert.equal(page.judge(), "right unmet moves-differ init:1");
  assertSays(page.text("#verdict p"), "La mossa [2,1] è sbagliata. Ne manca 1.");
});
