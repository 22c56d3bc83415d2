// Cuts a text into tokens, and checks that its brackets match.
import { stop } from "../failure";

export type Token = {
  text: string;
  line: number;
  /** Whether a line ends before it. One that ends in a backslash, or inside a comment, does not count. */
  startsLine: boolean;
  followsSpace: boolean;
};

const PATTERNS = {
  newline: /\n/,
  space: /\\[ \t]*\n|[^\S\n]+|\/\/(?:\\\n|.)*|\/\*[\s\S]*?\*\//,
  openComment: /\/\*/,
  /** What these directives say is not made of tokens. */
  directive: /#[ \t]*(?:include[ \t]*(?:<[^>\n]*>|"[^"\n]*")|pragma.*)/,
  quoted: /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/,
  number: /\.?\d(?:[eEpP][+-]|'(?=\w)|[\w.])*/,
  word: /[\p{L}_][\p{L}\p{N}_]*/u,
  sign: /<<=|>>=|\.\.\.|->|\+\+|--|<<|>>|&&|\|\||::|##|[-+*/%&|^<>=!]=|[-+*/%&|^~!<>=?:;,.()[\]{}#]/,
  other: /./u,
};

const TOKEN = new RegExp(
  Object.entries(PATTERNS)
    .map(([name, { source }]) => `(?<${name}>${source})`)
    .join("|"),
  "gu",
);

export const isWord = (text: string | undefined): boolean => /^[\p{L}_]/u.test(text ?? "");

function strayCharacter(character: string): percorsi.SyntaxError {
  if (/["']/.test(character)) return "openString";
  return /[“”„‘’«»]/.test(character) ? { curlyQuote: character } : { character };
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let startsLine = true;
  let followsSpace = false;
  for (const { 0: text, groups = {} } of source.matchAll(TOKEN)) {
    if (groups.openComment) stop({ syntax: "openComment" }, line);
    if (groups.other) stop({ syntax: strayCharacter(text) }, line);
    if (groups.newline || groups.space) {
      startsLine ||= groups.newline !== undefined;
      followsSpace = true;
      line += text.split("\n").length - 1;
    } else {
      tokens.push({ text, line, startsLine, followsSpace });
      startsLine = false;
      followsSpace = false;
    }
  }
  return tokens;
}

const OPENING = ["(", "[", "{"];
const CLOSING = [")", "]", "}"];

export function checkBrackets(tokens: Token[]): void {
  const open: Token[] = [];
  for (const token of tokens) {
    if (OPENING.includes(token.text)) open.push(token);
    if (!CLOSING.includes(token.text)) continue;
    const last = open.pop();
    if (last?.text === OPENING[CLOSING.indexOf(token.text)]) continue;
    // A round or a square bracket does not stay open across a brace.
    if (last && last.text !== "{") stop({ syntax: { unclosed: last.text } }, last.line);
    stop({ syntax: { extra: token.text } }, token.line);
  }
  const last = open.pop();
  if (last) stop({ syntax: { unclosed: last.text } }, last.line);
}
