import { loadModule } from "../node/module.js";
import { board, expect, expectAccessible, open, openTool, reference, runToEnd, state, test } from "./support.js";

test("Conta shows any solution of 10×10, draws one, and hands it to the search", async ({ page }) => {
  await openTool(page, "count", "w=10&h=10");
  await page.fill("#count-number", "29.805.993.260.995");
  await page.click("#count-solution");
  await expect(page.locator("#count-number-error")).toHaveText("Serve un numero intero da 1 a 29.805.993.260.994.");
  await page.fill("#count-number", "10.000.000.000.000");
  await page.press("#count-number", "Enter");
  await expect(page.locator("#numbered-title")).toContainText("Soluzione n. 10.000.000.000.000: finisce in");
  await expect(page.locator("#numbered-picture")).toBeInViewport({ ratio: 0.99 });
  await page.click("#count-method summary");
  await expectAccessible(page);
  await page.click("#search-from-solution");
  expect((await state(page)).matrix).toEqual(await page.evaluate(() => percorsi.solution(1e13, "w=10&h=10")));

  await page.goBack();
  const titles = new Set();
  for (let draw = 0; draw < 3; draw++) {
    await page.click("#count-random");
    await expect(page.locator("#numbered-title")).toContainText("finisce in");
    titles.add(await page.textContent("#numbered-title"));
  }
  expect(titles.size).toBe(3);
  await page.fill("#numbered-level", "90");
  await page.click("#search-from-solution");
  expect((await state(page)).level).toBe(90);
  await runToEnd(page);
  expect((await state(page)).solutions).toBeGreaterThan(0);
});

for (const [width, height, side, shown] of [
  [390, 844, 10, "#numbered-picture"],
  [1024, 768, 10, "#numbered-answer"],
  [1366, 650, 13, "#numbered-answer"],
]) {
  test(`a drawn solution comes into view at ${width}×${height}, and its number outlasts Back`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openTool(page, "count", `w=${side}&h=${side}`);
    await page.click("#count-random");
    await expect(page.locator(shown)).toBeInViewport({ ratio: 0.99 });
    const number = /n\. ([\d.]+):/.exec(await page.textContent("#numbered-title"))[1];
    await page.click("#search-from-solution");
    await page.goBack();
    await expect(page.locator("#count-number")).toHaveValue(number);
  });
}

test("a count asks for much memory first", async ({ page }) => {
  await openTool(page, "count", "w=16&h=16");
  await expect(page.locator("#count-total")).toContainText("più di 256 MiB", { timeout: 30_000 });
  await page.click("#count-anyway");
  await expect(page.locator("#count-busy")).toBeVisible();
  await page.click("#cancel-count");
  await expect(page.locator("#count-total")).toHaveText("Calcolo interrotto.");
});

test("Conta gives the total, the table, the closed tours and the map of starts", async ({ page }) => {
  await openTool(page, "count");
  await expect(page.locator("#count-total")).toHaveText("824 soluzioni");
  expect(await board(page, "count-grid")).toEqual(reference.search[0].finals);
  await expect(page.locator("#count-estimate")).toHaveText(/^Stima.*circa 4\d ore/);
  await page.click("[data-side='6']");
  await expect(page.locator("#count-closed")).toContainText("2.144");
  await page.click("#count-starts");
  await expect(page.locator("#count-total")).toContainText("458.696");
  await expect(page.locator("#count-cell")).toContainText("22.144");
  await expectAccessible(page);
  expect((await state(page)).cycle).toBe(0);
});

test("a huge count is short in the grid, with its digits a click away", async ({ page }) => {
  await openTool(page, "count", "w=4&h=32&moves=king");
  const corner = page.locator("#count-grid [data-x='4'][data-y='32']");
  await expect(corner).toHaveText("6,4·10⁴⁰");
  await corner.click();
  await expect(page.locator("#count-cell")).toContainText("63.607.476.013.795.609.213.852.153.602.274.600.246.242");
});

test("a count can be cancelled and started again, and a hopeless one is refused", async ({ page }) => {
  await openTool(page, "count", "w=6&h=6&moves=hundred");
  await page.click("#count-starts");
  await page.click("#cancel-count");
  await expect(page.locator("#count-total")).toHaveText("Calcolo interrotto.");
  await expect.poll(() => page.workers().length).toBe(0);
  await page.click("#count");
  await expect(page.locator("#count-total")).toHaveText("302.282 soluzioni");
  await page.evaluate(() => percorsi.init("w=20&h=20"));
  await expect(page.locator("#count-total")).toContainText("troppo grande");
  await expect(page.locator("#count-answer")).toBeHidden();
  await expect(page.locator("#count-estimate")).toContainText("anni");
});

test("a worker that dies is reported, and the page goes on", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const dying = URL.createObjectURL(new Blob(["throw new RangeError('out of memory')"]));
    window.Worker = Worker.bind(null, dying);
  });
  await page.keyboard.press("c");
  await expect(page.locator("#count-total")).toContainText("non è riuscito");
  await runToEnd(page);
  expect((await state(page)).solutions).toBe(824);
});

test("a pruned position shows its reason, and the next cycle leaves it", async ({ page }) => {
  await openTool(page, "strategy");
  await page.click("#strategy-prune");
  await page.keyboard.press("d");
  await expect(page.locator("#listing-try")).toContainText("function senzaUscita");
  await page.keyboard.press("v");
  await expect(page.locator("#narration")).toContainText("inutile proseguire, perché");
  expect(await page.locator("#matrix .evidence").count()).toBeGreaterThan(0);
  await expectAccessible(page);
  const { level } = await state(page);
  await page.click("#step");
  await expect(page.locator("#narration")).toContainText("Potatura");
  expect((await state(page)).level).toBe(level - 1);
  await runToEnd(page);
  expect(await board(page, "finals")).toEqual(reference.search[0].finals);
  await page.click("#plain-again");
  expect(page.url()).not.toContain("strategy");
});

test("Confronta sets the three side by side, and says what is not exact", async ({ page }) => {
  await openTool(page, "strategy");
  await page.click("#compare");
  await expect(page.locator("#race-status")).toHaveText("Confronto finito.");
  const cells = await page.locator("#race td").allTextContents();
  const engine = loadModule();
  const cycles = ["plain", "prune", "warnsdorff"].flatMap((strategy) => {
    engine.init(`strategy=${strategy}`);
    while (engine.state().solutions === 0) engine.tick();
    const first = engine.state().cycle;
    engine.tick(1e9);
    return [first, engine.state().cycle];
  });
  expect(cells.map((text) => Number(text.replaceAll(".", "")))).toEqual(cycles);
  await page.evaluate(() => percorsi.init("w=10&h=10&moves=knight"));
  await expect(page.locator("#race-answer")).toBeHidden();
  await page.click("#compare");
  await expect(page.locator("#race tr:first-child td")).toHaveText([/più di .*interrotta/, /circa .*stima/]);
  await expectAccessible(page);
});
