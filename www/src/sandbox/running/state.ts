// The state of the one run that a worker makes.
//
// A site is a point in the text at which the program can be paused. A step is one passing of a site. A routine is one
// of the program's functions.

export type NamedValue = { name: string; value: unknown; isParameter: boolean };

/** What the reader of a language gives to the rest of the sandbox. */
export type Program = {
  /** For each site, its line. */
  lines: percorsi.SourceLine[];
  /** Where some routines are recursive, the tree of calls has only those. */
  routines: { name: string; isInTree: boolean }[];
  /** Whether the text uses the page's `matrice`, and the page's `soluzione`. */
  usesMatrix: boolean;
  reportsByCall: boolean;
  /** Whether the text is written for the judge, even if it never touches a board. */
  expectsJudge: boolean;
  /** Whether the text writes to an array of arrays. */
  writesGrids: boolean;
  /** The first line of the text that prints. */
  firstPrint?: percorsi.SourceLine;
  /** For each write to an element in the text: the name of its array, and its line. */
  writes: { name: string; sourceLine: percorsi.SourceLine }[];
  /** The line that seems to make one list serve as every row of an array. */
  sharedRowLine(): percorsi.SourceLine | undefined;
  /** The variables of the open call at this depth. Those at depth 0 belong to no call. */
  variablesAt(depth: number): NamedValue[];
  /** A value as the language writes it, in at most this many characters. */
  preview(value: unknown, width: number): string;
  /** Whether a value that is an object in JavaScript is a single one in the language, so that a table can show it. */
  isScalar?(value: object): boolean;
  /** The program's own moves, if it lists them for the judge, and otherwise the puzzle's. */
  moves(): [number, number][];
  /** Reports those moves to the page, and fails if they cannot be read. */
  checkMoves(): void;
  /** What the text tells of a run that has ended, with this error or with none. */
  explain(error: percorsi.Fault | undefined): Pick<percorsi.Ending, "fault" | "likelyCause" | "hasRecursed">;
};

/** The request, and the program that was read from it. All of it is set before the program starts. */
export const input = {} as { request: percorsi.RunRequest; setup: percorsi.Setup; program: Program };

export const run = {
  /** How many steps there have been. Passing a site is a step, and so is the end of a call of a box. */
  step: 0,
  /** The step at which the hooks next call `checkRequest`. */
  nextCheck: 0,
  /** The depth of the innermost call. The boxes run at depth 0. */
  depth: 0,
  /** How many calls the program has made. */
  callCount: 0,
  cycle: 0,
  /** The step that shows the cycle before this one. */
  cycleStart: 0,
  /** The step at which the program last wrote something. */
  lastWrite: -1,
  /** Whether this step is between two calls of a box, so that no line is next. */
  isBetweenCalls: false,
  /** Whether Inizializza is still running. */
  inInit: true,
  /** Whether the last report has been posted. */
  isOver: false,
  /** Whether the program has a board. Without one, each call, return, write and print is a cycle. */
  hasBoard: false,
  /** Whether Inizializza holds a whole program, so that the other two boxes are not run. */
  isAlone: false,
  /** Whether the request is for a trace of what the program does to its board. */
  isTracing: false,
  /** Whether the page may show this request's snapshots. If not, the tree of calls is not kept. */
  isShown: true,
  /** What this step is, unless it is a line. */
  event: undefined as "call" | "return" | undefined,
  returned: undefined as unknown,
};

/** For each open call, by depth: the site that it is at, and its routine. */
export const stack = { sites: [-1], routines: [-1] };

/** For each site: the step at which it was last passed, and 1 if it has a breakpoint. */
export const siteState = { lastPassed: new Float64Array(), breakpoints: new Uint8Array() };

/** A value for each level, from 1. */
export type LevelArray = (number | undefined)[];

/** The program's board: the page's matrix, or a copy of the program's own array with its cells numbered in order. */
export const board = {
  matrix: new Int32Array(),
  /** How many cells there are to fill. */
  size: 0,
  l: [] as LevelArray,
  x: [] as LevelArray,
  y: [] as LevelArray,
  /** The level that the program last worked on. A program never states its level. */
  level: 0,
  /** How many cells are filled now. */
  filled: 0,
  /** How many times it has filled a cell. */
  positions: 0,
  /** The same for its own array, in a program that also uses the page's matrix. */
  ownPositions: 0,
  /** Whether a cell was filled while some routine was open twice. */
  hasRecursed: false,
  /** Whether it has gone back from a position that was not a full board. */
  hasMetDeadEnd: false,
  /** Until the first solution, how many positions lacked only a last cell that was one move away. */
  nearSolutions: 0,
  solutions: 0,
  /** For each cell, how many solutions end there. */
  finals: [] as number[],
  latest: undefined as percorsi.Snapshot["latest"],
  /** What this cycle has done. A change to the matrix, or a solution, takes precedence over a change to L. */
  change: "nothing" as percorsi.Change,
  /** A cheap hash of the board. If it differs at two steps, the program's state differs too. */
  hash: 0,
};

/** The element of any array that was written last. */
export const lastWritten = { row: undefined as unknown, column: undefined as unknown };

export const lineOfSite = (site: number): percorsi.SourceLine | undefined => input.program?.lines[site];

export const currentLine = (): percorsi.SourceLine | undefined => lineOfSite(stack.sites[run.depth]);

/** Whether a call of this routine is open at depth `below` or less. */
export const isOpen = (routine: number, below: number): boolean => stack.routines.lastIndexOf(routine, below) > 0;

/** Whether some routine is open twice. */
export function isRecursing(): boolean {
  for (let depth = run.depth; depth > 1; depth--) {
    if (isOpen(stack.routines[depth], depth - 1)) return true;
  }
  return false;
}

/** The real time in milliseconds, which the program cannot read. */
export const now: () => number = performance.now.bind(performance);

/** Thrown to leave the program. If the program catches it, nothing more is reported, and the page ends the worker. */
export const STOP = new Error("fine");
