// The rows of the benchmark. Each measures its work and gives its cells, and throws if an answer is wrong.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as inPage from "./in-page.mjs";
import {
  besideRelease,
  byTurns,
  cells,
  inFreshPage,
  median,
  OURS,
  once,
  RELEASED,
  ratio,
  repeated,
  time,
} from "./measure.mjs";

/** @typedef {{ name: string, isSlowPeer?: boolean, measure: () => Promise<string[]> }} Row */

/** The turns that each build takes. Work of several seconds gets fewer, and work whose time varies the most gets more. */
const TURNS = 7;
const MANY_TURNS = 21;
const FEW_TURNS = 3;

const data = (path) => readFileSync(new URL(`../tests/data/${path}`, import.meta.url), "utf8");
const pupil = (name) => data(`pupils/${name}.percorsi.json`);

const against = (ours, theirs) => `${ratio(theirs.ms, ours.ms)} (${time(ours.ms)} against ${time(theirs.ms)})`;

const searches = [
  {
    name: "The whole plain 6×6 search",
    measure: async () => cells(await besideRelease("", TURNS, repeated(3, inPage.searchInWasm, 6))),
  },
  {
    name: "The whole plain 6×6 search, against typed-array JavaScript",
    async measure() {
      const [wasm, script] = await byTurns(once(inPage.searchInWasm, 6), once(inPage.searchInJavaScript, 6));
      assert.deepEqual(wasm.answer, script.answer);
      return [against(wasm, script)];
    },
  },
];

function againstGraphillion(side, moves) {
  const link = `w=${side}&h=${side}&moves=${moves}`;
  return {
    name: `Every final cell of ${side}×${side}, ${moves}, against Graphillion`,
    isSlowPeer: true,
    async measure() {
      const ours = await inFreshPage("", repeated(5, inPage.count, link));
      const listing = await inFreshPage(link, (page) => page.textContent("#listing-init"));
      const moveList = /\[.*?\];/s.exec(listing)[0].slice(0, -1);
      const peer = fileURLToPath(new URL("peer.py", import.meta.url));
      const theirs = JSON.parse(execFileSync(process.env.PEER_PYTHON, [peer, side, moveList]));
      assert.deepEqual(ours.answer.finals, theirs.answer, link);
      return [against(ours, theirs)];
    },
  };
}

const timeAndMemory = ({ ms, bytes }) => `${time(ms)}, ${(bytes / 2 ** 20).toFixed(0)} MiB`;

/** The first count in a fresh page. A total of null is a refusal. */
const counting = (link, total, turns = TURNS) => ({
  name: `${total ? "Counting" : "Refusing"} \`${link}\``,
  async measure() {
    const comparison = await besideRelease("", turns, once(inPage.count, link));
    assert.equal(comparison.ours.answer?.total ?? null, total, link);
    return cells(comparison, timeAndMemory);
  },
});

/** Counted again in one page, where the module is warm. */
const countingAgain = (link) => ({
  name: `Counting \`${link}\` again`,
  measure: async () => cells(await besideRelease("", FEW_TURNS, repeated(7, inPage.count, link))),
});

const QUICK_COUNTS = ["w=10&h=10", "w=11&h=11", "w=6&h=6&moves=knight"];
const REFUSED = [
  "w=7&h=7&moves=knight",
  "w=8&h=8&moves=knight",
  "w=9&h=8&moves=knight",
  "w=20&h=20",
  "w=10&h=10&moves=hundred",
];

/** Nobody has published this total. The row on the two kinds of sweep checks it. */
const TOTAL_OF_16 = "12087131046770920699174554455287130030";

