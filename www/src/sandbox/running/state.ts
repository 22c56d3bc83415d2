// The state of the one run that a worker makes.
//
// A site is a point in the text at which the program can be paused. A step is one passing of a site. A routine is one
// of the program's functions.
import type { Instrumented } from "../reading/instrument";
import type { Scopes } from "../reading/scopes";
import type { Source } from "../reading/source";

/** Gives the value of a site's variable, by its number. It throws if the variable has no value yet. */
export type Reader = (number: number) => unknown;

export type Program = Source & Instrumented & { scopes: Scopes };

const readNothing: Reader = () => undefined;

/** The request, and the program that was parsed from it. All of it is set before the program starts. */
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
  /** Reads the variables that are declared at the top of the boxes. */
  readShared: readNothing,
};

/** For each open call, by depth: the site that it is at, how to read its variables, and its routine. */
export const stack = { sites: [-1], readers: [readNothing], routines: [-1] };

/** For each site: the step at which it was last passed, and 1 if it has a breakpoint. */
export const siteState = { lastPassed: new Float64Array(), breakpoints: new Uint8Array() };

/** A value for each level, from 1. */
export type LevelArray = (number | undefined)[];

/** What the program has written through the vocabulary. */
export const board = {
  matrix: new Int32Array(),
  l: [] as LevelArray,
  x: [] as LevelArray,
  y: [] as LevelArray,
  /** The level that the program last worked on. A program never states its level. */
  level: 0,
  /** How many cells are filled now. */
  filled: 0,
  /** How many times it has filled a cell. */
  positions: 0,
  solutions: 0,
  /** For each cell, how many solutions end there. */
  finals: [] as number[],
  latest: undefined as percorsi.Snapshot["latest"],
  /** What this cycle has done. A change to the matrix, or a solution, takes precedence over a change to L. */
  change: "nothing" as percorsi.Change,
  /** A cheap hash of the board. If it differs at two steps, the program's state differs too. */
  hash: 0,
};

export const lineOfSite = (site: number): percorsi.SourceLine | undefined => input.program?.sites[site]?.sourceLine;

export const currentLine = (): percorsi.SourceLine | undefined => lineOfSite(stack.sites[run.depth]);

/** Thrown to leave the program. If the program catches it, nothing more is reported, and the page ends the worker. */
export const STOP = new Error("fine");
