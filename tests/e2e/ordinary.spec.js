import { readFileSync } from "node:fs";
import { ORDINARY, TWO_ARRAYS } from "../programs/ordinary.js";
import { board, expect, expectAccessible, judge, open, state, test } from "./support.js";

const GLOBAL = ORDINARY["a global board"].text;
const FIBONACCI = `function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}
console.log(fib(4));`;

async function openPlain(page, link, text) {
  await open(page, `${link}&view=lab`);
  await page.setInputFiles("#program-file", { name: "mio.js", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.locator("#code-init")).toHaveValue(text.replaceAll("\r", ""));
}

test("a .js file opens in one editor, is judged on its own array, and is saved as it was", async ({ page }) => {
  await openPlain(page, "w=4&h=3", GLOBAL.replaceAll("\n", "\r\n"));
  await expect(page.locator("#editor-cycle")).toBeHidden();
  await page.click("#step");
  await page.click("#step");
  await expect.poll(async () => (await board(page, "matrix"))[0]).toEqual([1, 2, 3, 0]);
  await expect(page.locator("#variables [data-written]")).toHaveText("3");
  await expectAccessible(page);
  expect(await judge(page)).toBe("right");
  await expect(page.locator("#verdict")).toContainText("la matrice «m» e le soluzioni stampate");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-program")]);
  expect(download.suggestedFilename()).toBe("mio.js");
  expect(readFileSync(await download.path(), "utf8").trimEnd()).toBe(GLOBAL);
});

test("Portami lì shows the moment at which a program parts from the true search", async ({ page }) => {
  await openPlain(page, "w=4&h=3", GLOBAL.replace("k < 4", "k < 4 - (n === 1 ? 2 : 0)"));
  expect(await judge(page)).toBe("wrong skipped-move init:20");
  await expect(page.locator("#verdict")).toContainText(
    /lascia la casella \(1,.1\) senza aver provato la mossa verso \(1,.2\)/,
  );
  await page.click("#go-astray");
  await expect(page.locator("#calls > li")).toHaveText([/cerca\(0, 0, 1\)/]);
  await expect(page.locator("#verdict p").first()).toBeInViewport();
});

test("a program for another puzzle makes that the puzzle with one click, and Back undoes it", async ({ page }) => {
  await openPlain(page, "", GLOBAL);
  expect(await judge(page)).toMatch(/^unknown other-puzzle/);
  await page.click("#adopt-puzzle");
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", "right");
  expect((await state(page)).matrix).toHaveLength(3);
  await page.goBack();
  await expect.poll(async () => (await state(page)).matrix).toHaveLength(5);
  await expect(page.locator("#code-init")).toHaveValue(GLOBAL);
});

test("the pupil picks the board among two arrays, or switches the judge off", async ({ page }) => {
  await openPlain(page, "w=3&h=3", TWO_ARRAYS);
  expect(await judge(page)).toBe("right");
  await page.selectOption("#board-array", "visto");
  await expect(page.locator("#verdict")).toContainText("«visto»");
  await page.uncheck("#judge-on");
  expect(await judge(page)).toBe("ran");
});

test("a recursion with no board shows its tree, and a click on a node goes to that call", async ({ page }) => {
  await open(page, "view=lab");
  await page.waitForSelector("#editor-init .cm-content");
  await page.click("#blank-program");
  await expect(page.locator("#editor-init .cm-content")).toBeFocused();
  await page.keyboard.insertText(FIBONACCI);
  expect(await judge(page)).toBe("ran");
  await expect(page.locator("#matrix")).toBeHidden();
  await expect(page.locator("#console")).toHaveText("3");
  await expect(page.locator("#call-tree [data-node]")).toHaveCount(9);
  await expectAccessible(page);
  await page.locator("#call-tree [data-node]", { hasText: "fib(3)" }).click();
  await expect(page.locator("#narration")).toHaveText("Comincia la chiamata fib(3).");
  await expect(page.locator("#calls > li")).toHaveText([/fib\(4\)/, /fib\(3\)/]);
});

for (const [name, text, line] of [
  ["a list that grows for ever", "const v = [];\nwhile (true) v.push([v.length]);", 2],
  ["a flood of prints", "let k = 0;\nwhile (true) console.log(k++);", 2],
]) {
  test(`${name} ends in a message with its line, and the page goes on`, async ({ page }) => {
    await openPlain(page, "", text);
    expect(await judge(page)).toBe(`error endless init:${line}`);
    await page.click("#close-file");
    await page.click("#step");
    await expect.poll(() => state(page)).toMatchObject({ cycle: 1 });
  });
}