const counts = [
  ...JSON.parse(data("reference.json"))
    .count.filter(({ link, slow }) => slow || QUICK_COUNTS.includes(link))
    .map(({ link, total }) => counting(link, total)),
  counting("w=16&h=16", TOTAL_OF_16, FEW_TURNS),
  {
    name: "The total of 16×16, on which the two kinds of sweep agree",
    isSlowPeer: true,
    async measure() {
      assert.equal(/total (\d+)/.exec(process.env.TWO_SWEEPS)[1], TOTAL_OF_16);
      return [TOTAL_OF_16];
    },
  },
  ...REFUSED.map((link) => counting(link, null)),
  ...["w=11&h=11", "w=6&h=6&moves=knight", "w=6&h=6&moves=king", "w=8&h=32"].map(countingAgain),
  {
    name: "8×32 against 8×16",
    async measure() {
      const [short, long] = await byTurns(once(inPage.count, "w=8&h=16"), once(inPage.count, "w=8&h=32"));
      return [`${ratio(long.ms, short.ms)} as long (${time(long.ms)} against ${time(short.ms)})`];
    },
  },
  {
    name: "15×15 against 14×14",
    async measure() {
      const [small, large] = await byTurns(once(inPage.count, "w=14&h=14"), once(inPage.count, "w=15&h=15"), FEW_TURNS);
      return [`${ratio(large.ms, small.ms)} as long (${time(large.ms)} against ${time(small.ms)})`];
    },
  },
];

const numberedSolutions = (link, turns) => ({
  name: `The slowest of nine solutions of \`${link}\`, by number`,
  async measure() {
    const comparison = await besideRelease("", turns, once(inPage.countAndSolutions, link));
    return cells(comparison, ({ ms, countMs }) => `${time(ms)}, ${ratio(ms, countMs)} one count`);
  },
});

/** The same search, written with the laboratory's vocabulary and as an ordinary program that prints a total. */
const withVocabulary = (side) => pupil("six-by-six").replace("w=6&h=6", `w=${side}&h=${side}`);
function withOwnArray(side) {
  const init = data("programs/total.js").replace("N = 5", `N = ${side}`).split("\n");
  return JSON.stringify({ ...JSON.parse(withVocabulary(side)), init });
}

/** The release cannot judge an ordinary program, so it always runs the one with the vocabulary. */
const recursion = (form, program, side, solutions, turns) => ({
  name: `A recursion with ${form} on ${side}×${side}, from Esegui to its verdict`,
  async measure() {
    async function judge(page) {
      const isReleased = page.url().startsWith(RELEASED.href);
      await page.evaluate(inPage.openProgram, ["program.json", isReleased ? withVocabulary(side) : program(side)]);
      return page.evaluate(inPage.verdict);
    }
    const comparison = await besideRelease("view=lab", turns, judge);
    assert.deepEqual(comparison.ours.answer, ["right", solutions]);
    return cells(comparison, ({ ms, longest }) => `${time(ms)}; the page's longest wait is ${time(longest)}`);
  },
});

/** Esegui is pressed as soon as the file is open in a fresh page, so the time includes unpacking and loading the language. */
const againstJavaScript = (language, file) => ({
  name: `The recursion on 5×5 in ${language}, from Esegui to its verdict, against JavaScript`,
  async measure() {
    const judge = (name) =>
      inFreshPage("view=lab", async (page) => {
        await page.evaluate(inPage.openProgram, [name, data(`programs/${name}`), 0]);
        return page.evaluate(inPage.verdict);
      });
    const pairs = [];
    while (pairs.length < TURNS) pairs.push([await judge(file), await judge("total.js")]);
    const [other, script] = median(pairs, ([first, second]) => first.ms / second.ms);
    assert.deepEqual(other.answer, ["right", 824]);
    return [`${ratio(other.ms, script.ms)} as long (${time(other.ms)} against ${time(script.ms)})`];
  },
});

const stepBack = (unit, button) => ({
  name: `The slowest of 100 steps back by a ${unit}, in the recursion with its own array on 5×5`,
  async measure() {
    async function goBack(page) {
      await page.evaluate(inPage.openProgram, ["program.json", withOwnArray(5)]);
      await page.evaluate(inPage.verdict);
      return page.evaluate(inPage.slowestStepBack, button);
    }
    return [time(await inFreshPage("view=lab", goBack))];
  },
});

