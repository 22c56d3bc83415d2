// The page obeys from anywhere in the room: by a finger, the space bar or a presenter, and from inside another page.
import { copyFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  cellOf,
  cycle,
  expect,
  measurable,
  open,
  openFrozen,
  press,
  SINGLE_FILE,
  settled,
  state,
  submitLink,
  TOOLS,
  test,
  tick,
} from "./support.js";

test.beforeEach(({ page }) => measurable(page));

async function expectSpaceRunsAndPauses(page, after) {
  await page.keyboard.press("Space");
  await expect(page.locator("html"), after).toHaveAttribute("data-running");
  await page.keyboard.press("Space");
  await expect(page.locator("html"), after).not.toHaveAttribute("data-running");
}

test("the projector mode keeps every tool and jump within reach of a finger", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page);
  await page.keyboard.press("p");
  await page.click("#more");
  for (const tool of TOOLS) {
    expect(await page.evaluate(() => geometry.outOfView("#tabs button, #close-tools, #leave-projector"))).toEqual([]);
    await page.click(`#tab-${tool}`);
    await expect(page.locator(`#pane-${tool}`)).toBeVisible();
    expect(await page.evaluate(() => geometry.faults()), tool).toEqual([]);
  }
  await page.click("#tab-tree");
  expect(await page.evaluate(() => geometry.outOfView("[data-jump], #timeline, #go"))).toEqual([]);
  await page.click("[data-jump=next-solution]");
  await expect.poll(() => cycle(page)).toBe(60);
  await expect(page.locator("html")).toHaveAttribute("data-projector");
});

test("the space bar runs and pauses after any key or click", async ({ page }) => {
  await open(page, "cycle=4061");
  for (const key of ["t", "z", "m", "c", "d"]) {
    await page.keyboard.press(key);
    await expectSpaceRunsAndPauses(page, key);
  }
  for (const target of ["#step", "#more", "#tab-tree", "[data-jump=dead-end]", "#timeline", "#close-tools"]) {
    await page.click(target);
    await settled(page);
    await expectSpaceRunsAndPauses(page, target);
  }
  await page.locator("#solutions button").first().click();
  await page.click("#solution-go");
  await settled(page);
  await expectSpaceRunsAndPauses(page, "Vai a quel ciclo");
  await submitLink(page, "w=4&h=4");
  await expectSpaceRunsAndPauses(page, "a link");
});

test("the space bar presses a button that was reached by Tab", async ({ page }) => {
  await open(page);
  await page.click("#back");
  await press(page, "Tab", "Space");
  expect(await cycle(page)).toBe(1);
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
});

test("Esc leaves a field, and only then the projector mode", async ({ page }) => {
  await open(page, "view=tree");
  await page.keyboard.press("p");
  for (const field of ["#interval", "#go-cycle"]) {
    await page.click(field);
    await page.keyboard.press("Escape");
    await expect(page.locator(field)).not.toBeFocused();
    await expectSpaceRunsAndPauses(page, field);
  }
  await press(page, "l", "Escape");
  await expect(page.locator("#share-box")).toBeHidden();
  await expectSpaceRunsAndPauses(page, "Condividi");
  await expect(page.locator("html")).toHaveAttribute("data-projector");
  await page.keyboard.press("Escape");
  await expect(page.locator("html")).not.toHaveAttribute("data-projector");
});

test("a click on Caselle finali does not capture the arrows", async ({ page }) => {
  await open(page, "cycle=61");
  await cellOf(page, "finals", 1, 5).click();
  await press(page, "ArrowRight", "ArrowRight", "ArrowLeft");
  expect(await cycle(page)).toBe(62);
});

test("in Gioca the arrows and Enter play, whichever button was clicked", async ({ page }) => {
  for (const button of ["#back", "#take-back"]) {
    await open(page, "path=2,1;3,1&view=play");
    await page.click(button);
    await press(page, "ArrowDown", "Enter");
    expect(await state(page), button).toMatchObject({ x: [1, 2, 2], y: [1, 1, 2] });
  }
});

