// Numbers, characters and texts, as a program writes them.
import { refuse, stop } from "../failure";
import type { Node } from "../reading/tree";
import { fits, fromBigInt } from "../runtime/numbers";
import { toBytes } from "../runtime/texts";
import { arrayOf, CHAR, DOUBLE, FLOAT, INT, LONG, LONG_LONG, SIZE, UNSIGNED, UNSIGNED_LONG_LONG } from "../types";
import { constant, literal, type Value } from "./context";

const WHOLE = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)(u?l{0,2}|l{1,2}u)$/;
const REAL = /^((?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+)(f?)$/;

/** A whole number has the first type that its suffix allows and that holds it. */
export function numberLiteral({ text }: Node): Value {
  const plain = text.toLowerCase().replaceAll("'", "");
  const [, decimals, isFloat] = REAL.exec(plain) ?? [];
  if (decimals) {
    const value = isFloat ? Math.fround(Number(decimals)) : Number(decimals);
    return { type: isFloat ? FLOAT : DOUBLE, code: literal(value), isConstant: true };
  }
  const [, digits, suffix] = WHOLE.exec(plain) ?? stop({ syntax: { unexpected: text } });
  const value = fromBigInt(BigInt(digits.replace(/^0(?=\d)/, "0o")));
  const longs = suffix.replace("u", "").length;
  const allowed = [INT, UNSIGNED, LONG, SIZE, LONG_LONG, UNSIGNED_LONG_LONG]
    .slice(2 * longs)
    .filter(({ isSigned }) => (suffix.includes("u") ? !isSigned : isSigned || digits.startsWith("0")));
  const type = allowed.find((candidate) => fits(value, candidate)) ?? refuse({ overflow: LONG_LONG.name });
  return { type, code: literal(value), isConstant: true };
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", a: "\x07", b: "\b", f: "\f", v: "\v", e: "\x1b" };

function escaped(sequence: string): string {
  if (/^[0-7]/.test(sequence)) return String.fromCharCode(Number.parseInt(sequence, 8) & 255);
  const code = Number.parseInt(sequence.slice(1), 16);
  if (/^x./.test(sequence)) return String.fromCharCode(code & 255);
  return /^u./.test(sequence) ? toBytes(String.fromCharCode(code)) : (ESCAPES[sequence] ?? sequence);
}

/** The bytes of what is between the quotes, in UTF-8. */
function bytesOf({ text }: Node): string {
  if (!/^["']/.test(text)) refuse({ unsupported: text });
  const inside = toBytes(text.slice(1, -1));
  return inside.replace(/\\([0-7]{1,3}|x[\da-fA-F]+|u[\da-fA-F]{4}|.)/g, (_, sequence) => escaped(sequence));
}

export function characterLiteral(node: Node): Value {
  const bytes = bytesOf(node);
  if (bytes.length !== 1) refuse({ longCharacter: node.text });
  return { type: CHAR, code: literal(bytes), isConstant: true };
}

/** Literals that follow one another are one text. */
export function stringLiteral(pieces: Node[]): Value {
  const text = pieces.map(bytesOf).join("");
  const code = constant([...text, "\0"]);
  return { type: arrayOf(CHAR, text.length + 1), code, text, isConst: true, place: { kind: "object" } };
}
