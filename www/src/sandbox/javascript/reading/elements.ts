// Finds the reads and the writes of an array's elements in the text.
import type { MemberExpression } from "acorn";
import { ancestors, type Node, nameIn, parentOf } from "./tree";

export type Element = {
  /** The assignment, for a write. */
  node: Node;
  /** The name of the array: `matrice` in `this.matrice[y][x]`. */
  name: string;
  isWrite: boolean;
  /** Whether it has two indices. */
  isInGrid: boolean;
  /** Whether it is indexed or taken apart in turn, so that reading nothing is an error. */
  isUsedAsObject: boolean;
};

export const isIndexed = (node: Node | undefined): node is MemberExpression =>
  node?.type === "MemberExpression" && node.computed && node.object.type !== "Super";

/** The element that a node assigns to, if it is an assignment or an update of one. */
export function writtenBy(node: Node): MemberExpression | undefined {
  if (node.type === "AssignmentExpression") return isIndexed(node.left) ? node.left : undefined;
  return node.type === "UpdateExpression" && isIndexed(node.argument) ? node.argument : undefined;
}

/** Whether only the value of a node is used. A call or an assignment needs the object that holds it too. */
export function isPlainRead(node: Node): boolean {
  const parent = parentOf(node);
  if (!parent || /Pattern$|^RestElement$|^UpdateExpression$/.test(parent.type)) return false;
  if (parent.type === "Property") return parentOf(parent)?.type !== "ObjectPattern";
  if (parent.type === "UnaryExpression") return parent.operator !== "delete";
  if (/^(AssignmentExpression|ForOf|ForIn)/.test(parent.type)) return !("left" in parent && parent.left === node);
  return !ancestors(node).some((outer) => isCalleeOf(outer, node));
}

/** `new a[i].B()` begins with the element too. */
function isCalleeOf(outer: Node, node: Node): boolean {
  if (outer.type === "NewExpression") return outer.callee.start <= node.start && node.end <= outer.callee.end;
  if (outer.type === "TaggedTemplateExpression") return outer.tag === node;
  return outer.type === "CallExpression" && outer.callee === node;
}

export function describeElement(node: Node, target: MemberExpression): Element {
  let array: Node = target;
  while (isIndexed(array)) array = array.object;
  const parent = parentOf(node);
  const isTakenApart = parent?.type === "VariableDeclarator" && /Pattern$/.test(parent.id.type);
  return {
    node,
    name: nameIn(array) ?? "",
    isWrite: writtenBy(node) !== undefined,
    isInGrid: isIndexed(target.object),
    isUsedAsObject: isTakenApart || (parent?.type === "MemberExpression" && parent.object === node),
  };
}
