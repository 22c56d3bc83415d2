import { SCENES, sceneNumbered } from "../lessons.js";
import { cycle, expect, expectAccessible, measurable, open, press, settled, state, test } from "./support.js";

const PANELS = {
  matrix: "matrix-panel",
  finals: "finals-panel",
  moves: "figure-panel",
  stack: "stack",
  program: "program",
  calls: "calls-panel",
  narration: "story",
  tool: "tools",
  parts: "parts-panel",
  code: "code-panel",
  variables: "variables-panel",
  "call-tree": "call-tree-panel",
  chessboard: "chessboard-panel",
};

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });
test.beforeEach(({ page }) => measurable(page));

function sideOf(scene, isAnswered, lang = "it") {
  const { question, answer, link, then = link, panels, then_panels = panels, program, controls } = scene;
  if (!isAnswered) return { words: question[lang], link, panels, program, controls };
  return { words: answer[lang], link: then, panels: then_panels, program, controls };
}

/** The scene's words are on the screen, with the moment of its link, its own panels and no others. */
async function expectScene(page, { words, link, panels, program, controls }, { leastText = 0 } = {}) {
  await settled(page);
  const keys = new URLSearchParams(link);
  const tool = keys.get("view") ?? "";
  await expect(page.locator("#scene-words")).toHaveText(words);
  await expect(page.locator("#page")).toHaveAttribute("data-open", tool);
  if (tool === "count") await expect(page.locator("#count-total")).toHaveAttribute("data-exact");
  if (program) await expect(page.locator("#debugger")).toHaveAttribute("aria-busy", "false");
  else if (tool === "lab") await page.waitForSelector(".cm-line");
  await page.evaluate(() => geometry.drawn());
  const { cycle, matrix } = await state(page);
  expect(matrix).toHaveLength(Number(keys.get("h")));
  if (tool !== "play" && !program) expect(cycle, link).toBe(Number(keys.get("cycle")));

  const wanted = panels.map((name) => PANELS[name]);
  if (tool === "lab" && !program) wanted.unshift("editor-panel");
  if (tool === "lab" && (program || !panels.includes("matrix"))) wanted.push("story");
  const shown = await page.$$eval("#stage > :not([hidden])", (all) => all.map(({ id }) => id));
  expect(shown.sort(), link).toEqual([...wanted].sort());
  await expect(page.locator("#more")).toBeHidden();
  if (program && controls !== "none") await expect(page.locator(`#${controls}`)).toBeInViewport();

  const { width, height } = page.viewportSize();
  const inView = (width < 1000 ? wanted.slice(0, 1) : wanted).map((id) => `#${id}`).join();
  const faults = await page.evaluate(
    ([words, inView, leastText]) => [
      ...geometry.textOutOfView(words),
      ...geometry.outOfView(`${inView}, #scene button`),
      ...geometry.layoutFaults(),
      ...geometry.smallTexts(leastText),
    ],
    [words, inView, leastText],
  );
  const board = await page.locator("#matrix").boundingBox();
  // The narrowest phone is not half as wide as it is high, once the margins are taken.
  const leastHeight = Math.min(height / 2, width - 90);
  if (tool === "play" && board.height < leastHeight) faults.push(`the board is ${board.height} px high`);
  if (board && width < height && board.width < 200) faults.push(`the board is ${board.width} px wide`);
  expect.soft(faults, link).toEqual([]);
}

async function walk(page, { answer, next, lang, leastText }) {
  for (const scene of SCENES) {
    await expectScene(page, sideOf(scene, false, lang), { leastText });
    await answer();
    await expectScene(page, sideOf(scene, true, lang), { leastText });
    if (scene !== SCENES.at(-1)) await next();
  }
  await expect(page.locator("#scene-next")).toBeDisabled();
}

for (const [width, height] of [
  [1366, 650],
  [375, 553],
  [320, 530],
  [683, 325],
]) {
  test(`the lessons are given by touch alone at ${width}×${height}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await open(page);
    for (const target of ["#more", "#tab-class", "[data-scene='1']"]) await page.tap(target);
    await page.evaluate(() => geometry.drawn());
    const buttons = () => page.$$eval("#scene button", (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const atStart = await buttons();
    for (const { height } of atStart.slice(0, 3)) expect(height).toBeGreaterThanOrEqual(44);
    await walk(page, { answer: () => page.tap("#scene-answer"), next: () => page.tap("#scene-next") });
    expect(await buttons()).toEqual(atStart);
    await page.tap("#scene-previous");
    await expectScene(page, sideOf(SCENES.at(-2), false));
    await expectAccessible(page);
    await page.tap("#scene-close");
    await expect(page.locator("#scene")).toBeHidden();
  });
}

for (const [lang, link] of Object.entries({ it: "code=cpp", en: "lang=en" })) {
  test(`the lessons are given by keys alone on the projector, with no text under 18 px: ${link}`, async ({ page }) => {
    test.slow();
    await open(page, link);
    await press(page, "p", "i");
    await walk(page, { answer: () => press(page, "b"), next: () => press(page, "PageDown"), lang, leastText: 18 });
    await press(page, "PageUp");
    await expectScene(page, sideOf(SCENES.at(-2), false, lang));
  });
}

test("a teacher brings everything back, wanders off, reloads, and returns to the scene", async ({ page }) => {
  await open(page, "scene=7&code=python");
  await expectScene(page, sideOf(sceneNumbered(7), false));
  await expect(page.locator("#scene-again")).toBeDisabled();
  await page.tap("#scene-all");
  await page.evaluate(() => geometry.drawn());
  expect(await page.evaluate(() => geometry.faults())).toEqual([]);
  await expect(page.locator("#demo button:visible", { hasText: "Indietro" })).toHaveCount(1);
  await press(page, "ArrowRight", "t");
  await page.reload();
  await page.waitForSelector("html[data-ready]");
  await settled(page);
  await expect(page.locator("#pane-tree")).toBeVisible();
  expect(await cycle(page)).toBe(79);
  await page.tap("#scene-again");
  await expectScene(page, sideOf(sceneNumbered(7), false));
  await expect(page.locator("#notation")).toHaveValue("python");
});

test("Proiettore returns to the scene's own tool", async ({ page }) => {
  await open(page, "scene=12");
  for (const target of ["#scene-all", "#tab-class", "#projector"]) await page.tap(target);
  await expectScene(page, sideOf(sceneNumbered(12), false), { leastText: 18 });
});

test("a presenter turns the scenes after a field or a list has had the focus", async ({ page }) => {
  await open(page, "scene=3");
  for (const [at, control] of ["#interval", "#notation", "#form"].entries()) {
    await page.tap("#scene-all");
    await page.keyboard.press("Tab");
    await page.focus(control);
    await page.keyboard.press("PageDown");
    await expect(page.locator("#scene-title")).toContainText(`Scena ${at + 4} `);
    await expect(page.locator("#notation")).toHaveValue("js");
  }
});

test("a refusal shows in a scene that has no narration", async ({ page }) => {
  await open(page, "scene=9");
  await settled(page);
  await page.keyboard.press("s");
  expect(await page.evaluate(() => geometry.outOfView("#jumps-error"))).toEqual([]);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#story")).toBeHidden();
});
