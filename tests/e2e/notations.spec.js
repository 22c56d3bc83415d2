import { execFileSync } from "node:child_process";
import { expect, expectAccessible, measurable, open, press, resize, settled, state, test } from "./support.js";

const lit = (page) => page.locator("#program code[data-lit]").allTextContents();

test("every form and notation keeps the moment, lights its lines both ways, and fits", async ({ page }) => {
  await measurable(page);
  await open(page, "cycle=65");
  await settled(page);
  const [before, seen] = [await state(page), new Set()];
  for (const form of ["recursive", "loop"]) {
    for (const notation of ["pseudo", "cpp", "python", "js"]) {
      await page.selectOption("#form", form);
      await page.selectOption("#notation", notation);
      expect(await state(page)).toEqual(before);
      const goingBack = await lit(page);
      expect(goingBack.join()).toMatch(/annulla|torna indietro/);
      seen.add(goingBack.join());
      await page.click("#step");
      expect(await lit(page)).not.toEqual(goingBack);
      await page.click("#back");
      expect(await lit(page)).toEqual(goingBack);
      for (const size of [
        [1024, 768],
        [1366, 650],
      ]) {
        await resize(page, size);
        expect.soft(await page.evaluate(() => geometry.faults()), `${form} ${notation} ${size}`).toEqual([]);
      }
    }
  }
  expect(seen.size).toBe(8);
});

test("the open calls are the columns of L, X, Y, past the fixed moves", async ({ page }) => {
  await open(page, "w=8&h=8&path=2,1;2,2&form=recursive&cycle=500");
  await settled(page);
  const { l, x, y } = await state(page);
  const calls = l.map((next, at) => `visita(${x[at]}, ${y[at]}, ${at + 1}) ${next}`);
  await expect(page.locator("#calls li")).toHaveText(calls.slice(2));
  await expect(page.locator("#calls .current")).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page);
});

test("the choices travel in the link, and the keys work after choosing with the mouse", async ({ page }) => {
  await open(page);
  await page.selectOption("#notation", "cpp");
  await page.click("#form");
  await press(page, "ArrowDown", "Enter", "ArrowRight");
  await page.click("#share");
  await expect(page.locator("#link")).toHaveValue(/#w=5&h=5&cycle=1&code=cpp&form=recursive$/);
});

test("Salva il programma gives a file that runs", async ({ page }, info) => {
  await open(page, "w=3&h=3&form=recursive");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#save-listing")]);
  expect(file.suggestedFilename()).toMatch(/ricorsivo.*3x3\.js$/);
  await file.saveAs(info.outputPath("saved.js"));
  expect(execFileSync(process.execPath, [info.outputPath("saved.js")], { encoding: "utf8" })).toMatch(/: 8\n$/);
});
