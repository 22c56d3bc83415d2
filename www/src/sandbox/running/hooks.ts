// What the instrumented program calls, to tell where it is. These hooks run hundreds of millions of times.
import { filledAtEntry, observed, onReturnWithCellsFilled } from "../causes/observations";
import { newDetector, type RepeatDetector, repeatsFrom } from "../causes/repeats";
import { checkRequest } from "./capture";
import { failWith } from "./ending";
import { now } from "./environment";
import { preview } from "./preview";
import { linesSince } from "./snapshot";
import { board, currentLine, input, lineOfSite, type Reader, run, siteState, stack } from "./state";

/** A program that fills no cell and reports no solution for this long is stopped, even if it might have ended. */
const MOST_IDLE_SECONDS = 8;

const MOST_THROWN_CHARACTERS = 200;

const { sites, readers, routines } = stack;

/** The sum of positions and solutions when it last grew, and the time of that. */
let lastProgress = { count: 0, time: now() };
/** The loop that has made the most turns since then. */
let busiestLoop = { site: -1, turns: 0 };
let thrown: { value: unknown; fault: percorsi.Fault } | undefined;

/** The fault, if the program has thrown this error itself. */
export const thrownFault = (error: unknown): percorsi.Fault | undefined =>
  thrown && Object.is(thrown.value, error) ? thrown.fault : undefined;

function thrownText(value: unknown): string {
  if (value instanceof Error) return value.message;
  return typeof value === "string" ? value : preview(value, MOST_THROWN_CHARACTERS);
}

function checkProgress(): void {
  const count = board.positions + board.solutions;
  if (count !== lastProgress.count) {
    lastProgress = { count, time: now() };
    busiestLoop = { site: -1, turns: 0 };
  } else if (now() - lastProgress.time > MOST_IDLE_SECONDS * 1000) {
    failWith({ cause: { stuck: { seconds: MOST_IDLE_SECONDS } }, sourceLine: lineOfSite(busiestLoop.site) });
  }
}

/** Notes the site that the program is at, without counting a step. */
function within(site: number, depth: number, reader: Reader): void {
  run.depth = depth;
  sites[depth] = site;
  readers[depth] = reader;
}

/** Called after each call of Ciclo di valutazione. Fails if the calls are certain to repeat for ever. */
export function checkCycle(detector: RepeatDetector): void {
  const step = repeatsFrom(detector);
  if (step === undefined) return;
  const lines = linesSince(step);
  failWith({ cause: { endlessCycle: lines }, sourceLine: lines[0], step });
}

export const hooks = {
  within,

  /** The program passes a site, which is one step. */
  at(site: number, depth: number, reader: Reader): void {
    within(site, depth, reader);
    if (++run.step >= run.nextCheck || siteState.breakpoints[site] === 1) {
      checkRequest(siteState.breakpoints[site] === 1);
      checkProgress();
    }
    siteState.lastPassed[site] = run.step;
  },

  /** A call begins. Returns its depth. */
  enter(routine: number): number {
    const depth = ++run.depth;
    run.callCount++;
    routines[depth] = routine;
    filledAtEntry[depth] = board.filled;
    return depth;
  },

  /** A call returns this value. */
  leave(depth: number, value?: unknown): unknown {
    if (board.filled > filledAtEntry[depth]) onReturnWithCellsFilled(depth);
    run.depth = depth - 1;
    return value;
  },

  /** A call leaves the stack at a `yield` or an `await`. */
  suspend(depth: number, value?: unknown): unknown {
    observed.hasSuspended ||= input.program.routines[routines[depth]].node.async;
    run.depth = depth - 1;
    return value;
  },

  /** A suspended call goes on with this value. The next argument, in the added code, enters the call again. */
  resume: (value: unknown): unknown => value,

  /** Makes the call at this depth the innermost, as a `catch` or a `finally` does. Returns the depth before. */
  unwind(depth: number): number {
    const previous = run.depth;
    run.depth = depth;
    return previous;
  },

  /** The program throws this value. */
  raise(_depth: number, value: unknown): unknown {
    const text = thrownText(value);
    // If the program only throws again an error that the browser raised, that error is explained as the browser's.
    const isNative = value instanceof TypeError || value instanceof ReferenceError;
    if (!isNative)
      thrown = {
        value,
        fault: { cause: { thrown: String(text).slice(0, MOST_THROWN_CHARACTERS) }, sourceLine: currentLine() },
      };
    return value;
  },

  /** A loop that has made many turns makes another. Fails if it is certain to repeat for ever. */
  turn(known: (RepeatDetector & { turns: number }) | undefined, site: number): RepeatDetector {
    const detector = known ?? { ...newDetector(), turns: 0 };
    const step = repeatsFrom(detector);
    if (step !== undefined) failWith({ cause: "endlessLoop", sourceLine: lineOfSite(site), step });
    detector.turns++;
    if (detector.turns > busiestLoop.turns) {
      busiestLoop.site = site;
      busiestLoop.turns = detector.turns;
    }
    return detector;
  },

  /** The program hands over the reader of its top-level variables. */
  share(reader: Reader): void {
    run.readShared = reader;
  },
};
