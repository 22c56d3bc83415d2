import { LOOP, OTHER_FORMS, PUPILS, RIGHT, saved } from "./pupils.js";
import { runPlainly, STYLES } from "./styles.js";
import { expect, judge, open, openProgram, settled, state, test } from "./support.js";

const pupil = (name) => PUPILS.find((one) => one.name === name).file;

test.beforeEach(({ page }) => open(page, "view=lab"));

test("each pupil's program gets its result, its cause and its line", async ({ page }) => {
  test.setTimeout(240_000);
  for (const { name, file, verdict, says } of PUPILS) {
    await openProgram(page, file);
    expect.soft(await judge(page, 100_000), name).toBe(verdict);
    expect.soft(await page.textContent("#verdict"), name).toContain(says);
    await expect(page.locator("[data-faulty]"), name).toHaveCount(verdict.includes(":") ? 1 : 0);
  }
});

test("the same mistake in another form gets the same cause, and an unknown one gets none", async ({ page }) => {
  test.slow();
  for (const { name, file, verdict, says } of OTHER_FORMS) {
    await openProgram(page, file);
    expect.soft(await judge(page), name).toMatch(typeof verdict === "string" ? new RegExp(`^${verdict}$`) : verdict);
    if (says) expect.soft(await page.textContent("#verdict"), name).toMatch(says);
  }
});

test("right programs in many styles behave the same with and without the debugger", async ({ page }) => {
  test.slow();
  for (const [name, boxes] of Object.entries(STYLES)) {
    const plain = runPlainly(boxes, 3);
    expect(plain.solutions, name).toHaveLength(8);
    await openProgram(page, saved(boxes));
    expect.soft(await judge(page), `${name}: ${await page.textContent("#verdict")}`).toBe("right");
    expect.soft(await page.textContent("#console"), name).toBe(plain.prints.map((line) => `${line}\n`).join(""));
    expect.soft(await page.textContent("#positions"), name).toContain(`visitate: ${plain.positions} `);
    await page.click("[data-jump=previous-solution]");
    await settled(page);
    expect.soft((await state(page)).matrix.flat(), name).toEqual(plain.solutions.at(-1));
  }
});

test("Portami lì goes to the first moment at which the program went astray", async ({ page }) => {
  await openProgram(page, pupil("not-freed"));
  await judge(page);
  await page.click("#go-astray");
  await expect(page.locator("[data-next]")).toContainText("soluzione(); return;");
  await expect(page.locator("#calls > li").last()).toContainText("visita(1, 2, 4)");
  await expect(page.locator("#verdict")).toHaveAttribute("data-cause", "not-freed");

  await openProgram(page, saved({ ...LOOP, cycle: LOOP.cycle.replace("matrice(x(n), y(n), 0);", "") }));
  await judge(page);
  await expect(page.locator("#verdict")).toContainText(/dalla casella \(1,.3\)/);
  await page.click("#go-astray");
  await expect(page.locator("#variables")).toContainText("n = 8");

  // With no cause, it is where the program gives up the way to a solution that it never finds.
  await openProgram(
    page,
    saved({ init: RIGHT.init.replace("libera(a + p, b + q))", "libera(a + p, b + q) && (n !== 2 || q < 1))") }),
  );
  expect(await judge(page)).toBe("wrong");
  await page.click("#go-astray");
  await expect.poll(() => state(page)).toMatchObject({ level: 1, done: false });
  await expect(page.locator("#narration")).toContainText(/libera la casella \(2,.1\)/);
});

test("the first exercise names the move that is wrong", async ({ page }) => {
  await openProgram(page, pupil("missing-comma").replace("[2,2]", "[2,1],"));
  expect(await judge(page)).toBe("right unmet moves-differ init:1");
  await expect(page.locator("#verdict p").first()).toContainText("La mossa [2,1] è sbagliata. Ne manca 1.");
});
