// The vocabulary: the functions and constants that the page gives to a pupil's program.
import { changeCell, hashOf, report } from "../running/board";
import { noteWrite } from "../running/capture";
import { end, fail } from "../running/ending";
import { board, input, run, STOP } from "../running/state";
import { traceNextMove, traceRead, traceWrite } from "../running/trace";
import { preview } from "./preview";

/** The largest value that a program may write. */
const LARGEST = 99_999;

const isWholeBetween = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export function makeVocabulary(): Record<string, unknown> {
  const { width, height, open } = input.setup;
  const { matrix, size } = board;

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
      if (value.length === 0) return array[level] ?? 0;
      if (!isWholeBetween(value[0], -LARGEST, LARGEST)) refuseCall("value", name, [level, ...value]);
      if (run.isOver) throw STOP;
      board.hash = (board.hash + hashOf(firstSlot + level, value[0] - (array[level] ?? 0))) | 0;
      array[level] = value[0] | 0;
      board.level = Math.min(board.level, level);
      if (isL && value[0] > 0 && run.isTracing) traceNextMove(level);
      if (isL && board.change === "nothing") board.change = { nextMove: [level, value[0] | 0] };
      noteWrite();
      return value[0];
    };
  }

  function matrice(x: number, y: number, ...value: number[]): number {
    if (!isWholeBetween(x, 1, width) || !isWholeBetween(y, 1, height)) refuseCall("cell", "matrice", [x, y]);
    const cell = (y - 1) * width + x - 1;
    if (value.length === 0) {
      if (run.isTracing) traceRead();
      return matrix[cell];
    }
    if (!isWholeBetween(value[0], -LARGEST, LARGEST)) refuseCall("value", "matrice", [x, y, ...value]);
    if (run.isOver) throw STOP;
    if (!open[cell] && value[0] !== 0) refuseCall("hole", "matrice", [x, y, ...value]);
    if (run.isTracing) traceWrite(cell, value[0] === 0, value[0]);
    if (matrix[cell] !== value[0]) changeCell(cell, value[0] | 0);
    return value[0];
  }

  function dentro(x: number, y: number): boolean {
    return isWholeBetween(x, 1, width) && isWholeBetween(y, 1, height) && open[(y - 1) * width + x - 1];
  }

  const l = accessor("l", 1024);
  const x = accessor("x", 2048);
  const y = accessor("y", 3072);
  const sizes = { larghezza: width, altezza: height, caselle: size };
  const words = { l, x, y, matrice, dentro, soluzione: report, fine: end, ...sizes };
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
