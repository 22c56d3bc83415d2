// How the benchmark opens the two builds, makes them take turns, and writes a figure.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import flags from "../tests/e2e/flags.cjs";

/** @typedef {import("./in-page.mjs").Timing} Timing */
/** @typedef {(page: import("@playwright/test").Page) => Promise<any>} Work */

export const OURS = new URL("../dist/percorsi.html", import.meta.url);
export const RELEASED = pathToFileURL(process.env.RELEASED_PAGE);

/** A fresh page has a new window, which keeps the browser busy for about this long. */
const WINDOW_MS = 700;

let browser;

export async function startBrowser() {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: flags });
  return browser;
}

/** It runs in the page, before the page's own scripts. */
function noteWhenReady() {
  const note = () => Object.assign(window, { readyAt: performance.now() });
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}

/** @type {(link: string, work: Work, file?: URL) => Promise<any>} */
export async function inFreshPage(link, work, file = OURS) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  await page.addInitScript(noteWhenReady);
  await page.waitForTimeout(WINDOW_MS);
  await page.goto(`${file}#${link}`);
  await page.waitForSelector("html[data-ready]");
  await page.click("[data-pace='0']");
  return work(page).finally(() => page.close());
}

/** @type {<T>(items: T[], size: (item: T) => number) => T} */
export const median = (items, size) => items.toSorted((one, other) => size(one) - size(other))[items.length >> 1];

/**
 * Work that is repeated in one page, and gives its median.
 * @type {(times: number, inPage: Function, argument?: unknown) => Work}
 */
export const repeated = (times, inPage, argument) => async (page) => {
  const timings = [];
  while (timings.length < times) timings.push(await page.evaluate(inPage, argument));
  return median(timings, ({ ms }) => ms);
};

/** @type {(inPage: Function, argument?: unknown) => Work} */
export const once = (inPage, argument) => repeated(1, inPage, argument);

/**
 * Runs two pieces of work by turns in one page, so that a busy moment of the machine falls on both.
 * @type {(one: Work, other: Work, turns?: number) => Promise<Timing[]>} The pair with the median ratio.
 */
export const byTurns = (one, other, turns = 15) =>
  inFreshPage("", async (page) => {
    const pairs = [];
    while (pairs.length < turns) pairs.push([await one(page), await other(page)]);
    return median(pairs, ([first, second]) => second.ms / first.ms);
  });

/**
 * Does the same work in fresh pages of the two builds by turns, and each goes first every other turn. Their answers
 * must agree. Gives each build's median, and the release's time over ours in each turn.
 * @type {(link: string, turns: number, work: Work) => Promise<{ ours: Timing, released: Timing, ratios: number[] }>}
 */
export async function besideRelease(link, turns, work) {
  const ours = [];
  const released = [];
  for (let turn = 0; turn < turns; turn++) {
    if (turn % 2 === 1) released.push(await inFreshPage(link, work, RELEASED));
    ours.push(await inFreshPage(link, work));
    if (turn % 2 === 0) released.push(await inFreshPage(link, work, RELEASED));
    assert.deepEqual(ours[turn].answer, released[turn].answer);
  }
  return {
    ours: median(ours, ({ ms }) => ms),
    released: median(released, ({ ms }) => ms),
    ratios: ours.map(({ ms }, turn) => released[turn].ms / ms),
  };
}

/** @param {number} ms */
export const time = (ms) => (ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** @type {(ms: number, otherMs: number) => string} */
export const ratio = (ms, otherMs) => `${(ms / otherMs).toFixed(ms < 10 * otherMs ? 1 : 0)}×`;

/**
 * The cells of a row: our figure, the release's, and the median ratio with the range of the turns.
 * @param {{ ours: Timing, released: Timing, ratios: number[] }} comparison
 * @param {(timing: any) => string} describe
 */
export function cells({ ours, released, ratios }, describe = ({ ms }) => time(ms)) {
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  return [describe(ours), describe(released), `${median(ratios, Number).toFixed(2)}× (${range})`];
}
