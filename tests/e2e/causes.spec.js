// That a verdict reaches the page and the editor. `tests/node/causes.test.js` judges every program.
import { PUPILS, pupil } from "../programs/pupils.js";
import { expect, judge, open, openProgram, test } from "./support.js";

test.beforeEach(({ page }) => open(page, "view=lab"));

test("a pupil's program gets its result and its cause, and the editor marks its line", async ({ page }) => {
  const chosen = PUPILS.filter(({ name }) =>
    ["undeclared-i", "bare-accessor", "async-sleep", "no-fine"].includes(name),
  );
  expect(chosen).toHaveLength(4);
  for (const { name, file, verdict, says } of chosen) {
    await openProgram(page, file);
    expect(await judge(page), name).toBe(verdict);
    await expect(page.locator("#verdict"), name).toContainText(says);
    await expect(page.locator("[data-faulty]"), name).toHaveCount(verdict.includes(":") ? 1 : 0);
  }
});

test("Portami lì goes to the first moment at which the program went astray", async ({ page }) => {
  await openProgram(page, pupil("not-freed"));
  await judge(page);
  await page.click("#go-astray");
  await expect(page.locator("[data-next]")).toContainText("soluzione(); return;");
  await expect(page.locator("#calls > li").last()).toContainText("visita(1, 2, 4)");
  await expect(page.locator("#verdict")).toHaveAttribute("data-cause", "not-freed");
});
