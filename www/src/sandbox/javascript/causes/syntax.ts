// What is wrong with a text that does not parse, and where.
import type { Token } from "acorn";
import type { ParseError } from "../reading/parser";

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}", "${": "}" };

/** A cause, and its offset in the text. */
type Explanation = { cause: percorsi.Cause; at: number };

const syntax = (error: percorsi.SyntaxError, at: number): Explanation => ({ cause: { syntax: error }, at });

const indentAt = (text: string, at: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", at) + 1))?.[0] ?? "";

/**
 * The brackets that are still open. `likelyUnclosed` is the first bracket whose closing bracket is indented less than
 * it is, which suggests that the closing bracket was meant for an outer one. `likelyExtra` is the first closing brace
 * that is indented more than the line that it closes.
 */
function brackets(text: string, tokens: Token[]): { open: Token[]; likelyUnclosed?: Token; likelyExtra?: Token } {
  const open: Token[] = [];
  let likelyUnclosed: Token | undefined;
  let likelyExtra: Token | undefined;
  for (const token of tokens) {
    if (token.type.label in CLOSERS) open.push(token);
    if (!/^[)\]}]$/.test(token.type.label)) continue;
    const opener = open.pop();
    const startsLine = text.slice(text.lastIndexOf("\n", token.start) + 1, token.start).trim() === "";
    if (!opener || !startsLine) continue;
    const deeperBy = indentAt(text, token.start).length - indentAt(text, opener.start).length;
    if (deeperBy < 0) likelyUnclosed ??= opener;
    if (deeperBy > 0 && token.type.label === "}") likelyExtra ??= token;
  }
  return { open, likelyUnclosed, likelyExtra };
}

function unexpected(text: string, at: number, tokens: Token[]): Explanation {
  const before = tokens.filter(({ start }) => start < at);
  const { open, likelyUnclosed, likelyExtra } = brackets(text, before);
  const [found] = /^([\p{L}\p{N}_$]+|\S)/u.exec(text.slice(at)) ?? [""];
  const innermost = open.at(-1);
  const last = before.at(-1);
  const unclosed = ({ type, start }: Token): Explanation => syntax({ unclosed: type.label.slice(-1) }, start);
  const inMoves = open.some(({ start }) => /\bmosse\s*=\s*$/.test(text.slice(Math.max(0, start - 40), start)));

  if (last && /^await\b/.test(text.slice(last.start))) return { cause: "async", at };
  if (/\belif\b/.test(text.slice(text.lastIndexOf("\n", at) + 1, at))) return syntax({ unexpected: "elif" }, at);
  if (found === "") return innermost ? unclosed(likelyUnclosed ?? innermost) : syntax("cutShort", last?.start ?? 0);
  if (/[)\]}]/.test(found)) {
    if (!innermost) return syntax({ extra: found }, likelyExtra?.start ?? at);
    if (CLOSERS[innermost.type.label] !== found)
      return found === "}" ? unclosed(innermost) : syntax({ extra: found }, at);
  } else if (last && /^([)\]}]|num|name|string)$/.test(last.type.label) && innermost) {
    if (inMoves && /^[\d[{(]/.test(found)) return missingComma(text, last.end, at);
    // A new statement begins, and a list or a call is still open.
    const beginsStatement = /^(;|let|const|var|if|for|while|function|return)$/.test(found) || found === "{";
    if (beginsStatement && innermost.type.label !== "{") return unclosed(innermost);
  }
  return syntax({ unexpected: found.slice(0, 30) }, at);
}

/** A comma belongs between two offsets. */
export function missingComma(text: string, from: number, to: number): Explanation {
  return { cause: { missingComma: { linesBelow: text.slice(from, to).split("\n").length - 1 } }, at: from };
}

export function explainSyntax(text: string, { message, pos = 0 }: ParseError, tokens: Token[]): Explanation {
  const character = String.fromCodePoint(text.codePointAt(pos) ?? 32);
  const redeclared = /^Identifier '(.+)' has already been declared/.exec(message)?.[1];
  // Acorn reads `#` as the start of a private name, and complains of what follows.
  const hash = [pos, pos - 1].find((at) => text[at] === "#");
  const isInForHead = /\bfor\s*\([^;()]*$/.test(text.slice(0, pos));
  if (redeclared) return syntax(isInForHead ? "commasInFor" : { redeclared }, pos);
  if (hash !== undefined) return syntax({ character: "#" }, hash);
  if (/^Unexpected character/.test(message))
    return syntax(/[“”‘’«»„]/.test(character) ? { curlyQuote: character } : { character }, pos);
  if (/^Unterminated (string|template)/.test(message)) return syntax("openString", pos);
  if (/^Unterminated comment/.test(message)) return syntax("openComment", pos);
  if (/^Assigning to rvalue/.test(message)) return { cause: "assignment", at: pos };
  if (/\bawait\b/.test(message)) return { cause: "async", at: pos };
  return unexpected(text, pos, tokens);
}
