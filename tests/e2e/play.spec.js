import { loadModule } from "../node/module.js";
import { expect, expectAccessible, open, openTool, PAGE, settled, state, submitLink, test, tick } from "./support.js";

const cell = (page, [x, y]) => page.locator(`#matrix [data-x="${x}"][data-y="${y}"]`);
const hints = (page) => page.locator("#marks .hint");

/** Clicks cells, each written as its column and row: "21 22". */
async function play(page, cells) {
  for (const place of cells.split(" ")) await cell(page, place).click();
}

test("a game is lost, told its fatal move, taken back and handed to the computer", async ({ page }) => {
  await openTool(page, "play");
  await expect(page.locator("#matrix .legal")).toHaveCount(2);
  await play(page, "21 22 23 13 12");
  await expect(page.locator("#narration")).toContainText("Vicolo cieco");
  await expect(page.locator("#coach-outlook")).toBeEmpty();
  await page.check("#coach");
  await expect(page.locator("#coach-blame")).toHaveText(/numero 4 in \(2,.3\).*\(1,.2\) può essere solo l’ultima/);
  await expect(cell(page, "23")).toHaveClass(/fatal/);
  await expectAccessible(page);
  await page.click("#coach-undo");
  await expect(hints(page)).toHaveText(["0", "0", "119"]);
  await expectAccessible(page);
  await page.click("#take-back");
  await expect(page.locator("#coach-outlook")).toContainText("412");
  await page.fill("#interval", "0");
  await page.click("#hand-over");
  await settled(page);
  expect(await state(page)).toMatchObject({ done: true, level: 0, solutions: 412 });
  expect(page.url()).toMatch(/#w=5&h=5&path=2,1$/);
  expect(await page.evaluate(() => percorsi.count().total)).toBe("412");
  await page.click("#clear-path");
  await page.keyboard.press("g");
  await page.click("#step");
  expect(await state(page)).toMatchObject({ x: [1, 2, 2], y: [1, 1, 2] });
});

test("an illegal move says why, and a second pick goes back to a taken cell", async ({ page }) => {
  await openTool(page, "play", "holes=3,1");
  await play(page, "21");
  for (const [place, says] of [
    ["31", "è un buco"],
    ["55", "nessuna mossa porta"],
    ["21", "è già in"],
    ["11", "è occupata"],
  ]) {
    await play(page, place);
    await expect(page.locator("#narration")).toContainText(says);
    expect((await state(page)).level).toBe(2);
  }
  await play(page, "11");
  expect((await state(page)).level).toBe(1);
});

test("the keyboard wins a game, with L, X, Y as the computer has them", async ({ page }) => {
  await open(page, "w=3&h=3");
  await page.keyboard.press("g");
  for (const way of ["Right", "Right", "Down", "Down", "Left", "Up", "Left", "Down"]) {
    await page.keyboard.press(`Arrow${way}`);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#spoken")).toContainText("Hai vinto");
  const engine = loadModule();
  engine.init("w=3&h=3&cycle=22");
  expect(await state(page)).toEqual({ ...engine.state(), cycle: 0 });
});

test("a phone plays by touch", async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  await open(page, "moves=knight", PAGE);
  await page.tap("#reading [data-tool=play]");
  await expect(page.locator("#matrix")).toBeInViewport({ ratio: 0.99 });
  await cell(page, "23").tap();
  expect(await state(page)).toMatchObject({ x: [1, 2], y: [1, 3] });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.close();
});

test("on a board too large to count, the coach says only what it knows, and never about an earlier position", async ({
  page,
}) => {
  await openTool(page, "play", "w=20&h=20");
  await page.check("#coach");
  await expect(page.locator("#coach-outlook")).toContainText("si può ancora vincere");
  await expect(hints(page)).toHaveText(["sì", "sì"]);
  const atOnce = await cell(page, "21").evaluate((target) => {
    target.click();
    return [...document.querySelectorAll("#marks .hint")].map((hint) => hint.textContent);
  });
  expect(atOnce).toEqual(["…", "…"]);
  await play(page, "31 32 33 23 13 14");
  await expect(page.locator("#coach-blame")).toContainText("Ecco perché");
});

test("moving between the additions loses no work", async ({ page }) => {
  await open(page);
  await tick(page, 500);
  await page.keyboard.press("g");
  await play(page, "12 13");
  for (const tool of ["count", "strategy", "lab", "zeros", "puzzle", "class", "tree"]) {
    await page.click(`#tab-${tool}`);
  }
  expect((await state(page)).cycle).toBe(500);
  await page.click("#tab-play");
  await page.click("#share");
  await expect(page.locator("#link")).toHaveValue(/#w=5&h=5&path=1,2;1,3&view=play$/);
});

test("a prepared link sets the game up again, and a change of puzzle that is undone loses nothing", async ({
  page,
}) => {
  await openTool(page, "play", "path=2,1;2,2");
  await page.click("text=Chiedi all’allenatore");
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await page.click("#tab-count");
  await page.click("[data-side='6']");
  await expect(page.locator("#count-total")).toHaveText("22.144 soluzioni");
  await page.click("[data-side='5']");
  await page.click("#tab-play");
  expect(await state(page)).toMatchObject({ x: [1, 2, 2, 1], y: [1, 1, 2, 2] });
  await submitLink(page, "path=2,1;2,2");
  expect((await state(page)).level).toBe(3);
});
