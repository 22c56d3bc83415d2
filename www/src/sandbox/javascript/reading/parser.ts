// The JavaScript that a box may hold: whatever a browser takes as the body of a function.
import { Parser, type Program, type Token } from "acorn";
import type { Node } from "./tree";

type Check = (this: { strict: boolean }, node: Node, ...rest: unknown[]) => unknown;

/** Browsers accept `f() = 1`, and fail only on reaching it. Acorn refuses it at once, unless these checks let it by. */
class LenientParser extends Parser {}
const checks = LenientParser.prototype as unknown as Record<string, Check>;
for (const name of ["toAssignable", "checkLValSimple"]) {
  const check = checks[name];
  checks[name] = function (node, ...rest) {
    return node?.type === "CallExpression" && !this.strict ? node : check.call(this, node, ...rest);
  };
}

/** What acorn throws. */
export type ParseError = SyntaxError & { pos: number; raisedAt: number };

/** `tokens` gets every token that was read, even if the text then proves to be wrong. */
export const parse = (text: string, tokens: Token[] = []): Program =>
  LenientParser.parse(text, { ecmaVersion: "latest", sourceType: "commonjs", allowHashBang: false, onToken: tokens });

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
