import { pupil, RIGHT, saved } from "../programs/pupils.js";
import { expect, expectAccessible, judge, open, openProgram, settled, state, test } from "./support.js";

test.beforeEach(({ page }) => open(page, "view=lab"));

test("the slider spans a long run, and goes to any moment of it", async ({ page }) => {
  await judge(page);
  await expect(page.locator("#timeline")).toHaveAttribute("max", "768725");
  await page.locator("#timeline").fill("60");
  await expect.poll(() => state(page)).toMatchObject({ cycle: 60, solutions: 1 });
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", "right");
});

test("the lines just run are lit, and the open calls show their arguments and variables", async ({ page }) => {
  await openProgram(page, saved(RIGHT));
  await page.click("#step");
  await page.click("#step");
  await expect(page.locator("#calls > li")).toHaveText([
    /vai\(1, 1, 1\) p = 1 q = 0/,
    /vai\(2, 1, 2\)/,
    /vai\(3, 1, 3\)/,
  ]);
  await expect(page.locator("#editors [data-lit]").first()).toBeVisible();
  await page.click("#line-on");
  await expect(page.locator("#editors [data-lit]")).toHaveText(["if (n === caselle) soluzione();"]);
  await expect(page.locator("[data-next]")).toContainText("for (const [p, q]");
  await expectAccessible(page);
  await page.click("#restore-program");
  await page.selectOption("#form", "recursive");
  await expect(page.locator("#calls-panel #calls > li")).toHaveText([/visita\(1, 1, 1\)/]);
});

for (const pace of ["0", "0,5", "10"]) {
  test(`at ${pace} ms a run stops at a chosen line, which follows its text, and at each solution`, async ({ page }) => {
    await openProgram(page, saved(RIGHT));
    await page.locator("#editor-init .cm-lineNumbers .cm-gutterElement", { hasText: /^7$/ }).click();
    await page
      .locator("#editor-init .cm-line")
      .first()
      .click({ position: { x: 1, y: 5 } });
    await page.keyboard.press("Enter");
    await expect(page.locator("#editor-init .cm-gutterElement.stops")).toHaveText("8");
    await page.fill("#interval", pace);
    for (const level of [9, 8]) {
      await page.click("#run");
      await expect.poll(() => state(page)).toMatchObject({ level, solutions: 1 });
      await settled(page);
      await expect(page.locator("[data-next]")).toHaveText("matrice(a, b, 0);");
    }
    await page.locator("#editor-init .stops").click();
    await page.check("#stop-on-solution");
    await page.click("#run");
    await expect(page.locator("#narration")).toContainText("soluzione n. 2");
    await settled(page);
    expect(await state(page)).toMatchObject({ level: 9, solutions: 2 });
  });
}

test("prints show as text, bounded, and in step with the moment", async ({ page }) => {
  await openProgram(page, pupil("prints"));
  await page.click("#step");
  await expect(page.locator("#console")).toHaveText("1 1 1\n2 1 2\n");
  await judge(page);
  await expect(page.locator("#console > div")).toHaveCount(100);
  await expect(page.locator("#positions")).toHaveText(/153\.745 .*originale: 153\.745/);
  await page.locator("#timeline").fill("0");
  await expect(page.locator("#console")).toHaveText("1 1 1\n");

  await openProgram(
    page,
    saved({ init: `const g = [[1]]; g.push(g);\nconsole.log("<b>%d</b>", 3, g, "😀".repeat(9999));\nfine();` }),
  );
  await judge(page);
  await expect(page.locator("#console")).toHaveText(
    /^<b>3<\/b> \[\[1\], \[\[1\], \[\[…\], \[…\]\]\]\] 😀.{400,1000}…\n$/,
  );
});

test("a long run can be paused and stepped back", async ({ page }) => {
  await openProgram(page, pupil("six-by-six").replace("w=6&h=6", "w=7&h=7"));
  await page.fill("#interval", "0");
  await page.click("#run");
  await expect.poll(async () => (await state(page)).cycle).toBeGreaterThan(100_000);
  await page.click("#pause");
  const { cycle } = await state(page);
  await page.click("#back");
  await expect.poll(() => state(page)).toMatchObject({ cycle: cycle - 1, done: false });
});

test("the editor starts with the laboratory, and completes, matches and undoes", async ({ page }) => {
  await open(page);
  await expect(page.locator(".cm-editor")).toHaveCount(0);
  await page.click("#edit-program");
  await page.selectOption("#exercise", "recursion");
  await expect(page.locator(".cm-editor:visible")).toHaveCount(1);
  await page.evaluate(() => {
    document.getElementById("code-init").value = "";
  });
  await page.click("#editor-init .cm-content");
  await page.keyboard.type("solu");
  await page.click(".cm-completionLabel");
  await page.keyboard.type("()");
  await expect(page.locator("#code-init")).toHaveValue("soluzione()");
  await expect(page.locator(".cm-matchingBracket")).toHaveCount(2);
  for (let undo = 0; undo < 9; undo++) await page.keyboard.press("Control+z");
  await expect(page.locator("#code-init")).toHaveValue("");
  await page.fill("#code-try", "// c'è anche questo");
  await expect(page.locator(".cm-editor:visible")).toHaveCount(3);
});

for (const [width, height] of [
  [390, 844],
  [1024, 768],
  [1366, 650],
]) {
  test(`at ${width}×${height} the verdict and its line come into view`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openProgram(page, pupil("extra-brace"));
    await judge(page);
    for (const selector of ["#verdict p", "[data-faulty]"]) {
      const isOnTop = (element) => {
        const { x, y, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 5, y + height / 2));
      };
      await expect.poll(() => page.locator(selector).evaluate(isOnTop), selector).toBe(true);
    }
  });
}

test("a program that allocates without bound leaves its text to the next tab", async ({ page, context }) => {
  const greedy = "const tutto = [];\nfor (;;) tutto.push(Array(1e6).fill(tutto.length + 0.5));";
  await page.fill("#code-init", greedy);
  await page.click("#run");
  await page.waitForTimeout(300);
  // The tab goes as in a crash, with no time to save anything.
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const next = await context.newPage();
  await open(next, "view=lab");
  await expect(next.locator("#code-init")).toHaveValue(greedy);
  await expect(next.locator("html")).not.toHaveAttribute("data-running");
});
