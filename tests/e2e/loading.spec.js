import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, open, PAGE, runToEnd, SINGLE_FILE, state, test } from "./support.js";

test("the single file works alone, in any folder", async ({ page }, info) => {
  mkdirSync(info.outputPath("chiavetta è qui"), { recursive: true });
  const copy = info.outputPath("chiavetta è qui", "lezione 1.html");
  copyFileSync(new URL(SINGLE_FILE), copy);
  await open(page, "", pathToFileURL(copy).href);
  await runToEnd(page);
  expect(await state(page)).toMatchObject({ cycle: 768_725, solutions: 824 });
});

test("a file that is cut short in its last script says so, and still runs the search", async ({ page }, info) => {
  const whole = readFileSync(new URL(SINGLE_FILE));
  writeFileSync(info.outputPath("cut.html"), whole.subarray(0, whole.length - 500_000));
  await open(page, "", pathToFileURL(info.outputPath("cut.html")).href);
  await expect(page.locator("#incomplete")).toContainText("Il file è incompleto");
  await runToEnd(page);
  expect(await state(page)).toMatchObject({ solutions: 824 });
  await open(page, "", SINGLE_FILE);
  await expect(page.locator("#incomplete")).toHaveCount(0);
});

test("before a build, the page says what to do", async ({ page }, info) => {
  cpSync(new URL(".", PAGE), info.outputPath("www"), { recursive: true, filter: (path) => !path.endsWith("pkg") });
  await page.goto(pathToFileURL(info.outputPath("www", "index.html")).href);
  await expect(page.locator("#error")).toContainText("./build.sh");
  await expect(page.locator("#run")).toBeDisabled();
});

test("without WebAssembly, the page says what to do", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(PAGE);
  await expect(page.locator("#error")).toContainText("WebAssembly");
});

test("a panic stops the timer and shows a message", async ({ page }) => {
  await open(page);
  page.removeAllListeners("pageerror");
  // A draw that always asks for another draw is a real panic.
  await page.evaluate(() => {
    const original = Document.prototype.getElementById;
    document.getElementById = (id) => {
      if (id === "trail" && percorsi.state().cycle > 0) percorsi.tick();
      return original.call(document, id);
    };
  });
  await page.click("#run");
  await expect(page.locator("#error")).toContainText("errore interno");
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
});

test("a browser that is too old is told so", async ({ page }) => {
  // Chrome 108 is the last without it.
  await page.addInitScript(() => delete globalThis.MathMLElement);
  await page.goto(SINGLE_FILE);
  await expect(page.locator("#error")).toContainText("troppo vecchio");
  await expect(page.locator("#run")).toBeDisabled();
});
