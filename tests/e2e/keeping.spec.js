import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { RECURSIVE } from "../programs/cases.js";
import {
  cycle,
  expect,
  expectAccessible,
  open,
  press,
  runToEnd,
  SINGLE_FILE,
  settled,
  state,
  test,
  tick,
} from "./support.js";

const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
const cell = (page, x, y) => page.locator(`#matrix [data-x="${x}"][data-y="${y}"]`);
const fragment = (page) => new URL(page.url()).hash.slice(1);
const upload = (page, name, text) =>
  page.setInputFiles("#program-file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function reload(page) {
  await page.reload();
  await page.waitForSelector("html[data-ready]");
  await settled(page);
}

test("every sample of a pasted link gives its result", async ({ page }) => {
  await open(page);
  for (const { text, opens, says } of JSON.parse(data("pasted-links.json")).samples) {
    await page.evaluate((link) => percorsi.init(link), opens ?? "w=3&h=3");
    const expected = await state(page);
    await page.evaluate(() => percorsi.init("w=3&h=3"));
    await press(page, "l");
    await page.keyboard.insertText(text);
    await press(page, "Enter");
    await settled(page);
    expect(await state(page), text).toEqual(expected);
    const message = page.locator(opens ? "#link-status" : "#link-error");
    await expect(message).toBeInViewport();
    for (const word of says) await expect(message).toContainText(word);
    await press(page, "Escape");
  }
});

test("Back and Forward go through the puzzles, and a run of edits is one step", async ({ page }) => {
  await open(page, "view=puzzle");
  await tick(page, 61);
  await page.check("[value=hole]");
  for (const x of [2, 3, 4]) await cell(page, x, 3).click();
  await page.click("[data-link='w=3&h=3']");
  await page.goBack();
  await expect(page.locator("#matrix .hole")).toHaveCount(3);
  await page.goBack();
  await expect.poll(() => cycle(page)).toBe(61);
  await page.goForward();
  await page.goForward();
  await expect(page.locator("#matrix [data-x]")).toHaveCount(9);
  expect(fragment(page)).toBe("w=3&h=3");
});

test("a reload comes back to the same moment, tool and game", async ({ page }) => {
  await open(page, "cycle=20");
  // More steps than the history can be told of, one by one.
  await page.evaluate(() => Array.from({ length: 300 }, () => percorsi.tick()));
  await reload(page);
  expect(await cycle(page)).toBe(320);
  await press(page, "g");
  for (const y of [2, 3]) await cell(page, 1, y).click();
  await reload(page);
  expect(await state(page)).toMatchObject({ x: [1, 1, 1], y: [1, 2, 3] });
  await page.click("#tab-lab");
  await page.fill("#code-init", "// mio");
  await reload(page);
  await expect(page.locator("#code-init")).toBeVisible();
  await expect(page.locator("#code-init")).toHaveValue("// mio");
  await page.click("#restore-program");
  expect(await cycle(page)).toBe(320);
});

test("a shared game opens as a game, with a QR code that reads as its link", async ({ page, browser }) => {
  const server = createServer((_, reply) => reply.end(readFileSync(new URL(SINGLE_FILE)))).listen(0, "127.0.0.1");
  await new Promise((ready) => server.once("listening", ready));
  const teacher = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  await open(teacher, "view=play", `http://127.0.0.1:${server.address().port}/percorsi.html`);
  await cell(teacher, 2, 1).click();
  await teacher.click("#share");
  const link = await teacher.inputValue("#link");
  await expect(teacher.locator("#qr svg")).toBeInViewport({ ratio: 1 });
  expect((await teacher.locator("#qr svg").boundingBox()).width).toBeGreaterThan(400);
  const pixels = await teacher.evaluate(
    async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const canvas = new OffscreenCanvas(200, 200).getContext("2d");
      canvas.drawImage(image, 0, 0, 200, 200);
      return [...canvas.getImageData(0, 0, 200, 200).data];
    },
    (await teacher.locator("#qr svg").screenshot()).toString("base64"),
  );
  expect(jsQR(Uint8ClampedArray.from(pixels), 200, 200).data).toBe(link);
  await expectAccessible(teacher);
  await teacher.close();
  server.close();

  await open(page, new URL(link).hash.slice(1));
  await cell(page, 3, 1).click();
  expect(await state(page)).toMatchObject({ x: [1, 2, 3], y: [1, 1, 1] });
  await page.click("#share");
  await expect(page.locator("#link")).toHaveValue("percorsi.html#w=5&h=5&path=2,1;3,1&view=play");
  await expect(page.locator("#share-note")).toContainText("Chi lo riceve");
  await expect(page.locator("#qr")).toBeHidden();
});

