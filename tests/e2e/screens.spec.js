// Each screen gives its room to one thing, and the answer to an action comes into view.
import { readFileSync } from "node:fs";
import { RECURSIVE } from "../programs/cases.js";
import { signIn } from "./class.js";
import { expect, judge, measurable, open, resize, settled, TOOLS, test } from "./support.js";

test.beforeEach(({ page }) => measurable(page));

const boxOf = (page, selector) => page.locator(selector).boundingBox();

const expectInView = (page, selector) =>
  expect.poll(() => page.evaluate((selector) => geometry.outOfView(selector), selector)).toEqual([]);

test("setting, marking and printing take the window's whole width", async ({ page }) => {
  await open(page, "view=class");
  for (const button of ["#compose-task", "#mark-hand-ins", "#set-paper"]) {
    await page.click(button);
    await page.evaluate(() => geometry.drawn());
    expect((await boxOf(page, "#tools")).width).toBeGreaterThan(0.97 * page.viewportSize().width);
    await expect(page.locator("#matrix, #run").filter({ visible: true })).toHaveCount(0);
    expect(await page.evaluate(() => geometry.faults())).toEqual([]);
    await page.locator("[data-class-page=home]:visible").click();
  }
});

test("a program of 25 lines fits 1366×650 with its verdict, and the code comes first", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, "view=lab");
  for (const exercise of ["free", "recursion"]) {
    await page.selectOption("#exercise", exercise);
    const lines = RECURSIVE.split("\n");
    const init = [...lines, ...Array(25 - lines.length).fill("// una riga")].join("\n");
    for (const [box, text] of Object.entries({ init, cycle: "", try: "" })) {
      await page.$eval(`#code-${box}`, (area, value) => Object.assign(area, { value }), text);
    }
    expect(await judge(page)).toBe("right");
    await expect(page.locator("#editor-init .cm-line")).toHaveCount(25);
    await expectInView(page, "#editor-init .cm-line, #verdict, #matrix");
  }
  expect((await boxOf(page, "#editors")).x).toBeLessThan((await boxOf(page, "#matrix")).x);
});

test("in Gioca and Prevedi the board takes most of the height", async ({ page }) => {
  for (const tool of ["play", "predict"]) {
    await open(page, `view=${tool}`);
    for (const size of [
      [1024, 768],
      [1366, 650],
      [1920, 1080],
    ]) {
      await resize(page, size);
      expect((await boxOf(page, "#matrix")).height).toBeGreaterThan(0.68 * size[1]);
      expect(await page.evaluate(() => geometry.faults())).toEqual([]);
      await expect(page.locator("#finals")).toBeHidden();
    }
  }
});

test("the tabs hold still from tool to tool, and the program's choices from form to form", async ({ page }) => {
  await open(page);
  for (const size of [
    [1024, 768],
    [1366, 650],
    [1920, 1080],
  ]) {
    await resize(page, size);
    const choices = await boxOf(page, "#form");
    for (const form of ["recursive", "loop"]) {
      await page.selectOption("#form", form);
      expect(await boxOf(page, "#form")).toEqual(choices);
      await expectInView(page, "#program #edit-program, #save-listing");
    }
    await page.click("#more");
    const tab = await boxOf(page, "#tab-tree");
    for (const tool of TOOLS) {
      await page.click(`#tab-${tool}`);
      const { x, y } = await boxOf(page, "#tab-tree");
      expect(Math.hypot(x - tab.x, y - tab.y), tool).toBeLessThan(1);
    }
    await page.click("#close-tools");
  }
});

test("the promised button that edits the program can be pressed whatever is open", async ({ page }) => {
  for (const link of ["", "view=tree", "scene=3"]) {
    await open(page, link);
    await page.click("#edit-program");
    await expect(page.locator("#editors")).toBeVisible();
  }
});

