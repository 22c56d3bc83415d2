// Correggi le consegne: what the platforms give, the grades, and a table that lasts.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { asFile, marked, rowOf, rows, saved } from "./class.js";
import { expect, open, SINGLE_FILE, test } from "./support.js";

const data = (name) => fileURLToPath(new URL(`../data/${name}`, import.meta.url));
const zip = (files) => asFile("classe.zip", zipSync(files));
const RIGHT_AND_WRONG = [/^Alfa Alfa wrong/, /^Gamma Gamma right/].map((row) => expect.stringMatching(row));

async function openTable(page, ...files) {
  await open(page, "view=class", SINGLE_FILE);
  await page.click("#mark-hand-ins");
  await page.setInputFiles(
    "#hand-ins",
    ["task.json", ...files].map((name) => data(`class/${name}`)),
  );
}

/** As from the file manager, which is the only way to drop a folder. */
async function drop(page, path) {
  const browser = await page.context().newCDPSession(page);
  const dragged = { x: 300, y: 300, data: { items: [], files: [path], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, ...dragged });
}

for (const [way, add] of Object.entries({
  "a zip that is chosen": (page) => page.setInputFiles("#hand-ins", data("class/class.zip")),
  "a zip that is dropped": (page) => drop(page, data("class/class.zip")),
  "a folder that is chosen": (page) => page.setInputFiles("#hand-ins-folder", data("class/folders")),
  "a folder that is dropped": (page) => drop(page, data("class/folders")),
})) {
  test(`${way} gives one right hand-in and one wrong`, async ({ page }) => {
    await openTable(page);
    await expect(page.locator("#marked-task")).not.toHaveValue("");
    await add(page);
    await marked(page, 2);
    expect(await rows(page)).toEqual(RIGHT_AND_WRONG);
  });
}

test("plain programs in three languages are marked under their folders' names, whatever else is there", async ({
  page,
}) => {
  await openTable(page);
  const program = (extension) => strToU8(readFileSync(data(`programs/total.${extension}`), "utf8"));
  await page.setInputFiles(
    "#hand-ins",
    zip({
      "4A/Niccolò/main.cpp": program("cpp"),
      "4A/Niccolò/main.exe": new Uint8Array(3 << 20),
      "4A/Beta/giro.zip": zipSync({ "giro.py": program("py") }),
      "4A/Alfa.js": program("js"),
      "4A/Delta/enorme.zip": zipSync({ "zeri.py": new Uint8Array(101 << 20) }),
      "4A/Vorace.js": strToU8("const v = [];\nwhile (true) v.push(new Array(1e6).fill(1));"),
      "__MACOSX/4A/._Alfa.js": strToU8("x"),
    }),
  );
  await marked(page, 5);
  const found = await rows(page);
  expect(found.map((row) => row.split(" ")[0])).toEqual(["Alfa", "Beta", "Delta", "Niccolò", "Vorace"]);
  expect(found.filter((row) => / (error|damaged|foreign)/.test(row))).toEqual([found[2], found[4]]);
});

test("a zip past the limits, or a damaged one, is refused with its cause and adds nothing", async ({ page }) => {
  await openTable(page, "order-1.json");
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.js`, strToU8("x")]));
  for (const [file, cause] of [
    [zip(many), "più di 1.000"],
    [zip({ "a.js": new Uint8Array(101 << 20) }), "100 MB"],
    [asFile("classe.zip", readFileSync(data("class/class.zip")).subarray(0, 500)), "«classe.zip» non si apre"],
    [zip({}), "nessun file"],
  ]) {
    await page.setInputFiles("#hand-ins", file);
    await expect(page.locator("#hand-ins-error")).toContainText(cause);
    await marked(page, 1);
  }
});

test("grades are typed down the table and beside the work, and last", async ({ page, browser }) => {
  await openTable(page, "order-1.json", "order-2.json");
  await marked(page, 2);
  expect((await rows(page)).map((row) => row.split(" ")[0])).toEqual(["Alfa", "Gamma"]);
  await rowOf(page, "Alfa").locator("input").click();
  await page.keyboard.type("5,5\n9");
  await rowOf(page, "Alfa").locator("[data-inspect]").click();
  await expect(page.locator("#review-grade")).toHaveValue("5,5");
  await page.fill("#review-comment", "Rivedi <l’annulla>.");
  await page.evaluate(() => (window.print = () => {}));
  await page.click("#print-slip");
  await expect(page.locator("#printed")).toContainText(/Alfa.*Voto: 5,5.*Rivedi <l’annulla>.*function/s);
  await page.click("#review-next");
  await expect(page.locator("#review-grade")).toHaveValue("9");
  await expect(page.locator("#review-comment")).toHaveValue("");
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", "right");
  await page.click("#close-hand-in");

  const grades = (page) => page.$$eval("#results :is(input, textarea)", (all) => all.map(({ value }) => value));
  const expected = ["5,5", "Rivedi <l’annulla>.", "9", ""];
  await page.click("#sort-name");
  await page.click("#sort-name");
  expect(await grades(page)).toEqual(expected);
  await page.click("#clear-hand-ins");
  await expect(page.locator("#results")).toBeHidden();
  await page.click("#undo-removal");
  const table = await saved(page, "#save-table");

  const nextDay = await page.context().newPage();
  await open(nextDay, "view=class", SINGLE_FILE);
  await nextDay.click("#mark-hand-ins");
  expect(await grades(nextDay)).toEqual(expected);
  const elsewhere = await (await browser.newContext()).newPage();
  await open(elsewhere, "view=class", SINGLE_FILE);
  await elsewhere.setInputFiles("#hand-ins", table);
  await marked(elsewhere, 2);
  expect(await grades(elsewhere)).toEqual(expected);
});
