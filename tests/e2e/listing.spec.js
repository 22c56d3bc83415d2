import { expect, headless, open, test } from "./support.js";

/** Runs the text of the page's boxes beside the engine, and returns the cycles that agreed. */
async function compare(page, percorsi) {
  const [setup, loop, attempt] = await page.locator("#listing-init, #listing-cycle, #listing-try").allTextContents();
  const holes = await page.$$eval("#matrix .hole", (cells) => cells.map(({ dataset }) => `${dataset.x},${dataset.y}`));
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
  test(`the boxes follow the puzzle ${puzzle}, under every strategy`, async ({ page }) => {
    for (const link of ["plain", "prune", "warnsdorff"].map((strategy) => `${puzzle}&strategy=${strategy}`)) {
      await open(page, link);
      const engine = headless();
      engine.init(link);
      expect(await compare(page, engine), link).toBeGreaterThan(0);
    }
  });
}

test("the JavaScript in the boxes equals the engine, cycle for cycle", async ({ page }) => {
  test.slow();
  await open(page);
  expect(await compare(page, headless())).toBe(768_725);
});
