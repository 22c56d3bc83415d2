import { cycle, expect, expectAccessible, open, test, tick } from "./support.js";

const FIRST_SCREEN = [
  "run",
  "matrix",
  "finals",
  "figure",
  "latest",
  "listing-cycle",
  "listing-try",
  "narration",
  "stack",
];

for (const [width, height] of [
  [1024, 650],
  [1366, 650],
  [1920, 1080],
]) {
  test(`the demonstration fits ${width}×${height}, whole and legible`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    await tick(page, 768_000);
    for (const id of [...FIRST_SCREEN, ...(width > 1024 ? ["listing-init"] : [])]) {
      const element = page.locator(`#${id}`);
      await expect(element, id).toBeInViewport({ ratio: 0.999 });
      const hidden = await element.evaluate((e) =>
        Math.max(e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight),
      );
      expect(hidden, `pixels scrolled out of #${id}`).toBeLessThanOrEqual(1);
    }
    const size = (selector) => page.$eval(selector, (element) => Number.parseFloat(getComputedStyle(element).fontSize));
    expect(await size("#matrix [data-x]")).toBeGreaterThanOrEqual(24);
    expect(await size("#finals [data-x]")).toBeGreaterThanOrEqual(24);
    expect(await size("#stack-l td")).toBeGreaterThanOrEqual(16);
    expect(await size("#listing-cycle code")).toBeGreaterThanOrEqual(14);
  });
}

test("a phone needs no sideways scrolling, and keeps the current level in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 1200 });
  await open(page);
  await tick(page, 61);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  // On a phone the stack follows below the first screen.
  await page.$eval("#stack", (stack) => scrollBy(0, stack.getBoundingClientRect().top));
  await expect(page.locator("#stack-l .current")).toBeInViewport({ ratio: 0.9 });
  // The levels scrolled away pass under the row's label, and must not show through it.
  const covering = await page.$eval("#stack-x th", (label) => {
    const { x, y, width, height } = label.getBoundingClientRect();
    return document.elementFromPoint(x + width * 0.6, y + height / 2).tagName;
  });
  expect(covering).toBe("TH");
  await expectAccessible(page);
});

test("axe finds nothing at the start, mid-run or at the end", async ({ page }) => {
  await open(page);
  for (const cycles of [0, 400_001, 1e6]) {
    await tick(page, cycles);
    await expectAccessible(page);
  }
});

test("the keyboard alone runs it", async ({ page }) => {
  await open(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => cycle(page)).toBeGreaterThan(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
});
