// Adds to a program the calls by which it tells where it is. Nothing is taken out, and nothing is moved.
//
//   function visita(a, b, n) {            function visita(a, b, n) { let depth = enter(1); const read = k => …;
//     matrice(a, b, n);             →       at(4, depth, read); matrice(a, b, n);
//   }                                       at(5, depth, read); leave(depth); }
import type * as acorn from "acorn";
import type { Scopes, Variable } from "./scopes";
import type { Source } from "./source";
import { children, type FunctionNode, functionName, isFunction, isLoop, type Node } from "./tree";

/** A point at which the program can stand: the start of a line, of a turn of a loop, or the end of a function. */
export type Site = { sourceLine: percorsi.SourceLine; node: Node; variables: Variable[] };

export type Routine = { node: FunctionNode; name: string };

export type Instrumented = { code: string; sites: Site[]; routines: Routine[]; shared: Variable[] };

/** The variables in sight within one call, and the code that gives a function to read them by number. */
type View = { variables: Variable[]; reader: () => string };

/** `line` is that of the last site on the way here. What follows on the same line needs no site of its own. */
type Context = { view: View; routine?: number; line?: number };

/** A loop is checked for repeating itself only after this many turns, so that the loop over the moves costs nothing. */
const TURNS_UNCHECKED = 16;

