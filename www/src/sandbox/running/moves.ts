// The program's own list of moves, by which it is judged.
import { missingComma } from "../causes/syntax";
import { assignmentTo } from "../reading/scopes";
import { descendants, type Node, parentOf } from "../reading/tree";
import { addMoves } from "./post";
import { preview } from "./preview";
import { given } from "./state";

type Pair = [number, number];

let read: (() => unknown) | undefined;
let own: Pair[] | undefined;

export function findMovesWith(reader: () => unknown): void {
  read = reader;
}

export const moves = (): Pair[] => own ?? given.setup.moves;

const asPair = (move: Record<string, unknown> | undefined): unknown[] =>
  Array.isArray(move) ? [...move] : [move?.dx ?? move?.x, move?.dy ?? move?.y];

const isPair = (pair: unknown[]): pair is Pair =>
  pair.length === 2 && pair.every((value) => typeof value === "number" && (value | 0) === value);

/** The declaration or the assignment that makes the list. */
function definition(): Node | undefined {
  const { scopes, whole } = given.program;
  const variable = scopes.variables.find(({ name, scope }) => name === "mosse" && (scope ?? whole) === whole);
  return variable?.uses.map(assignmentTo).find(Boolean) ?? (variable?.declaration && parentOf(variable.declaration));
}

function whyUnreadable(list: unknown, written: Node[]): percorsi.Fault {
  const { text, placeOf } = given.program;
  // With no comma between them, `[2,2] [0,3]` looks up an element of the first pair.
  for (const node of written) {
    if (node.type !== "MemberExpression" || !node.computed || node.object.type !== "ArrayExpression") continue;
    const { cause, at } = missingComma(text, node.object.end, text.indexOf("[", node.object.end));
    return { cause, sourceLine: placeOf(at) };
  }
  const tuple = written.find((node) => node.type === "SequenceExpression");
  if (tuple) return { cause: "roundMove", sourceLine: placeOf(tuple.start) };
  const at = Array.isArray(list) ? Array.from(list, asPair).findIndex((pair) => !isPair(pair)) : -1;
  const culprit = written.find((node) => node.type === "ArrayExpression")?.elements[at] ?? written[0];
  const unreadableMove = preview(Array.isArray(list) ? list[at] : list, 30);
  return { cause: { unreadableMove }, sourceLine: culprit && placeOf(culprit.start) };
}

/** Tells the page the moves, the first time that the program has some. Gives the fault if they cannot be read. */
export function tellMoves(): percorsi.Fault | undefined {
  let list: unknown;
  try {
    list = read?.();
  } catch {
    return undefined;
  }
  if (list === undefined) return undefined;
  read = undefined;
  const node = definition();
  const pairs = Array.isArray(list) ? Array.from(list.slice(0, 1000), asPair) : [[]];
  if (!pairs.every(isPair)) return whyUnreadable(list, node ? descendants(node) : []);
  own = pairs.map(([dx, dy]) => [dx | 0, dy | 0]);
  addMoves({ list: own, sourceLine: node && given.program.placeOf(node.start) });
  return undefined;
}