test("a presenter's F5 and Esc do not lose the moment", async ({ page }) => {
  /** A key that a test presses never reloads, so this tells whether the browser would have been let to. */
  async function f5Reloads() {
    await page.evaluate(() => addEventListener("keydown", (event) => Object.assign(window, { event5: event }), true));
    await page.keyboard.press("F5");
    return page.evaluate(() => !event5.defaultPrevented);
  }
  await open(page);
  await tick(page, 61);
  await page.keyboard.press("p");
  expect(await f5Reloads()).toBe(false);
  await page.keyboard.press("Escape");
  await expect(page.locator("html")).not.toHaveAttribute("data-projector");
  expect(await f5Reloads()).toBe(false);
  await expect(page.locator("html")).toHaveAttribute("data-projector");
  expect(await cycle(page)).toBe(61);
  await page.click("#leave-projector");
  expect(await f5Reloads()).toBe(true);
});

test("typing 1000 slowly during a run never races", async ({ page }) => {
  await openFrozen(page);
  await page.click("#run");
  await page.locator("#interval").selectText();
  for (const digit of "100") {
    await page.keyboard.press(digit);
    await page.clock.runFor(2000);
  }
  expect(await cycle(page)).toBe(30);
  // A slower pace counts at once.
  await page.keyboard.press("0");
  await page.clock.runFor(2000);
  expect(await cycle(page)).toBe(32);
});

for (const [settling, settle] of Object.entries({
  "on Enter": (page) => page.keyboard.press("Enter"),
  "on leaving the field": (page) => page.keyboard.press("Escape"),
  "after four seconds": (page) => page.clock.runFor(4000),
})) {
  test(`a faster pace typed during a run counts ${settling}`, async ({ page }) => {
    await openFrozen(page);
    await page.click("#run");
    await page.locator("#interval").selectText();
    await page.keyboard.type("10");
    await settle(page);
    const before = await cycle(page);
    expect(before).toBeLessThanOrEqual(20);
    await page.clock.runFor(1000);
    expect(await cycle(page)).toBe(before + 100);
  });
}

test("the space bar keeps the results of a finished search, and says so for as long as it is finished", async ({
  page,
}) => {
  await open(page);
  for (const leave of ["0", "ArrowLeft"]) {
    await tick(page, 1e6);
    await page.keyboard.press("Space");
    expect(await state(page)).toMatchObject({ done: true, solutions: 824 });
    expect(await page.evaluate(() => geometry.textOutOfView("premi Azzera"))).toEqual([]);
    await page.keyboard.press(leave);
    await expect(page.locator("#jumps-error")).toBeEmpty();
  }
});

test("A with no earlier solution says so, until the search moves", async ({ page }) => {
  await open(page);
  await page.keyboard.press("a");
  expect(await page.evaluate(() => geometry.textOutOfView("non ci sono soluzioni"))).toEqual([]);
  await page.keyboard.press("s");
  await expect(page.locator("#jumps-error")).toBeEmpty();
});

test("a refused width is in view, and goes when another puzzle is opened", async ({ page }) => {
  await open(page, "view=puzzle");
  for (const openAnother of [
    () => page.click("[data-link='w=3&h=3']"),
    () => submitLink(page, "w=3&h=4&view=puzzle"),
  ]) {
    await page.fill("#width", "99");
    expect(await page.evaluate(() => geometry.outOfView("#width-error"))).toEqual([]);
    await openAnother();
    await expect(page.locator("#width-error")).toBeEmpty();
    await expect(page.locator("#width")).toHaveValue("3");
    await expect(page.locator("[aria-invalid]")).toHaveCount(0);
  }
});