export function instrument({ text, tokens, whole, cycle, prefix: $, placeOf }: Source, scopes: Scopes): Instrumented {
  const insertions: { at: number; code: string }[] = [];
  const sites: Site[] = [];
  const routines: Routine[] = [];
  const lineOf = (offset: number): number => text.lastIndexOf("\n", offset);

  function insert(at: number, code: string): { code: string } {
    insertions.push({ at, code });
    return insertions[insertions.length - 1];
  }

  /** Declares a reader at `at`, if some site comes to need it. With no `at`, each site has its own. */
  function widen(view: View | undefined, added: Variable[], at?: number): View {
    if (view && added.length === 0) return view;
    const kept = view?.variables.filter(({ name }) => !added.some((variable) => variable.name === name)) ?? [];
    const variables = [...kept, ...added];
    const code = `${$}k=>{switch(${$}k){${variables.map(({ name }, k) => `case ${k}:return ${name};`).join("")}}}`;
    if (at === undefined) return { variables, reader: () => code };
    const [name, declaration] = [`${$}read${insertions.length}`, insert(at, "")];
    const reader = (): string => {
      declaration.code = `;const ${name}=${code};`;
      return name;
    };
    return { variables, reader };
  }

  function site(node: Node, offset: number, { view }: Context): number {
    return sites.push({ sourceLine: placeOf(offset), node, variables: view.variables }) - 1;
  }

  function stop(node: Node, offset: number, context: Context): string {
    if (context.line === lineOf(offset)) return ";";
    context.line = lineOf(offset);
    return `;${$}at(${site(node, offset, context)},${$}depth,${context.view.reader()});`;
  }

  function statement(node: Node, context: Context): void {
    const isSilent = /^(Function|Class)Declaration|^(Empty|Block)Statement/.test(node.type);
    if (!isSilent) insert(node.start, stop(node, node.start, context));
    let labelled = node;
    while (labelled.type === "LabeledStatement") labelled = children(labelled)[1];
    if (isLoop(labelled)) loop(node, labelled, { ...context });
    else visit(labelled, { ...context });
    if (lineOf(node.end) !== lineOf(node.start)) context.line = undefined;
  }

  /** The one statement after an `if` or an `else` gets braces, to hold what is added. */
  function branch(node: Node, context: Context): void {
    insert(node.start, "{");
    statement(node, { ...context });
    insert(node.end, "}");
  }

  function loop(outer: Node, node: Node & { body: acorn.Statement }, context: Context): void {
    const mayRepeat = !("right" in node);
    if (mayRepeat) insert(outer.start, `{let ${$}turns=0,${$}watch;`);
    for (const child of children(node)) {
      if (child === node.body) {
        insert(child.start, "{");
        const view = widen(context.view, scopes.declaredIn(node), child.start);
        const [inside, number]: [Context, number] = [{ ...context, view, line: undefined }, sites.length];
        insert(child.start, stop(node, node.start, inside));
        if (mayRepeat)
          insert(child.start, `if(++${$}turns>${TURNS_UNCHECKED})${$}watch=${$}turn(${$}watch,${number});`);
        statement(child, inside);
        insert(child.end, "}");
      } else if (mayRepeat && !("init" in node && node.init === child)) {
        // An error in the test or the step belongs to their own line, and not to the last one of the body.
        insert(child.start, `(${$}within(${site(child, child.start, context)},${$}depth,${context.view.reader()}),`);
        visit(child, context);
        insert(child.end, ")");
      } else visit(child, context);
    }
    if (mayRepeat) insert(outer.end, "}");
  }

  function block(node: Node & { body: Node[] }, context: Context, added = scopes.declaredIn(node)): void {
    const inside = { ...context, view: widen(context.view, added, node.body[0]?.start ?? node.end - 1) };
    for (const child of node.body) statement(child, inside);
  }

  /** Where a function's own statements begin: a `"use strict"` must stay first. */
  function opening(body: acorn.BlockStatement): [at: number, statements: Node[]] {
    const directives = body.body.filter((node) => "directive" in node);
    return [directives.at(-1)?.end ?? body.start + 1, body.body.slice(directives.length)];
  }

  function routine(node: FunctionNode): void {
    const { body } = node;
    const number = routines.push({ node, name: functionName(node) ?? "" }) - 1;
    const [entry, own] = [`;let ${$}depth=${$}enter(${number});`, scopes.declaredIn(node)];
    for (const parameter of node.params) visit(parameter, { view: widen(undefined, []) });
    if (body.type === "BlockStatement") {
      const [at, statements] = opening(body);
      insert(at, entry);
      const context = { view: widen(undefined, own, at), routine: number };
      for (const child of statements) statement(child, context);
      insert(body.end - 1, `${stop(body, body.end - 1, context)}${$}leave(${$}depth);`);
    } else {
      const at = tokens.filter(({ type, end }) => type.label === "=>" && end <= body.start).at(-1)?.end ?? body.start;
      insert(at, `{${entry}`);
      const context = { view: widen(undefined, own, at), routine: number };
      insert(at, `${stop(body, body.start, context)}return ${$}leave(${$}depth,(`);
      visit(body, context);
      insert(node.end, "))}");
    }
  }

  /** Passes what follows a keyword, as in `return …`, through a call. */
  function pass(node: Node & { argument?: Node | null }, after: number, call: string, context: Context): void {
    insert(after, ` ${$}${call}(${$}depth${node.argument ? ",(" : ""}`);
    if (node.argument) visit(node.argument, context);
    insert(node.argument ? node.end - Number(text[node.end - 1] === ";") : after, node.argument ? "))" : ")");
  }

  /** A generator or an `async` function leaves the stack, and later comes back to it. */
  function suspension(node: acorn.YieldExpression | acorn.AwaitExpression, context: Context): void {
    const star = "delegate" in node && node.delegate ? tokens.find(({ start }) => start > node.start) : undefined;
    insert(node.start, ` ${$}resume(`);
    pass(node, star?.end ?? node.start + "yield".length, "suspend", context);
    insert(node.end, `,${$}depth=${$}enter(${context.routine}))`);
  }

  function visit(node: Node, context: Context): void {
    if (isFunction(node)) routine(node);
    else if (node.type === "BlockStatement" || node.type === "StaticBlock") block(node, context);
    else if (node.type === "ReturnStatement" && context.routine !== undefined)
      pass(node, node.start + "return".length, "leave", context);
    else if (node.type === "ThrowStatement") pass(node, node.start + "throw".length, "raise", context);
    else if (node.type === "YieldExpression" || node.type === "AwaitExpression") suspension(node, context);
    else for (const child of children(node)) visitPart(node, child, context);
  }

  function visitPart(node: Node, child: Node, context: Context): void {
    if (node.type === "IfStatement" && child !== node.test) branch(child, context);
    else if (node.type === "WithStatement" && child === node.body) branch(child, context);
    else if (child.type === "SwitchCase") {
      const inside = { ...context, view: widen(context.view, scopes.declaredIn(node)) };
      if (child.test) visit(child.test, context);
      for (const one of child.consequent) statement(one, inside);
    } else if (node.type === "CatchClause" && child === node.body) {
      // The calls that the error has left are over, even if the block is empty.
      insert(child.start + 1, `${$}unwind(${$}depth);`);
      block(child, { ...context, line: undefined }, [...scopes.declaredIn(node), ...scopes.declaredIn(child)]);
    } else if (node.type === "TryStatement" && child === node.finalizer) {
      // A return or an error may be under way, and goes on from where it was.
      insert(child.start + 1, `const ${$}was=${$}unwind(${$}depth);`);
      block(child, { ...context, line: undefined });
      insert(child.end - 1, `;${$}unwind(${$}was);`);
    } else visit(child, context);
  }

  // The boxes themselves are no calls: all three run at depth 0.
  const [top, [, ...statements]] = opening(whole.body as acorn.BlockStatement);
  insert(top, `const ${$}depth=0;`);
  const shared = widen(undefined, scopes.declaredIn(whole), top);
  insert(top, `${$}share(${shared.reader()});`);
  const [start, inCycle] = opening(cycle.body as acorn.BlockStatement);
  const [cycleContext, context] = [{ view: widen(shared, scopes.declaredIn(cycle), start) }, { view: shared }];
  for (const node of inCycle) statement(node, cycleContext);
  for (const node of statements) statement(node, context);

  insertions.sort((one, other) => one.at - other.at);
  const pieces = insertions.map(({ at, code }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + code);
  return { code: pieces.join("") + text.slice(insertions.at(-1)?.at), sites, routines, shared: shared.variables };
}
