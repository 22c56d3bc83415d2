// The JavaScript that the page shows does what the engine does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadModule } from "./module.js";
import { Page } from "./page.js";
import { LONG } from "./support.js";

const BOXES = ["listing-init", "listing-cycle", "listing-try"];

/** Runs the text of the page's boxes beside the engine, and returns the cycles that agreed. */
function compare(link) {
  const page = new Page(link, [...BOXES, "matrix"]);
  const [setup, loop, attempt] = BOXES.map((id) => page.text(`#${id}`));
  const holes = page.findAll("#matrix .hole").map(({ dataset }) => `${dataset.x},${dataset.y}`);
  const percorsi = loadModule();
  percorsi.init(link);
  const first = percorsi.state();
  const matrix = first.matrix.map((row) => row.map(() => 0));
  const finals = first.matrix.map((row) => row.map(() => 0));
  const stacks = { l: [], x: [], y: [] };
  let solutions = 0;
  let done = false;
  const access = (array, at, value) => {
    if (value !== undefined) array[at - 1] = value;
    return array[at - 1];
  };
  const size = matrix.flat().length - holes.length;
  const words = {
    l: (n, value) => access(stacks.l, n, value),
    x: (n, value) => access(stacks.x, n, value),
    y: (n, value) => access(stacks.y, n, value),
    matrice: (x, y, value) => access(matrix[y - 1], x, value),
    dentro: (x, y) => matrix[y - 1]?.[x - 1] !== undefined && !holes.includes(`${x},${y}`),
    soluzione: () => {
      solutions++;
      finals[stacks.y[size - 1] - 1][stacks.x[size - 1] - 1]++;
    },
    fine: () => {
      done = true;
    },
    larghezza: matrix[0].length,
    altezza: matrix.length,
    caselle: size,
  };
  const step = new Function(...Object.keys(words), `${attempt}\n${setup}\nreturn () => {${loop}};`)(
    ...Object.values(words),
  );
  for (let cycle = 0; ; cycle++) {
    const level = matrix.reduce((sum, row) => sum + row.filter(Boolean).length, 0);
    const [l, x, y] = [stacks.l, stacks.x, stacks.y].map((stack) => stack.slice(0, level));
    const ours = JSON.stringify({ cycle, level, done, solutions, matrix, finals, l, x, y });
    const engine = JSON.stringify(percorsi.state());
    if (ours !== engine) throw new Error(`boxes:  ${ours}\nengine: ${engine}`);
    if (done) return cycle;
    step();
    percorsi.tick();
  }
}

const PUZZLES = [
  "w=1&h=1",
  "w=4&h=3&end=3,3&holes=4,3",
  "w=4&h=4&start=2,2&moves=1,0;0,1;-1,-1;-1,0;0,-1",
  "w=4&h=3&end=2,2&moves=1,0;0,1;-1,-1;-2,0;1,-1",
  "w=5&h=4&path=1,2;2,2",
  "w=2&h=1&path=2,1",
  "w=3&h=3&moves=knight",
];

for (const puzzle of PUZZLES) {
  test(`the boxes follow the puzzle ${puzzle}, under every strategy`, () => {
    for (const strategy of ["plain", "prune", "warnsdorff"]) {
      assert.ok(compare(`${puzzle}&strategy=${strategy}`) > 0, strategy);
    }
  });
}

test("the JavaScript in the boxes equals the engine, cycle for cycle", LONG, () => {
  assert.equal(compare(""), 768_725);
});
