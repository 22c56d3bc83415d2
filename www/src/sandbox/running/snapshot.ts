// Takes a snapshot: all that the page shows of the run at the current step.
import { callTree } from "./calls";
import { printed } from "./prints";
import { board, currentLine, input, lineOfSite, run, siteState } from "./state";
import { describeVariables, LOCAL_WIDTH, nameAt } from "./variables";

/** The deepest board has 400 levels. Of a deeper stack, only the innermost calls are shown. */
const MOST_CALLS = 500;

/** The most characters for the value of a variable that belongs to no call. */
const SHARED_WIDTH = 120;

const MOST_SHARED = 60;

/** The outermost first. `drawn` has the arrays that are shown in full already. */
function openCalls(drawn: Set<unknown>): percorsi.Call[] {
  const calls: percorsi.Call[] = [];
  for (let depth = run.depth; depth > Math.max(0, run.depth - MOST_CALLS); depth--) {
    const variables = describeVariables(input.program.variablesAt(depth), LOCAL_WIDTH, drawn);
    calls.push({ name: nameAt(depth), variables });
  }
  return calls.reverse();
}

function stepEvent(): percorsi.StepEvent | undefined {
  if (run.event !== "return") return run.event;
  return run.returned === undefined ? "end" : { return: input.program.preview(run.returned, LOCAL_WIDTH) };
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

/** With no board, the start or the return of a call is a cycle, and may have passed no line but its own. */
function litLines(): percorsi.SourceLine[] {
  const own = run.event && !run.hasBoard ? currentLine() : undefined;
  return own ? [...linesSince(run.cycleStart), own] : linesSince(run.cycleStart);
}

function takeSnapshot(): percorsi.Snapshot {
  const drawn = new Set<unknown>();
  const shared = describeVariables(input.program.variablesAt(0).slice(0, MOST_SHARED), SHARED_WIDTH, drawn);
  return {
    lacksBoard: !run.hasBoard,
    event: stepEvent(),
    matrix: [...board.matrix],
    levels: levels(),
    change: board.change,
    hasJustWritten: run.lastWrite === run.step - 1,
    lit: litLines(),
    last: linesSince(run.step - 1)[0],
    next: run.isBetweenCalls ? undefined : currentLine(),
    calls: openCalls(drawn),
    tree: callTree(),
    depth: run.depth,
    shared,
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
