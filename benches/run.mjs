// Measures the shipped page in Chromium, beside its peers in the same run. Answers that disagree stop it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import * as inPage from "./in-page.mjs";

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);
const require = createRequire(here("../tests/e2e/"));
const { chromium } = require("@playwright/test");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: require("./flags.cjs") });

/**
 * @param {string} link
 * @param {(page: import("@playwright/test").Page) => Promise<T>} use
 * @returns {Promise<T>}
 * @template T
 */
async function inFreshPage(link, use) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  await page.goto(`${here("../dist/percorsi.html")}#${link}`);
  await page.waitForSelector("html[data-ready]");
  await page.click("[data-pace='0']");
  return use(page).finally(() => page.close());
}

/**
 * The median of some runs in one fresh page.
 * @type {(work: Function, argument: unknown, runs?: number) => Promise<import("./in-page.mjs").Timing>}
 */
const median = (work, argument, runs = 5) =>
  inFreshPage("", async (page) => {
    const timings = [];
    while (timings.length < runs) timings.push(await page.evaluate(work, argument));
    return timings.sort((one, other) => one.ms - other.ms)[runs >> 1];
  });

/**
 * Runs two pieces of work by turns, so that a busy moment of the machine falls on both.
 * @param {[Function, unknown]} one
 * @param {[Function, unknown]} other
 * @returns {Promise<import("./in-page.mjs").Timing[]>} The pair with the median ratio.
 */
const byTurns = (one, other) =>
  inFreshPage("", async (page) => {
    const pairs = [];
    while (pairs.length < 15) pairs.push([await page.evaluate(...one), await page.evaluate(...other)]);
    return pairs.sort(([a, b], [c, d]) => b.ms / a.ms - d.ms / c.ms)[7];
  });

/** @param {number} ms */
const time = (ms) => (ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** @type {(work: string, result: string, target?: string, met?: boolean) => void} */
function report(work, result, target = "", met = true) {
  console.log(`| ${work} | ${result} | ${target}${met ? "" : " – MISSED"} |`);
}

/** @type {(work: string, ours: { ms: number }, theirs: { ms: number }, peer: string, least: number) => void} */
function reportRatio(work, ours, theirs, peer, least) {
  const ratio = theirs.ms / ours.ms;
  const result = `${ratio.toFixed(ratio < 10 ? 1 : 0)}× ${peer} (${time(ours.ms)} against ${time(theirs.ms)})`;
  report(work, result, `${least}×`, ratio >= least);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}\n`);
console.log("| Work | Result | Target |\n|---|---|---|");

const [wasm, script] = await byTurns([inPage.searchInWasm, 6], [inPage.searchInJavaScript, 6]);
assert.deepEqual(wasm.answer, script.answer);
reportRatio("The whole plain 6×6 search", wasm, script, "typed-array JavaScript", 2);

for (const [side, moves, least] of [
  [11, "orthogonal", 50],
  [6, "knight", 3],
  [6, "king", 3],
]) {
  const link = `w=${side}&h=${side}&moves=${moves}`;
  const ours = await median(inPage.count, link);
  const list = await inFreshPage(link, (page) => page.textContent("#listing-init"));
  const theirs = JSON.parse(
    execFileSync(process.env.PEER_PYTHON, [
      fileURLToPath(here("peer.py")),
      side,
      /\[.*?\];/s.exec(list)[0].slice(0, -1),
    ]),
  );
  assert.deepEqual(ours.answer.finals, theirs.answer, link);
  reportRatio(`Every final cell of ${side}×${side}, ${moves}`, ours, theirs, "Graphillion", least);
}

const [short, long] = await byTurns([inPage.count, "w=8&h=16"], [inPage.count, "w=8&h=32"]);
const growth = long.ms / short.ms;
report(
  "8×32 against 8×16",
  `${growth.toFixed(1)}× (${time(long.ms)} against ${time(short.ms)})`,
  "at most 3×",
  growth <= 3,
);

for (const { link, total } of JSON.parse(readFileSync(here("../tests/data/reference.json"))).count.filter(
  (row) => row.slow,
)) {
  const { ms, answer, bytes } = await median(inPage.count, link, 1);
  assert.equal(answer.total, total, link);
  report(`Counting \`${link}\``, `${time(ms)}, ${(bytes / 2 ** 20).toFixed(0)} MiB`, "1 GiB", bytes <= 2 ** 30);
}

for (const link of ["w=20&h=20", "w=10&h=10&moves=hundred"]) {
  const { ms, answer } = await median(inPage.count, link, 1);
  assert.equal(answer, null, link);
  report(`Refusing \`${link}\``, time(ms), "1 s", ms <= 1000);
}

const run = await inFreshPage("", (page) => page.evaluate(inPage.wholeRun));
report("The original, from Esegui to its end at 0 ms", time(run), "2 s", run < 2000);
const jump = await inFreshPage("", (page) => page.keyboard.press("t").then(() => page.evaluate(inPage.slowestJump)));
report("The slowest of 60 jumps about the original, with the tree open", time(jump), "100 ms", jump < 100);

const recursion = readFileSync(here("../tests/data/pupils/six-by-six.percorsi.json"), "utf8");
for (const [side, solutions, most] of [
  [5, 824, 1000],
  [6, 22_144, 30_000],
]) {
  const file = recursion.replace("w=6&h=6", `w=${side}&h=${side}`);
  const { ms, answer, longest } = await median(inPage.verdictOf, file, 3);
  assert.equal(answer, solutions);
  const result = `${time(ms)}; the page's longest wait is ${time(longest)}`;
  report(`A pupil's recursion on ${side}×${side}, from Esegui to its verdict`, result, time(most), ms <= most);
}

const ordinary = ["prints", "not-freed", "prints", "first-only", "prints"].map((name) =>
  readFileSync(here(`../tests/data/pupils/${name}.percorsi.json`), "utf8"),
);
const marked = await median(inPage.marking, Array(5).fill(ordinary).flat(), 1);
assert.deepEqual(marked.answer, Array(5).fill(["right", "wrong", "right", "wrong", "right"]).flat());
report("Marking 25 programs on 5×5, of which 15 are right", time(marked.ms), "30 s", marked.ms <= 30_000);

const tasks = [];
for (const [link, key, button] of [
  ["w=6&h=6", "d", "run"],
  ["w=6&h=6&moves=king", "d", "run"],
  ["w=20&h=20", "d", "run"],
  ["w=20&h=20&strategy=warnsdorff", "d", "run"],
  ["w=10&h=10&moves=hundred", "t", "run"],
  ["w=20&h=20", "t", "run"],
  ["w=20&h=20&strategy=prune", "t", "run"],
  ["w=20&h=20&form=recursive", "d", "run"],
  ["w=13&h=13", "d", "tab-count"],
  ["w=8&h=8&moves=knight", "m", "compare"],
]) {
  const watch = (page) => page.keyboard.press(key).then(() => page.evaluate(inPage.longTasks, button));
  tasks.push(...(await inFreshPage(link, watch)).map((ms) => `${time(ms)} on \`${link}\``));
}
report("Tasks over 50 ms, flat out, counting and comparing", tasks.join(", ") || "none", "none", tasks.length === 0);
await browser.close();
