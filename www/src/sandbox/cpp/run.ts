// Reads a program in C or C++, and runs it.
import { otherLanguage } from "../languages";
import { end, failWith } from "../running/ending";
import { makeRepeatable, removeGlobals } from "../running/environment";
import { inOneText, isStackOverflow, lineOfRecursion, refuseText, startOrdinaryRun } from "../running/ordinary";
import { board, currentLine, input, run, siteState } from "../running/state";
import { compileProgram } from "./compiler";
import { state } from "./compiler/context";
import { Failure } from "./failure";
import { preview, variablesAt } from "./preview";
import { parse } from "./reading/parser";
import { execute } from "./runtime";
import { accesses } from "./runtime/memory";
import { flush } from "./runtime/output";

function read(text: string): string {
  try {
    return compileProgram(parse(text), input.request.capture === "trace");
  } catch (error) {
    // Only a text whose brackets are nested thousands deep overflows the stack.
    const failure = isStackOverflow(error) ? new Failure({ syntax: "unclear" }) : error;
    if (!(failure instanceof Failure)) throw error;
    return refuseText(otherLanguage(text, "cpp") ?? { cause: failure.cause, line: failure.line ?? state.line });
  }
}

const hasRun = (line: number): boolean =>
  state.sites.some((site, at) => site.line === line && siteState.lastPassed[at] > 0);

/** The cause to show if the judge finds the solutions wrong. */
function likelyCause(): percorsi.Fault | undefined {
  const suspect = state.suspects.find(({ line }) => hasRun(line));
  if (suspect) return { cause: suspect.cause, sourceLine: inOneText(suspect.line) };
  const uncalled = state.routines.find(({ isRecursive, isCalledByOther }) => isRecursive && !isCalledByOther);
  if (!uncalled || board.positions > 0) return undefined;
  return { cause: { neverCalled: uncalled.name }, sourceLine: inOneText(uncalled.line) };
}

/** `m` in `gioco.m[y]`. */
const arrayName = (text: string): string => /[\p{L}\p{N}_]*(?=\[|$)/u.exec(text.replace(/\.at\(/, "["))?.[0] ?? text;

export function runCpp(): void {
  const code = read(input.setup.boxes.init);
  startOrdinaryRun({
    lines: state.sites.map(({ line }) => line),
    routines: state.routines,
    writes: accesses.map(({ name, line }) => ({ name: arrayName(name), line })),
    firstPrint: state.firstPrint,
    writesGrids: state.writesGrids,
    variablesAt,
    preview,
    likelyCause,
  });
  removeGlobals();
  makeRepeatable();
  try {
    execute(code, state.constants);
    end();
  } catch (error) {
    if (run.isOver) throw error;
    flush();
    if (error instanceof Failure) failWith({ cause: error.cause, sourceLine: currentLine() });
    if (isStackOverflow(error)) failWith({ cause: "recursion", sourceLine: lineOfRecursion() });
    throw error;
  }
}
