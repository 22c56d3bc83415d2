// Mistakes that can be seen in the syntax tree. `diagnose.ts` names one only if the run confirms it.
import type { Identifier } from "acorn";
import { siteState } from "../../running/state";
import { isProvided, parsed } from "../program";
import { isIndexed } from "../reading/elements";
import { assignmentTo, type Variable } from "../reading/scopes";
import {
  ancestors,
  contains,
  descendants,
  type FunctionNode,
  isFunction,
  isLoop,
  type Node,
  nameIn,
  parentOf,
} from "../reading/tree";

const FUNCTIONS = ["matrice", "l", "x", "y", "dentro", "soluzione", "fine"];

/** What the hooks have noticed. */
export const seen = {
  /** Whether an `async` function has reached an `await`. */
  hasSuspended: false,
  /** In a trace, the last read of an element that an array lacks. */
  outside: undefined as { step: number; name: string; index: number; array: unknown[] } | undefined,
};

/** The last step at which the program passed the line of a node, or 0 if it never did. */
export function lastPassed(node: Node): number {
  const { sites, sourceLineAt } = parsed;
  const { part, line } = sourceLineAt(node.start);
  const isHere = ({ sourceLine, node: at }: (typeof sites)[number]): boolean =>
    (sourceLine.part === part && sourceLine.line === line) || (at.type === "VariableDeclaration" && contains(at, node));
  return Math.max(0, ...sites.map((site, number) => (isHere(site) ? siteState.lastPassed[number] : 0)));
}

/** Where the program gives a meaning of its own to a word of the vocabulary. */
export function findHidingName(word: string, near?: Node): Identifier | undefined {
  if (!FUNCTIONS.includes(word)) return undefined;
  const named = parsed.scopes.variables.filter(({ name }) => name === word);
  const meant = near ? named.filter(({ uses }) => uses.some((use) => contains(near, use))) : named;
  return meant.map(({ declaration, uses }) => declaration ?? uses.find(assignmentTo)).find(Boolean);
}

/** A function of the vocabulary that a line which ran has used as a number, or has named without calling it. */
export function findBareWord(): Identifier | undefined {
  const words = parsed.scopes.variables.filter(
    ({ name, scope, uses }) => !scope && FUNCTIONS.includes(name) && isProvided(name) && !uses.some(assignmentTo),
  );
  const isBare = (use: Identifier): boolean =>
    /^(BinaryExpression|UpdateExpression|ExpressionStatement)$/.test(parentOf(use)?.type ?? "");
  return words.flatMap(({ uses }) => uses).find((use) => isBare(use) && lastPassed(use) > 0);
}

/** A write to an array of arrays, if the text has some and none of them has run. */
export function findUnreachedWrite(): Node | undefined {
  const writes = parsed.elements.filter(({ isWrite, isInGrid }) => isWrite && isInGrid).map(({ node }) => node);
  return writes.some((node) => lastPassed(node) > 0) ? undefined : writes[0];
}

/** A property that is `length` with two letters swapped, or one missing, on a line that ran. */
export const findMisspeltLength = (): Node | undefined =>
  parsed.nodes.find(
    (node) =>
      node.type === "MemberExpression" &&
      /^(lenght|lenth|legnth|lengh|lengt|Length)$/.test(nameIn(node) ?? "") &&
      lastPassed(node) > 0,
  );

/** The first `await` in the text, or else the first use of `Promise`. */
export const findWaiting = (): Node | undefined =>
  parsed.nodes.find((node) => node.type === "AwaitExpression") ??
  parsed.nodes.find((node) => node.type === "Identifier" && node.name === "Promise");

/** The calls in a function that can lead back to it. */
export function recursiveCalls(routine: FunctionNode): Node[] {
  const { routines } = parsed;
  const calls = (inside: Node): Node[] => descendants(inside).filter((node) => node.type === "CallExpression");
  const leadsBack = (call: Node, seen: Set<Node>): boolean =>
    routines.some(({ node, name }) => {
      if (call.type !== "CallExpression" || name !== nameIn(call.callee) || seen.has(node)) return false;
      return node === routine || calls(node).some((next) => leadsBack(next, seen.add(node)));
    });
  return calls(routine).filter((call) => leadsBack(call, new Set()));
}

/** The assignment at this use, if it does not depend on the variable's old value. */
function freshAssignment(use: Identifier, { uses }: Variable): Node | undefined {
  const node = assignmentTo(use);
  if (node?.type !== "AssignmentExpression") return node;
  return node.operator === "=" && !uses.some((other) => contains(node.right, other)) ? node : undefined;
}

/** Whether a call sets a variable, calls itself, and then reads the variable as if it had been left alone. */
function isOverwrittenByCall(variable: Variable, use: Identifier, assignment: Node, call: Node): boolean {
  // The assignment must be on every path to the call. That rules out a flag which is set only at a solution.
  const statement = isLoop(assignment)
    ? assignment
    : ancestors(assignment).find((node) => /Statement$/.test(node.type));
  const region = statement?.type === "ExpressionStatement" ? parentOf(statement) : statement;
  if (!region || region.type === "IfStatement" || !contains(region, call) || use.start > call.start) return false;
  const usesInRegion = variable.uses.filter((other) => contains(region, other));
  const next = usesInRegion.find((other) => other.start >= call.end);
  if (next && !freshAssignment(next, variable)) return true;
  // A loop around the call comes back to what is before it.
  return ancestors(call).some((loop) => {
    if (!isLoop(loop) || !contains(region, loop) || contains(loop.body, use) || loop === assignment) return false;
    return usesInRegion.some((other) => contains(loop, other) && other !== use && !freshAssignment(other, variable));
  });
}

