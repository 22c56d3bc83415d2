// Helpers for walking a syntax tree.
import type * as acorn from "acorn";

export type Node = acorn.AnyNode;
export type FunctionNode = Extract<Node, { params: unknown }>;

const parents = new WeakMap<Node, Node>();

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

export const isFunction = (node: Node): node is FunctionNode => "params" in node;

export const isLoop = (node: Node): node is Extract<Node, { type: `${"For" | "While" | "DoWhile"}${string}` }> =>
  /^(For|While|DoWhile)/.test(node.type);

/** A node's children, in the order of the text. It also records their parent, for `parentOf`. */
export function children(node: Node): Node[] {
  const found = Object.values(node).flat().filter(isNode);
  for (const child of found) parents.set(child, node);
  return [...new Set(found)].sort((one, other) => one.start - other.start);
}

/** A node and all that is inside it, in the order of the text. */
export function descendants(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of children(node)) descendants(child, found);
  return found;
}

export const parentOf = (node: Node): Node | undefined => parents.get(node);

/** The nodes around a node, starting with the nearest. */
export function ancestors(node: Node): Node[] {
  const found: Node[] = [];
  for (let parent = parentOf(node); parent; parent = parentOf(parent)) found.push(parent);
  return found;
}

export const contains = (outer: Node, inner: Node): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** The names that a pattern such as `[dx, dy]` gives values to. */
export function targets(pattern: Node | null | undefined): acorn.Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ArrayPattern":
      return pattern.elements.flatMap(targets);
    case "ObjectPattern":
      return pattern.properties.flatMap((property) =>
        targets(property.type === "Property" ? property.value : property),
      );
    case "AssignmentPattern":
      return targets(pattern.left);
    case "RestElement":
      return targets(pattern.argument);
    default:
      return [];
  }
}

/** The last name in `visita`, `this.visita` or `const visita`. */
export function nameIn(node: Node | null | undefined): string | undefined {
  if (node?.type === "MemberExpression") return node.computed ? undefined : nameIn(node.property);
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : undefined;
}

/** A function's own name, or that of the variable or property that it is assigned to. */
export function functionName(node: FunctionNode): string | undefined {
  const parent = parentOf(node);
  if (node.id) return node.id.name;
  if (parent?.type === "VariableDeclarator") return nameIn(parent.id);
  if (parent?.type === "AssignmentExpression") return nameIn(parent.left);
  return parent && "key" in parent ? nameIn(parent.key) : undefined;
}
