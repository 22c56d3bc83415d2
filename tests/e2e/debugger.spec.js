import { LOOP, MOVES, PUPILS, RIGHT, saved } from "./pupils.js";
import { expect, expectAccessible, judge, open, openProgram, settled, state, test } from "./support.js";

const pupil = (name) => PUPILS.find((one) => one.name === name).file;

const SHUFFLED = {
  init: `${MOVES}
const vai = (a, b, n) => {
  matrice(a, b, n);
  console.log("in", [a, b], Math.random() < 2);
  if (n === caselle) soluzione();
  const ordine = [...mosse].sort(() => Math.random() - 0.5);
  for (const [p, q] of ordine)
    if (dentro(a + p, b + q) && !matrice(a + p, b + q)) vai(a + p, b + q, n + 1);
  matrice(a, b, 0);
};
vai(1, 1, 1); fine();`,
};

/** Sends commands one upon the other, and gives all that the page shows once it has caught up. */
const after = (page, commands) =>
  page.evaluate(async (commands) => {
    for (const command of commands) percorsi.send(command);
    const isBusy = () => document.querySelector("[aria-busy=true], [data-running]");
    do await new Promise((resume) => setTimeout(resume, 2));
    while (isBusy());
    const text = (id) => document.getElementById(id).textContent;
    const marks = ["init", "cycle", "try"].map((part) => document.getElementById(`code-${part}`).dataset.marks);
    return { ...percorsi.state(), marks, shown: ["calls", "variables", "console", "narration"].map(text) };
  }, commands);

const lines = (count) => ({ lab: { stepLines: count } });

function seeded(seed) {
  return (below) => {
    seed = (seed * 1103515245 + 12345) % 2 ** 31;
    return Math.floor(seed / 65536) % below;
  };
}

test.beforeEach(({ page }) => open(page, "view=lab"));

for (const [name, boxes] of Object.entries({ "a loop": LOOP, "a recursion that draws lots": SHUFFLED })) {
  test(`any mix of steps forward and back through ${name} equals a run straight forward`, async ({ page }) => {
    test.slow();
    await openProgram(page, saved(boxes, "w=3&h=2"));
    // A run draws other lots than the one before, so here it is the same run, walked from its first moment.
    const byLine = [await after(page, [lines(1)])];
    while (!byLine.at(-1).done) byLine.push(await after(page, [lines(1)]));
    if (boxes === LOOP) await page.click("#reset");
    const byCycle = [await after(page, [{ jump: { cycle: 0 } }])];
    while (!byCycle.at(-1).done) byCycle.push(await after(page, [{ drive: "step" }]));
    expect(byCycle.at(-1).solutions).toBe(3);
    if (boxes === LOOP) await page.click("#reset");

    const random = seeded(14);
    const clamp = (at, list) => Math.max(0, Math.min(list.length - 1, at));
    for (let round = 0; round < 40; round++) {
      const [list, commands] = round % 2 ? [byLine, [lines(-9999)]] : [byCycle, [{ jump: { cycle: 0 } }]];
      await after(page, commands);
      let at = 0;
      const steps = Array.from({ length: 1 + random(40) }, () => {
        const count = list === byLine ? random(41) - 15 : [1, 1, -1][random(3)];
        at = clamp(at + count, list);
        return list === byLine ? lines(count) : { drive: count > 0 ? "step" : "back" };
      });
      expect(await after(page, steps), `round ${round}`).toEqual(list[at]);
    }
  });
}

test("far moments of a long run are reached by the slider and the jumps, as on the engine", async ({ page }) => {
  const moves = [
    { jump: { cycle: 400_000 } },
    { jump: "nextSolution" },
    { jump: "deadEnd" },
    { drive: "back" },
    { jump: "leaveBranch" },
    { jump: "previousSolution" },
    { jump: "previousSolution" },
    { jump: { typed: "61" } },
    { jump: { cycle: 9e9 } },
    { drive: "back" },
  ];
  const seen = { lab: [], tree: [] };
  for (const tool of ["tree", "lab"]) {
    await page.click(`#tab-${tool}`);
    for (const move of moves) seen[tool].push({ ...(await after(page, [move])), marks: [], shown: [] });
  }
  expect(seen.lab).toEqual(seen.tree);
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
  await after(page, [{ jump: { cycle: 0 } }]);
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
  expect(await after(page, [{ drive: "back" }])).toMatchObject({ cycle: cycle - 1, done: false });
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
