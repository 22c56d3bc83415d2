import { PUZZLES } from "./geometry.js";
import { cellOf, expect, expectAccessible, measurable, open, state, TOOLS, test } from "./support.js";

const PHONES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [640, 360],
];

const lowButtons = (page) =>
  page.$$eval("button, select", (buttons) =>
    buttons
      .map((button) => [button.id || button.textContent, button.getBoundingClientRect().height])
      .filter(([, height]) => height > 0 && height < 43.9)
      .map(([name, height]) => `${name} is ${height} px high`),
  );

/** Draws one stroke through the centres of some cells. Playwright's own touch screen only taps. */
async function drag(page, cells) {
  const screen = await page.context().newCDPSession(page);
  for (const [at, cell] of cells.entries()) {
    const { x, y, width, height } = await cellOf(page, "matrix", ...cell).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
    await page.evaluate(() => geometry.drawn());
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const [width, height] of PHONES) {
  test.describe(`a phone of ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });
    test.beforeEach(({ page }) => measurable(page));

    test("has the controls, the board, the narration and the lit lines on one screen", async ({ page }) => {
      await open(page);
      const faults = [];
      for (const puzzle of Object.values(PUZZLES)) {
        faults.push(...(await page.evaluate((puzzle) => geometry.walk(puzzle, { phone: true }), puzzle)));
      }
      expect(faults).toEqual([]);
      // A phone zooms out to show a page that is too wide.
      expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
    });

    test("has each tool on that screen, and buttons that a finger finds", async ({ page }) => {
      await open(page, "cycle=4061");
      const faults = await lowButtons(page);
      for (const tool of TOOLS) {
        await page.tap("#more");
        faults.push(...(await lowButtons(page)));
        await page.tap(`#tab-${tool}`);
        await page.evaluate(() => geometry.drawn());
        const found = [...(await page.evaluate(() => geometry.faults({ phone: true }))), ...(await lowButtons(page))];
        faults.push(...found.map((fault) => `${tool}: ${fault}`));
      }
      await page.tap("#share");
      faults.push(...(await page.evaluate(() => geometry.outOfView("#share-box"))), ...(await lowButtons(page)));
      expect(faults).toEqual([]);
    });

    test("lets a finger drag the path, without scrolling", async ({ page }) => {
      await open(page);
      await page.tap("#try-it");
      await drag(page, ["11", "31", "33", "23"]);
      expect(await state(page)).toMatchObject({ x: [1, 2, 3, 3, 3, 2], y: [1, 1, 1, 2, 3, 3] });
      await drag(page, ["23", "22"]);
      expect((await state(page)).level).toBe(7);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  });
}

test.describe("a narrow window", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("does not let the board's numbers be selected", async ({ page }) => {
    await open(page, "path=2,1;3,1;4,1&view=play");
    await cellOf(page, "matrix", 4, 1).dblclick();
    await page.locator("#matrix-x > *").first().click({ clickCount: 3 });
    expect(await page.evaluate(() => String(getSelection()))).toBe("");
    await expect(cellOf(page, "matrix", 4, 1).locator("span")).toHaveCSS("user-select", "none");
  });

  test("shows the lit lines alone, and the whole program when asked", async ({ page }) => {
    await open(page, "cycle=2");
    await expect(page.locator("#program code:not([data-lit]):visible")).toHaveCount(0);
    await expectAccessible(page);
    await page.click("#unfold");
    await expect(page.locator("#program code").filter({ visible: false })).toHaveCount(0);
    await expectAccessible(page);
  });
});