for (const [kind, attribute] of Object.entries({ "a frame": "", "a sandboxed frame": 'sandbox="allow-scripts"' })) {
  test(`in ${kind} every button works or says why not, and the host never scrolls`, async ({ page }, info) => {
    test.slow();
    // The frame's foot is below the window's, which tempts the browser to scroll the host.
    copyFileSync(new URL(SINGLE_FILE), info.outputPath("percorsi.html"));
    writeFileSync(
      info.outputPath("host.html"),
      `<!doctype html><body style="margin: 0; padding: 600px 0 3000px">
       <iframe ${attribute} src="percorsi.html" width="1200" height="700"></iframe>`,
    );
    await page.goto(pathToFileURL(info.outputPath("host.html")).href);
    const frame = await (await page.$("iframe")).contentFrame();
    await frame.waitForSelector("html[data-ready]");
    const resting = 580;
    await page.evaluate((top) => scrollTo(0, top), resting);

    async function expectHostStill(after) {
      await frame.evaluate(() => geometry.drawn());
      expect(await page.evaluate(() => scrollY), `the host's scroll after ${after}`).toBe(resting);
    }
    /** Playwright's own click would scroll the host. This scrolls only the frame and its panes, as a wheel does. */
    async function click(selector) {
      const target = frame.locator(selector).first();
      await expect(target).toBeVisible();
      const [x, y] = await target.evaluate(async (element) => {
        const pane = element.closest(".pane");
        pane?.scrollBy(0, element.getBoundingClientRect().top - pane.getBoundingClientRect().top - 40);
        const { top, bottom } = element.getBoundingClientRect();
        if (top < 0 || bottom > 600) scrollBy(0, top - 300);
        await geometry.drawn();
        const { left, top: shown, width } = element.getBoundingClientRect();
        return [left + width / 2, shown + 8];
      });
      const origin = await page.locator("iframe").boundingBox();
      await page.mouse.click(origin.x + x, origin.y + y);
      await expectHostStill(selector);
    }
    async function type(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await expectHostStill(key);
      }
    }
    const expectCycle = (wanted) => expect.poll(() => cycle(frame)).toBe(wanted);

    await click("#step");
    await type("PageDown", "ArrowRight", "PageUp");
    await expectCycle(2);
    await click("#pace-0");
    await type("Space");
    await expectCycle(768_725);

    await click("#finals [data-x='3'][data-y='1']");
    await expect(frame.locator("#solutions-range")).toHaveText("1–24 di 34");
    await click("#all-solutions");
    await click("#solution-number");
    await type("1");
    await click("#go-solution");
    await click("[data-solution='1']:not(#latest *)");
    await click("#solution-go");
    await expectCycle(60);
    await click("#save-finals");
    await expect(frame.locator("#framed-save")).toBeVisible();

    await click("#reading [data-tool=tree]");
    await click("#go-cycle");
    await type("Control+a", "7", "Enter", "Escape");
    await expectCycle(7);
    await click("#tab-count");
    await expect(frame.locator("#count-total")).toHaveText("824 soluzioni");
    await click("#tab-play");
    await type("ArrowDown", "Enter");
    expect((await state(frame)).y).toEqual([1, 2]);

    await click("#share");
    await click("#copy-link");
    await expect(frame.locator("#copy-status")).not.toBeEmpty();
    await frame.locator("#link").evaluate((field) => {
      field.value = "w=3&h=3&view=lab";
    });
    await click("#open-link");
    await click("#run");
    await expect(frame.locator("#verdict")).toHaveAttribute("data-result", "right");
    await click("#save-program");
    await expect(frame.locator("#editor-panel #framed-save")).toBeVisible();

    await click("#tab-class");
    if (attribute) {
      await click("#set-paper");
      await click("#print-paper");
      await expect(frame.locator("#framed-print")).toBeVisible();
      await click("#class-paper [data-class-page]");
    }
    await click("#show-keys");
    await type("Escape");
    await expect(frame.locator("#keys-dialog")).toBeHidden();
    await click("#projector");
    await expect(frame.locator("html")).toHaveAttribute("data-projector");
    await type("ArrowDown", "ArrowDown", "ArrowUp");
    await expectCycle(1);
    await click("#leave-projector");
    await expect(frame.locator("#reading")).toBeVisible();
  });
}
