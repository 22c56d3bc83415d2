// The program's own list of moves, by which it is judged.
import { failWith } from "../running/ending";
import { addMoves } from "../running/post";
import { input } from "../running/state";
import { missingComma } from "./causes/syntax";
import { preview } from "./preview";
import { parsed } from "./program";
import { assignmentTo } from "./reading/scopes";
import { descendants, type Node, parentOf } from "./reading/tree";

type Pair = [number, number];

/** Reads the program's `mosse`. It is dropped once it has given a value. */
let readMoves: (() => unknown) | undefined;
let ownMoves: Pair[] | undefined;

export function findMovesWith(reader: () => unknown): void {
  readMoves = reader;
}

export const moves = (): Pair[] => ownMoves ?? input.setup.moves;

const asPair = (move: Record<string, unknown> | undefined): unknown[] =>
  Array.isArray(move) ? [...move] : [move?.dx ?? move?.x, move?.dy ?? move?.y];

const isPair = (pair: unknown[]): pair is Pair =>
  pair.length === 2 && pair.every((value) => typeof value === "number" && (value | 0) === value);

/** The declaration or the assignment that makes the list. */
function definition(): Node | undefined {
  const { scopes, whole } = parsed;
  const variable = scopes.variables.find(({ name, scope }) => name === "mosse" && (scope ?? whole) === whole);
  return variable?.uses.map(assignmentTo).find(Boolean) ?? (variable?.declaration && parentOf(variable.declaration));
}

function whyUnreadable(list: unknown, written: Node[]): percorsi.Fault {
  const { text, sourceLineAt } = parsed;
  // With no comma between them, `[2,2] [0,3]` looks up an element of the first pair.
  for (const node of written) {
    if (node.type !== "MemberExpression" || !node.computed || node.object.type !== "ArrayExpression") continue;
    const { cause, at } = missingComma(text, node.object.end, text.indexOf("[", node.object.end));
    return { cause, sourceLine: sourceLineAt(at) };
  }
  const tuple = written.find((node) => node.type === "SequenceExpression");
  if (tuple) return { cause: "roundMove", sourceLine: sourceLineAt(tuple.start) };
  const at = Array.isArray(list) ? Array.from(list, asPair).findIndex((pair) => !isPair(pair)) : -1;
  const badMove = written.find((node) => node.type === "ArrayExpression")?.elements[at] ?? written[0];
  const unreadableMove = preview(Array.isArray(list) ? list[at] : list, 30);
  return { cause: { unreadableMove }, sourceLine: badMove && sourceLineAt(badMove.start) };
}

/** Reports the moves to the page, the first time that the program has some. Returns the fault if they cannot be read. */
export function reportMoves(): percorsi.Fault | undefined {
  let list: unknown;
  try {
    list = readMoves?.();
  } catch {
    // The program has no `mosse`, or not yet.
    return undefined;
  }
  if (list === undefined) return undefined;
  readMoves = undefined;
  const node = definition();
  const pairs = Array.isArray(list) ? Array.from(list.slice(0, 1000), asPair) : [[]];
  if (!pairs.every(isPair)) return whyUnreadable(list, node ? descendants(node) : []);
  ownMoves = pairs.map(([dx, dy]) => [dx | 0, dy | 0]);
  addMoves({ list: ownMoves, sourceLine: node && parsed.sourceLineAt(node.start) });
  return undefined;
}

/** Reports the program's own moves, and fails if they cannot be read. */
export function checkMoves(): void {
  const fault = reportMoves();
  if (fault) failWith(fault);
}
