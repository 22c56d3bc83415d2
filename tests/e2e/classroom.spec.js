import { cycle, expect, expectAccessible, open, openTool, test } from "./support.js";

test("the keys step, run and change the pace", async ({ page }) => {
  await open(page);
  for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowLeft", "PageDown", "PageUp"]) {
    await page.keyboard.press(key);
  }
  expect(await cycle(page)).toBe(2);
  for (const key of ["+", "+", "-"]) await page.keyboard.press(key);
  await expect(page.locator("#interval")).toHaveValue("100");
  await page.keyboard.press("Space");
  await expect(page.locator("html")).toHaveAttribute("data-running");
  await page.keyboard.press("Space");
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
  await page.keyboard.press("?");
  await expect(page.locator("#keys-dialog")).toBeVisible();
  await expectAccessible(page);
});

test("a key does nothing while typing, and one thing on a focused button", async ({ page }) => {
  await open(page);
  await page.focus("#interval");
  for (const key of ["ArrowRight", "Space", "s"]) await page.keyboard.press(key);
  expect(await cycle(page)).toBe(0);
  // A clicker's keys have no use in a field.
  await page.keyboard.press("PageDown");
  expect(await cycle(page)).toBe(1);
  await page.keyboard.press("PageUp");
  await page.focus("#step");
  await page.keyboard.press("Space");
  expect(await cycle(page)).toBe(1);
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
});

test("the keys work right after the milliseconds are entered, or a box is ticked", async ({ page }) => {
  await open(page);
  await page.press("#interval", "Enter");
  await expect(page.locator("html")).toHaveAttribute("data-running");
  await page.keyboard.press("Space");
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
  await page.click("text=Fermati a ogni soluzione");
  await page.keyboard.press("Space");
  await expect(page.locator("html")).toHaveAttribute("data-running");
  await expect(page.locator("#stop-on-solution")).toBeChecked();
});

test("the projector shows only the demonstration, in either theme", async ({ page }) => {
  for (const theme of ["light", "dark"]) {
    await openTool(page, "class", "cycle=400001");
    await page.selectOption("#theme", theme);
    await expectAccessible(page);
    await page.click("#projector");
    await expect(page.locator("#reading")).toBeHidden();
    await expect(page.locator("#stack")).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
    await page.click("#leave-projector");
    await expect(page.locator("#reading")).toBeVisible();
  }
  await open(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a test has a page to each row and then the key, gives no link, and is the same for the same seed", async ({
  page,
}) => {
  await openTool(page, "class");
  await page.click("#set-paper");
  const print = async (rows, seed) => {
    // The browser's own print window would stay open.
    await page.evaluate(() => {
      window.print = () => {};
    });
    await page.fill("#paper-rows", rows);
    await page.fill("#paper-seed", seed);
    await page.click("#print-paper");
    return page.locator("#test-paper .sheet-of-row").allTextContents();
  };
  const pages = async () => (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;

  expect(await print("9", "77")).toEqual([]);
  await expect(page.locator("#paper-rows-error")).toContainText("da 1 a 8");
  const sheets = await print("8", "4711");
  expect(new Set(sheets.map((sheet) => sheet.replace(/Fila ./, ""))).size).toBe(8);
  expect(sheets.join("")).not.toMatch(/4711|#|cycle=/);
  expect(await pages()).toBe(8 + 2);
  expect(await print("2", "4712")).not.toEqual(sheets.slice(0, 2));
  expect(await print("2", "4711")).toEqual(sheets.slice(0, 2));

  await page.check("#paper-short");
  await print("1", "4711");
  await expect(page.locator("#test-paper .large .kinds")).toHaveCount(4);
  expect(await pages()).toBe(2 + 1);
  await expect(page.locator("#test-paper .key")).toContainText(/versione ridotta.*Fila A bis/s);

  await page.selectOption("#paper-language", "python");
  await page.check("#paper-questions [value=stack]");
  await print("1", "4711");
  await expect(page.locator("#test-paper .sheet-of-row")).toContainText("def scendi(n, passi):");
  await expect(page.locator("#test-paper .key")).toContainText("→ scendi(0, 4)");
});

test("English comes by a link or a switch, and keeps the moment", async ({ page }) => {
  await openTool(page, "class", "lang=en&cycle=40061");
  await expect(page.locator("#run")).toHaveText("Run");
  await expect(page.locator("#cycle")).toHaveText("40,061");
  const untranslated = await page.evaluate(() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      const italian = /\b(il|la|di|una?|che|della|soluzioni|mossa|casella|ciclo)\b(?! esempio)/i.test(data);
      if (italian && !parentElement.closest("[translate=no], noscript")) found.push(data);
    }
    return found;
  });
  expect(untranslated).toEqual([]);
  await page.selectOption("#language", "it");
  await expect(page.locator("#narration")).toHaveText("Mossa 2 (giù): la casella (2,\u00a03) è occupata.");
  expect(page.url()).not.toContain("lang=");
});
