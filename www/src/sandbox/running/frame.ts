// A picture of the run at this moment, with all that the page shows of it.
import type { Variable } from "../reading/scopes";
import { preview } from "./preview";
import { printed } from "./prints";
import { board, given, here, marks, placeOf, type Reader, run, stack } from "./state";
import { undeclared } from "./world";

/** The deepest board has 400 levels. Of a deeper stack, only the innermost calls are shown. */
const MOST_CALLS = 500;

/** The characters for a value of a call's, and for one that all share. */
const [SHORT, LONG] = [40, 120];

type Named = [name: string, value: string];

/** The variables that have a value by now. */
export function values(variables: Variable[], read: Reader): [Variable, unknown][] {
  return variables.flatMap((variable, number): [Variable, unknown][] => {
    try {
      return [[variable, read(number)]];
    } catch {
      return [];
    }
  });
}

export const valuesAt = (depth: number): [Variable, unknown][] =>
  values(given.program.sites[stack.sites[depth]]?.variables ?? [], stack.readers[depth]);

export function callAt(depth: number): percorsi.Call {
  const call: percorsi.Call = {
    name: given.program.routines[stack.routines[depth]]?.name ?? "",
    given: [],
    locals: [],
  };
  for (const [{ name, isParameter, isCode }, value] of valuesAt(depth)) {
    if (!isCode) (isParameter ? call.given : call.locals).push([name, preview(value, SHORT)]);
  }
  return call;
}

function sharedValues(): Named[] {
  const named = valuesAt(0).map(([{ name }, value]): [string, unknown] => [name, value]);
  const shown = [...named, ...undeclared()].filter(([name, value]) => typeof value !== "function" && name !== "mosse");
  return shown.slice(0, 60).map(([name, value]) => [name, preview(value, LONG)]);
}

/** The cell and L of each level. A program that keeps no X and Y has them read off the matrix. */
function levels(): percorsi.Snapshot["levels"] {
  const { width } = given.setup;
  const [ls, xs, ys] = board.arrays;
  const found: percorsi.Snapshot["levels"] = [];
  for (let level = 1; level <= board.level; level++) {
    const [x, y, cell] = [xs[level], ys[level], board.matrix.indexOf(level)];
    if (x !== undefined && y !== undefined) found.push([x, y, ls[level]]);
    else if (cell >= 0) found.push([(cell % width) + 1, Math.floor(cell / width) + 1, ls[level]]);
    else break;
  }
  return found;
}

/** The lines passed from a step on. */
export function linesSince(step: number): percorsi.SourceLine[] {
  const lines = new Map<string, percorsi.SourceLine>();
  marks.passed.forEach((passed, site) => {
    const sourceLine = passed >= Math.max(step, 1) && placeOf(site);
    if (sourceLine) lines.set(sourceLine.part + sourceLine.line, sourceLine);
  });
  return [...lines.values()];
}

export function takeFrame(): percorsi.Snapshot {
  const first = Math.max(1, run.top - MOST_CALLS + 1);
  return {
    matrix: [...board.matrix],
    levels: levels(),
    change: board.change,
    isFresh: run.lastWrite === run.step - 1,
    lit: linesSince(run.cycleStart),
    last: linesSince(run.step - 1)[0],
    next: run.between ? undefined : here(),
    calls: Array.from({ length: run.top - first + 1 }, (_, at) => callAt(first + at)),
    depth: run.top,
    shared: sharedValues(),
    positions: board.positions,
    solutions: board.solutions,
    finals: board.finals,
    latest: board.latest,
    ...printed(),
  };
}

const write: (value: unknown) => string = JSON.stringify;

/** Half of a pair of surrogates, as left by cutting a text short, is not valid outside JavaScript. */
const mend = (text: string): string => text.replace(/(?<!\\)((?:\\\\)*)\\ud[89a-f]\w\w/g, "$1\\ufffd");

/** The page reads a frame only when it comes to show it, so it travels as text. */
export const takeStill = (): percorsi.EncodedSnapshot => ({
  step: run.step,
  cycle: run.cycle,
  text: mend(write(takeFrame())),
});
