// Back, Forward and a reload in a real browser. `src/app/links/tests/places.rs` tries them after random actions.
import { cellOf, expect, open, runToEnd, settled, state, submitLink, test } from "./support.js";

/** Counts the page's writes to the history. */
async function countWrites(page) {
  await page.addInitScript(() => {
    window.writes = 0;
    for (const method of ["pushState", "replaceState"]) {
      const write = history[method].bind(history);
      history[method] = (...values) => {
        window.writes++;
        write(...values);
      };
    }
  });
}

const level = async (page) => (await state(page)).level;

test("Back and Forward pass a game that was handed over and started again, and write nothing", async ({ page }) => {
  await countWrites(page);
  await open(page);
  await page.click("#try-it");
  for (const x of [2, 3]) await cellOf(page, "matrix", x, 1).click();
  await page.fill("#interval", "100000");
  for (const button of ["#hand-over", "#try-it", "#play-again"]) await page.click(button);
  const writes = await page.evaluate(() => window.writes);
  for (const [go, hash, wanted] of [
    ["goBack", "#w=5&h=5&path=2,1;3,1", 3],
    ["goBack", "", 3],
    ["goForward", "#w=5&h=5&path=2,1;3,1", 3],
    ["goForward", "#w=5&h=5", 1],
  ]) {
    await page[go]();
    await expect.poll(() => page.evaluate(() => location.hash)).toBe(hash);
    await expect.poll(() => level(page)).toBe(wanted);
  }
  expect(await page.evaluate(() => window.writes)).toBe(writes);
});

test("Back undoes whatever has wiped a finished search", async ({ page }) => {
  await open(page, "w=3&h=3&view=puzzle");
  await runToEnd(page);
  await page.fill("#interval", "100000");
  for (const wipe of [
    () => page.click("#run"),
    () => page.click("#reset"),
    () => page.click("[data-link='w=3&h=3']"),
    () => submitLink(page, "w=3&h=3"),
  ]) {
    await wipe();
    expect((await state(page)).solutions).toBe(0);
    await page.goBack();
    await expect.poll(() => state(page)).toMatchObject({ done: true, solutions: 8 });
    await expect(page.locator("#pane-puzzle")).toBeVisible();
  }
});

test("a reload keeps the pace, the language and Conta's solution, and Condividi sends that", async ({ page }) => {
  await open(page, "view=class");
  await page.selectOption("#language", "en");
  await page.fill("#interval", "35");
  await page.click("#tab-count");
  await page.fill("#count-number", "500");
  await page.click("#count-solution");
  await expect(page.locator("#numbered-title")).toHaveAttribute("data-found");
  const title = await page.textContent("#numbered-title");
  await page.reload();
  await page.waitForSelector("html[data-ready][lang=en]");
  await settled(page);
  await expect(page.locator("#interval")).toHaveValue("35");
  await expect(page.locator("#numbered-title")).toHaveText(title);
  await page.click("#share");
  await expect(page.locator("#link")).toHaveValue("percorsi.html#w=5&h=5&view=count&solution=500&lang=en");
});

test("the language that Back has left alone survives a reload", async ({ page }) => {
  await open(page, "view=puzzle");
  await page.click("[data-link='w=3&h=3']");
  await page.click("#tab-class");
  await page.selectOption("#language", "en");
  await page.goBack();
  await expect.poll(async () => (await state(page)).matrix.length).toBe(5);
  await page.reload();
  await page.waitForSelector("html[data-ready]");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
