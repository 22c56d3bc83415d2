// Adds to a program the calls by which it tells where it is. Nothing is taken out, and nothing is moved.
//
//   function visita(a, b, n) {            function visita(a, b, n) { let depth = enter(1); const read = k => …;
//     matrice(a, b, n);             →       at(4, depth, read); matrice(a, b, n);
//   }                                       at(5, depth, read); leave(depth); }
import type * as acorn from "acorn";
import type { Scopes, Variable } from "./scopes";
import type { Source } from "./source";
import { children, type FunctionNode, functionName, isFunction, isLoop, type Node } from "./tree";

/** A point at which the program can be paused: the start of a line, of a turn of a loop, or the end of a function. */
export type Site = { sourceLine: percorsi.SourceLine; node: Node; variables: Variable[] };

/** One of the program's functions. */
export type Routine = { node: FunctionNode; name: string };

export type Instrumented = { code: string; sites: Site[]; routines: Routine[]; shared: Variable[] };

/** The variables in scope within one call, and the code that gives a function to read them by number. */
type View = { variables: Variable[]; reader: () => string };

/** `line` is that of the last site on the way here. What follows on the same line needs no site of its own. */
type Context = { view: View; routine?: number; line?: number };

/** A loop is checked for repeating itself only after this many turns, so that the loop over the moves costs nothing. */
const TURNS_UNCHECKED = 16;

