// Adds to a program the calls by which it tells where it is. Nothing is taken out, and nothing is moved.
//
//   function segna(x, n) {          function segna(x, n) { let depth = enter(1); const read = …; begin(3, depth, read);
//     riga[x] = n;            →       at(4, depth, read); wrote((a = riga)[i = (x)] = n, 0, a, i);
//   }                                 end(5, depth, read); }
import type * as acorn from "acorn";
import { describeElement, type Element, isIndexed, isPlainRead, writtenBy } from "./elements";
import type { Scopes, Variable } from "./scopes";
import type { Source } from "./source";
import { children, contains, type FunctionNode, functionName, isFunction, isLoop, type Node, parentOf } from "./tree";

/** A point at which the program can be paused: the start of a line, of a turn of a loop, or the end of a function. */
export type Site = { sourceLine: percorsi.SourceLine; node: Node; variables: Variable[] };

/** One of the program's functions. */
export type Routine = { node: FunctionNode; name: string };

export type Instrumented = {
  code: string;
  sites: Site[];
  routines: Routine[];
  elements: Element[];
  shared: Variable[];
};

/** The variables in scope at some point of a call, and the code that gives a function to read them by number. */
type View = {
  variables: Variable[];
  reader: () => string;
  /** The code that declares that function. An inline reader has none. */
  declarations?: { code: string };
};

type Context = {
  view: View;
  routine?: number;
  /** The line of the last site on the way here. What follows on the same line needs no site of its own. */
  line?: number;
  /** The code that declares the function's temporary variables. The default value of a parameter has none. */
  temporaries?: { code: string };
};

/** In a method, `this` is shown like a variable. */
const THIS: Variable = { name: "this", isParameter: false, isCode: false, isConstant: false, uses: [] };

/** A loop is checked for repeating itself only after this many turns, so that the loop over the moves costs nothing. */
const TURNS_UNCHECKED = 16;

