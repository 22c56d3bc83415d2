// Stops a program that does not end, prints without end, or fills the memory.
import { fail, failWith } from "./ending";
import { printCount } from "./prints";
import { board, currentLine, input, lineOfSite, now, run } from "./state";
import { endSurveyIfDue } from "./survey";

/** A program that fills no cell and reports no solution for this long is stopped, even if it might have ended. */
const MOST_IDLE_SECONDS = 8;

/** So is one that prints this many times meanwhile. */
const MOST_IDLE_PRINTS = 1_000_000;

/** The most values in one variable. They take about 100 MB. */
const MOST_VALUES = 10_000_000;

/** What an array or an object takes besides its values, counted in values. */
const OVERHEAD = 8;

/** The milliseconds between two looks at the size of the variables. */
const MEMORY_PERIOD = 2;

/** The sum of positions and solutions when it last grew, with the time and the prints until then. */
let lastProgress = { count: 0, time: now(), prints: 0 };
/** The loop that has made the most turns since then. */
const busiestLoop = { site: -1, turns: 0 };
let lastMemoryCheck = now();

export function noteTurns(site: number, turns: number): void {
  if (turns > busiestLoop.turns) {
    busiestLoop.site = site;
    busiestLoop.turns = turns;
  }
  // A loop can fill the memory in far fewer steps than there are between two checks.
  if (turns < 2000) checkMemory();
}

/** An estimate that takes no time: the items of a list are taken to be as large as its last. */
function sizeOf(value: unknown, depth: number): number {
  if (typeof value === "string") return 1 + value.length / 8;
  if (typeof value !== "object" || value === null || depth === 0) return 1;
  if (value instanceof Set || value instanceof Map) return value.size * OVERHEAD;
  if (ArrayBuffer.isView(value)) return 1;
  if (Array.isArray(value)) return OVERHEAD + value.length * sizeOf(value[value.length - 1], depth - 1);
  return OVERHEAD;
}

function checkMemory(): void {
  if (now() - lastMemoryCheck < MEMORY_PERIOD) return;
  for (const depth of new Set([0, 1, run.depth].filter((depth) => depth <= run.depth))) {
    for (const { name, value } of input.program.variablesAt(depth)) {
      if (sizeOf(value, 3) > MOST_VALUES) fail({ tooLarge: name });
    }
  }
  lastMemoryCheck = now();
}

export function checkPrints(): void {
  if (printCount() - lastProgress.prints > MOST_IDLE_PRINTS) fail({ tooManyPrints: MOST_IDLE_PRINTS });
}

/** The time until now is not the program's. */
export function restartIdleTime(): void {
  lastProgress.time = now();
}

/** Called every few thousand steps. */
export function checkLimits(): void {
  endSurveyIfDue();
  checkMemory();
  const count = board.positions + board.solutions;
  if (count !== lastProgress.count) {
    lastProgress = { count, time: now(), prints: printCount() };
    busiestLoop.site = -1;
    busiestLoop.turns = 0;
  } else if (now() - lastProgress.time > MOST_IDLE_SECONDS * 1000) {
    const cause = run.hasBoard ? { stuck: { seconds: MOST_IDLE_SECONDS } } : { tooSlow: MOST_IDLE_SECONDS };
    failWith({ cause, sourceLine: lineOfSite(busiestLoop.site) ?? currentLine() });
  }
}
