// What the instrumented program calls, to tell where it is. These hooks run hundreds of millions of times.
import { noteElement } from "../running/arrays";
import { failWith } from "../running/ending";
import { beginCall, endCall, enter, passLine, within } from "../running/events";
import { noteTurns } from "../running/limits";
import { linesSince } from "../running/snapshot";
import { currentLine, lineOfSite, run, stack } from "../running/state";
import { traceRead } from "../running/trace";
import { seen } from "./causes/patterns";
import { type LongLoop, loopRepeatsFrom, newLongLoop, type RepeatDetector, repeatsFrom } from "./causes/repeats";
import { preview } from "./preview";
import { parsed, type Reader, readers, topLevel } from "./program";

const MOST_THROWN_CHARACTERS = 200;

let thrown: { value: unknown; fault: percorsi.Fault } | undefined;

/** The fault, if the program has thrown this error itself. */
export const thrownFault = (error: unknown): percorsi.Fault | undefined =>
  thrown && Object.is(thrown.value, error) ? thrown.fault : undefined;

function thrownText(value: unknown): string {
  if (value instanceof Error) return value.message;
  return typeof value === "string" ? value : preview(value, MOST_THROWN_CHARACTERS);
}

/** Called after each call of Ciclo di valutazione. Fails if the calls are certain to repeat for ever. */
export function checkCycle(detector: RepeatDetector): void {
  const step = repeatsFrom(detector);
  if (step === undefined) return;
  const lines = linesSince(step);
  failWith({ cause: { endlessCycle: lines }, sourceLine: lines[0], step });
}

/** Storing a new object in an old list takes far longer than comparing it. */
function setReader(depth: number, reader: Reader): void {
  if (readers[depth] !== reader) readers[depth] = reader;
}

export const hooks = {
  enter,

  within(site: number, depth: number, reader: Reader): void {
    setReader(depth, reader);
    within(site, depth);
  },

  at(site: number, depth: number, reader: Reader): void {
    setReader(depth, reader);
    passLine(site, depth);
  },

  begin(site: number, depth: number, reader: Reader): void {
    setReader(depth, reader);
    beginCall(site, depth);
  },

  /** A call returns this value. */
  leave(depth: number, value?: unknown): unknown {
    endCall(depth, value, false);
    return value;
  },

  /** A call has reached its closing brace. */
  end(site: number, depth: number, reader: Reader): void {
    setReader(depth, reader);
    within(site, depth);
    endCall(depth, undefined, true);
  },

  /** The program has assigned to `values[column]`, with this result. `values` is `grid[row]`, if the text says so. */
  wrote(result: unknown, element: number, values: unknown, column: unknown, grid?: unknown, row?: unknown): unknown {
    noteElement(element, values, column, grid, row);
    return result;
  },

  /** In a trace, the program has read this value from `values[index]`. */
  read(value: unknown, element: number, values?: unknown, index?: unknown): unknown {
    const { name, isInGrid, isUsedAsObject } = parsed.elements[element];
    if (isInGrid) traceRead();
    const isOutside = value === undefined && Array.isArray(values) && Number.isInteger(index);
    if (isOutside && isUsedAsObject && name)
      seen.outside = { step: run.step, name, index: Number(index), array: values };
    return value;
  },

  /** A call leaves the stack at a `yield` or an `await`. */
  suspend(depth: number, value?: unknown): unknown {
    seen.hasSuspended ||= parsed.routines[stack.routines[depth]].node.async;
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
  turn(known: LongLoop | undefined, site: number): LongLoop {
    const loop = known ?? newLongLoop(site);
    loop.turns++;
    const step = loopRepeatsFrom(loop, site);
    if (step !== undefined) failWith({ cause: "endlessLoop", sourceLine: lineOfSite(site), step });
    noteTurns(site, loop.turns);
    return loop;
  },

  /** The program hands over the reader of its top-level variables. */
  share(reader: Reader): void {
    topLevel.read = reader;
  },
};
