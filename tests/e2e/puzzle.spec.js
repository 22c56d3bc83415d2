import {
  cellOf,
  cycle,
  expect,
  expectAccessible,
  open,
  openTool,
  runToEnd,
  submitLink,
  test,
  tick,
} from "./support.js";

const fragment = (page) => new URL(page.url()).hash.slice(1);

test("a puzzle is built by clicks, and its link reopens it", async ({ page }) => {
  await openTool(page, "puzzle");
  await page.fill("#width", " 4");
  await page.fill("#height", "3");
  await page.press("#height", "Enter");
  await cellOf(page, "matrix", 2, 1).click();
  await page.check("[value=end]");
  await cellOf(page, "matrix", 3, 3).click();
  await page.check("[value=hole]");
  await cellOf(page, "matrix", 4, 3).click();
  await cellOf(page, "matrix", 2, 1).click();
  await expect(page.locator("#brush-error")).toContainText("partenza");
  await expectAccessible(page);
  await cellOf(page, "move-grid", 4, 3).click();
  await cellOf(page, "move-grid", 6, 3).click();
  const link = "w=4&h=3&start=2,1&end=3,3&holes=4,3&moves=1,0;0,1;-1,0;2,-1";
  expect(fragment(page)).toBe(link);
  await page.click("#share");
  await expect(page.locator("#link")).toHaveValue(`percorsi.html#${link}&view=puzzle`);
  await page.reload();
  await page.click("#close-tools");
  await expect(page.locator("#listing-init")).toContainText("[1,0], [0,1], [-1,0], [2,-1]");
  expect(fragment(page)).toBe(link);
});

test("Problema precedente brings back what a change dropped", async ({ page }) => {
  const link = "w=6&h=6&start=6,5&end=6,1&holes=3,3;5,5";
  await openTool(page, "puzzle", link);
  await page.fill("#width", "4");
  await page.press("#width", "Enter");
  await page.click("[data-link='w=3&h=3']");
  for (let undo = 0; undo < 2; undo++) await page.click("#undo-puzzle");
  expect(fragment(page)).toBe(link);
  await expect(page.locator("#undo-puzzle")).toBeDisabled();
});

test("a board taller than the screen follows the piece", async ({ page }) => {
  await open(page, "w=1&h=32");
  await tick(page, 90);
  await expect(page.locator("#matrix .head")).toBeInViewport({ ratio: 0.99 });
});

test("the keyboard sets a cell", async ({ page }) => {
  await open(page, "view=puzzle");
  await page.focus("#matrix");
  for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  expect(fragment(page)).toBe("w=5&h=5&start=3,2");
});

test("refused sizes and moves are explained, and their text stays", async ({ page }) => {
  await openTool(page, "puzzle", "w=20&h=20");
  await page.fill("#width", "32");
  await page.fill("#moves", "(1, −2),\n(2, x)");
  await expect(page.locator("#width-error")).toContainText("640");
  await expect(page.locator("#moves-error")).toContainText("Riga 2, carattere 5");
  await page.fill("#height", "2");
  await page.press("#height", "Enter");
  await expect(page.locator("#moves")).toHaveValue("(1, −2),\n(2, x)");
  await page.fill("#moves", "(1, −2),\n(2, 0),");
  expect(fragment(page)).toBe("w=32&h=2&moves=1,-2;2,0");
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
});

test("a bad link names its cause, changes nothing, and stays text", async ({ page }) => {
  await openTool(page, "puzzle", "moves=<img src=x>");
  await expect(page.locator("#error")).toContainText("«moves=<img src=x>»");
  await expect(page.locator("#error")).toContainText("originale");
  await submitLink(page, " FILE:///D:/percorsi.html#W=3&H=%33 ");
  await expect(page.locator("#share-box")).toBeHidden();
  await expect(page.locator("#error")).toBeEmpty();
  await tick(page, 7);
  await page.click("#share");
  for (const bad of ["w=99", "ciao"]) {
    await page.fill("#link", bad);
    await page.click("text=Apri link");
    await expect(page.locator("#link")).toHaveAttribute("aria-invalid", "true");
  }
  await expect(page.evaluate(() => percorsi.init("h=0"))).rejects.toThrow(/Error: L’altezza/);
  await page.evaluate(() => location.assign("#w=3&w=4"));
  await expect(page.locator("#error")).toContainText("ripetuta");
  expect([fragment(page), await cycle(page)]).toEqual(["w=3&h=3", 7]);
});

test("editing the address during a run stops it cleanly", async ({ page }) => {
  await open(page, "w=8&h=8");
  await page.fill("#interval", "0");
  await page.click("#run");
  await page.evaluate(() => location.assign("#w=3&h=3"));
  await expect(page.locator("#matrix [data-x]")).toHaveCount(9);
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
  expect(await cycle(page)).toBe(0);
});

test("each example opens, and only the last is impossible", async ({ page }) => {
  await open(page);
  await page.click("#more");
  const examples = await page.locator("[data-link]").all();
  expect(examples).toHaveLength(8);
  for (const example of examples) {
    await example.click();
    await expect(example).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("#hopeless")).toBeVisible({ visible: example === examples[7] });
  }
  await expect(page.locator("#matrix .evidence")).toHaveCount(12);
  await expectAccessible(page);
  await runToEnd(page);
  await expect(page.locator("#narration")).toContainText("597.591 cicli: nessuna soluzione");
});

test("one click lays the colours and explains the zeros, where they do", async ({ page }) => {
  await open(page);
  await page.click("#reading [data-tool=zeros]");
  await expect(page.locator("#zeros")).toContainText("casella chiara");
  const colour = (x) => cellOf(page, "finals", x, 1).evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await colour(1)).not.toBe(await colour(2));
  await expectAccessible(page);
  await page.evaluate(() => percorsi.init("moves=king"));
  await expect(page.locator("#zeros")).toContainText("i colori non dicono");
});

test("large and odd boards stay legible, with the current level in view", async ({ page }) => {
  for (const link of ["w=1&h=1", "w=32&h=1", "w=3&h=7", "w=10&h=10", "w=20&h=20"]) {
    await open(page, link);
    await tick(page, link === "w=1&h=1" ? 1 : 90);
    if (link === "w=20&h=20") await tick(page, 2000);
    await expect(page.locator("#stack-l .current"), link).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator("#matrix"), link).toBeInViewport({ ratio: 0.99 });
    const size = await page.$eval("#matrix", (matrix) => Number.parseFloat(getComputedStyle(matrix).fontSize));
    expect(size, link).toBeGreaterThanOrEqual(11);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(1366);
  }
  await page.click("#run");
  await page.click("#pause");
  await expect(page.locator("#time-left")).toBeEmpty();
});

test("6×6 runs to its 22.144 solutions", async ({ page }) => {
  await open(page, "w=6&h=6");
  await runToEnd(page);
  await expect(page.locator("#solution-count")).toHaveText("22.144");
});
