// The trace: all that a program does to its board, for `src/lab/conduct` to set against the true search.
import { addNumbers, addTracedCall, quit } from "./post";
import { board, currentLine, isOpen, run, stack } from "./state";
import { callText } from "./variables";

/** These, and the order of an event's numbers, are as in `src/lab/conduct/event.rs`. */
const KINDS = { fill: 0, free: 1, return: 2, read: 3, nextMove: 4, report: 5, end: 6, gap: 7 };
const PARTS: percorsi.Part[] = ["init", "cycle", "try"];

/** Enough for the whole search of 5×5, several times over. */
const MOST_EVENTS = 1_500_000;

/** A trace that has used those up before the first solution has a gap. It goes on from there for this many more. */
const EVENTS_AFTER_GAP = 10_000;

let eventsLeft = MOST_EVENTS;
/** The routine of the call that has last returned with cells filled, until the next read has been traced. */
let returnedRoutine: number | undefined;
let lastLevel = 0;

function trace(kind: keyof typeof KINDS, cell: number, value: number): void {
  if (eventsLeft === 0 && board.solutions > 0) quit();
  if (eventsLeft === 0) return;
  eventsLeft--;
  const { part, line } = currentLine() ?? { part: "init", line: 0 };
  addNumbers([KINDS[kind], cell, value, run.step, PARTS.indexOf(part), line, Number(run.inInit)]);
}

/** Ends a gap by listing the path that is on the board. */
function resume(): void {
  eventsLeft = EVENTS_AFTER_GAP;
  trace("gap", 0, 0);
  for (let number = 1; board.matrix.includes(number); number++) trace("fill", board.matrix.indexOf(number), number);
}

/** Any write to the board, even one that changes nothing. */
export function traceWrite(cell: number, frees: boolean, value: number): void {
  lastLevel = 0;
  trace(frees ? "free" : "fill", cell, value);
}

/** A call ends with more cells filled than it found. A helper may do so, so only a level of a recursion is traced. */
export function traceReturn(depth: number): void {
  if (eventsLeft === 0 || !isOpen(stack.routines[depth], depth - 1)) return;
  returnedRoutine = stack.routines[depth];
  addTracedCall(callText(depth));
  trace("return", 0, 0);
}

/** Only the first read after such a return is traced, if it is the recursion that reads. */
export function traceRead(): void {
  if (returnedRoutine === undefined || !isOpen(returnedRoutine, run.depth)) return;
  returnedRoutine = undefined;
  trace("read", 0, 0);
}

/** L has moved on at this level. */
export function traceNextMove(level: number): void {
  if (level !== lastLevel) trace("nextMove", 0, level);
  lastLevel = level;
}

export function traceReport(): void {
  if (eventsLeft === 0 && board.solutions === 0) resume();
  trace("report", 0, 0);
}

export const traceEnd = (): void => trace("end", 0, 0);