for (const [width, height, least] of [
  [320, 530, 200],
  [360, 560, 200],
  [375, 553, 200],
  [683, 325, 170],
  [640, 360, 170],
]) {
  test(`at ${width}×${height} the whole board is in view, and at least ${least} px wide`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    for (const puzzle of ["w=5&h=5", "w=10&h=10&moves=hundred"]) {
      for (const view of ["", "&view=puzzle", "&view=play", "&view=predict", "&view=tree", "&view=count"]) {
        await page.evaluate((link) => (location.hash = link), puzzle + view);
        await expect(page.locator("#page")).toHaveAttribute("data-open", view.slice(6));
        await page.evaluate(() => geometry.drawn());
        expect.soft(await page.evaluate(() => geometry.outOfView("#matrix")), view).toEqual([]);
        expect.soft((await boxOf(page, "#matrix")).width, view).toBeGreaterThanOrEqual(least);
        expect.soft(await page.evaluate(() => geometry.layoutFaults()), view).toEqual([]);
      }
    }
  });
}

for (const [width, height] of [
  [375, 553],
  [1366, 650],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("an answer or a refusal comes into view", async ({ page }) => {
      await open(page, "view=puzzle");
      await page.fill("#moves", "[1,0], [1,0]");
      await expectInView(page, "#moves-error");

      await open(page, "w=10&h=10&view=count");
      await expectInView(page, "#count-total[data-exact]");
      await page.click("#count-method summary");
      await expectInView(page, "#count-method svg");
      await page.click("#count-random");
      await expectInView(page, "#numbered-title[data-found]");

      await open(page, "view=strategy");
      await page.click("#compare");
      await expect(page.locator("#race tr")).toHaveCount(3);
      await expectInView(page, "#race");

      await open(page, "path=2,1;2,2;2,3;1,3&view=play");
      await page.check("#coach");
      await expectInView(page, "#coach-undo, #matrix");

      await open(page, "view=lab");
      await judge(page);
      await expectInView(page, "#verdict");
    });

    test("a task's statement is in view, over the work", async ({ page }) => {
      const text = readFileSync(new URL("../data/homework/link-v1.txt", import.meta.url), "utf8");
      await open(page, text.trim().split("#").at(-1));
      await expectInView(page, "#task-name, #task-words, #pupil-name, #sign-in");
      await signIn(page, "Studente Uno");
      await expectInView(page, "#task-name, #task-words, #hand-in, #task-pupil");
    });
  });
}

test("on a phone a pupil finds the lessons, the tasks, the language and the theme with one tap", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 530 });
  await open(page);
  await page.click("#more");
  await expectInView(page, "#tool-bar :is(#tabs button, #menu-choices :is(button, select))");
  await page.selectOption("#menu-choices [data-setting=language]", "en");
  await page.selectOption("#menu-choices [data-setting=theme]", "dark");
  await expect(page.locator("html[lang=en][data-theme=dark]")).toHaveCount(1);
  await page.click("#menu-lessons");
  await expectInView(page, "#lessons, #open-task, #language, #theme");
  await expect(page.locator("#language")).toHaveValue("en");
  await page.click("#more");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#menu-choices [data-open-task]")]);
  await chooser.setFiles({ name: "foto.txt", mimeType: "text/plain", buffer: Buffer.from("ciao") });
  await expectInView(page, "#open-task-error");
  await page.click("#leave-tool");
  await page.click("#more-controls");
  await page.click("#pace-0");
  await page.click("#run");
  await settled(page);
  await expect(page.locator("#solution-count")).toHaveText("824");
});

test("the program's choices leave the title of its box whole", async ({ page }) => {
  await open(page);
  const titleEnd = await page.$eval("#box-cycle .in-loop", (title) => {
    const text = document.createRange();
    text.selectNodeContents(title);
    return text.getBoundingClientRect().right;
  });
  expect((await page.locator("#program-choices").boundingBox()).x).toBeGreaterThanOrEqual(titleEnd);
});
