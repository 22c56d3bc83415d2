// Which variable each name in a program stands for.
import type { Identifier } from "acorn";
import { ancestors, isFunction, type Node, parentOf, targets } from "./tree";

export type Variable = {
  name: string;
  /** The node whose scope holds it. There is none for a name that the program uses without declaring it. */
  scope?: Node;
  declaration?: Identifier;
  isParameter: boolean;
  /** Whether its declaration writes out a function or a class. */
  isCode: boolean;
  isConstant: boolean;
  uses: Identifier[];
};

export type Scopes = {
  variables: Variable[];
  declaredIn: (scope: Node) => Variable[];
  /** Whether the program reads a name that it neither declares nor assigns to. */
  usesOuterName: (name: string) => boolean;
};

/** A function's body shares the function's scope. */
function opensBlock(node: Node): boolean {
  const parent = parentOf(node);
  if (node.type === "BlockStatement") return !(parent && isFunction(parent));
  return isFunction(node) || /^(For|SwitchStatement|StaticBlock)/.test(node.type);
}

const isCode = (node: Node | null | undefined): boolean => !!node && (isFunction(node) || /^Class/.test(node.type));

/** Whether a name stands for a variable, and not for a property or a label. */
function isUse(name: Identifier): boolean {
  const parent = parentOf(name);
  if (!parent || "label" in parent || parent.type === "MetaProperty") return false;
  if (parent.type === "MemberExpression") return parent.computed || parent.object === name;
  return !("computed" in parent) || parent.computed || parent.value === name;
}

export function findScopes(nodes: Node[]): Scopes {
  const scopes = new Map<Node | undefined, Map<string, Variable>>();
  const meanings = new Map<Identifier, Variable>();

  function variableIn(scope: Node | undefined, name: string): Variable {
    const names = scopes.get(scope) ?? new Map<string, Variable>();
    const variable = names.get(name) ?? { name, scope, isParameter: false, isCode: false, isConstant: false, uses: [] };
    scopes.set(scope, names.set(name, variable));
    return variable;
  }

  function declare(scope: Node | undefined, pattern: Node | null | undefined, traits: Partial<Variable> = {}): void {
    for (const name of targets(pattern)) {
      const variable = variableIn(scope, name.name);
      if (!variable.declaration) Object.assign(variable, traits, { declaration: name });
      meanings.set(name, variable);
    }
  }

  for (const node of nodes) {
    const block = (): Node | undefined => ancestors(node).find(opensBlock);
    if (node.type === "VariableDeclaration") {
      const scope = node.kind === "var" ? ancestors(node).find(isFunction) : block();
      for (const { id, init } of node.declarations)
        declare(scope, id, { isCode: isCode(init), isConstant: node.kind === "const" });
    }
    if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
      declare(block(), node.id, { isCode: true });
    if (node.type === "CatchClause") declare(node, node.param);
    if (isFunction(node)) for (const parameter of node.params) declare(node, parameter, { isParameter: true });
  }
  for (const node of nodes) {
    if (node.type !== "Identifier" || meanings.has(node) || !isUse(node)) continue;
    const scope = ancestors(node).find((scope) => scopes.get(scope)?.has(node.name));
    const variable = variableIn(scope, node.name);
    variable.uses.push(node);
    meanings.set(node, variable);
  }
  return {
    variables: [...scopes.values()].flatMap((names) => [...names.values()]),
    declaredIn: (scope) => [...(scopes.get(scope)?.values() ?? [])],
    usesOuterName: (name) => {
      const uses = scopes.get(undefined)?.get(name)?.uses ?? [];
      return uses.length > 0 && !uses.some(assignmentTo);
    },
  };
}

/** The assignment, or the head of a loop, that gives this name a new value. */
export function assignmentTo(use: Identifier): Node | undefined {
  const found = ancestors(use).find((node) => /^(AssignmentExpression|ForOf|ForIn)/.test(node.type));
  return found && "left" in found && targets(found.left).includes(use) ? found : undefined;
}

/** Whether a variable is only counted up and printed, so that it cannot change what the program does. */
export function isOnlyCounted({ uses }: Variable): boolean {
  return uses.every((use) => {
    const change = parentOf(use)?.type === "UpdateExpression" ? parentOf(use) : assignmentTo(use);
    if (change) return parentOf(change)?.type === "ExpressionStatement" || isStepOfLoop(change);
    // As in `passi = passi + 1`.
    const user = ancestors(use).find((node) => !/^(BinaryExpression|TemplateLiteral)/.test(node.type));
    if (user?.type === "AssignmentExpression") return targets(user.left).some(({ name }) => name === use.name);
    const callee = user?.type === "CallExpression" ? user.callee : undefined;
    return callee?.type === "MemberExpression" && targets(callee.object)[0]?.name === "console";
  });
}

function isStepOfLoop(node: Node): boolean {
  const loop = parentOf(node);
  return loop?.type === "ForStatement" && loop.test !== node;
}
