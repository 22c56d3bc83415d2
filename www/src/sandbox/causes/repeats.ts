// Proves a loop endless: it has come back to a state that it was in, so it will do so for ever.
//
// This is Brent's method. One state is remembered, and replaced after 1, 2, 4, 8… turns.
import { isTally, type Variable } from "../reading/scopes";
import { ancestors, isFunction } from "../reading/tree";
import { values, valuesAt } from "../running/frame";
import { board, given, run, stack } from "../running/state";
import { undeclared } from "../running/world";

/** A state of more values than this is not compared. */
const MOST_VALUES = 20_000;

/** A state is compared on this many turns after it was remembered. Comparing costs far more than a turn does. */
const MOST_COMPARISONS = 64;

type Memory = { turns: number; span: number; hash: number; comparisons: number; state?: unknown[]; step: number };

/** One memory for a loop that goes round a circle, and one that starts again at each write, to see at once a loop that stalls. */
export type Watch = { circle: Memory; stall: Memory };

const blank = (span: number): Memory => ({ turns: 0, span, hash: board.hash, comparisons: 0, step: 0 });

export const newWatch = (): Watch => ({ circle: blank(1), stall: blank(1) });

/** A program that keeps its own arrays changes nothing of ours for a few turns, and that is no stall. */
const TURNS_OF_GRACE = 8;

let tallies: Set<string | Variable> | undefined;

function isIgnored(variable: string | Variable): boolean {
  const idle = (): Variable[] => given.program.scopes.variables.filter(isTally);
  tallies ??= new Set(idle().map((one) => (one.scope ? one : one.name)));
  return tallies.has(variable);
}

/** Whether all that the program remembers can be seen from the calls that are open. */
function isInSight(): boolean {
  const { nodes, routines, whole, cycle } = given.program;
  const open = [whole, cycle, ...stack.routines.slice(1, run.top + 1).map((routine) => routines[routine].node)];
  if (open.some((node) => ancestors(node).some((outer) => isFunction(outer) && !open.includes(outer)))) return false;
  return !nodes.some(
    (node) => node.type === "PrivateIdentifier" || (node.type === "Identifier" && node.name === "Proxy"),
  );
}

/** Every value that the program can reach, in a fixed order, unless some are hidden or there are too many. */
function takeState(): unknown[] | undefined {
  const state: unknown[] = [...board.matrix, ...board.arrays.flatMap((array) => [...array]), board.solutions];
  const seen = new Map<unknown, number>();
  const add = (value: unknown, isCode = false): boolean => {
    if (state.length > MOST_VALUES) return false;
    if (Object(value) !== value) return state.push(value) > 0;
    if (seen.has(value)) return state.push("again", seen.get(value)) > 0;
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
  const depths = Array.from({ length: run.top + 1 }, (_, depth) => depth);
  const declared = [...values(given.program.shared, run.shared), ...depths.flatMap(valuesAt)];
  const isWhole =
    declared.every(([variable, value]) => isIgnored(variable) || add(value, variable.isCode)) &&
    undeclared().every(([name, value]) => isIgnored(name) || add(value));
  return isWhole ? state : undefined;
}

function isBack(memory: Memory): boolean {
  const { state } = memory;
  if (state && memory.hash === board.hash && memory.comparisons++ < MOST_COMPARISONS) {
    const now = takeState();
    if (now?.length === state.length && now.every((value, at) => Object.is(value, state[at])) && isInSight())
      return true;
  }
  if (++memory.turns >= memory.span)
    Object.assign(memory, blank(memory.span * 2), { state: takeState(), step: run.step });
  return false;
}

/** Asked once a turn. If the loop is certain never to end, gives the step from which it repeats. */
export function repeatsFrom({ circle, stall }: Watch): number | undefined {
  if (stall.hash !== board.hash) {
    [stall.hash, stall.turns, stall.span, stall.state] = [board.hash, 0, TURNS_OF_GRACE, undefined];
  } else if (isBack(stall)) return stall.step;
  return isBack(circle) ? circle.step : undefined;
}
