// What is the same for every language whose programs are one text, with no word of the page's own.
import { quit } from "./post";
import { startRun } from "./start";
import { board, input, lineOfSite, type Program, run, stack } from "./state";

/** A cause, and its line in the text. */
export type CauseAt = { cause: percorsi.Cause; line: number };

type OrdinaryProgram = Pick<Program, "variablesAt" | "preview" | "writesGrids" | "isScalar"> & {
  lines: number[];
  routines: { name: string; isRecursive: boolean }[];
  writes: { name: string; line: number }[];
  firstPrint?: number;
  sharedRowLine?: number;
  /** The cause to show if the judge finds the solutions wrong. */
  likelyCause(): percorsi.Fault | undefined;
};

export const inOneText = (line: number): percorsi.SourceLine => ({ part: "init", line });

/** Ends the run of a text that cannot be read. */
export const refuseText = ({ cause, line }: CauseAt): never =>
  quit({ ending: { fault: { cause, sourceLine: inOneText(line) } } });

export function startOrdinaryRun(program: OrdinaryProgram): void {
  const { lines, routines, writes, firstPrint, sharedRowLine, likelyCause } = program;
  const hasRecursion = routines.some(({ isRecursive }) => isRecursive);
  startRun({
    ...program,
    lines: lines.map(inOneText),
    routines: routines.map(({ name, isRecursive }) => ({ name, isInTree: isRecursive || !hasRecursion })),
    writes: writes.map(({ name, line }) => ({ name, sourceLine: inOneText(line) })),
    firstPrint: firstPrint === undefined ? undefined : inOneText(firstPrint),
    sharedRowLine: () => (sharedRowLine === undefined ? undefined : inOneText(sharedRowLine)),
    usesMatrix: false,
    reportsByCall: false,
    expectsJudge: false,
    moves: () => input.setup.moves,
    checkMoves: () => undefined,
    explain: (fault) => ({ fault, likelyCause: fault ? undefined : likelyCause(), hasRecursed: board.hasRecursed }),
  });
}

/** The line on which the stack overflows varies, so the line shown is the first among the innermost open calls. */
export function lineOfRecursion(): percorsi.SourceLine | undefined {
  const calling = stack.sites.slice(Math.max(0, run.depth - 12), run.depth);
  return lineOfSite(Math.min(...calling));
}

/** Whether the browser has raised this error because the stack is full. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/.test(error.message);
