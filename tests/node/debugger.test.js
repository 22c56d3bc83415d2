// Any way to a moment of a program's run shows the same moment.
import assert from "node:assert/strict";
import { test } from "node:test";
import { COMMANDS, goToCycle, goToTypedCycle, openTool, stepLines } from "../commands.js";
import { LOOP, MOVES, saved } from "../programs/pupils.js";
import { Page } from "./page.js";

const PANELS = ["calls", "variables", "console", "narration"];

const SHUFFLED = {
  init: `${MOVES}
const vai = (a, b, n) => {
  matrice(a, b, n);
  console.log("in", [a, b], Math.random() < 2);
  if (n === caselle) soluzione();
  const ordine = [...mosse].sort(() => Math.random() - 0.5);
  for (const [p, q] of ordine)
    if (dentro(a + p, b + q) && !matrice(a + p, b + q)) vai(a + p, b + q, n + 1);
  matrice(a, b, 0);
};
vai(1, 1, 1); fine();`,
};

/** Sends commands one upon the other, and gives all that the page shows once it has caught up. */
function after(page, commands) {
  page.send(...commands);
  return { ...page.percorsi.state(), marks: page.marks(), shown: PANELS.map((id) => page.text(`#${id}`)) };
}

function seeded(seed) {
  return (below) => {
    seed = (seed * 1103515245 + 12345) % 2 ** 31;
    return Math.floor(seed / 65536) % below;
  };
}

for (const [name, boxes] of Object.entries({ "a loop": LOOP, "a recursion that draws lots": SHUFFLED })) {
  test(`any mix of steps forward and back through ${name} equals a run straight forward`, () => {
    const page = new Page("view=lab", PANELS);
    page.openProgram(saved(boxes, "w=3&h=2"));
    // A run draws other lots than the one before, so here it is the same run, walked from its first moment.
    const byLine = [after(page, [stepLines(1)])];
    while (!byLine.at(-1).done) byLine.push(after(page, [stepLines(1)]));
    if (boxes === LOOP) page.send(COMMANDS.reset);
    const byCycle = [after(page, [goToCycle(0)])];
    while (!byCycle.at(-1).done) byCycle.push(after(page, [COMMANDS.step]));
    assert.equal(byCycle.at(-1).solutions, 3);
    if (boxes === LOOP) page.send(COMMANDS.reset);

    const random = seeded(14);
    for (let round = 0; round < 40; round++) {
      const isByLine = round % 2 === 1;
      const moments = isByLine ? byLine : byCycle;
      page.send(isByLine ? stepLines(-9999) : goToCycle(0));
      let at = 0;
      const steps = Array.from({ length: 1 + random(40) }, () => {
        const count = isByLine ? random(41) - 15 : [1, 1, -1][random(3)];
        at = Math.max(0, Math.min(moments.length - 1, at + count));
        if (isByLine) return stepLines(count);
        return count > 0 ? COMMANDS.step : COMMANDS.back;
      });
      assert.deepEqual(after(page, steps), moments[at], `round ${round}`);
    }
  });
}

test("far moments of a long run are reached by the jumps, as on the engine", () => {
  const moves = [
    goToCycle(400_000),
    COMMANDS.nextSolution,
    COMMANDS.deadEnd,
    COMMANDS.back,
    COMMANDS.leaveBranch,
    COMMANDS.previousSolution,
    COMMANDS.previousSolution,
    goToTypedCycle("61"),
    goToCycle(9e9),
    COMMANDS.back,
  ];
  const page = new Page("view=lab");
  function statesIn(tool) {
    page.send(openTool(tool));
    return moves.map((move) => {
      page.send(move);
      return page.percorsi.state();
    });
  }
  const engine = statesIn("tree");
  assert.deepEqual(statesIn("lab"), engine);
});
