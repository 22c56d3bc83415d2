// Proves a loop endless: it has come back to a state that it was in, so it will do so for ever.
//
// This is Brent's method. One state is remembered, and replaced after 1, 2, 4, 8… turns.
import { board, run, stack } from "../../running/state";
import { undeclaredVariables } from "../environment";
import { parsed, topLevel, values, valuesAt } from "../program";
import { isOnlyCounted, type Variable } from "../reading/scopes";
import { ancestors, isFunction } from "../reading/tree";

/** A state of more values than this is not compared. */
const MOST_VALUES = 20_000;

/** A state is compared on this many turns after it was remembered. Comparing costs far more than a turn does. */
const MOST_COMPARISONS = 64;

/** A remembered state. */
type Checkpoint = {
  /** There is none at first, or if the state could not be read. */
  state?: unknown[];
  /** The part of the state that is quick to compare. */
  scalars?: unknown[];
  /** The step and the board's hash when the state was taken. */
  step: number;
  hash: number;
  /** The turns since then. The state is replaced when they reach `span`. */
  turns: number;
  span: number;
  comparisons: number;
};

/** `loop` finds a repetition of any length. `stall` starts again at each write, to find a loop with no writes soon. */
export type RepeatDetector = { loop: Checkpoint; stall: Checkpoint };

const newCheckpoint = (span: number): Checkpoint => ({ turns: 0, span, hash: board.hash, comparisons: 0, step: 0 });

export const newDetector = (): RepeatDetector => ({ loop: newCheckpoint(1), stall: newCheckpoint(1) });

/** The fewest turns after a write before `stall` takes a state. A program with its own arrays may write nothing for a few. */
const TURNS_BEFORE_STALL = 8;

/** The variables that are only counted and printed. An undeclared one is listed by its name. */
let ignored: Set<string | Variable> | undefined;

function isIgnored(variable: string | Variable): boolean {
  const counters = (): Variable[] => parsed.scopes.variables.filter(isOnlyCounted);
  ignored ??= new Set(counters().map((one) => (one.scope ? one : one.name)));
  return ignored.has(variable);
}

/** Whether all that the program remembers can be seen from the calls that are open. */
function isStateVisible(): boolean {
  const { nodes, routines, whole, cycle } = parsed;
  const open = [whole, cycle, ...stack.routines.slice(1, run.depth + 1).map((routine) => routines[routine].node)];
  if (open.some((node) => ancestors(node).some((outer) => isFunction(outer) && !open.includes(outer)))) return false;
  return !nodes.some(
    (node) => node.type === "PrivateIdentifier" || (node.type === "Identifier" && node.name === "Proxy"),
  );
}

const isPrimitive = (value: unknown): boolean => Object(value) !== value;

/** What the variables that are compared hold. `isCode` marks a function that the text declares. */
function variableValues(): { value: unknown; isCode: boolean }[] {
  const depths = Array.from({ length: run.depth + 1 }, (_, depth) => depth);
  const declared = [...values(parsed.shared, topLevel.read), ...depths.flatMap(valuesAt)];
  return [...declared, ...undeclaredVariables()]
    .filter(([variable]) => !isIgnored(variable))
    .map(([variable, value]) => ({ value, isCode: typeof variable !== "string" && variable.isCode }));
}

const takeScalars = (): unknown[] =>
  variableValues()
    .map(({ value }) => value)
    .filter(isPrimitive);

const areEqual = (one: unknown[] | undefined, other: unknown[] | undefined): boolean =>
  one !== undefined && one.length === other?.length && one.every((value, at) => Object.is(value, other[at]));

/** Every value that the program can reach, in a fixed order, unless some are hidden or there are too many. */
function takeState(): unknown[] | undefined {
  const state: unknown[] = [...board.matrix, ...board.l, ...board.x, ...board.y, board.solutions];
  const seen = new Map<unknown, number>();
  // Adds a value and all that it holds. Returns false if that cannot be done.
  const add = (value: unknown, isCode = false): boolean => {
    if (state.length > MOST_VALUES) return false;
    if (isPrimitive(value)) {
      state.push(value);
      return true;
    }
    if (seen.has(value)) {
      state.push("again", seen.get(value));
      return true;
    }
    seen.set(value, seen.size);
    // A function made elsewhere, an iterator and the like hold state that cannot be read.
    const kind = Object.prototype.toString.call(value);
    if (!isCode && !/ (Object|\w*Array|Map|Set)]/.test(kind)) return false;
    if ((value as unknown[]).length > MOST_VALUES) return false;
    const properties = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, one]) => one.enumerable);
    const entries = value instanceof Map || value instanceof Set ? [...value.entries()].flat() : [];
    state.push(kind, properties.length, entries.length);
    return properties.every(([key, one]) => !one.get && add(key) && add(one.value)) && entries.every((one) => add(one));
  };
  const isComplete = variableValues().every(({ value, isCode }) => add(value, isCode));
  return isComplete ? state : undefined;
}

/** The quicker comparisons come first. */
const isBackAt = ({ scalars, state }: Checkpoint): boolean =>
  areEqual(scalars, takeScalars()) && areEqual(state, takeState()) && isStateVisible();

/** Counts a turn, and tells whether the program is back in the remembered state. */
function hasReturned(checkpoint: Checkpoint): boolean {
  if (checkpoint.state && checkpoint.hash === board.hash && checkpoint.comparisons < MOST_COMPARISONS) {
    checkpoint.comparisons++;
    if (isBackAt(checkpoint)) return true;
  }
  checkpoint.turns++;
  if (checkpoint.turns >= checkpoint.span) {
    const remembered = { state: takeState(), scalars: takeScalars(), step: run.step };
    Object.assign(checkpoint, newCheckpoint(checkpoint.span * 2), remembered);
  }
  return false;
}

/** Asked once a turn. If the loop is certain never to end, gives the step from which it repeats. */
export function repeatsFrom({ loop, stall }: RepeatDetector): number | undefined {
  if (stall.hash !== board.hash) {
    stall.hash = board.hash;
    stall.turns = 0;
    // The span is kept, so that pauses between writes that have proved harmless are not looked into again.
    stall.span = Math.max(stall.span, TURNS_BEFORE_STALL);
    stall.state = undefined;
  } else if (hasReturned(stall)) return stall.step;
  return hasReturned(loop) ? loop.step : undefined;
}

/** One execution of a loop that has made many turns. */
export type LongLoop = { turns: number; usualTurns: number; firstStep: number; detector?: RepeatDetector };

/** A loop that has taken this many steps is checked, however few its turns are. */
const MOST_UNCHECKED_STEPS = 2_000_000;

/** For each loop's site, the most turns at which it has been checked. */
const mostTurns: number[] = [];

export function newLongLoop(site: number): LongLoop {
  return { turns: 0, usualTurns: 2 * (mostTurns[site] ?? 0), firstStep: run.step };
}

/** A search runs the same loop at each call, so a loop is checked only once it has gone on for longer than usual. */
export function loopRepeatsFrom(loop: LongLoop, site: number): number | undefined {
  const isUsual = loop.turns <= loop.usualTurns && run.step - loop.firstStep <= MOST_UNCHECKED_STEPS;
  if (isUsual) return undefined;
  mostTurns[site] = Math.max(mostTurns[site] ?? 0, loop.turns);
  loop.detector ??= newDetector();
  return repeatsFrom(loop.detector);
}