test("moves that are half typed are not shared in part", async ({ page }) => {
  await open(page, "moves=king&view=puzzle");
  await page.locator("#moves").selectText();
  await page.keyboard.type("[1,0], [0,1], [2");
  await page.click("#share");
  await expect(page.locator("#link")).toHaveValue(/#w=5&h=5&moves=king&/);
  await expect.poll(() => fragment(page)).toContain("moves=king");
  await expect(page.locator("#moves")).toHaveValue("[1,0], [0,1], [2");
});

test("a file is looked at under its name, and a refused one clears the verdict", async ({ page }) => {
  await open(page, "view=lab");
  await page.fill("#code-init", "// mio");
  for (let pupil = 1; pupil <= 32; pupil++) {
    await upload(page, `<i>alunno ${pupil}.json`, data("program-v1.percorsi.json").replace("no?", pupil));
    await expect(page.locator("#file-note")).toContainText(`«<i>alunno ${pupil}.json»`);
  }
  await expect(page.locator("#file-note")).toContainText("Il problema è cambiato");
  await runToEnd(page);
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", "right");
  await expectAccessible(page);
  await upload(page, "rotto.json", data("program-v1.percorsi.json").slice(0, 200));
  await expect(page.locator("#open-program-error")).toContainText(/rotto.json.*riga \d/);
  await expect(page.locator("#verdict")).toBeEmpty();
  await page.click("#close-file");
  await expect(page.locator("#code-init")).toHaveValue("// mio");
  expect(fragment(page)).toContain("w=5&h=5");
});

test("a second tab on another puzzle overwrites nothing", async ({ page, context }) => {
  await open(page, "view=lab");
  await page.fill("#code-init", RECURSIVE);
  const second = await context.newPage();
  await open(second, "moves=knight&view=lab");
  await second.fill("#code-init", "// cavallo");
  await expect(page.locator("#show-earlier")).toBeVisible();
  await expect(page.locator("#code-init")).toHaveValue(RECURSIVE);
  await reload(page);
  await expect(page.locator("#code-init")).toHaveValue(RECURSIVE);

  await second.click("#show-earlier");
  await expect(second.locator("#earlier li")).toContainText([/\d\d:\d\d.*5×5/]);
  await expectAccessible(second);
  await second.click("[data-reopen]");
  await runToEnd(second);
  await expect(second.locator("#verdict")).toHaveText(/^Giusto!.*824.*sola\.$/);
});

const BREAKS = {
  piena: () => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  "non permette": () => Object.defineProperty(window, "localStorage", { get: () => null.refused }),
};
for (const [word, breakStorage] of Object.entries(BREAKS)) {
  test(`when storage says "${word}", Ricomincia keeps the text and closing asks first`, async ({ page }) => {
    await open(page, "view=lab");
    await page.evaluate(breakStorage);
    await page.fill("#code-init", "// non salvato");
    await page.click("#restart-program");
    await expect(page.locator("#store-trouble")).toContainText(word);
    await expect(page.locator("#store-trouble")).toBeInViewport();
    await page.click("#show-earlier");
    await page.click("[data-reopen]");
    await expect(page.locator("#code-init")).toHaveValue("// non salvato");
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe("beforeunload");
    await question.accept();
  });
}

test("what the first version stored opens in the page", async ({ page }) => {
  await open(page);
  await page.evaluate((keys) => Object.assign(localStorage, keys), JSON.parse(data("storage-v1.json")).keys);
  await open(page, "moves=knight&view=lab");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("#code-init")).toHaveValue("// ricorsione");
  await page.selectOption("#exercise", "free");
  await page.click("#show-earlier");
  await expect(page.locator("#earlier li")).toContainText(["4×3, con 1 buco", "4×3, con 1 buco"]);
});

test("a copy made by Save page as starts clean", async ({ page }, info) => {
  await open(page, "lang=en&w=6&h=6&view=tree", SINGLE_FILE);
  await press(page, "p", "Space", "?");
  writeFileSync(info.outputPath("copia.html"), await page.content());
  await open(page, "", SINGLE_FILE);
  const clean = await page.locator("#page").innerText();
  await open(page, "", pathToFileURL(info.outputPath("copia.html")).href);
  await expect(page.locator("[data-running], [data-projector], dialog[open]")).toHaveCount(0);
  expect(await page.locator("#page").innerText()).toBe(clean);
  await expect(page).toHaveTitle(/Teoria/);
  await runToEnd(page);
  expect((await state(page)).solutions).toBe(824);
});

test("a solution is marked by its number, and a thumbnail answers during a run", async ({ page }) => {
  await open(page, "w=6&h=6&cycle=9000000");
  await settled(page);
  await page.fill("#solution-number", "500");
  await page.press("#solution-number", "Enter");
  await expect(page.locator("#solutions [aria-current]")).toHaveText(/n\. 500$/);
  await expect(page.locator("#solutions [aria-current]")).toBeInViewport({ ratio: 0.9 });

  await page.fill("#interval", "200");
  await page.click("#run");
  await page.hover("#latest");
  await page.mouse.down();
  const { solutions } = await state(page);
  await tick(page, 1e6);
  await page.mouse.up();
  await expect(page.locator("#solution-title")).toContainText(`n. ${solutions.toLocaleString("de")},`);
});
