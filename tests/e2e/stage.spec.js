import { floors, PUZZLES, WINDOWS } from "./geometry.js";
import {
  cellOf,
  cycle,
  expect,
  expectAccessible,
  measurable,
  open,
  resize,
  settled,
  TOOLS,
  test,
  tick,
} from "./support.js";

test.beforeEach(({ page }) => measurable(page));

for (const projector of [false, true]) {
  test(`every puzzle fits every window and holds still, ${projector ? "on the projector" : "plain"}`, async ({
    page,
  }) => {
    test.setTimeout(300_000);
    await open(page);
    const faults = [];
    if (projector) await page.keyboard.press("p");
    await expect(page.locator("html[data-projector]")).toHaveCount(Number(projector));
    for (const size of WINDOWS) {
      await resize(page, size);
      expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual(size);
      for (const puzzle of Object.values(PUZZLES)) {
        const found = await page.evaluate(
          (scene) => geometry.walk(...scene),
          [puzzle, floors(size, projector, puzzle)],
        );
        faults.push(...found.map((fault) => `${size.join("×")}${projector ? " projector" : ""}, ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test("the measures notice what is cut, covered or moved", async ({ page }) => {
  await open(page);
  for (const [style, fault] of [
    ["#finals-panel { translate: 0 100vh }", "#finals is cut by the window"],
    ["#listing-init { flex: 0 0 2px !important }", "is cut by #listing-init"],
    ["#narration { font-size: 5rem }", "#narration spills out of #story"],
    ["#story { translate: 0 -2rem }", "#matrix-panel overlaps #story"],
    ["#finals { translate: 0 3px }", "the boards' tops differ"],
    ["#story[data-tone] { translate: 1px }", "#story moves"],
  ]) {
    const sheet = await page.addStyleTag({ content: style });
    expect(String(await page.evaluate((puzzle) => geometry.walk(puzzle), PUZZLES.small))).toContain(fault);
    await sheet.evaluate((sheet) => sheet.remove());
  }
});

test("a newcomer reads the goal, and is one click from trying it", async ({ page }) => {
  await open(page);
  expect(await page.evaluate(() => geometry.outOfView("#goal, #try-it"))).toEqual([]);
  await page.click("#try-it");
  await expect(page.locator("#narration")).toContainText("Tocca a te");
});

test("the rulers of both boards mark X and Y, in line with the piece", async ({ page }) => {
  await open(page, "w=6&h=4");
  for (const cycles of [0, 2, 13, 500]) {
    await tick(page, cycles);
    const [x, y] = await page.evaluate(() => [percorsi.state().x.at(-1), percorsi.state().y.at(-1)]);
    for (const id of ["matrix", "finals"]) {
      await expect(page.locator(`#${id}-x > *`)).toHaveText([..."123456"]);
      await expect(page.locator(`#${id}-y > *`)).toHaveText([..."1234"]);
      const [column, row] = ["x", "y"].map((axis) => page.locator(`#${id}-${axis} .current`));
      await expect(column).toHaveText(String(x));
      await expect(row).toHaveText(String(y));
      const cell = await cellOf(page, id, x, y).boundingBox();
      expect((await column.boundingBox()).x).toBeCloseTo(cell.x, 0);
      expect((await row.boundingBox()).y).toBeCloseTo(cell.y, 0);
    }
  }
});

test("only a search that found something ends in the colour of success", async ({ page }) => {
  for (const [link, tone] of [
    ["w=3&h=3", "good"],
    ["w=3&h=3&start=2,1", "over"],
  ]) {
    await open(page, link);
    await tick(page, 1e6);
    await expect(page.locator("#story")).toHaveAttribute("data-tone", tone);
  }
});

test("in Problema a second click fills the hole that the first dug, whatever notice came between", async ({ page }) => {
  await open(page, "view=puzzle");
  await page.check("[value=hole]");
  const before = await page.evaluate(() => geometry.places());
  const { x, y, width, height } = await cellOf(page, "matrix", 4, 5).boundingBox();
  const corner = [x + width - 3, y + height - 3];
  await page.mouse.click(...corner);
  await expect(page.locator("#hopeless")).toContainText("non ha soluzioni");
  expect(await page.evaluate((before) => [...geometry.movesSince(before), ...geometry.faults()], before)).toEqual([]);
  await page.mouse.click(...corner);
  await expect(page.locator("#matrix .hole")).toHaveCount(0);
  await page.mouse.dblclick(...corner);
  await expect(page.locator("#matrix .hole")).toHaveCount(0);
});

test("typing a size does not swallow the next click", async ({ page }) => {
  /** Unlike a locator's click, this one does not aim again if its target moves. */
  async function typeThenClick(size, target) {
    await page.locator("#width").selectText();
    await page.keyboard.type(size);
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  await open(page, "view=puzzle");
  await typeThenClick("7", cellOf(page, "matrix", 7, 3));
  await expect(page).toHaveURL(/#w=7&h=5&start=7,3$/);
  for (const [size, brush] of [
    ["12", "hole"],
    ["99", "end"],
  ]) {
    await page.locator(`[value=${brush}]`).scrollIntoViewIfNeeded();
    await typeThenClick(size, page.locator(`[value=${brush}]`));
    await expect(page.locator(`[value=${brush}]`)).toBeChecked();
  }
  await typeThenClick("4", page.locator("#step"));
  expect(await cycle(page)).toBe(1);
});

test("view= opens each tool, Condividi gives it back, and an unknown one is only a notice", async ({ page }) => {
  for (const tool of TOOLS) {
    await open(page, `w=4&h=3&view=${tool}`);
    await expect(page.locator(".pane:visible")).toHaveId(`pane-${tool}`);
    await expect(page.locator("#tabs [aria-pressed=true]")).toHaveId(`tab-${tool}`);
    await page.click("#share");
    await expect(page.locator("#link")).toHaveValue(new RegExp(`#w=4&h=3&view=${tool}$`));
  }
  await open(page, "w=4&h=3&view=<b>oracle");
  await expect(page.locator("#link-status")).toContainText("«view=<b>oracle»");
  await expect(page.locator("#error")).toBeEmpty();
  await expect(page.locator("#tools")).toBeHidden();
  await expect(page.locator("#matrix [data-x]")).toHaveCount(12);
});

test("Condividi follows the moment, and copies it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "view=tree");
  await page.keyboard.press("l");
  await expect(page.locator("#link")).toBeFocused();
  await tick(page, 61);
  await expect(page.locator("#link")).toHaveValue(/#w=5&h=5&cycle=61&view=tree$/);
  await page.click("#copy-link");
  await expect(page.locator("#copy-status")).toContainText("copiato");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await page.inputValue("#link"));
  await expectAccessible(page);
  await tick(page, 1);
  await expect(page.locator("#copy-status")).toBeEmpty();
});

for (const colorScheme of ["light", "dark"]) {
  for (const mode of ["plain", "projector"]) {
    test(`axe finds nothing in any tool: ${colorScheme}, ${mode}`, async ({ page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await open(page, "cycle=4061");
      await settled(page);
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      if (mode === "projector") await page.keyboard.press("p");
      await expectAccessible(page, "the first screen");
      await page.click("#more");
      for (const tool of TOOLS) {
        await page.click(`#tab-${tool}`);
        await expectAccessible(page, tool);
      }
    });
  }
}
