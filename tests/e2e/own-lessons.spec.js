import { readFileSync } from "node:fs";
import { cycle, expect, expectAccessible, open, press, settled, test } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)> E adesso?";

async function addScreen(page, fields) {
  await page.click("#share");
  await page.click("#share-to-lesson");
  for (const [id, text] of Object.entries(fields)) await page.fill(id, text);
  await page.click("#add-scene");
}

test("a teacher makes a lesson of two screens, reorders it, and a colleague opens its file", async ({ page }) => {
  await open(page, "w=4&h=4&cycle=12");
  await settled(page);
  await addScreen(page, { "#new-title": "Mia", "#new-question": MARKUP, "#new-answer": "Avanza." });
  await expect(page.locator("#scene-added")).toHaveText("Fatto: è la scena 1 di «Mia».");
  await expectAccessible(page);
  await page.click("#close-add");
  await page.click("#edit-program");
  await page.click("#blank-program");
  await page.keyboard.insertText("const f = (n) => (n ? f(n - 1) : 0);\nf(2);");
  for (let step = 0; step < 3; step++) await page.click("#line-on");
  await expect(page.locator("#calls > li")).toHaveCount(1);
  await addScreen(page, { "#new-question": "Quante chiamate?" });
  await page.click("#edit-added");
  await page.click("#scene-up-1");
  await page.locator("#answer-0").pressSequentially("Sono tre.");
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator("#answer-0")).toHaveValue("Sono tre.");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-lesson")]);
  const buffer = readFileSync(await download.path());

  await page.evaluate(() => localStorage.clear());
  await open(page, "view=class");
  await page.setInputFiles("#task-file", { name: download.suggestedFilename(), mimeType: "text/plain", buffer });
  await page.click("#start-lesson");
  await expect(page.locator("#calls > li")).toHaveText([/f\(2\)/]);
  await press(page, "b");
  await expect(page.locator("#scene-words")).toHaveText("Sono tre.");
  await press(page, "PageDown");
  await expect(page.locator("#scene-words")).toHaveText(MARKUP);
  await page.reload();
  await expect(page.locator("#scene-title")).toHaveText("Scena 2 di 2 · Mia");
  await expect.poll(() => cycle(page)).toBe(12);
  await page.goBack();
  await expect(page.locator("#scene-title")).toHaveText("Scena 1 di 2 · Mia");
});

test("the index jumps to any scene, and a reload keeps a program at its line", async ({ page }) => {
  await open(page, "scene=1");
  await page.click("#scene-index");
  await expectAccessible(page);
  await page.locator("#scene-list button", { hasText: "Una funzione che chiama" }).click();
  await expect(page.locator("#narration")).toHaveText("Comincia la chiamata fatt(3).");
  for (let step = 0; step < 3; step++) await page.click("#step");
  await expect(page.locator("#narration")).toHaveText("Comincia la chiamata fatt(2).");
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator("#scene-variables li")).toHaveText([/fatt\(3\) n = 3/, /fatt\(2\) n = 2/]);
});

test("a handout is printed in the place of the page", async ({ page }) => {
  await open(page, "view=class&code=python");
  await page.click("#prepare-lesson");
  await page.click("[data-lesson='handout 3']");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await page.click("#print-handout");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#page")).toBeHidden();
  await expect(page.locator("#printed section")).toHaveCount(11);
  await expect(page.locator("#printed .chessboard").first()).toBeVisible();
});
