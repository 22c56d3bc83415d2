// Carries out the lines that begin with #, and expands the macros. What a macro gives has the line of its use.
import { refuse, stop } from "../failure";
import { isWord, type Token, tokenize } from "./tokens";

type Macro = { parameters?: string[]; body: Token[] };

/** The library's macros, as g++ has them on Linux, and the operators that are spelt as words. */
const PREDEFINED = {
  CHAR_BIT: "8",
  SHRT_MAX: "32767",
  INT_MAX: "2147483647",
  INT_MIN: "(-2147483647 - 1)",
  UINT_MAX: "4294967295u",
  LONG_MAX: "9223372036854775807l",
  LONG_MIN: "(-9223372036854775807l - 1)",
  ULONG_MAX: "18446744073709551615ul",
  LLONG_MAX: "9223372036854775807ll",
  LLONG_MIN: "(-9223372036854775807ll - 1)",
  ULLONG_MAX: "18446744073709551615ull",
  RAND_MAX: "2147483647",
  CLOCKS_PER_SEC: "1000000l",
  EXIT_SUCCESS: "0",
  EXIT_FAILURE: "1",
  EOF: "(-1)",
  M_PI: "3.14159265358979323846",
  and: "&&",
  or: "||",
  not: "!",
  xor: "^",
};

/** Macros that double one another would give more tokens than the memory holds. */
const MOST_TOKENS = 200_000;

const macros = new Map<string, Macro>();

function define([name, ...rest]: Token[], line: number): void {
  if (!isWord(name?.text)) stop({ syntax: { unexpected: name?.text ?? "#define" } }, line);
  const joining = rest.find(({ text }) => /^(##?|\.\.\.)$/.test(text));
  if (joining) refuse({ unsupported: `#define … ${joining.text}` }, line);
  if (rest[0]?.text !== "(" || rest[0].followsSpace) {
    macros.set(name.text, { body: rest });
    return;
  }
  const close = rest.findIndex(({ text }) => text === ")");
  if (close < 0) stop({ syntax: { unclosed: "(" } }, line);
  const parameters = rest.slice(1, close).map(({ text }) => text);
  macros.set(name.text, { parameters: parameters.filter(isWord), body: rest.slice(close + 1) });
}

/** Reads the arguments whose opening bracket is at `open`. `close` is where their closing bracket is. */
function readArguments(tokens: Token[], open: number): { values: Token[][]; close: number } {
  const values: Token[][] = [[]];
  let depth = 0;
  for (let at = open + 1; at < tokens.length; at++) {
    const { text } = tokens[at];
    if (text === ")" && depth === 0) return { values, close: at };
    if (text === "(") depth++;
    if (text === ")") depth--;
    if (text === "," && depth === 0) values.push([]);
    else values[values.length - 1].push(tokens[at]);
  }
  return stop({ syntax: { unclosed: "(" } }, tokens[open].line);
}

/** `active` names the macros that are being expanded. A macro is not expanded inside itself. */
function expand(tokens: Token[], active: string[]): Token[] {
  const expanded: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { text, line } = tokens[at];
    const macro = active.includes(text) ? undefined : macros.get(text);
    if (!macro || (macro.parameters && tokens[at + 1]?.text !== "(")) {
      expanded.push(tokens[at]);
      continue;
    }
    let { body, parameters } = macro;
    if (parameters) {
      const { values, close } = readArguments(tokens, at + 1);
      if (values.length !== Math.max(1, parameters.length)) refuse({ macroArguments: text }, line);
      const given = values.map((value) => expand(value, active));
      body = body.flatMap((token) => given[parameters.indexOf(token.text)] ?? token);
      at = close;
    }
    for (const token of expand(body, [...active, text])) expanded.push({ ...token, line });
    if (expanded.length > MOST_TOKENS) stop({ tooLarge: text }, line);
  }
  return expanded;
}

/** Only a number, or whether one macro is defined, can be asked. */
function isTrue(directive: string, tokens: Token[], line: number): boolean {
  if (directive === "ifdef") return macros.has(tokens[0]?.text);
  if (directive === "ifndef") return !macros.has(tokens[0]?.text);
  const asksIfDefined = /^(! )?defined (?:\( )?(\w+)(?: \))?$/.exec(tokens.map(({ text }) => text).join(" "));
  if (asksIfDefined) return macros.has(asksIfDefined[2]) !== Boolean(asksIfDefined[1]);
  const value = expand(tokens, []);
  if (value.length !== 1 || !/^\d+$/.test(value[0].text)) refuse({ unsupported: `#${directive}` }, line);
  return Number(value[0].text) !== 0;
}

/** An `#if` that is open: whether its present branch is taken, and whether any has been. */
type Condition = { isTaken: boolean; hasBeenTaken: boolean; line: number };

function followCondition(open: Condition[], directive: string, tokens: Token[], line: number): void {
  if (directive.startsWith("if")) open.push({ isTaken: false, hasBeenTaken: false, line });
  const condition = open.pop() ?? refuse({ misplaced: `#${directive}` }, line);
  if (directive === "endif") return;
  const mayBeTaken = !condition.hasBeenTaken && open.every(({ isTaken }) => isTaken);
  condition.isTaken = mayBeTaken && (directive === "else" || isTrue(directive, tokens, line));
  condition.hasBeenTaken ||= condition.isTaken;
  open.push(condition);
}

/** The library needs no header. A file of the pupil's own cannot be had. */
function checkInclude({ text, line }: Token): void {
  const isOwn = /include\s*"(?!(std\w+|math|string|time|conio|windows)\.h"|iostream")/.test(text);
  if (isOwn) refuse({ unsupported: text }, line);
}

function splitLines(tokens: Token[]): Token[][] {
  const lines: Token[][] = [];
  for (const token of tokens) {
    if (token.startsLine) lines.push([]);
    lines[lines.length - 1].push(token);
  }
  return lines;
}

export function preprocess(tokens: Token[]): Token[] {
  for (const [name, body] of Object.entries(PREDEFINED)) macros.set(name, { body: tokenize(body) });
  const open: Condition[] = [];
  const expanded: Token[][] = [];
  // The arguments of a macro may be on several lines, so all the lines between two directives are expanded together.
  let waiting: Token[] = [];
  for (const line of splitLines(tokens)) {
    const [first, second, ...rest] = line;
    const isTaken = open.every((condition) => condition.isTaken);
    if (!first.text.startsWith("#")) {
      if (isTaken) waiting.push(...line);
      continue;
    }
    expanded.push(expand(waiting, []));
    waiting = [];
    const directive = first.text === "#" ? (second?.text ?? "") : "";
    if (/^(if|ifdef|ifndef|elif|else|endif)$/.test(directive)) followCondition(open, directive, rest, first.line);
    else if (!isTaken) continue;
    else if (directive === "define") define(rest, first.line);
    else if (directive === "undef") macros.delete(rest[0]?.text);
    else if (directive === "") checkInclude(first);
    else stop({ syntax: { unexpected: `#${directive}` } }, first.line);
  }
  if (open.length > 0) stop({ syntax: { missing: "#endif" } }, open[0].line);
  return [...expanded.flat(), ...expand(waiting, [])];
}
