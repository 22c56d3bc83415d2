// Measures the shipped page in Chromium, beside its peers in the same run. Answers that disagree stop it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as inPage from "./in-page.mjs";

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);
const require = createRequire(here("../tests/e2e/"));
const { chromium } = require("@playwright/test");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: require("./flags.cjs") });

/**
 * @param {string} link
 * @param {(page: import("@playwright/test").Page) => Promise<T>} use
 * @param {URL} file
 * @returns {Promise<T>}
 * @template T
 */
async function inFreshPage(link, use, file = here("../dist/percorsi.html")) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  await page.goto(`${file}#${link}`);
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

/** @type {(work: string, result: string) => void} */
const report = (work, result) => console.log(`| ${work} | ${result} |`);

/** @type {(one: { ms: number }, other: { ms: number }) => string} */
const ratio = (one, other) => `${(one.ms / other.ms).toFixed(one.ms < 10 * other.ms ? 1 : 0)}×`;

/** @type {(work: string, ours: { ms: number }, theirs: { ms: number }, peer: string) => void} */
function reportRatio(work, ours, theirs, peer) {
  report(work, `${ratio(theirs, ours)} ${peer} (${time(ours.ms)} against ${time(theirs.ms)})`);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}\n`);
console.log("| Work | Result |\n|---|---|");

const [wasm, script] = await byTurns([inPage.searchInWasm, 6], [inPage.searchInJavaScript, 6]);
assert.deepEqual(wasm.answer, script.answer);
reportRatio("The whole plain 6×6 search", wasm, script, "typed-array JavaScript");

for (const [side, moves] of [
  [11, "orthogonal"],
  [6, "knight"],
  [6, "king"],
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
  reportRatio(`Every final cell of ${side}×${side}, ${moves}`, ours, theirs, "Graphillion");
}

const [short, long] = await byTurns([inPage.count, "w=8&h=16"], [inPage.count, "w=8&h=32"]);
report("8×32 against 8×16", `${ratio(long, short)} (${time(long.ms)} against ${time(short.ms)})`);

const RELEASED = pathToFileURL(process.env.RELEASED_PAGE);
const totals = new Map(
  JSON.parse(readFileSync(here("../tests/data/reference.json"))).count.map((row) => [row.link, row]),
);

/** @param {{ ms: number, bytes: number }} count */
const spent = ({ ms, bytes }) => `${time(ms)}, ${(bytes / 2 ** 20).toFixed(0)} MiB`;

/**
 * Counts in a fresh page of each build by turns, checks the total or the refusal, and reports the median of each.
 * @param {string} link
 * @param {string | null} total
 * @returns {Promise<import("./in-page.mjs").Timing>}
 */
async function reportCount(link, total) {
  const turns = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    turns[0].push(await inFreshPage("", (page) => page.evaluate(inPage.count, link)));
    turns[1].push(await inFreshPage("", (page) => page.evaluate(inPage.count, link), RELEASED));
  }
  const [ours, theirs] = turns.map((timings) => timings.sort((one, other) => one.ms - other.ms)[1]);
  assert.equal(ours.answer?.total ?? null, total, link);
  if (theirs.answer) assert.deepEqual(ours.answer, theirs.answer, link);
  const beside =
    total && !theirs.answer
      ? "the released build refuses it"
      : `${ratio(theirs, ours)} the released build (${spent(theirs)})`;
  report(`${total ? "Counting" : "Refusing"} \`${link}\``, `${spent(ours)}; ${beside}`);
  return ours;
}

const counts = new Map();
for (const [link, { total, slow }] of totals) {
  if (slow || ["w=10&h=10", "w=11&h=11", "w=6&h=6&moves=knight"].includes(link))
    counts.set(link, await reportCount(link, total));
}
report("15×15 against 14×14", ratio(counts.get("w=15&h=15"), counts.get("w=14&h=14")));

const bySweeps = /total (\d+)/.exec(process.env.TWO_SWEEPS)[1];
await reportCount("w=16&h=16", bySweeps);
report("The total of 16×16, on which the two kinds of sweep agree", bySweeps);

for (const link of [
  "w=7&h=7&moves=knight",
  "w=8&h=8&moves=knight",
  "w=9&h=8&moves=knight",
  "w=20&h=20",
  "w=10&h=10&moves=hundred",
]) {
  await reportCount(link, null);
}

for (const link of ["w=10&h=10", "w=14&h=14"]) {
  const [counted, found] = await inFreshPage("", (page) => page.evaluate(inPage.countAndSolutions, link));
  const result = `${ratio(found, counted)} one count (${time(found.ms)} against ${time(counted.ms)})`;
  report(`The slowest of nine solutions of \`${link}\`, by number`, result);
}

const run = await inFreshPage("", (page) => page.evaluate(inPage.wholeRun));
report("The original, from Esegui to its end at 0 ms", time(run));
const jump = await inFreshPage("", (page) => page.keyboard.press("t").then(() => page.evaluate(inPage.slowestJump)));
report("The slowest of 60 jumps about the original, with the tree open", time(jump));

const recursion = readFileSync(here("../tests/data/pupils/six-by-six.percorsi.json"), "utf8");
for (const [side, solutions] of [
  [5, 824],
  [6, 22_144],
]) {
  const file = recursion.replace("w=6&h=6", `w=${side}&h=${side}`);
  const { ms, answer, longest } = await median(inPage.verdictOf, file, 3);
  assert.equal(answer, solutions);
  const result = `${time(ms)}; the page's longest wait is ${time(longest)}`;
  report(`A pupil's recursion on ${side}×${side}, from Esegui to its verdict`, result);
}

const ordinary = ["prints", "not-freed", "prints", "first-only", "prints"].map((name) =>
  readFileSync(here(`../tests/data/pupils/${name}.percorsi.json`), "utf8"),
);
const marked = await median(inPage.marking, Array(5).fill(ordinary).flat(), 1);
assert.deepEqual(marked.answer, Array(5).fill(["right", "wrong", "right", "wrong", "right"]).flat());
report("Marking 25 programs on 5×5, of which 15 are right", time(marked.ms));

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
report("Tasks over 50 ms, flat out, counting and comparing", tasks.join(", ") || "none");
await browser.close();
