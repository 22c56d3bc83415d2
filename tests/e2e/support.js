import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { COMMANDS } from "../commands.js";
import { verdictSummary } from "../programs/pupils.js";
import { installGeometry } from "./geometry.js";

export { expect };
export const PAGE = new URL("../../www/index.html", import.meta.url).href;
export const SINGLE_FILE = new URL("../../dist/percorsi.html", import.meta.url).href;
export const TOOLS = ["puzzle", "play", "predict", "tree", "zeros", "count", "strategy", "lab", "class"];
export const reference = JSON.parse(readFileSync(new URL("../data/reference.json", import.meta.url)));

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Every test fails on an uncaught error, or on a request for anything but the page's own files. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page, link = "", address = PAGE) {
  // A change of the fragment alone would not load the page again.
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(link ? `${address}#${link}` : address);
  await page.waitForSelector("html[data-ready]");
}

/** Opens the page on a clock that moves only when the test says so. */
export async function openFrozen(page) {
  await page.clock.install({ time: 0 });
  await open(page);
  await page.clock.pauseAt(600_000);
}

/** Gives each page that is loaded `geometry`, and refuses it full screen, so that the window keeps its size. */
export async function measurable(page) {
  await page.addInitScript(installGeometry, COMMANDS);
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Refused"));
  });
}

export async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => geometry.drawn());
}

/** Presses keys in turn. */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits for a run or a jump to end. */
export const settled = (page) => expect(page.locator("html")).not.toHaveAttribute("data-running");

export async function openTool(page, name, link = "", address = PAGE) {
  await open(page, link, address);
  await settled(page);
  await page.click("#more");
  await page.click(`#tab-${name}`);
}

/** Opens a link as a teacher does, through Condividi. */
export async function submitLink(page, link) {
  if (await page.isHidden("#share-box")) await page.click("#share");
  await page.fill("#link", link);
  await page.press("#link", "Enter");
}

export const state = (page) => page.evaluate(() => percorsi.state());
export const cycle = async (page) => (await state(page)).cycle;
export const tick = (page, n) => page.evaluate((n) => percorsi.tick(n), n);

export const cellOf = (page, id, x, y) => page.locator(`#${id} [data-x="${x}"][data-y="${y}"]`);

/** The numbers that a board shows, by rows. */
export const board = (page, id) =>
  page.$$eval(`#${id} > *`, (rows) => rows.map((row) => [...row.children].map((cell) => Number(cell.textContent))));

export async function runToEnd(page) {
  await page.fill("#interval", "0");
  await page.click("#run");
  await settled(page);
}

export async function expectAccessible(page, scene) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const faults = await page.evaluate(async () => {
    // Every rule runs. The option only spares axe from describing each element that passes.
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  });
  expect(faults, scene).toEqual([]);
}

/** Opens a saved program in the laboratory. */
export async function openProgram(page, file) {
  await page.setInputFiles("#program-file", { name: "p.json", mimeType: "text/plain", buffer: Buffer.from(file) });
  await expect(page.locator("#code-init")).toHaveValue(JSON.parse(file).init.join("\n"));
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-result");
}

/** Runs the program flat out, and gives its verdict as a summary. */
export async function judge(page, timeout = 60_000) {
  await page.fill("#interval", "0");
  await page.click("#run");
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", /./, { timeout });
  return verdictSummary(await page.$eval("#verdict", ({ dataset }) => ({ ...dataset })));
}

/** While the laboratory is open, two workers wait for the next run. */
export const expectOnlySpareWorkers = (page) => expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