/** Where a recursive function sets a variable that should be its own, and that all its calls share. */
export function findSharedVariable(): { use: Identifier; isDeclared: boolean } | undefined {
  for (const variable of parsed.scopes.variables) {
    for (const use of variable.uses) {
      const assignment = freshAssignment(use, variable);
      if (!assignment || lastPassed(use) === 0) continue;
      const outside = ancestors(use)
        .filter(isFunction)
        .filter((node) => !variable.scope || !contains(node, variable.scope));
      const calls = outside.flatMap(recursiveCalls);
      if (calls.some((call) => isOverwrittenByCall(variable, use, assignment, call)))
        return { use, isDeclared: variable.scope !== undefined };
    }
  }
  return undefined;
}

/** Whether a node is a write to the page's matrix, or to an array of arrays. */
const writesBoard = (node: Node): boolean =>
  (node.type === "CallExpression" && nameIn(node.callee) === "matrice" && node.arguments.length === 3) ||
  parsed.elements.some((element) => element.node === node && element.isWrite && element.isInGrid);

/** A function that writes to a board or calls itself, and that nothing else names. */
export const findUncalledFunction = (): Identifier | undefined =>
  parsed.scopes.variables.find(({ declaration, uses, isCode }) => {
    const definition = declaration && parentOf(declaration);
    if (!isCode || !definition || !uses.every((use) => contains(definition, use))) return false;
    return uses.length > 0 || descendants(definition).some(writesBoard);
  })?.declaration;

/** Whether a node is the test of an `if`, or a part of one that is joined by && or ||. */
function isTest(node: Node, parent: Node | undefined): boolean {
  if (parent?.type === "LogicalExpression") return isTest(parent, parentOf(parent));
  return parent?.type === "IfStatement" && parent.test === node;
}

/** Each is a way of writing that parses, and that does something else than it seems to. */
const PITFALLS: [percorsi.Pitfall, (node: Node, parent?: Node) => boolean][] = [
  [
    "assignsInTest",
    (node, parent) =>
      isTest(node, parent) &&
      node.type === "AssignmentExpression" &&
      node.operator === "=" &&
      /^(Identifier|Literal)$/.test(node.right.type),
  ],
  ["emptyIf", (node) => node.type === "IfStatement" && node.consequent.type === "EmptyStatement" && !node.alternate],
  [
    "inForOf",
    (node) =>
      node.type === "ForInStatement" &&
      descendants(node.left).some((pattern) => pattern.type === "ArrayPattern") &&
      nameIn(node.right) === "mosse",
  ],
  [
    "incrementsInCall",
    (node, parent) => {
      const routine = node.type === "UpdateExpression" ? ancestors(node).find(isFunction) : undefined;
      const isParameter = (one: Node): boolean =>
        node.type === "UpdateExpression" && nameIn(one) === nameIn(node.argument);
      return routine?.params.some(isParameter) === true && recursiveCalls(routine).some((call) => call === parent);
    },
  ],
];

/** The first pitfall on a line that ran. */
export function findPitfall(): { node: Node; pitfall: percorsi.Pitfall } | undefined {
  for (const node of parsed.nodes) {
    for (const [pitfall, fits] of PITFALLS) {
      if (fits(node, parentOf(node)) && lastPassed(node) > 0) return { node, pitfall };
    }
  }
  return undefined;
}

/** The name that a statement uses before the line that declares it has run. */
export const usedTooEarly = (statement: Node): string | undefined =>
  parsed.scopes.variables.find(({ declaration, uses, isCode }) => {
    const use = uses.find((one) => contains(statement, one));
    if (!use || !declaration || isCode || isFunction(parentOf(declaration) ?? declaration)) return false;
    return (
      lastPassed(declaration) === 0 ||
      (contains(statement, declaration) && declaration.start < use.start) ||
      lastPassed(declaration) === lastPassed(use)
    );
  })?.name;

/** Where one list may become every row: `fill` with anything but a plain value, or else a variable put into a list. */
export function findSharedRow(): Node | undefined {
  const given = (node: Node, method: string): Node | undefined =>
    node.type === "CallExpression" && nameIn(node.callee) === method ? node.arguments[0] : undefined;
  const assigned = (node: Node): Node | undefined =>
    node.type === "AssignmentExpression" && isIndexed(node.left) && !isIndexed(node.left.object)
      ? node.right
      : undefined;
  const fillsWithList = (node: Node): boolean => /^(Call|New|Array)Expression$/.test(given(node, "fill")?.type ?? "");
  const putsVariable = (node: Node): boolean =>
    (given(node, "fill") ?? given(node, "push") ?? assigned(node))?.type === "Identifier";
  const first = (fits: (node: Node) => boolean): Node | undefined =>
    parsed.nodes.find((node) => fits(node) && lastPassed(node) > 0);
  return first(fillsWithList) ?? first(putsVariable);
}
