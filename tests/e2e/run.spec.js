import { board, cycle, expect, open, openFrozen, reference, runToEnd, state, test, tick } from "./support.js";

test("flat out it ends with the published figures, and again on a second Esegui", async ({ page }) => {
  await open(page);
  for (let run = 0; run < 2; run++) {
    await runToEnd(page);
    await expect(page.locator("#narration")).toHaveText("Ricerca finita: 824 soluzioni in 768.725 cicli.");
    await expect(page.locator("#spoken")).toContainText("824 soluzioni");
    expect(await board(page, "finals")).toEqual(reference.search[0].finals);
  }
});

test("five presses make one timer, and Esegui resumes after a pause or a step", async ({ page }) => {
  await openFrozen(page);
  for (let press = 0; press < 5; press++) await page.click("#run");
  await page.clock.runFor(2000);
  expect(await cycle(page)).toBe(10);
  await page.click("#pause");
  await page.clock.runFor(2000);
  await page.click("#step");
  expect(await cycle(page)).toBe(11);
  await page.click("#run");
  await page.clock.runFor(400);
  expect(await cycle(page)).toBe(13);
  await page.click("#reset");
  await page.clock.runFor(400);
  expect(await cycle(page)).toBe(0);
});

for (const [typed, cycles] of [
  ["5", 80],
  [" 2 ", 200],
  ["0,5", 800],
  ["0.125", 3200],
  ["1.000", 0],
]) {
  test(`"${typed}" milliseconds, typed during a run, keeps its true pace`, async ({ page }) => {
    await openFrozen(page);
    await page.click("#run");
    await page.fill("#interval", typed);
    await page.press("#interval", "Tab");
    await page.clock.runFor(400);
    expect(await cycle(page)).toBe(cycles);
  });
}

test("typing 0,5 key by key does not pass through flat out", async ({ page }) => {
  await openFrozen(page);
  await page.click("#run");
  await page.locator("#interval").selectText();
  await page.keyboard.type("0");
  await page.clock.runFor(2000);
  expect(await cycle(page)).toBe(10);
  await page.keyboard.type(",5");
  await page.keyboard.press("Enter");
  await page.clock.runFor(400);
  expect(await cycle(page)).toBe(810);
});

test("a tab that was hidden does not lurch", async ({ page }) => {
  await openFrozen(page);
  await page.fill("#interval", "1");
  await expect(page.locator("#interval-unit")).toHaveText("millisecondo");
  await page.click("#run");
  await page.clock.fastForward(60_000);
  expect(await cycle(page)).toBe(100);
});

test("a refused pace is explained, and the last good one stays", async ({ page }) => {
  await openFrozen(page);
  for (const [typed, cause] of [
    ["", "Scrivi"],
    ["-3", "negativo"],
    ["<b>x", "non è un numero"],
  ]) {
    await page.fill("#interval", typed);
    await expect(page.locator("#interval")).toHaveAttribute("aria-invalid", "true");
    await expect(page.locator("#interval-error")).toContainText(cause);
  }
  await page.click("#run");
  await page.clock.runFor(1000);
  expect(await cycle(page)).toBe(0);
  await page.click("text=Veloce");
  await expect(page.locator("#interval")).not.toHaveAttribute("aria-invalid");
});

test("it stops on each solution when asked, at any pace", async ({ page }) => {
  await open(page);
  await page.check("#stop-on-solution");
  await runToEnd(page);
  expect(await state(page)).toMatchObject({ cycle: 60, solutions: 1 });
  await runToEnd(page);
  expect(await state(page)).toMatchObject({ level: 25, solutions: 2 });
});

test("the time left shows once a run has begun, and follows the pace", async ({ page }) => {
  await open(page);
  await page.click("#step");
  await expect(page.locator("#time-left")).toBeEmpty();
  await page.click("#run");
  await page.click("#pause");
  await expect(page.locator("#time-left")).toContainText("43 ore");
  await page.fill("#interval", "1");
  await expect(page.locator("#time-left")).toContainText("13 minuti");
});

test("all 824 solutions can be browsed, and all differ", async ({ page }) => {
  await open(page);
  await tick(page, 1e6);
  const seen = new Map();
  for (let turn = 0; turn < 35; turn++) {
    const figures = await page.$$eval("#solutions figure", (all) =>
      all.map((figure) => [figure.querySelector("polyline").getAttribute("points"), figure.lastChild.textContent]),
    );
    for (const [points, caption] of figures) seen.set(points, caption);
    // A real click waits for several frames, so only the first is one.
    if (turn === 0) await page.click("text=Successive");
    else await page.dispatchEvent("text=Successive", "click");
  }
  expect([...seen.values()]).toEqual(Array.from({ length: 824 }, (_, at) => `n. ${at + 1}`));
});

test("a screen reader hears nothing during a run, and the last cycle on a pause", async ({ page }) => {
  await openFrozen(page);
  await page.click("#run");
  await page.clock.runFor(1000);
  const live = page.locator(":is([role=status], [role=alert], [aria-live]):not([hidden])");
  expect((await live.allTextContents()).join("")).toBe("");
  await page.click("#pause");
  await expect(page.locator("#spoken")).toContainText("Mossa 0");
});

test("from 5 ms up, Esegui calls the public tick() once for each cycle", async ({ page }) => {
  await openFrozen(page);
  await page.evaluate(() => {
    const { tick } = percorsi;
    window.ticks = [];
    percorsi.tick = (...values) => ticks.push(values.length) && tick(...values);
    percorsi.init("w=3&h=3");
  });
  await page.fill("#interval", "5");
  await page.click("#run");
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => ticks)).toEqual(Array(395).fill(0));
  expect(await state(page)).toMatchObject({ done: true, solutions: 8 });
});

test("a program that was left in an endless loop does not pause the search", async ({ page }) => {
  await openFrozen(page);
  await page.click("#edit-program");
  await page.fill("#code-init", "while (true) {}");
  await page.click("#run");
  await page.click("#restore-program");
  await expect.poll(() => page.workers().length).toBe(0);
  await page.click("#run");
  await page.clock.runFor(10_000);
  expect(await cycle(page)).toBe(50);
});
