// All that is known of the one run that a worker makes.
import type { Instrumented } from "../reading/instrument";
import type { Scopes } from "../reading/scopes";
import type { Source } from "../reading/source";

/** Gives the value of a site's variable, by its number. It throws if the variable has no value yet. */
export type Reader = (number: number) => unknown;

export type Program = Source & Instrumented & { scopes: Scopes };

const nothing: Reader = () => undefined;

/** What the worker was given, and what it has made of it. All of it is set before the program starts. */
export const given = {} as { errand: percorsi.RunRequest; setup: percorsi.Setup; program: Program };

export const run = {
  /** How many moments there have been. Each site that is passed is one, and so is the end of a call of a box. */
  step: 0,
  /** The step at which the errand wants to look next. */
  alarm: 0,
  /** The depth of the innermost call. */
  top: 0,
  calls: 0,
  cycle: 0,
  /** The step of the moment that shows the cycle before this one. */
  cycleStart: 0,
  lastWrite: -1,
  /** Whether the moment is between two calls of a box, so that no line is next. */
  between: false,
  inSetup: true,
  /** Nothing that the program does from now on is told. */
  over: false,
  shared: nothing,
};

/** For each open call, by depth: where it stands, how to read its variables, and which routine it is of. */
export const stack = { sites: [-1], readers: [nothing], routines: [-1] };

/** For each site: the step at which it was last passed, and whether the errand stops there. */
export const marks = { passed: new Float64Array(), stops: new Uint8Array() };

/** What the program has written with the page's words. */
export const board = {
  matrix: new Int32Array(),
  /** L, X and Y, by level. */
  arrays: [] as (number | undefined)[][],
  /** A program has no need to tell its level, so this is the one that it last worked on. */
  level: 0,
  filled: 0,
  /** How many times it has filled a cell. */
  positions: 0,
  solutions: 0,
  finals: [] as number[],
  latest: undefined as percorsi.Snapshot["latest"],
  /** The most telling thing that this cycle has done. */
  change: "nothing" as percorsi.Change,
  /** Two moments at which this differs are different moments. It is cheap to keep, and to compare. */
  hash: 0,
};

export const placeOf = (site: number): percorsi.SourceLine | undefined => given.program?.sites[site]?.sourceLine;

export const here = (): percorsi.SourceLine | undefined => placeOf(stack.sites[run.top]);

/** Thrown to leave the program. A `catch` may keep it going, but no longer in sight, and its worker is ended. */
export const STOP = new Error("fine");
