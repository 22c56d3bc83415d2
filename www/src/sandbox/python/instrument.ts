// Compiles a program with Brython, adding the calls by which it tells where it is. The tree itself is not changed: a
// node only gets its own way of being compiled.
//
//   def segna(x, n):          function segna(x, n) { …; hooks.begin(1, 3, frame);
//       m[y][x] = n      →      hooks.at(4, frame); setitem(hooks.target(0, frame, m, y), x, n); … }
import { brython, kindOf, type Node } from "./brython";

export const FILE = "programma.py";

/** The global variable that holds the hooks. */
export const HOOKS = "percorsiHooks";

export type Routine = {
  name: string;
  line: number;
  parameters: string[];
  isRecursive: boolean;
  isUsedOutside: boolean;
};

/** `text` is the list as it is written, and `name` its last name: `self.m[…]` and `m`. */
export type Subscript = { text: string; name: string; line: number; isIndexWritten: boolean };

/** It is filled before the program starts. */
export const parsed = {
  /** For each site, its line. */
  lines: [] as number[],
  routines: [] as Routine[],
  subscripts: [] as Subscript[],
  writesGrids: false,
  firstPrint: undefined as number | undefined,
  /** The lines that are only a call of `input`. */
  pauses: [] as number[],
  /** The line of `[[0] * n] * n`. */
  sharedRowLine: undefined as number | undefined,
};

const isNode = (value: unknown): value is Node => typeof value === "object" && kindOf(value as Node) !== undefined;

const children = (node: Node): Node[] => Object.values(node).flat().filter(isNode);

const descendants = (node: Node): Node[] => [node, ...children(node).flatMap(descendants)];

/** Gives a node another way of being compiled, which is handed the usual one. */
function recompile(node: Node, change: (usual: () => string, scopes: unknown) => string): void {
  const usual = node.to_js;
  Object.defineProperty(node, "to_js", {
    value: (scopes: unknown) => change(() => usual.call(node, scopes), scopes),
    configurable: true,
  });
}

const prefix = (statement: Node, code: string): void => recompile(statement, (usual) => `;${code};\n${usual()}`);

const addSite = (line: number): number => parsed.lines.push(line) - 1;

const step = (line: number): string => `${HOOKS}.at(${addSite(line)},frame)`;

/** Brython writes an `elif` straight after its `else`, so it needs braces to hold its step. */
function encloseElif({ orelse }: Node): void {
  if (orelse?.length !== 1 || kindOf(orelse[0]) !== "If") return;
  recompile(orelse[0], (usual) => `{${usual()}}`);
}

/** A `finally` runs before Brython has noted the error that led to it, so the error is noted at the end of the `try`. */
function noteErrorsIn({ body }: Node): void {
  prefix(body[0], "try{");
  recompile(body[body.length - 1], (usual) => `${usual()}\n}catch(error){${HOOKS}.noteError(error);throw error}`);
}

function nameIn(node: Node): string {
  return kindOf(node) === "Subscript" ? nameIn(node.value) : (node.id ?? node.attr ?? "");
}

function textOf(node: Node): string {
  if (kindOf(node) === "Subscript") return `${textOf(node.value)}[${node.slice.id ?? "…"}]`;
  return kindOf(node) === "Attribute" ? `${textOf(node.value)}.${node.attr}` : (node.id ?? "…");
}

const isIndexed = (node: Node): boolean => kindOf(node) === "Subscript" && kindOf(node.slice) !== "Slice";

/** Whether an index is a number in the text, as in `m[-1]`. */
const isWritten = (index: Node): boolean => kindOf(kindOf(index) === "UnaryOp" ? index.operand : index) === "Constant";

function addSubscript({ value, slice, lineno }: Node): number {
  const subscript = { text: textOf(value), name: nameIn(value), line: lineno, isIndexWritten: isWritten(slice) };
  return parsed.subscripts.push(subscript) - 1;
}

function visitSubscript(node: Node, watchesReads: boolean): void {
  const { value: list, slice } = node;
  const number = addSubscript(node);
  if (kindOf(node.ctx) === "Load") {
    const hook = watchesReads && isIndexed(list) ? "readInGrid" : "read";
    recompile(node, (_, scopes) => `${HOOKS}.${hook}(${number},${list.to_js(scopes)},${slice.to_js(scopes)})`);
  } else if (kindOf(node.ctx) === "Store" && isIndexed(list)) {
    parsed.writesGrids = true;
    const row = addSubscript(list);
    const parts = (scopes: unknown): string => `${list.value.to_js(scopes)},${list.slice.to_js(scopes)}`;
    recompile(list, (_, scopes) => `${HOOKS}.targetInGrid(${number},frame,${row},${parts(scopes)})`);
  } else if (kindOf(node.ctx) === "Store") {
    recompile(list, (usual) => `${HOOKS}.target(${number},frame,${usual()})`);
  }
}

