// Takes a snapshot: all that the page shows of the run at the current step.
import type { Variable } from "../reading/scopes";
import { undeclaredVariables } from "./environment";
import { preview } from "./preview";
import { printed } from "./prints";
import { board, currentLine, input, lineOfSite, type Reader, run, siteState, stack } from "./state";

/** The deepest board has 400 levels. Of a deeper stack, only the innermost calls are shown. */
const MOST_CALLS = 500;

/** The most characters for the value of a call's variable, and for that of a shared one. */
const LOCAL_WIDTH = 40;
const SHARED_WIDTH = 120;

const MOST_SHARED = 60;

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

/** The variables in scope in the open call at this depth. */
export const valuesAt = (depth: number): [Variable, unknown][] =>
  values(input.program.sites[stack.sites[depth]]?.variables ?? [], stack.readers[depth]);

export function callAt(depth: number): percorsi.Call {
  const call: percorsi.Call = {
    name: input.program.routines[stack.routines[depth]]?.name ?? "",
    parameters: [],
    locals: [],
  };
  for (const [{ name, isParameter, isCode }, value] of valuesAt(depth)) {
    if (isCode) continue;
    const list = isParameter ? call.parameters : call.locals;
    list.push([name, preview(value, LOCAL_WIDTH)]);
  }
  return call;
}

function sharedValues(): percorsi.Variable[] {
  const named = valuesAt(0).map(([{ name }, value]): [string, unknown] => [name, value]);
  const shown = [...named, ...undeclaredVariables()].filter(
    ([name, value]) => typeof value !== "function" && name !== "mosse",
  );
  return shown.slice(0, MOST_SHARED).map(([name, value]) => [name, preview(value, SHARED_WIDTH)]);
}

/** The cell and L of each level. A program that keeps no X and Y has them read off the matrix. */
function levels(): percorsi.Snapshot["levels"] {
  const { width } = input.setup;
  const found: percorsi.Snapshot["levels"] = [];
  for (let level = 1; level <= board.level; level++) {
    const x = board.x[level];
    const y = board.y[level];
    const cell = board.matrix.indexOf(level);
    if (x !== undefined && y !== undefined) found.push([x, y, board.l[level]]);
    else if (cell >= 0) found.push([(cell % width) + 1, Math.floor(cell / width) + 1, board.l[level]]);
    else break;
  }
  return found;
}

/** The lines that have run at this step or later. */
export function linesSince(step: number): percorsi.SourceLine[] {
  const lines = new Map<string, percorsi.SourceLine>();
  siteState.lastPassed.forEach((passed, site) => {
    if (passed < Math.max(step, 1)) return;
    const sourceLine = lineOfSite(site);
    if (sourceLine) lines.set(sourceLine.part + sourceLine.line, sourceLine);
  });
  return [...lines.values()];
}

function takeSnapshot(): percorsi.Snapshot {
  const first = Math.max(1, run.depth - MOST_CALLS + 1);
  return {
    matrix: [...board.matrix],
    levels: levels(),
    change: board.change,
    hasJustWritten: run.lastWrite === run.step - 1,
    lit: linesSince(run.cycleStart),
    last: linesSince(run.step - 1)[0],
    next: run.isBetweenCalls ? undefined : currentLine(),
    calls: Array.from({ length: run.depth - first + 1 }, (_, at) => callAt(first + at)),
    depth: run.depth,
    shared: sharedValues(),
    positions: board.positions,
    solutions: board.solutions,
    finals: board.finals,
    latest: board.latest,
    ...printed(),
  };
}

/** Saved here, because the program may replace `JSON.stringify`. */
const stringify: (value: unknown) => string = JSON.stringify;

/** Half of a pair of surrogates, as left by cutting a text short, is not valid outside JavaScript. */
const replaceLoneSurrogates = (text: string): string => text.replace(/(?<!\\)((?:\\\\)*)\\ud[89a-f]\w\w/g, "$1\\ufffd");

/** A snapshot is sent as text, so that the page need only parse those that it shows. */
export const takeEncodedSnapshot = (): percorsi.EncodedSnapshot => ({
  step: run.step,
  cycle: run.cycle,
  text: replaceLoneSurrogates(stringify(takeSnapshot())),
});
