// Compiles a statement, by its kind. Each line on which a statement begins is a step, and so is each turn of a loop.
import { refuse, stop } from "../failure";
import { type Node, named, optional, part } from "../reading/tree";
import { AUTO, BOOL, byValue, containerOf, functionOf, VOID } from "../types";
import { classOrEnum } from "./classes";
import { addSite, evaluate, inScope, literal, newName, state, temporary, type Value } from "./context";
import { bind, convert, converted, promoted } from "./conversions";
import { aliasDeclaration, declaration, typeDefinition } from "./declarations";
import { readBase, readDeclarator } from "./declarators";
import { discard, expression } from "./expressions";
import { functionDefinition } from "./functions";
import { decayed, refuseOperands } from "./operators";
import { checkCounter, checkIf } from "./pitfalls";
import { elementOf } from "./places";
import { declareFrom } from "./variables";

/** Short loops, such as the one over the moves, cost nothing to watch. */
const TURNS_UNCHECKED = 16;

const step = (line: number): string => `passLine(${addSite(line)},depth);`;

/** A fault in the test of a loop belongs to the test's own line, and not to the last one of the body. */
const onLine = (line: number, code: string): string => `(within(${addSite(line)},depth),${code})`;

/** Compiles something in which these words jump as their code says. */
function withJumps(jumps: Record<string, string>, work: () => string): string {
  const { frame } = state;
  const outer = frame.jumps;
  frame.jumps = new Map([...outer, ...Object.entries(jumps)]);
  const code = work();
  frame.jumps = outer;
  return code;
}

const branch = (node: Node, lineAbove: number): string => `{${inScope(() => statements([node], lineAbove))}}`;

function valueIn(clause: Node): Value {
  const test = optional(clause, "value") ?? named(clause)[0];
  return test.type === "declaration" ? refuse({ unsupported: clause.text }) : expression(test);
}

/** What comes before the semicolon in `if (int k = f(); k > 0)`. */
function preamble(node: Node): string {
  const first = optional(part(node, "condition"), "initializer");
  return first ? statements(named(first), first.line) : "";
}

function ifStatement(node: Node): string {
  checkIf(node);
  const test = convert(valueIn(part(node, "condition")), BOOL);
  const otherwise = optional(node, "alternative");
  const first = branch(part(node, "consequence"), node.line);
  return `if(${test})${first}${otherwise ? `else${branch(named(otherwise)[0], node.line)}` : ""}`;
}

/** Every loop becomes a `for`. `turn` is what each turn begins with, and `head` may use the count of turns. */
function loop(node: Node, head: (turns: string) => string, turn: () => string = () => ""): string {
  const label = newName("loop");
  const turns = temporary();
  const start = head(turns);
  const first = turn();
  const site = addSite(node.line);
  const count = `passLine(${site},depth);if(++${turns}>${TURNS_UNCHECKED})noteTurns(${site},${turns});`;
  const jumps = { break: `break ${label};`, continue: `continue ${label};` };
  const body = withJumps(jumps, () => branch(part(node, "body"), node.line));
  return `${label}:for(${turns}=0;${start}){${first}${count}${body}}`;
}

function testOf(clause: Node): string {
  return onLine(clause.line, convert(valueIn(clause), BOOL));
}

function forStatement(node: Node): string {
  checkCounter(node);
  const [start, test, update] = ["initializer", "condition", "update"].map((field) => optional(node, field));
  let first = "";
  if (start) first = start.type === "declaration" ? declaration(start) : `${discard(start)};`;
  const testCode = test ? onLine(test.line, convert(expression(test), BOOL)) : "";
  return first + loop(node, () => `${testCode};${update ? onLine(update.line, discard(update)) : ""}`);
}

/** A list between braces is gone through as a vector of its first value's type. */
function asRange(value: Value): Value {
  const [first] = value.items ?? [];
  if (first) return converted(value, containerOf("vector", decayed(first).type));
  const { type } = value;
  const isRange = type.kind === "array" || (type.kind === "container" && !/^(stack|queue)$/.test(type.family));
  return isRange ? value : refuseOperands("for", value);
}

function rangeLoop(node: Node): string {
  const range = asRange(expression(part(node, "right")));
  const array = temporary();
  const length = temporary();
  const declared = readDeclarator(readBase(node), part(node, "declarator"));
  let index = "";
  const head = (turns: string): string => {
    index = turns;
    return `${onLine(node.line, `checkUnchanged(${array},${length}),${turns}<${length}`)};`;
  };
  const turn = (): string =>
    declareFrom(declared.name ?? stop({ syntax: "unclear" }), declared, elementOf({ ...range, code: array }, index));
  return `${array}=${range.code};${length}=${array}.length;${loop(node, head, turn)}`;
}

