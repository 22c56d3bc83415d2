// `cin` and `scanf`.
import { hasInput, readLine } from "../../running/input";
import { refuse, stop } from "../failure";
import { FLOAT, isCharacter, type Type } from "../types";
import { type Pointer, read, writeThrough } from "./memory";
import { fits, fromBigInt, keepAs, wrap } from "./numbers";
import { flush } from "./output";
import { fromBytes, REAL_NUMBER, stringOf, toBytes, WHOLE_NUMBER, writeCString } from "./texts";
import { assign } from "./values";

export const cin = {
  hasFailed: false,
  isAtEnd: false,
  /** Whether the program ever asks if a read has failed. If it does not, a read that fails stops it. */
  isChecked: false,
};

/** What is left of the line that is being read. */
let rest = "";

/** Whether there is a character left to read. */
function hasMore(): boolean {
  if (rest !== "") return true;
  flush();
  const line = readLine();
  if (line === undefined) cin.isAtEnd = true;
  else rest = `${toBytes(line)}\n`;
  return line !== undefined;
}

/** Takes what the pattern matches at the start of the line. */
function take(pattern: RegExp): string | undefined {
  const [text] = (hasMore() && pattern.exec(rest)) || [];
  rest = rest.slice(text?.length ?? 0);
  return text;
}

export function skipSpaces(): void {
  while (take(/^[ \t\n]+/) !== undefined);
}

/** Reads one value of this type, and tells whether there was one. A character may be a space. */
function readValue(target: Pointer, type: Type, access: number): boolean {
  if (!hasInput()) stop("needsInput");
  if (!isCharacter(type)) skipSpaces();
  let value: unknown;
  if (isCharacter(type)) value = take(/^./s);
  else if (type.kind === "integer") {
    const digits = take(WHOLE_NUMBER);
    if (digits === undefined) return false;
    const number = fromBigInt(BigInt(digits));
    if (type.isSigned && !fits(number, type)) refuse({ overflow: type.name });
    value = keepAs(type.bits === 1 ? number : wrap(number, type), type);
  } else if (type.kind === "real") {
    const digits = take(REAL_NUMBER);
    if (digits !== undefined) value = type === FLOAT ? Math.fround(Number(digits)) : Number(digits);
  } else return storeText(take(/^[^ \t\n]+/), target, type, access);
  if (value !== undefined) writeThrough(value, target, access);
  return value !== undefined;
}

function storeText(text: string | undefined, target: Pointer, type: Type, access: number): boolean {
  if (text === undefined) return false;
  if (type.kind === "container") assign(stringOf(text), read(target, 0, access), type, access);
  else writeCString(text, target, 0, access);
  return true;
}

/** `cin >> …` */
export function extract(target: Pointer, type: Type, access: number): void {
  if (cin.hasFailed) return;
  skipSpaces();
  cin.hasFailed = !readValue(target, type, access);
  // A number that cannot be read becomes 0.
  if (cin.hasFailed && !cin.isAtEnd && type.kind === "integer") writeThrough(keepAs(0, type), target, access);
}

export function getline(target: Pointer, type: Type, access: number): void {
  if (!hasInput()) stop("needsInput");
  cin.hasFailed ||= !storeText(take(/^.*\n/s)?.slice(0, -1), target, type, access);
}

/** The code of the next character, or -1. Programs call it only to keep their window open, so it needs no input. */
export const getchar = (): number => take(/^./s)?.charCodeAt(0) ?? -1;

/** Skips this many characters, or as far as the last one. */
export function ignore(count: number | bigint, last?: string): void {
  for (let skipped = 0; skipped < count; skipped++) {
    const character = take(/^./s);
    if (character === undefined || character === last) return;
  }
}

export function explainFailedRead(): never {
  return rest === "" ? stop("needsInput") : refuse({ notANumber: fromBytes(rest.split(/[ \t\n]/)[0].slice(0, 40)) });
}

/** Called after a read whose result the program does not look at. */
export function checkRead(): void {
  if (cin.hasFailed && !cin.isChecked) explainFailedRead();
}

/** A piece of the format of `scanf`: a space, a character that must be there, or where to put a value. */
export type Directive = string | [target: Pointer, type: Type, access: number, isWholeLine: boolean];

/** Gives how many values it has read, or -1 if the input had ended. */
export function scanf(directives: Directive[]): number {
  let count = 0;
  for (const directive of directives) {
    if (directive === " ") skipSpaces();
    else if (typeof directive === "string") {
      if (!hasMore() || rest[0] !== directive) break;
      rest = rest.slice(1);
    } else {
      const [target, type, access, isWholeLine] = directive;
      const isRead = isWholeLine ? storeText(take(/^[^\n]+/), target, type, access) : readValue(target, type, access);
      if (!isRead) break;
      count++;
    }
  }
  return count === 0 && cin.isAtEnd ? -1 : count;
}