/** A link, the key that opens a tool, and the button to press. */
const BUSY_SCENES = [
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
];

async function longTasksOf([link, key, button], file) {
  async function watch(page) {
    await page.keyboard.press(key);
    return page.evaluate(inPage.longTasks, button);
  }
  const tasks = await inFreshPage(link, watch, file);
  return tasks.map((ms) => `${time(ms)} on \`${link}\``);
}

const onThePage = [
  {
    name: "From opening the file to a first screen that is ready",
    async measure() {
      const untilReady = (page) => page.evaluate(() => ({ ms: window.readyAt }));
      return cells(await besideRelease("", MANY_TURNS, untilReady));
    },
  },
  {
    name: "The original, from Esegui to its end at 0 ms",
    measure: async () => cells(await besideRelease("", TURNS, once(inPage.wholeRun))),
  },
  {
    name: "The slowest of 60 jumps about the original, with the tree open",
    measure: async () => cells(await besideRelease("view=tree", TURNS, once(inPage.slowestJump))),
  },
  recursion("the vocabulary", withVocabulary, 5, 824, MANY_TURNS),
  recursion("its own array", withOwnArray, 5, 824, MANY_TURNS),
  recursion("the vocabulary", withVocabulary, 6, 22_144, FEW_TURNS),
  recursion("its own array", withOwnArray, 6, 22_144, FEW_TURNS),
  againstJavaScript("C++", "total.cpp"),
  againstJavaScript("Python", "total.py"),
  stepBack("cycle", "back"),
  stepBack("line", "line-back"),
  {
    name: "Marking 25 programs on 5×5, of which 15 are right",
    async measure() {
      const files = Array(5).fill(["prints", "not-freed", "prints", "first-only", "prints"].map(pupil)).flat();
      const comparison = await besideRelease("view=class", TURNS, once(inPage.marking, [files]));
      assert.deepEqual(comparison.ours.answer, Array(5).fill(["right", "wrong", "right", "wrong", "right"]).flat());
      return cells(comparison);
    },
  },
  {
    name: "Marking 25 right programs on 5×5 in the three languages by turns, against 25 in JavaScript",
    async measure() {
      function mark(extensions) {
        const files = Array.from({ length: 25 }, (_, at) =>
          data(`programs/total.${extensions[at % extensions.length]}`),
        );
        return inFreshPage("view=class", once(inPage.marking, [files, extensions]));
      }
      const pairs = [];
      while (pairs.length < FEW_TURNS) pairs.push([await mark(["py", "cpp", "js"]), await mark(["js"])]);
      const [mixed, script] = median(pairs, ([first, second]) => first.ms / second.ms);
      assert.deepEqual([mixed.answer, script.answer], Array(2).fill(Array(25).fill("right")));
      const wait = `the page's longest wait is ${time(mixed.longestWait)}`;
      return [`${ratio(mixed.ms, script.ms)} as long (${time(mixed.ms)} against ${time(script.ms)}); ${wait}`];
    },
  },
  {
    name: "Tasks over 50 ms, flat out, counting and comparing",
    async measure() {
      const ours = [];
      const released = [];
      for (const scene of BUSY_SCENES) {
        ours.push(...(await longTasksOf(scene, OURS)));
        released.push(...(await longTasksOf(scene, RELEASED)));
      }
      return [ours.join(", ") || "none", released.join(", ") || "none"];
    },
  },
];

/** @type {Row[]} */
export const ROWS = [
  ...searches,
  againstGraphillion(11, "orthogonal"),
  againstGraphillion(6, "knight"),
  againstGraphillion(6, "king"),
  ...counts,
  numberedSolutions("w=10&h=10", TURNS),
  numberedSolutions("w=14&h=14", FEW_TURNS),
  ...onThePage,
];
