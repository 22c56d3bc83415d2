// Reads a program in Python, and runs it.
import { otherLanguage } from "../languages";
import { end, failWith } from "../running/ending";
import { makeRepeatable } from "../running/environment";
import { inOneText, isStackOverflow, refuseText, startOrdinaryRun } from "../running/ordinary";
import { board, input, run } from "../running/state";
import { brython, isInstance, loadBrython, type PythonError, runModule } from "./brython";
import { causeOf, faultOf, isPythonError } from "./errors";
import { hooks, watchBrython } from "./hooks";
import { FILE, HOOKS, instrument, parse, parsed } from "./instrument";
import { isScalar, preview, variablesAt } from "./preview";
import { connectStreams, withoutPrints } from "./streams";

/** As in CPython. */
const RECURSION_LIMIT = 1000;

const UNEXPECTED_INDENT = "unexpected indent";

/** This needs no request, so a worker does it while it waits for one. */
export function preparePython(): void {
  loadBrython();
  brython.recursion_limit = RECURSION_LIMIT;
  brython.make_import_paths(FILE);
  connectStreams();
}

function hasUnexpectedIndent(lines: string[]): boolean {
  try {
    parse(lines.join("\n"));
    return false;
  } catch (error) {
    return (error as PythonError).msg === UNEXPECTED_INDENT;
  }
}

/** Brython puts an unexpected indent at the end of the text. It is on the last line of the shortest start that has it. */
function lineOf(error: PythonError, text: string): number {
  const lines = text.split("\n");
  if (error.msg !== UNEXPECTED_INDENT) return Math.max(1, Math.min(Number(error.lineno) || 1, lines.length));
  let without = 0;
  let within = lines.length;
  while (within - without > 1) {
    const middle = Math.floor((without + within) / 2);
    if (hasUnexpectedIndent(lines.slice(0, middle))) within = middle;
    else without = middle;
  }
  return within;
}

function read(text: string): string {
  try {
    return withoutPrints(() => instrument(text, input.request.capture === "trace"));
  } catch (error) {
    if (isStackOverflow(error)) refuseText({ cause: { syntax: "unclear" }, line: 1 });
    if (!isPythonError(error)) throw error;
    return refuseText(
      otherLanguage(text, "python") ?? { cause: causeOf(error), line: lineOf(error as PythonError, text) },
    );
  }
}

/** The cause to show if the judge finds the solutions wrong. */
function likelyCause(): percorsi.Fault | undefined {
  const uncalled = parsed.routines.find(({ isRecursive, isUsedOutside }) => isRecursive && !isUsedOutside);
  if (!uncalled || board.positions > 0) return undefined;
  return { cause: { neverCalled: uncalled.name }, sourceLine: inOneText(uncalled.line) };
}

export function runPython(): void {
  const code = read(input.setup.boxes.init);
  startOrdinaryRun({ ...parsed, writes: parsed.subscripts, variablesAt, preview, isScalar, likelyCause });
  makeRepeatable();
  watchBrython();
  Object.assign(globalThis, { [HOOKS]: hooks });
  try {
    runModule("__main__", code);
  } catch (error) {
    if (run.isOver) throw error;
    if (!isPythonError(error) || !isInstance(error, "SystemExit")) failWith(faultOf(error));
  }
  end();
}