function switchStatement(node: Node): string {
  const value = valueIn(part(node, "condition"));
  if (value.type.kind !== "integer") refuseOperands("switch", value);
  const type = promoted(value.type);
  const label = newName("choice");
  const heads = new Set<string>();
  const compileCase = (item: Node): string => {
    state.line = item.line;
    if (item.type !== "case_statement") refuse({ misplaced: item.children[0].text });
    const written = optional(item, "value");
    const head = written ? `case ${literal(evaluate(converted(expression(written), type)))}:` : "default:";
    if (heads.has(head)) stop({ syntax: { redeclared: written ? `case ${written.text}` : "default" } });
    heads.add(head);
    return head + statements(named(item).filter((child) => child !== written));
  };
  const cases = withJumps({ break: `break ${label};` }, () => named(part(node, "body")).map(compileCase).join(""));
  return `${label}:switch(${convert(value, type)}){${cases}}`;
}

function returnStatement(node: Node): string {
  const routine = state.frame.routine ?? refuse({ misplaced: "return" });
  const [written] = named(node);
  const value = written && expression(written);
  if (routine.type.result.type === AUTO) {
    routine.type = functionOf(byValue(value ? decayed(value).type : VOID), routine.type.parameters);
  }
  const { result } = routine.type;
  if (routine.name === routine.owner?.name && !value) return "leave(depth,undefined,false);return self;";
  if (!value && result.type !== VOID) refuse({ missingReturn: routine.name });
  if (result.type === VOID) return `${value ? convert(value, VOID) : ""};return leave(depth,undefined,false);`;
  return `return leave(depth,${bind(value, result)},false);`;
}

function jump(word: string): string {
  return state.frame.jumps.get(word) ?? refuse(word.startsWith("goto") ? { badGoto: word } : { misplaced: word });
}

/** These take no step of their own. */
const DEFINITIONS: Record<string, (node: Node, lineAbove?: number) => string> = {
  compound_statement: (node, lineAbove) => inScope(() => statements(named(node), lineAbove)),
  function_definition: functionDefinition,
  type_definition: typeDefinition,
  alias_declaration: aliasDeclaration,
  ...Object.fromEntries(["struct", "class", "enum"].map((word) => [`${word}_specifier`, defineType])),
};

function defineType(node: Node): string {
  classOrEnum(node);
  return "";
}

const STATEMENTS: Record<string, (node: Node) => string> = {
  declaration,
  expression_statement: (node) => (node.text === ";" ? "" : `${discard(named(node)[0])};`),
  if_statement: (node) => inScope(() => preamble(node) + ifStatement(node)),
  while_statement: (node) => loop(node, () => `${testOf(part(node, "condition"))};`),
  do_statement: (node) => loop(node, (turns) => `${turns}===0||${testOf(part(node, "condition"))};`),
  for_statement: (node) => inScope(() => forStatement(node)),
  for_range_loop: (node) => inScope(() => rangeLoop(node)),
  switch_statement: (node) => inScope(() => preamble(node) + switchStatement(node)),
  return_statement: returnStatement,
  break_statement: () => jump("break"),
  continue_statement: () => jump("continue"),
  goto_statement: (node) => jump(`goto ${part(node, "label").text}`),
  case_statement: () => refuse({ misplaced: "case" }),
};

/** `lineAbove` is the line of the last step on the way here. What follows on the same line takes no other. */
function statement(node: Node, lineAbove: number | undefined): string {
  state.line = node.line;
  if (Object.hasOwn(DEFINITIONS, node.type)) return DEFINITIONS[node.type](node, lineAbove);
  if (!Object.hasOwn(STATEMENTS, node.type)) refuse({ unsupported: node.text.slice(0, 40) });
  const isDeclaration = node.type === "declaration" || node.text === ";";
  if (!state.frame.routine && !isDeclaration) refuse("outsideFunction");
  const siteCount = state.sites.length;
  const first = node.line === lineAbove ? "" : step(node.line);
  const code = STATEMENTS[node.type](node);
  // A prototype runs nothing.
  if (code === "" && first !== "" && state.sites.length === siteCount + 1) state.sites.pop();
  return code === "" ? "" : first + code;
}

function inOrder(nodes: Node[], lineAbove: number | undefined, labels: string[]): string {
  let line = lineAbove;
  const codes = nodes.map((written) => {
    let node = written;
    let cases = "";
    while (node.type === "labeled_statement") {
      cases += `case ${labels.indexOf(part(node, "label").text)}:`;
      node = named(node)[1];
      line = undefined;
    }
    const code = statement(node, line);
    if (code !== "") line = node.line === node.lastLine ? node.line : undefined;
    return cases + code;
  });
  return codes.join("");
}

const labelsOn = (node: Node): string[] =>
  node.type === "labeled_statement" ? [part(node, "label").text, ...labelsOn(named(node)[1])] : [];

/** Statements with labels become a `switch` in a loop, which a `goto` starts again at the case of its label. */
export function statements(nodes: Node[], lineAbove?: number): string {
  const labels = nodes.flatMap(labelsOn);
  if (labels.length === 0) return inOrder(nodes, lineAbove, labels);
  const name = newName("labels");
  const target = temporary();
  const jumps = Object.fromEntries(labels.map((label, at) => [`goto ${label}`, `{${target}=${at};continue ${name}}`]));
  const code = withJumps(jumps, () => inOrder(nodes, lineAbove, labels));
  return `${name}:for(${target}=-1;;){switch(${target}){default:${code}}break}`;
}