export function instrument(
  { text, tokens, whole, cycle, prefix: $, sourceLineAt }: Source,
  scopes: Scopes,
): Instrumented {
  const insertions: { at: number; code: string }[] = [];
  const sites: Site[] = [];
  const routines: Routine[] = [];
  const lineOf = (offset: number): number => text.lastIndexOf("\n", offset);

  function insert(at: number, code: string): { code: string } {
    insertions.push({ at, code });
    return insertions[insertions.length - 1];
  }

  /** A view with more variables. Its reader is declared at `at` if a site needs it. With no `at`, it is inline. */
  function extendView(view: View | undefined, added: Variable[], at?: number): View {
    if (view && added.length === 0) return view;
    const kept = view?.variables.filter(({ name }) => !added.some((variable) => variable.name === name)) ?? [];
    const variables = [...kept, ...added];
    const code = `${$}k=>{switch(${$}k){${variables.map(({ name }, k) => `case ${k}:return ${name};`).join("")}}}`;
    if (at === undefined) return { variables, reader: () => code };
    const name = `${$}read${insertions.length}`;
    const declaration = insert(at, "");
    const reader = (): string => {
      declaration.code = `;const ${name}=${code};`;
      return name;
    };
    return { variables, reader };
  }

  /** Returns the new site's number. */
  function addSite(node: Node, offset: number, { view }: Context): number {
    return sites.push({ sourceLine: sourceLineAt(offset), node, variables: view.variables }) - 1;
  }

  /** The code that counts a step here. A line that has a site already gets no other. */
  function stepCode(node: Node, offset: number, context: Context): string {
    if (context.line === lineOf(offset)) return ";";
    context.line = lineOf(offset);
    return `;${$}at(${addSite(node, offset, context)},${$}depth,${context.view.reader()});`;
  }

  function visitStatement(node: Node, context: Context): void {
    const needsNoSite = /^(Function|Class)Declaration|^(Empty|Block)Statement/.test(node.type);
    if (!needsNoSite) insert(node.start, stepCode(node, node.start, context));
    let labelled = node;
    while (labelled.type === "LabeledStatement") labelled = children(labelled)[1];
    if (isLoop(labelled)) visitLoop(node, labelled, { ...context });
    else visit(labelled, { ...context });
    if (lineOf(node.end) !== lineOf(node.start)) context.line = undefined;
  }

  /** The one statement after an `if` or an `else` gets braces, to hold what is added. */
  function visitBranch(node: Node, context: Context): void {
    insert(node.start, "{");
    visitStatement(node, { ...context });
    insert(node.end, "}");
  }

  function visitLoop(outer: Node, node: Node & { body: acorn.Statement }, context: Context): void {
    // Only `for…of` and `for…in` have a right side. They are not checked for repeating.
    const mayRepeat = !("right" in node);
    if (mayRepeat) insert(outer.start, `{let ${$}turns=0,${$}detector;`);
    for (const child of children(node)) {
      if (child === node.body) {
        insert(child.start, "{");
        const view = extendView(context.view, scopes.declaredIn(node), child.start);
        const inside: Context = { ...context, view, line: undefined };
        const number = sites.length;
        insert(child.start, stepCode(node, node.start, inside));
        if (mayRepeat)
          insert(child.start, `if(++${$}turns>${TURNS_UNCHECKED})${$}detector=${$}turn(${$}detector,${number});`);
        visitStatement(child, inside);
        insert(child.end, "}");
      } else if (mayRepeat && !("init" in node && node.init === child)) {
        // An error in the test or the step belongs to their own line, and not to the last one of the body.
        insert(child.start, `(${$}within(${addSite(child, child.start, context)},${$}depth,${context.view.reader()}),`);
        visit(child, context);
        insert(child.end, ")");
      } else visit(child, context);
    }
    if (mayRepeat) insert(outer.end, "}");
  }

  function visitBlock(node: Node & { body: Node[] }, context: Context, added = scopes.declaredIn(node)): void {
    const inside = { ...context, view: extendView(context.view, added, node.body[0]?.start ?? node.end - 1) };
    for (const child of node.body) visitStatement(child, inside);
  }

  /** Where a function's own statements begin: a `"use strict"` must stay first. */
  function afterDirectives(body: acorn.BlockStatement): [at: number, statements: Node[]] {
    const directives = body.body.filter((node) => "directive" in node);
    return [directives.at(-1)?.end ?? body.start + 1, body.body.slice(directives.length)];
  }

  function visitFunction(node: FunctionNode): void {
    const { body } = node;
    const number = routines.push({ node, name: functionName(node) ?? "" }) - 1;
    const entry = `;let ${$}depth=${$}enter(${number});`;
    const own = scopes.declaredIn(node);
    for (const parameter of node.params) visit(parameter, { view: extendView(undefined, []) });
    if (body.type === "BlockStatement") {
      const [at, statements] = afterDirectives(body);
      insert(at, entry);
      const context = { view: extendView(undefined, own, at), routine: number };
      for (const child of statements) visitStatement(child, context);
      insert(body.end - 1, `${stepCode(body, body.end - 1, context)}${$}leave(${$}depth);`);
    } else {
      const at = tokens.filter(({ type, end }) => type.label === "=>" && end <= body.start).at(-1)?.end ?? body.start;
      insert(at, `{${entry}`);
      const context = { view: extendView(undefined, own, at), routine: number };
      insert(at, `${stepCode(body, body.start, context)}return ${$}leave(${$}depth,(`);
      visit(body, context);
      insert(node.end, "))}");
    }
  }

  /** Passes what follows a keyword, as in `return …`, through a call. */
  function wrapArgument(node: Node & { argument?: Node | null }, after: number, call: string, context: Context): void {
    if (!node.argument) {
      insert(after, ` ${$}${call}(${$}depth)`);
      return;
    }
    insert(after, ` ${$}${call}(${$}depth,(`);
    visit(node.argument, context);
    const hasSemicolon = text[node.end - 1] === ";";
    insert(hasSemicolon ? node.end - 1 : node.end, "))");
  }

  /** A generator or an `async` function leaves the stack, and later comes back to it. */
  function visitSuspension(node: acorn.YieldExpression | acorn.AwaitExpression, context: Context): void {
    const star = "delegate" in node && node.delegate ? tokens.find(({ start }) => start > node.start) : undefined;
    insert(node.start, ` ${$}resume(`);
    // `await` is as long as `yield`.
    wrapArgument(node, star?.end ?? node.start + "yield".length, "suspend", context);
    insert(node.end, `,${$}depth=${$}enter(${context.routine}))`);
  }

  function visit(node: Node, context: Context): void {
    if (isFunction(node)) visitFunction(node);
    else if (node.type === "BlockStatement" || node.type === "StaticBlock") visitBlock(node, context);
    else if (node.type === "ReturnStatement" && context.routine !== undefined)
      wrapArgument(node, node.start + "return".length, "leave", context);
    else if (node.type === "ThrowStatement") wrapArgument(node, node.start + "throw".length, "raise", context);
    else if (node.type === "YieldExpression" || node.type === "AwaitExpression") visitSuspension(node, context);
    else for (const child of children(node)) visitChild(node, child, context);
  }

  function visitChild(node: Node, child: Node, context: Context): void {
    if (node.type === "IfStatement" && child !== node.test) visitBranch(child, context);
    else if (node.type === "WithStatement" && child === node.body) visitBranch(child, context);
    else if (child.type === "SwitchCase") {
      const inside = { ...context, view: extendView(context.view, scopes.declaredIn(node)) };
      if (child.test) visit(child.test, context);
      for (const one of child.consequent) visitStatement(one, inside);
    } else if (node.type === "CatchClause" && child === node.body) {
      // The calls that the error has left are over, even if the block is empty.
      insert(child.start + 1, `${$}unwind(${$}depth);`);
      visitBlock(child, { ...context, line: undefined }, [...scopes.declaredIn(node), ...scopes.declaredIn(child)]);
    } else if (node.type === "TryStatement" && child === node.finalizer) {
      // A return or an error may be under way, and goes on from where it was.
      insert(child.start + 1, `const ${$}was=${$}unwind(${$}depth);`);
      visitBlock(child, { ...context, line: undefined });
      insert(child.end - 1, `;${$}unwind(${$}was);`);
    } else visit(child, context);
  }

  // The boxes do not count as calls: all three run at depth 0. The first statement is the sandbox's own, and is skipped.
  const [top, [, ...statements]] = afterDirectives(whole.body as acorn.BlockStatement);
  insert(top, `const ${$}depth=0;`);
  const shared = extendView(undefined, scopes.declaredIn(whole), top);
  insert(top, `${$}share(${shared.reader()});`);
  const [start, inCycle] = afterDirectives(cycle.body as acorn.BlockStatement);
  const cycleContext = { view: extendView(shared, scopes.declaredIn(cycle), start) };
  const context = { view: shared };
  for (const node of inCycle) visitStatement(node, cycleContext);
  for (const node of statements) visitStatement(node, context);

  insertions.sort((one, other) => one.at - other.at);
  const pieces = insertions.map(({ at, code }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + code);
  return { code: pieces.join("") + text.slice(insertions.at(-1)?.at), sites, routines, shared: shared.variables };
}
