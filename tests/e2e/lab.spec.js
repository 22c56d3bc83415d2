import { readFileSync } from "node:fs";
import { BROWSER_CASES, LAB_CASES, RECURSIVE, WORKED_SOLUTIONS } from "../programs/cases.js";
import {
  board,
  cycle,
  expect,
  expectAccessible,
  expectOnlySpareWorkers,
  open,
  PAGE,
  reference,
  SINGLE_FILE,
  test,
} from "./support.js";

const SAMPLE = readFileSync(new URL("../data/program-v1.percorsi.json", import.meta.url), "utf8");

async function openLab(page, link, address) {
  await open(page, link, address);
  await page.click("#edit-program");
  await page.fill("#interval", "0");
}

async function write(page, boxes) {
  for (const [box, change] of Object.entries(boxes)) {
    const area = page.locator(`#code-${box}`);
    await area.fill(Array.isArray(change) ? (await area.inputValue()).replace(...change) : change);
  }
}

async function expectVerdict(page, result, says) {
  await page.click("#run");
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", result);
  await expect(page.locator("#verdict")).toContainText(says);
}

const upload = (page, buffer) =>
  page.setInputFiles("#program-file", { name: "p.json", mimeType: "text/plain", buffer });

for (const [name, address] of Object.entries({ "index.html": PAGE, "the single file": SINGLE_FILE })) {
  test(`after an endless loop, a recursive program is judged right in ${name}`, async ({ page }) => {
    await openLab(page, "", address);
    await write(page, { init: "while (true) {}" });
    await page.click("#run");
    await page.click("#pause");
    await page.click("#reset");
    await expect(page.locator("#code-init")).toHaveValue("while (true) {}");
    await write(page, { init: RECURSIVE });
    await expectVerdict(page, "right", "824");
    expect(await board(page, "finals")).toEqual(reference.search[0].finals);
  });

  test(`a program reaches nothing of the browser's in ${name}`, async ({ page }) => {
    await openLab(page, "", address);
    for (const { boxes, result, says } of BROWSER_CASES) {
      await write(page, boxes);
      await expectVerdict(page, result, says);
    }
  });
}

test("the page ends a worker that floods it, and the browser's own errors get their words", async ({ page }) => {
  await openLab(page);
  const names = ["a flood", "an unknown name", "runaway recursion", "markup in an error"];
  for (const { boxes, result, says } of names.map((name) => LAB_CASES.find((one) => one.name === name))) {
    await page.click("#restart-program");
    await write(page, boxes);
    await expectVerdict(page, result, says);
    await expectOnlySpareWorkers(page);
  }
});

test("an exercise shows its hints, and axe finds nothing in a verdict", async ({ page }) => {
  await openLab(page);
  await expectVerdict(page, "right", "824");
  await expectAccessible(page);
  await page.selectOption("#exercise", "fault");
  await page.click("#hint");
  await expect(page.locator("#hints li")).toHaveCount(1);
});

test("the judge knows by counting what no search could tell it", async ({ page }) => {
  await openLab(page, "w=10&h=10");
  await write(page, { init: "fine();" });
  await expectVerdict(page, "wrong", "ne mancano 29.805.993.260.994");
  await expect(page.locator("#verdict svg")).toBeVisible();
});

test("typing indents, Tab leaves the box, and the text outlives leaving the laboratory and a reload", async ({
  page,
}) => {
  await openLab(page);
  await page.fill("#code-init", "");
  await page.click("#editor-init .cm-content");
  await page.keyboard.type("if (1) {\nfine();\n}");
  await page.keyboard.press("Tab");
  await expect(page.locator("#editor-cycle .cm-content")).toBeFocused();
  await page.click("#restore-program");
  await expect(page.locator("#author")).toBeHidden();
  await page.click("#step");
  expect(await cycle(page)).toBe(1);
  await page.reload();
  await page.click("#edit-program");
  await expect(page.locator("#narration")).toContainText("Premi Esegui");
  await page.click("#restart-program");
  await page.click("#show-earlier");
  await page.click("[data-reopen]");
  await expect(page.locator("#code-init")).toHaveValue("if (1) {\n  fine();\n}");
});

test("every text that was replaced can be brought back, and a reload keeps the exercise", async ({ page }) => {
  await openLab(page);
  await page.selectOption("#exercise", "fault");
  for (const text of ["// uno", "// due", "// tre"]) {
    await write(page, { init: text });
    await page.click("#restart-program");
  }
  await page.reload();
  for (const text of ["// tre", "// due", "// uno", "// tre"]) {
    await page.click("#show-earlier");
    await page.locator("#earlier li", { hasText: text }).locator("[data-reopen]").click();
    await expect(page.locator("#code-init")).toHaveValue(text);
  }
});

test("editing stops the run, so that the verdict is never about another text", async ({ page }) => {
  await openLab(page);
  await page.selectOption("#exercise", "fault");
  await page.fill("#interval", "500");
  await page.click("#run");
  await expect(page.locator("#time-left")).toContainText("Massimo");
  await page.keyboard.type("let");
  await write(page, WORKED_SOLUTIONS.fault);
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
  await page.fill("#interval", "0");
  await expectVerdict(page, "right", "824");
});

test("a program kept from another puzzle says so", async ({ page }) => {
  await openLab(page);
  await write(page, { init: RECURSIVE });
  await page.evaluate(() => percorsi.init("moves=knight"));
  await expect(page.locator("#store-trouble")).toContainText("altro problema");
  await expectVerdict(page, "right", "non sono quelle del problema");
});

test("storage that is corrupt, full or refused is reported, and nothing is overwritten", async ({ page }) => {
  await open(page);
  await page.evaluate(() => localStorage.setItem("percorsi.program.free", "{rotto"));
  await page.click("#edit-program");
  await write(page, { init: "// mio" });
  await expect(page.locator("#store-trouble")).toContainText("non è leggibile");
  expect(await page.evaluate(() => localStorage.getItem("percorsi.program.free"))).toBe("{rotto");
  await page.selectOption("#exercise", "fault");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await write(page, { init: "// altro" });
  await expect(page.locator("#store-trouble")).toContainText("piena");
  await page.evaluate(() => Object.defineProperty(window, "localStorage", { value: undefined }));
  await page.selectOption("#exercise", "free");
  await expect(page.locator("#store-trouble")).toContainText("non permette");
  await expect(page.locator("#code-init")).toHaveValue("// mio");
});

test("a version 1 file opens with its puzzle, however Windows saved it, and is saved back the same", async ({
  page,
}) => {
  const windows = `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`;
  await openLab(page);
  for (const buffer of [Buffer.from(SAMPLE), Buffer.from(windows), Buffer.from(windows, "utf16le")]) {
    await write(page, { init: "" });
    await upload(page, buffer);
    await expect(page.locator("#code-init")).toHaveValue(`// Perché no?\n${RECURSIVE}`);
  }
  await expectVerdict(page, "right", "52");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-program")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(SAMPLE);
});

test("a file that is not ours is refused, and the boxes keep their text", async ({ page }) => {
  await openLab(page);
  await write(page, { init: "// mio" });
  for (const [text, says] of [
    ["ciao", "non è un programma"],
    [SAMPLE.padEnd(204_801), "200 KB"],
    ["null", "non è un programma"],
    [SAMPLE.replace('"version": 1', '"version": 3'), "più recente"],
    [SAMPLE.replace("w=4", "w=99"), "larghezza"],
  ]) {
    await upload(page, Buffer.from(text));
    await expect(page.locator("#open-program-error")).toContainText(says);
    await expect(page.locator("#code-init")).toHaveValue("// mio");
  }
});
