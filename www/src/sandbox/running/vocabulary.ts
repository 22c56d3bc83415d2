// The vocabulary: the functions and constants that the page gives to a pupil's program.
import {
  onFill,
  onFree,
  onLevelAccess,
  onMatrixRead,
  onMatrixWrite,
  onNextMove,
  onSolution,
} from "../causes/observations";
import { noteChange, noteSolution, noteWrite } from "./capture";
import { beforeChange } from "./cycles";
import { checkMoves, end, endOnFlaw, fail } from "./ending";
import { addSolution } from "./post";
import { preview } from "./preview";
import { print, printTable } from "./prints";
import { board, input, run, STOP } from "./state";

/** The largest value that a program may write. */
const LARGEST = 99_999;

/** A program that has filled this many cells has defined its `mosse`, if it ever will. They are read then. */
const POSITIONS_BEFORE_MOVES = 1000;

const isWholeBetween = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** What one number in one slot adds to the board's hash. */
const hashOf = (slot: number, value: number): number =>
  Math.imul(Math.imul(slot + 1, 0x9e3779b1) ^ (slot << 7), value * 4099);

export function makeVocabulary(): Record<string, unknown> {
  const { width, height, open } = input.setup;
  const size = open.filter(Boolean).length;
  const { matrix } = board;
  /** The call that last changed the matrix. */
  const lastWriter = { callCount: -1, depth: 0 };

  /** Fails on a call with a bad argument. An uncalled word, or a 0 before any cell is filled, has a cause of its own. */
  function refuseCall(kind: "level" | "cell" | "value" | "hole", name: string, values: unknown[]): never {
    const [bare] = Object.entries(words).find(([, word]) => typeof word === "function" && values.includes(word)) ?? [];
    if (bare) fail({ bareWord: bare });
    const call = `${name}(${values.map((value) => preview(value, 20)).join(", ")})`;
    const isFirst = board.positions === 0 && (kind === "level" || kind === "cell");
    return fail(isFirst && values.includes(0) ? { indexFromZero: call } : ({ [kind]: call } as percorsi.Cause));
  }

  /** Makes `l`, `x` or `y`. In the hash, each has its own slots, which come after those of the matrix. */
  function accessor(name: "l" | "x" | "y", firstSlot: number): (level: number, ...value: number[]) => number {
    const array = board[name];
    const isL = name === "l";
    return (level, ...value) => {
      if (!isWholeBetween(level, 1, size)) refuseCall("level", name, [level]);
      onLevelAccess(level);
      if (value.length === 0) return array[level] ?? 0;
      if (!isWholeBetween(value[0], -LARGEST, LARGEST)) refuseCall("value", name, [level, ...value]);
      if (run.isOver) throw STOP;
      board.hash = (board.hash + hashOf(firstSlot + level, value[0] - (array[level] ?? 0))) | 0;
      array[level] = value[0] | 0;
      board.level = Math.min(board.level, level);
      if (isL && value[0] > 0) onNextMove(level);
      if (isL && board.change === "nothing") board.change = { nextMove: [level, value[0] | 0] };
      noteWrite();
      return value[0];
    };
  }

  function changeCell(cell: number, value: number): void {
    const before = matrix[cell];
    beforeChange();
    if (value === 0) onFree(cell, before);
    else onFill(cell, value, size);
    matrix[cell] = value;
    board.hash = (board.hash + hashOf(cell, value - before)) | 0;
    if (before === 0) board.filled++;
    if (value === 0) board.filled--;
    board.level = Math.max(0, Math.min(size, value === 0 ? before - 1 : value));
    board.change = value === 0 ? { freed: cell } : { wrote: [cell, value] };
    lastWriter.callCount = run.callCount;
    lastWriter.depth = run.depth;
    noteWrite();
    noteChange(cell, before);
    if (value === 0) return;
    board.positions++;
    if (board.positions === POSITIONS_BEFORE_MOVES) checkMoves();
  }

  function matrice(x: number, y: number, ...value: number[]): number {
    if (!isWholeBetween(x, 1, width) || !isWholeBetween(y, 1, height)) refuseCall("cell", "matrice", [x, y]);
    const cell = (y - 1) * width + x - 1;
    if (value.length === 0) {
      onMatrixRead();
      return matrix[cell];
    }
    if (!isWholeBetween(value[0], -LARGEST, LARGEST)) refuseCall("value", "matrice", [x, y, ...value]);
    if (run.isOver) throw STOP;
    onMatrixWrite(cell, value[0]);
    if (matrix[cell] === value[0]) return value[0];
    if (!open[cell]) refuseCall("hole", "matrice", [x, y, ...value]);
    changeCell(cell, value[0] | 0);
    return value[0];
  }

  function dentro(x: number, y: number): boolean {
    return isWholeBetween(x, 1, width) && isWholeBetween(y, 1, height) && open[(y - 1) * width + x - 1];
  }

  function soluzione(): void {
    if (run.isOver) throw STOP;
    if (board.solutions === 0) checkMoves();
    onSolution();
    if (board.solutions + 1 === input.request.flawedSolution) endOnFlaw();
    board.solutions++;
    board.hash = (board.hash + 1) | 0;
    board.finals[Math.max(0, matrix.indexOf(size))]++;
    board.latest = [run.cycle, Array.from(matrix)];
    board.change = "solution";
    addSolution();
    noteWrite();
    noteSolution();
  }

  /** A print just after a change to the matrix, by the same call, is shown with that change. */
  const printing =
    (action: (values: unknown[]) => void) =>
    (...values: unknown[]): void => {
      action(values);
      if (lastWriter.callCount === run.callCount && lastWriter.depth === run.depth) noteWrite();
    };
  const log = printing(print);
  for (const name of Object.keys(console)) Object.assign(console, { [name]: () => undefined });
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log });
  console.table = printing(([table]) => printTable(table));

  const l = accessor("l", 1024);
  const x = accessor("x", 2048);
  const y = accessor("y", 3072);
  const words = { l, x, y, matrice, dentro, soluzione, fine: end, larghezza: width, altezza: height, caselle: size };
  for (const name of ["l", "x", "y", "matrice"] as const) forbidBrackets(name, words[name]);
  return words;
}

/** Makes `l[n]` fail. JavaScript allows square brackets on a function, so the mistake would otherwise go unnoticed. */
function forbidBrackets(name: string, word: object): void {
  const allowed = (key: string | symbol): boolean =>
    !/^(-?\d|NaN|undefined)/.test(String(key)) || fail({ brackets: name });
  const guard = new Proxy(Function.prototype, {
    get: (base, key) => allowed(key) && (key === "toString" ? () => name : Reflect.get(base, key)),
    set: (_, key) => allowed(key),
  });
  Object.setPrototypeOf(word, guard);
}
