// The words that a pupil's program may use.
import { fills, frees, looksAtBoard, movesOnAt, readsLevel, reports, writes } from "../causes/conduct";
import { beforeChange } from "./cycles";
import { checkMoves, end, endOnFlaw, fail } from "./ending";
import { noteChange, noteSolution, noteWrite } from "./errand";
import { addSolution } from "./post";
import { preview } from "./preview";
import { print, printTable } from "./prints";
import { board, given, run, STOP } from "./state";

const LARGEST = 99_999;

/** By this position a program has its moves, if it is to have any. */
const MOVES_BY = 1000;

const within = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** What one number in one slot adds to the board's hash. */
const weight = (slot: number, value: number): number =>
  Math.imul(Math.imul(slot + 1, 0x9e3779b1) ^ (slot << 7), value * 4099);

export function makeWords(): Record<string, unknown> {
  const { width, height, open } = given.setup;
  const size = open.filter(Boolean).length;
  const { matrix } = board;
  /** The call that last changed the matrix. */
  const writer = { calls: -1, depth: 0 };

  function refuse(kind: "level" | "cell" | "value" | "hole", name: string, values: unknown[]): never {
    const [bare] = Object.entries(words).find(([, word]) => typeof word === "function" && values.includes(word)) ?? [];
    if (bare) fail({ bareWord: bare });
    const call = `${name}(${values.map((value) => preview(value, 20)).join(", ")})`;
    const isFirst = board.positions === 0 && (kind === "level" || kind === "cell");
    return fail(isFirst && values.includes(0) ? { indexFromZero: call } : ({ [kind]: call } as percorsi.Cause));
  }

  function accessor(name: string, number: number): (level: number, ...value: number[]) => number {
    const array = board.arrays[number];
    return (level, ...value) => {
      if (!within(level, 1, size)) refuse("level", name, [level]);
      readsLevel(level);
      if (value.length === 0) return array[level] ?? 0;
      if (!within(value[0], -LARGEST, LARGEST)) refuse("value", name, [level, ...value]);
      if (run.over) throw STOP;
      board.hash = (board.hash + weight(1024 * (number + 1) + level, value[0] - (array[level] ?? 0))) | 0;
      array[level] = value[0] | 0;
      board.level = Math.min(board.level, level);
      if (number === 0 && value[0] > 0) movesOnAt(level);
      if (number === 0 && board.change === "nothing") board.change = { nextMove: [level, value[0] | 0] };
      noteWrite();
      return value[0];
    };
  }

  function change(cell: number, value: number): void {
    const before = matrix[cell];
    beforeChange();
    if (value === 0) frees(cell, before);
    else fills(cell, value, size);
    matrix[cell] = value;
    board.hash = (board.hash + weight(cell, value - before)) | 0;
    board.filled += Number(before === 0) - Number(value === 0);
    board.level = Math.max(0, Math.min(size, value === 0 ? before - 1 : value));
    board.change = value === 0 ? { freed: cell } : { wrote: [cell, value] };
    writer.calls = run.calls;
    writer.depth = run.top;
    noteWrite();
    noteChange(cell, before);
    if (value !== 0 && ++board.positions === MOVES_BY) checkMoves();
  }

  function matrice(x: number, y: number, ...value: number[]): number {
    if (!within(x, 1, width) || !within(y, 1, height)) refuse("cell", "matrice", [x, y]);
    const cell = (y - 1) * width + x - 1;
    if (value.length === 0) {
      looksAtBoard();
      return matrix[cell];
    }
    if (!within(value[0], -LARGEST, LARGEST)) refuse("value", "matrice", [x, y, ...value]);
    if (run.over) throw STOP;
    writes(cell, value[0]);
    if (matrix[cell] === value[0]) return value[0];
    if (!open[cell]) refuse("hole", "matrice", [x, y, ...value]);
    change(cell, value[0] | 0);
    return value[0];
  }

  function dentro(x: number, y: number): boolean {
    return within(x, 1, width) && within(y, 1, height) && open[(y - 1) * width + x - 1];
  }

  function soluzione(): void {
    if (run.over) throw STOP;
    if (board.solutions === 0) checkMoves();
    reports();
    if (board.solutions + 1 === given.errand.flawedSolution) endOnFlaw();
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
      if (writer.calls === run.calls && writer.depth === run.top) noteWrite();
    };
  const log = printing(print);
  for (const name of Object.keys(console)) Object.assign(console, { [name]: () => undefined });
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log });
  console.table = printing(([table]) => printTable(table));

  const [l, x, y] = ["l", "x", "y"].map(accessor);
  const words = { l, x, y, matrice, dentro, soluzione, fine: end, larghezza: width, altezza: height, caselle: size };
  for (const name of ["l", "x", "y", "matrice"] as const) forbidBrackets(name, words[name]);
  return words;
}

/** Square brackets on a function would be no error, and would silently do nothing. */
function forbidBrackets(name: string, word: object): void {
  const allowed = (key: string | symbol): boolean =>
    !/^(-?\d|NaN|undefined)/.test(String(key)) || fail({ brackets: name });
  const guard = new Proxy(Function.prototype, {
    get: (base, key) => allowed(key) && (key === "toString" ? () => name : Reflect.get(base, key)),
    set: (_, key) => allowed(key),
  });
  Object.setPrototypeOf(word, guard);
}
