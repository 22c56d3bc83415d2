import { readFileSync } from "node:fs";
import {
  cycle,
  expect,
  expectAccessible,
  open,
  openTool,
  press,
  reference,
  settled,
  state,
  test,
  tick,
} from "./support.js";

/** Everything drawn that depends on the moment. */
const screen = (page) =>
  page.$$eval(
    ".counters, #matrix-panel, #finals-panel, #program, #narration, #stack table, #solutions, #tree-text",
    (parts) =>
      parts.map((part) => {
        const markup = (node) =>
          node.attributes
            ? `<${[...node.attributes].map(({ name, value }) => `${name}=${value}`).sort()}>${[...node.childNodes].map(markup)}`
            : node.textContent;
        return markup(part);
      }),
  );

async function download(page, id) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`#${id}`)]);
  return readFileSync(await file.path(), "utf8");
}

for (const link of ["w=5&h=5", "w=4&h=4&strategy=warnsdorff&moves=1,0;0,1;-1,-1;-1,0"]) {
  test(`after any mix of jumps the screen is that of a fresh run: ${link}`, async ({ page, context }) => {
    const fresh = await context.newPage();
    for (const tab of [fresh, page]) await openTool(tab, "tree", link);
    const jump = (name) => () => page.click(`[data-jump=${name}]`);
    const actions = [
      () => page.click("#back"),
      () => tick(page, -random(5000)),
      () => tick(page, random(300_000)),
      ...["previous-solution", "next-solution", "dead-end", "leave-branch"].map(jump),
      () => tick(page, 1e9).then(() => page.click("#back")),
      () => page.fill("#go-cycle", String(random(700))).then(() => page.press("#go-cycle", "Enter")),
    ];
    let seed = 7;
    function random(below) {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % below;
    }
    // Each kind once. The session's own tests try long mixes.
    for (const action of actions) {
      await action();
      await settled(page);
      await fresh.evaluate(() => percorsi.init());
      await tick(fresh, await cycle(page));
      expect(await screen(page)).toEqual(await screen(fresh));
    }
  });
}

test("the slider spans the search, and a link carries the cycle", async ({ page }) => {
  await openTool(page, "tree");
  await expect(page.locator("#timeline")).toHaveAttribute("max", "768725");
  await page.fill("#timeline", "400000");
  await settled(page);
  const before = await state(page);
  expect(before.cycle).toBe(400_000);
  await expectAccessible(page);
  await page.click("#share");
  await open(page, (await page.inputValue("#link")).split("#")[1]);
  await settled(page);
  expect(await state(page)).toEqual(before);
  await page.evaluate(() => percorsi.init("cycle=99999999999999999999999"));
  expect(await state(page)).toMatchObject({ cycle: 768_725, done: true });
});

test("Pausa stops a long jump, and a bad cycle is explained", async ({ page }) => {
  await openTool(page, "tree", "w=9&h=9");
  await page.click("[data-jump=leave-branch]");
  await expect(page.locator("html")).toHaveAttribute("data-running");
  await page.click("#pause");
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
  const stopped = await cycle(page);
  await page.fill("#go-cycle", "2,5");
  await page.press("#go-cycle", "Enter");
  await expect(page.locator("#go-cycle-error")).toContainText("intero");
  expect(await cycle(page)).toBe(stopped);
});

test("the whole tree of 3×3 is drawn; pointing at a node shows its board, and choosing it goes there", async ({
  page,
}) => {
  await openTool(page, "tree", "w=3&h=3&cycle=395");
  await expect(page.locator("#tree [data-node]")).toHaveCount(79);
  const second = page.locator("#tree .node:has(.star)").nth(1);
  await second.hover();
  await expect(page.locator("#tree-board")).toContainText(/^\d{9}$/);
  await expect(page.locator("#tree-caption")).toContainText("È una soluzione.");
  await second.click();
  await settled(page);
  expect(await state(page)).toMatchObject({ level: 9, solutions: 2 });
  await expect(page.locator("#tree-text li")).toHaveCount(9);
});

test("the tree keeps the piece in view after any jump, and a cut says why and what it saved", async ({ page }) => {
  await openTool(page, "tree", "w=10&h=10&strategy=prune");
  for (const target of ["[data-jump=next-solution]", "#reset", "[data-jump=dead-end]"]) {
    await page.click(target);
    await settled(page);
    await expect(page.locator("#tree .piece")).toBeInViewport({ ratio: 1 });
  }
  await page.evaluate(() => percorsi.init("strategy=prune&cycle=75&view=tree"));
  await expect(page.locator("#tree-caption")).toHaveText(/Ramo potato, perché .* Si risparmiano \d+ posizioni/);
});

test("a final cell lists its solutions, and a solution leads to its cycle", async ({ page }) => {
  await open(page, "cycle=768725");
  await page.click("#finals [data-x='3'][data-y='1']");
  await expect(page.locator("#solutions-range")).toHaveText("1–24 di 34");
  const number = Number(await page.locator("#solutions button").nth(2).getAttribute("data-solution"));
  await page.locator("#solutions button").nth(2).click();
  await expectAccessible(page);
  await page.click("#solution-go");
  await settled(page);
  const { solutions, matrix } = await state(page);
  expect([solutions, matrix[0][2]]).toEqual([number, 25]);
});

test("tables are saved for an Italian spreadsheet, and a board as a picture", async ({ page }) => {
  await open(page, "cycle=768725");
  const solutions = (await download(page, "save-solutions")).trimEnd().split("\r\n");
  expect(solutions).toHaveLength(825);
  expect(solutions[1]).toBe("1;60;1;5;1;2;3;4;5;22;21;14;13;6;23;20;15;12;7;24;19;16;11;8;25;18;17;10;9");
  const finals = (await download(page, "save-finals")).trimEnd().split("\r\n");
  expect(finals[0]).toBe("\ufeffCaselle finali;X=1;X=2;X=3;X=4;X=5");
  expect(finals.slice(1).map((row) => row.split(";").slice(1).map(Number))).toEqual(reference.search[0].finals);
  await page.evaluate(() => percorsi.init("cycle=60"));
  const numbers = await page.evaluate(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg > text").textContent,
    await download(page, "save-matrix"),
  );
  expect(numbers).toBe((await state(page)).matrix.flat().join(""));
});

test.describe("without a mouse", () => {
  test.use({ hasTouch: true });

  test("a first tap shows a node and a second goes there, and so do the arrows and Enter", async ({ page }) => {
    await openTool(page, "tree", "w=3&h=3&cycle=395");
    await page.focus("[data-jump=previous-solution]");
    while (!(await page.evaluate(() => document.activeElement.id === "tree-box"))) await press(page, "Tab");
    await press(page, "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowRight");
    await expect(page.locator("#tree-caption")).toContainText("Livello 2, casella (1, 2)");
    await press(page, "Enter");
    await settled(page);
    expect(await state(page)).toMatchObject({ x: [1, 1], y: [1, 2] });
    const first = page.locator("#tree .node:has(.star)").first();
    await first.tap();
    await expect(page.locator("#tree-board")).toBeVisible();
    expect(await state(page)).toMatchObject({ level: 2 });
    await first.tap();
    await expect.poll(() => cycle(page)).toBe(22);
  });
});
