import { readFileSync } from "node:fs";
import { expect, expectAccessible, measurable, open, press, settled, state, test } from "./support.js";

const SCENES = ["backtracking", "recursion"].flatMap(
  (name) => JSON.parse(readFileSync(new URL(`../../src/lessons/${name}.json`, import.meta.url))).scenes,
);

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

/** The scene's words are on the screen, with the moment and the tool of its link, and nothing is cut off. */
async function expectScene(page, words, link) {
  await settled(page);
  const keys = new URLSearchParams(link);
  await expect(page.locator("#scene-words")).toHaveText(words);
  await expect(page.locator("#page")).toHaveAttribute("data-open", keys.get("view") ?? "");
  const { cycle, matrix } = await state(page);
  expect(matrix).toHaveLength(Number(keys.get("h")));
  if (keys.get("view") !== "play") expect(cycle, link).toBe(Number(keys.get("cycle")));
  const faults = await page.evaluate((words) => [...geometry.textOutOfView(words), ...geometry.faults()], words);
  expect.soft(faults, link).toEqual([]);
}

async function walk(page, lang, answer, next) {
  for (const scene of SCENES) {
    await expectScene(page, scene.question[lang], scene.link);
    await answer();
    await expectScene(page, scene.answer[lang], scene.then ?? scene.link);
    if (scene !== SCENES.at(-1)) await next();
  }
  await expect(page.locator("#scene-next")).toBeDisabled();
}

test("both lessons are given by touch alone", async ({ page }) => {
  test.slow();
  await measurable(page);
  await open(page);
  for (const target of ["#more", "#tab-class", "[data-scene='1']"]) await page.tap(target);
  for (const id of ["answer", "previous", "next"]) {
    expect((await page.locator(`#scene-${id}`).boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
  await walk(
    page,
    "it",
    () => page.tap("#scene-answer"),
    () => page.tap("#scene-next"),
  );
  await page.tap("#scene-previous");
  await expectScene(page, SCENES.at(-2).question.it, SCENES.at(-2).link);
  await expectAccessible(page);
  await page.tap("#scene-close");
  await expect(page.locator("#scene")).toBeHidden();
});

test("both lessons are given by keys alone, in English and on the projector", async ({ page }) => {
  test.slow();
  await measurable(page);
  await open(page, "lang=en");
  await press(page, "p", "i");
  await walk(
    page,
    "en",
    () => press(page, "b"),
    () => press(page, "PageDown"),
  );
  await press(page, "PageUp");
  await expectScene(page, SCENES.at(-2).question.en, SCENES.at(-2).link);
});

test("a teacher wanders off a scene, reloads, and comes back to it", async ({ page }) => {
  await measurable(page);
  await open(page, "scene=7&code=python");
  await expectScene(page, SCENES[6].question.it, SCENES[6].link);
  await expect(page.locator("#scene-again")).toBeDisabled();
  await press(page, "ArrowRight", "t");
  await page.reload();
  await page.waitForSelector("html[data-ready]");
  await expectScene(page, SCENES[6].question.it, "h=5&cycle=79&view=tree");
  await page.tap("#scene-again");
  await expectScene(page, SCENES[6].question.it, SCENES[6].link);
  await expect(page.locator("#notation")).toHaveValue("python");
});
