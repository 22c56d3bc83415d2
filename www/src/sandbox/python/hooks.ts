// What the instrumented program calls, and what is changed in Brython, to tell `running/` what happens.
import { fillsBoard, noteElement } from "../running/arrays";
import { fail } from "../running/ending";
import { beginCall, endCall, passLine } from "../running/events";
import { checkLimits, noteTurns, restartIdleTime } from "../running/limits";
import { post } from "../running/post";
import { input, isRecursing, run } from "../running/state";
import { endSurvey, survey } from "../running/survey";
import { traceRead } from "../running/trace";
import { brython, className, type Frame } from "./brython";
import { noteError, noteOutside } from "./errors";
import { depthOf, open } from "./frames";
import { parsed } from "./instrument";

/** Short loops, such as the one over the moves, cost nothing to watch. */
const TURNS_UNCHECKED = 16;

/** The most items that one line may go through, or make. They could take all the memory. */
const MOST_ITEMS = 5_000_000;
const ITEMS_BETWEEN_CHECKS = 50_000;

/** How many items have been gone through since the last step. */
let itemCount = 0;

/** Stands for a list that is being assigned to, so that the write comes here. `list` is `grid[row]`, if those are given. */
class Target {
  constructor(
    readonly subscript: number,
    readonly frame: Frame,
    readonly list: unknown,
    readonly grid?: unknown,
    readonly row?: unknown,
    readonly rowSubscript?: number,
  ) {}
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value) && className(value) === "list";

function read(subscript: number, list: unknown, index: unknown): unknown {
  if (typeof index !== "number" || !Array.isArray(list)) return brython.$getitem(list, index);
  if (index >= list.length || index < -list.length) noteOutside(subscript, index, list.length);
  return (isList(list) ? list[index] : undefined) ?? brython.$getitem(list, index);
}

/** Python counts a negative index from the end. In a search, a computed one has stepped off the board. */
function checkNegative({ grid, list }: Target, subscript: number, index: unknown, value: unknown): void {
  if (typeof index !== "number" || index >= 0 || parsed.subscripts[subscript].isIndexWritten) return;
  const rows = Array.isArray(grid) && Array.isArray(list) ? grid.length * list.length : 0;
  const { width, height } = input.setup;
  // What such a search does next would be taken for moves of its own.
  if (survey.isOn && isRecursing() && rows >= width * height) endSurvey();
  if (fillsBoard(grid, value)) fail({ negativeIndex: { name: parsed.subscripts[subscript].text, index } });
}

const fromStart = (index: unknown, list: unknown): unknown =>
  typeof index === "number" && index < 0 && Array.isArray(list) ? index + list.length : index;

function write(target: Target, index: unknown, value: unknown): void {
  const { subscript, frame, list, grid, row, rowSubscript } = target;
  depthOf(frame);
  if (rowSubscript !== undefined) {
    checkNegative(target, rowSubscript, row, value);
    checkNegative(target, subscript, index, value);
  }
  if (typeof index === "number" && isList(list)) read(subscript, list, index);
  brython.$setitem(list, index, value);
  noteElement(subscript, list, fromStart(index, list), grid, fromStart(row, grid));
}

function at(site: number, frame: Frame): void {
  itemCount = 0;
  frame.site = site;
  passLine(site, depthOf(frame));
}

export const hooks = {
  at,
  read,
  noteError,

  begin(routine: number, site: number, frame: Frame): void {
    frame.site = site;
    beginCall(site, open(frame, routine));
  },

  turn(site: number, frame: Frame, turns: number): void {
    at(site, frame);
    if (turns > TURNS_UNCHECKED) noteTurns(site, turns);
  },

  /** In a trace, the program reads from a list of lists. */
  readInGrid(subscript: number, list: unknown, index: unknown): unknown {
    traceRead();
    return read(subscript, list, index);
  },

  target: (subscript: number, frame: Frame, list: unknown): Target => new Target(subscript, frame, list),

  targetInGrid: (subscript: number, frame: Frame, rowSubscript: number, grid: unknown, row: unknown): Target =>
    new Target(subscript, frame, read(rowSubscript, grid, row), grid, row, rowSubscript),

  multiply(operation: string, left: unknown, right: unknown, position: number): unknown {
    const size = (value: unknown): number => (Array.isArray(value) ? value.length : Number(value));
    const repeatsList = Array.isArray(left)
      ? typeof right !== "object"
      : Array.isArray(right) && typeof left !== "object";
    if (repeatsList && size(left) * size(right) > 2 * MOST_ITEMS) fail({ tooLarge: "" });
    return brython.rich_op(operation, left, right, position);
  },
};

/** Brython notes a line at each item of whatever it goes through, so a long line can be stopped from there. */
function countItem(): void {
  if (++itemCount % ITEMS_BETWEEN_CHECKS !== 0) return;
  if (itemCount >= MOST_ITEMS) fail({ tooManyItems: MOST_ITEMS });
  checkLimits();
  post();
}

export function watchBrython(): void {
  const { $getitem, $setitem, set_lineno, set_exc, trace_return_and_leave, py2js } = brython;
  brython.$getitem = (container, key, position) =>
    container instanceof Target ? read(container.subscript, container.list, key) : $getitem(container, key, position);
  brython.$setitem = (container, key, value, position) =>
    container instanceof Target ? write(container, key, value) : $setitem(container, key, value, position);
  brython.set_lineno = (frame, line) => {
    countItem();
    return set_lineno(frame, line);
  };
  brython.trace_return_and_leave = (frame, value) => {
    if (frame.routine !== undefined)
      endCall(depthOf(frame), value === brython.builtins.None ? undefined : value, false);
    return trace_return_and_leave(frame, value);
  };
  // Every `except` begins with this call, so none can catch the end of the run.
  brython.set_exc = (error, frame) => {
    if (run.isOver) throw error;
    noteError(error);
    set_exc(error, frame);
  };
  // Importing a module means compiling it, which can take seconds. The page must not take that for a program that hangs.
  brython.py2js = (...values) => {
    const compiled = py2js(...values);
    restartIdleTime();
    post();
    return compiled;
  };
}