export function instrument(
  { text, tokens, whole, cycle, prefix: $, sourceLineAt }: Source,
  scopes: Scopes,
  watchesReads: boolean,
): Instrumented {
  const insertions: { at: number; code: string }[] = [];
  const sites: Site[] = [];
  const routines: Routine[] = [];
  const elements: Element[] = [];
  const lineOf = (offset: number): number => text.lastIndexOf("\n", offset);

  function insert(at: number, code: string): { code: string } {
    insertions.push({ at, code });
    return insertions[insertions.length - 1];
  }

  /** For each constant that is copied, the name of its copy. */
  const copies = new Map<Variable, string>();
  /** What a copy holds until its constant is set: a value that the program cannot have. */
  const unset = `${$}enter`;

  function readerCode(variables: Variable[]): string {
    const read = (variable: Variable): string => {
      const copy = copies.get(variable);
      return copy ? `if(${copy}===${unset})throw 0;return ${copy};` : `return ${variable.name};`;
    };
    return `${$}k=>{switch(${$}k){${variables.map((variable, k) => `case ${k}:${read(variable)}`).join("")}}}`;
  }

  /**
   * A view with more variables. Its reader is declared at `at` if a site needs it. With no `at`, it is inline.
   *
   * Making a reader at every turn of a loop is slow. So a block that has only constants copies them to variables beside
   * the outer reader, and its own reader is made there, once.
   */
  function extendView(view: View | undefined, added: Variable[], at?: number): View {
    if (view && added.length === 0) return view;
    const kept = view?.variables.filter(({ name }) => !added.some((variable) => variable.name === name)) ?? [];
    const variables = [...kept, ...added];
    if (at === undefined) return { variables, reader: () => readerCode(variables) };
    const outer = added.every(({ isConstant }) => isConstant) ? view?.declarations : undefined;
    const declarations = outer ?? insert(at, "");
    for (const variable of outer ? added : []) {
      const copy = `${$}c${copies.size}`;
      copies.set(variable, copy);
      declarations.code += `;let ${copy};`;
      insert(at, `;${copy}=${unset};`);
    }
    const name = `${$}read${insertions.length}`;
    let isDeclared = false;
    const reader = (): string => {
      if (!isDeclared) declarations.code += `;const ${name}=${readerCode(variables)};`;
      isDeclared = true;
      return name;
    };
    return { variables, reader, declarations };
  }

  /** The code that copies those of these variables that have a copy. */
  const copyCode = (variables: Variable[]): string =>
    variables.map((variable) => (copies.has(variable) ? `;${copies.get(variable)}=${variable.name};` : "")).join("");

  /** Adds a site, and gives the code for its number, the depth and the reader of its variables. */
  function siteArguments(node: Node, offset: number, { view }: Context): string {
    const number = sites.push({ sourceLine: sourceLineAt(offset), node, variables: view.variables }) - 1;
    return `${number},${$}depth,${view.reader()}`;
  }

  /** The code that counts a step here. A line that has a site already gets no other. */
  function stepCode(node: Node, offset: number, context: Context): string {
    if (context.line === lineOf(offset)) return ";";
    context.line = lineOf(offset);
    return `;${$}at(${siteArguments(node, offset, context)});`;
  }

  function visitStatement(node: Node, context: Context): void {
    const needsNoSite = /^(Function|Class)Declaration|^(Empty|Block)Statement/.test(node.type);
    if (!needsNoSite) insert(node.start, stepCode(node, node.start, context));
    let labelled = node;
    while (labelled.type === "LabeledStatement") labelled = children(labelled)[1];
    if (isLoop(labelled)) visitLoop(node, labelled, { ...context });
    else visit(labelled, { ...context });
    if (node.type === "VariableDeclaration") {
      const isDeclaredHere = ({ declaration }: Variable): boolean => !!declaration && contains(node, declaration);
      insert(node.end, copyCode(context.view.variables.filter(isDeclaredHere)));
    }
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
    if (mayRepeat) insert(outer.start, `{let ${$}turns=0,${$}loop;`);
    for (const child of children(node)) {
      if (child === node.body) {
        visitLoopBody(node, mayRepeat, context);
      } else if (mayRepeat && !("init" in node && node.init === child)) {
        // An error in the test or the step belongs to their own line, and not to the last one of the body.
        insert(child.start, `(${$}within(${siteArguments(child, child.start, context)}),`);
        visit(child, context);
        insert(child.end, ")");
      } else visit(child, context);
    }
    if (mayRepeat) insert(outer.end, "}");
  }

  /** Each turn is a step. A block shares its reader with the loop's own variables, since making one takes time. */
  function visitLoopBody(loop: Node & { body: acorn.Statement }, mayRepeat: boolean, context: Context): void {
    const { body } = loop;
    const isBlock = body.type === "BlockStatement";
    const start = isBlock ? body.start + 1 : body.start;
    const ofBlock = isBlock ? scopes.declaredIn(body) : [];
    const ofLoop = scopes.declaredIn(loop).filter(({ name }) => !ofBlock.some((variable) => variable.name === name));
    if (!isBlock) insert(start, "{");
    const inside: Context = {
      ...context,
      view: extendView(context.view, [...ofLoop, ...ofBlock], start),
      line: undefined,
    };
    const site = sites.length;
    insert(start, copyCode(ofLoop));
    insert(start, stepCode(loop, loop.start, inside));
    if (mayRepeat) insert(start, `if(++${$}turns>${TURNS_UNCHECKED})${$}loop=${$}turn(${$}loop,${site});`);
    for (const statement of isBlock ? body.body : [body]) visitStatement(statement, inside);
    if (!isBlock) insert(body.end, "}");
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
    const isMethod = parentOf(node)?.type === "MethodDefinition" || parentOf(node)?.type === "Property";
    const own = [...scopes.declaredIn(node), ...(isMethod && node.type === "FunctionExpression" ? [THIS] : [])];
    const begin = (at: number): Context => {
      const context = { view: extendView(undefined, own, at), routine: number, temporaries: insert(at, "") };
      insert(at, `;${$}begin(${siteArguments(node, node.start, context)});`);
      return context;
    };
    for (const parameter of node.params) visit(parameter, { view: extendView(undefined, []) });
    if (body.type === "BlockStatement") {
      const [at, statements] = afterDirectives(body);
      insert(at, entry);
      const context = begin(at);
      for (const child of statements) visitStatement(child, context);
      insert(body.end - 1, `;${$}end(${siteArguments(body, body.end - 1, context)});`);
    } else {
      const at = tokens.filter(({ type, end }) => type.label === "=>" && end <= body.start).at(-1)?.end ?? body.start;
      insert(at, `{${entry}`);
      const context = begin(at);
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

  /** Visits an expression, and keeps its value in a new temporary variable. Returns that variable's name. */
  function keep(node: Node, context: Context, visitInside: () => void = () => visit(node, context)): string {
    const name = `${$}t${insertions.length}`;
    if (context.temporaries) context.temporaries.code += `;let ${name};`;
    insert(node.start, `(${name}=(`);
    visitInside();
    insert(node.end, "))");
    return name;
  }

  /** Visits `array[index]`, and returns the variables that keep the two. For a write to a grid, its own two follow. */
  function keepParts({ object, property }: acorn.MemberExpression, context: Context, isWrite: boolean): string[] {
    let outer: string[] = [];
    const array = keep(object, context, () => {
      if (isWrite && isIndexed(object) && !watchesReads) outer = keepParts(object, context, false);
      else if (isWrite && isIndexed(object)) outer = visitElement(object, object, context);
      else visit(object, context);
    });
    return [array, keep(property, context), ...outer];
  }

  /** `node` reads `target`, or writes to it. */
  function visitElement(node: Node, target: acorn.MemberExpression, context: Context): string[] {
    const number = elements.push(describeElement(node, target)) - 1;
    const { isWrite } = elements[number];
    insert(node.start, ` ${$}${isWrite ? "wrote" : "read"}(`);
    const parts = keepParts(target, context, isWrite);
    if (node.type === "AssignmentExpression") visit(node.right, context);
    insert(node.end, `,${number},${parts})`);
    return parts;
  }

  /** A chain such as `m[y]?.[x]` cannot be cut, so it is read as a whole. */
  function visitChain(node: acorn.ChainExpression, context: Context): void {
    const { expression } = node;
    const isWatched = watchesReads && isIndexed(expression) && isPlainRead(node);
    if (isWatched) insert(node.start, ` ${$}read(`);
    visit(expression, { ...context, temporaries: undefined });
    if (isWatched) insert(node.end, `,${elements.push(describeElement(node, expression)) - 1})`);
  }

  function visit(node: Node, context: Context): void {
    const written = context.temporaries && writtenBy(node);
    const isWatchedRead = watchesReads && context.temporaries && isIndexed(node) && isPlainRead(node);
    if (isFunction(node)) visitFunction(node);
    else if (written) visitElement(node, written, context);
    else if (isWatchedRead) visitElement(node, node, context);
    else if (node.type === "ChainExpression") visitChain(node, context);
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
  const temporaries = insert(top, "");
  const cycleContext = { view: extendView(shared, scopes.declaredIn(cycle), start), temporaries };
  const context = { view: shared, temporaries };
  for (const node of inCycle) visitStatement(node, cycleContext);
  for (const node of statements) visitStatement(node, context);

  insertions.sort((one, other) => one.at - other.at);
  const pieces = insertions.map(({ at, code }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + code);
  return {
    code: pieces.join("") + text.slice(insertions.at(-1)?.at),
    sites,
    routines,
    elements,
    shared: shared.variables,
  };
}
