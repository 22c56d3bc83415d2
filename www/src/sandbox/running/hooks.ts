// What the instrumented program calls, to tell where it is. These run hundreds of millions of times.
import { conduct, filledAtEntry, leavesFilled } from "../causes/conduct";
import { newWatch, repeatsFrom, type Watch } from "../causes/repeats";
import { failWith } from "./ending";
import { look } from "./errand";
import { linesSince } from "./frame";
import { preview } from "./preview";
import { board, given, here, marks, placeOf, type Reader, run, stack } from "./state";
import { now } from "./world";

/** A program that writes nothing new for this many seconds is given up, though nothing proves it endless. */
const PATIENCE = 8;

const { sites, readers, routines } = stack;

let lastNews = { mark: 0, time: now() };
/** The loop that has made the most turns since then. */
let busiest = { site: -1, turns: 0 };
let thrown: { value: unknown; fault: percorsi.Fault } | undefined;

/** The fault, if the program has thrown this error itself. */
export const thrownFault = (error: unknown): percorsi.Fault | undefined =>
  thrown && Object.is(thrown.value, error) ? thrown.fault : undefined;

function checkPatience(): void {
  const mark = board.positions + board.solutions;
  if (mark !== lastNews.mark)
    [lastNews, busiest] = [
      { mark, time: now() },
      { site: -1, turns: 0 },
    ];
  else if (now() - lastNews.time > PATIENCE * 1000)
    failWith({ cause: { stuck: { seconds: PATIENCE } }, sourceLine: placeOf(busiest.site) });
}

function within(site: number, depth: number, reader: Reader): void {
  run.top = depth;
  sites[depth] = site;
  readers[depth] = reader;
}

export function checkCycle(watch: Watch): void {
  const step = repeatsFrom(watch);
  if (step !== undefined)
    failWith({ cause: { endlessCycle: linesSince(step) }, sourceLine: linesSince(step)[0], step });
}

export const hooks = {
  within,

  at(site: number, depth: number, reader: Reader): void {
    within(site, depth, reader);
    if (++run.step >= run.alarm || marks.stops[site] === 1) {
      look(marks.stops[site] === 1);
      checkPatience();
    }
    marks.passed[site] = run.step;
  },

  enter(routine: number): number {
    const depth = ++run.top;
    run.calls++;
    routines[depth] = routine;
    filledAtEntry[depth] = board.filled;
    return depth;
  },

  leave(depth: number, value?: unknown): unknown {
    if (board.filled > filledAtEntry[depth]) leavesFilled(depth);
    run.top = depth - 1;
    return value;
  },

  suspend(depth: number, value?: unknown): unknown {
    conduct.hasSuspended ||= given.program.routines[routines[depth]].node.async;
    run.top = depth - 1;
    return value;
  },

  resume: (value: unknown): unknown => value,

  /** Makes a call the innermost, and gives the one that was. */
  unwind(depth: number): number {
    const was = run.top;
    run.top = depth;
    return was;
  },

  raise(_depth: number, value: unknown): unknown {
    const text = value instanceof Error ? value.message : typeof value === "string" ? value : preview(value, 200);
    // An error of the browser's that is only passed on is still the browser's.
    const isNative = value instanceof TypeError || value instanceof ReferenceError;
    if (!isNative) thrown = { value, fault: { cause: { thrown: String(text).slice(0, 200) }, sourceLine: here() } };
    return value;
  },

  /** Another turn of a loop that has made many. */
  turn(known: (Watch & { turns: number }) | undefined, site: number): Watch {
    const watch = known ?? { ...newWatch(), turns: 0 };
    const step = repeatsFrom(watch);
    if (step !== undefined) failWith({ cause: "endlessLoop", sourceLine: placeOf(site), step });
    if (++watch.turns > busiest.turns) [busiest.site, busiest.turns] = [site, watch.turns];
    return watch;
  },

  share(reader: Reader): void {
    run.shared = reader;
  },
};