function visitProduct(node: Node): void {
  const list = [node.left, node.right].find((side) => kindOf(side) === "List");
  const repeatsList = list?.elts.length === 1 && /^(List|ListComp|BinOp|Name|Call)$/.test(kindOf(list.elts[0]) ?? "");
  const holdsList = repeatsList && descendants(list.elts[0]).some((inner) => /^List/.test(kindOf(inner) ?? ""));
  if (holdsList) parsed.sharedRowLine = node.lineno;
  recompile(node, (usual) => usual().replace(/^\$B\.rich_op\(/, `${HOOKS}.multiply(`));
}

function visitFunction(node: Node, all: Node[]): void {
  const { name, lineno, args, body } = node;
  const listed = [...args.posonlyargs, ...args.args, args.vararg, ...args.kwonlyargs, args.kwarg];
  const parameters = listed.filter(isNode).map(({ arg }) => arg);
  const inside = new Set(descendants(node));
  const uses = all.filter((other) => (other.id ?? other.attr) === name);
  const isRecursive = [...inside].some((inner) => kindOf(inner) === "Call" && nameIn(inner.func) === name);
  const isUsedOutside = uses.some((use) => !inside.has(use));
  const routine = parsed.routines.push({ name, line: lineno, parameters, isRecursive, isUsedOutside }) - 1;
  prefix(body[0], `${HOOKS}.begin(${routine},${addSite(lineno)},frame)`);
}

/** Each turn is a step. A `while` takes it at its test, which may fail. */
function visitLoop(node: Node): void {
  const site = addSite(node.lineno);
  const turns = `turns${site}`;
  const turn = `${HOOKS}.turn(${site},frame,++${turns})`;
  prefix(node, `var ${turns}=0`);
  if (kindOf(node) === "While") recompile(node.test, (usual) => `(${turn},${usual()})`);
  else prefix(node.body[0], turn);
}

const STATEMENTS = new Set([
  ..."Expr Assign AugAssign AnnAssign Delete Import ImportFrom ClassDef Pass Assert".split(" "),
  ..."If Match For While Break Continue Return Raise Try With".split(" "),
]);

/** A text that stands alone is a comment. */
const isStatement = (node: Node): boolean =>
  STATEMENTS.has(kindOf(node) ?? "") && !(kindOf(node) === "Expr" && kindOf(node.value) === "Constant");

/** What follows another statement on its line takes no step of its own. */
function addSteps(all: Node[]): void {
  let line = 0;
  for (const node of all.filter(isStatement)) {
    if (node.lineno !== line && kindOf(node) !== "While") prefix(node, step(node.lineno));
    line = node.lineno;
  }
}

export function parse(source: string): Node {
  brython.file_cache[FILE] = source;
  brython.url2name[FILE] = "__main__";
  return brython._PyPegen.run_parser(new brython.Parser(source, FILE, "file"));
}

export function instrument(source: string, watchesReads: boolean): string {
  const tree = parse(source);
  const symtable = brython._PySymtable_Build(tree, FILE, brython.future_features(tree, FILE));
  const all = descendants(tree);
  addSteps(all);
  // From the last node to the first, so that what a statement adds to its body comes before what that body has.
  for (const node of [...all].reverse()) {
    const kind = kindOf(node);
    if (isIndexed(node)) visitSubscript(node, watchesReads);
    if (kind === "BinOp" && kindOf(node.op) === "Mult") visitProduct(node);
    if (kind === "For" || kind === "While") visitLoop(node);
    if (kind === "FunctionDef") visitFunction(node, all);
    if (kind === "If") encloseElif(node);
    if (kind === "Try") noteErrorsIn(node);
    if (kind === "Call" && node.func.id === "print") parsed.firstPrint = node.lineno;
    if (kind === "Expr" && kindOf(node.value) === "Call" && node.value.func.id === "input")
      parsed.pauses.push(node.lineno);
  }
  return brython.js_from_root({ ast: tree, symtable, filename: FILE, src: source }).js;
}
