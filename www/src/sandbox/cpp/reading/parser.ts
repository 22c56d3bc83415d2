// Parses the tokens with tree-sitter.
//
// That parser does not know which names are types, and `(a) * b`, `v(n)` and `a < b && c > (d)` each have two readings.
// So it is given a text in which only the right reading is possible, with one token on each row.
import { Language, type Node as Parsed, Parser } from "web-tree-sitter";
import { stop } from "../failure";
import { findTypes, refuseUnsupported, withoutStd } from "./names";
import { preprocess } from "./preprocessor";
import { checkBrackets, isWord, type Token, tokenize } from "./tokens";
import type { Node } from "./tree";

/** The compiled WebAssembly of tree-sitter, and that of its grammar. */
export type ParserModules = { parser: WebAssembly.Module; grammar: WebAssembly.Module };

/** What the parser is given on one row. A row with no token has been added, and is left out of the tree. */
type Row = { text: string; token?: Token };

/** How many ends of lines are tried for a missing semicolon. */
const MOST_TRIES = 40;

let parser: Parser;

export async function loadParser(modules: ParserModules): Promise<void> {
  type Receive = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;
  const instantiateWasm = (imports: WebAssembly.Imports, receive: Receive): void =>
    receive(new WebAssembly.Instance(modules.parser, imports), modules.parser);
  await Parser.init({ instantiateWasm });
  parser = new Parser();
  parser.setLanguage(Language.loadSync(modules.grammar));
}

/** The grammar lacks `new int*[n]`. The stars move into the token `new`. */
function withStarsInNew(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  let lastNew: Token | undefined;
  for (const token of tokens) {
    if (lastNew && token.text === "*") {
      lastNew.text += "*";
      continue;
    }
    if (/^[;[({)]$/.test(token.text)) lastNew = undefined;
    if (token.text === "new") lastNew = token;
    kept.push(token);
  }
  return kept;
}

function plainRow(token: Token): Row {
  if (token.text === "try") return { text: "try_", token };
  return { text: token.text.replace(/^new\*+$/, "new"), token };
}

function unambiguousRows(tokens: Token[], areTypes: boolean[]): Row[] {
  return tokens.flatMap((token, at): Row[] => {
    const row = plainRow(token);
    if (token.text === "<" && !areTypes[at - 1]) return [{ text: "<=", token }];
    if (tokens[at - 1]?.text !== "(" || !isWord(token.text)) return [row];
    // `(0, a)` can only be an expression, and `(const T)` only a type.
    if (!areTypes[at]) return [{ text: "0" }, { text: "," }, row];
    return tokens[at + 1]?.text === ")" && token.text !== "void" ? [{ text: "const" }, row] : [row];
  });
}

const parseRows = (rows: Row[]): Parsed => parser.parse(rows.map(({ text }) => text).join("\n"))?.rootNode as Parsed;

function convert(parsed: Parsed, rows: Row[], field?: string): Node | undefined {
  const own = rows.slice(parsed.startPosition.row, parsed.endPosition.row + 1);
  const tokens = own.flatMap(({ token }) => token ?? []);
  if (tokens.length === 0) return undefined;
  const children = parsed.children.flatMap(
    (child, at) => convert(child, rows, parsed.fieldNameForChild(at) ?? undefined) ?? [],
  );
  if (parsed.type === "comma_expression" && children.length === 1) return { ...children[0], field };
  const spaced = tokens.map(({ text }, at) => (isWord(text) && isWord(tokens[at - 1]?.text) ? ` ${text}` : text));
  const lastLine = tokens[tokens.length - 1].line;
  const { type, isNamed } = parsed;
  return { type, field, isNamed, text: spaced.join(""), line: tokens[0].line, lastLine, children };
}

function firstError(node: Parsed): Parsed {
  const child = node.children.find(({ hasError }) => hasError);
  return child && !node.isError ? firstError(child) : node;
}

const errorCount = (node: Parsed): number =>
  node.children.reduce((sum, child) => sum + (child.hasError ? errorCount(child) : 0), +node.isError + +node.isMissing);

/** The end of a line at which a semicolon leaves fewer errors. The nearest to the first error is tried first. */
function missingSemicolon(tokens: Token[], root: Parsed): Token | undefined {
  const errorAt = firstError(root).startPosition.row;
  const mayEndStatement = (at: number): boolean =>
    !/^[;{,]$/.test(tokens[at].text) && (tokens[at + 1]?.line !== tokens[at].line || tokens[at + 1].text === "}");
  const places = [...tokens.keys()].filter(mayEndStatement);
  places.sort((one, other) => Math.abs(one - errorAt) - Math.abs(other - errorAt));
  const withSemicolon = (at: number): Row[] => {
    const rows = tokens.map(plainRow);
    rows.splice(at + 1, 0, { text: ";" });
    return rows;
  };
  return tokens[
    places.slice(0, MOST_TRIES).find((at) => errorCount(parseRows(withSemicolon(at))) < errorCount(root)) ?? -1
  ];
}

function explainSyntax(tokens: Token[], root: Parsed): never {
  const line = tokens[firstError(root).startPosition.row]?.line ?? tokens.at(-1)?.line;
  const onLine = tokens.filter((token) => token.line === line).map(({ text }) => text);
  if (/^for \( [^;:]*,[^;:]*,[^;:]*\)/.test(onLine.join(" "))) stop({ syntax: "commasInFor" }, line);
  const last = missingSemicolon(tokens, root);
  if (last) stop({ syntax: { missing: ";" } }, last.line);
  return stop({ syntax: "unclear" }, line);
}

/** The declarations of a program, in order. */
export function parse(source: string): Node[] {
  const tokens = withStarsInNew(withoutStd(preprocess(tokenize(source))));
  const areTypes = findTypes(tokens);
  refuseUnsupported(tokens, areTypes);
  checkBrackets(tokens);
  let rows = unambiguousRows(tokens, areTypes);
  let root = parseRows(rows);
  if (root.hasError) {
    // If the plain text parses, it has a type that nobody has declared, and the compiler will name it.
    rows = tokens.map(plainRow);
    root = parseRows(rows);
  }
  if (root.hasError) explainSyntax(tokens, root);
  return convert(root, rows)?.children.filter(({ isNamed }) => isNamed) ?? [];
}
