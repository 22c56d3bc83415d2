// Strings. In the program they are arrays of bytes. Here a text is a JavaScript string with one character for each byte.
import { refuse } from "../failure";
import type { IntegerType } from "../types";
import { advance, arrayIn, checkLength, type Elements, NULL, outOfRange, type Pointer, read, write } from "./memory";
import { fits, fromBigInt, type Integer } from "./numbers";

/** What `find` gives when it finds nothing. */
export const NO_POSITION = 2n ** 64n - 1n;

// These are made here, because `removeGlobals` takes their classes from the global scope.
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const toBytes = (text: string): string =>
  Array.from(encoder.encode(text), (byte) => String.fromCharCode(byte)).join("");

/** With `stream`, a character that is cut short waits for the rest of its bytes. */
export function fromBytes(bytes: string, stream = false): string {
  return decoder.decode(
    Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
    { stream },
  );
}

export function readCString(pointer: Pointer, access: number): string {
  let text = "";
  for (;;) {
    const character = read(pointer, text.length, access);
    if (character === "\0") return text;
    text += character;
  }
}

export function writeCString(text: string, pointer: Pointer, offset: number, access: number): Pointer {
  [...text, "\0"].forEach((character, at) => {
    write(character, pointer, offset + at, access);
  });
  return pointer;
}

export function strchr(pointer: Pointer, character: string, access: number): Pointer {
  const offset = `${readCString(pointer, access)}\0`.indexOf(character);
  return offset < 0 ? NULL : advance(pointer, offset);
}

export function stringOf(text: string): Elements {
  checkLength(text.length);
  return text.split("");
}

export function append(string: Elements, text: string): Elements {
  checkLength(string.length + text.length);
  for (const character of text) string.push(character);
  return string;
}

/** Puts a text in the place of `count` characters, or of all those that are left. Gives those that were there. */
export function replace(string: Elements, start: number, count: Integer, text: string, access: number): Elements {
  if (start > string.length) outOfRange(access, start, string.length);
  const taken = string.splice(start);
  const rest = taken.splice(Math.min(Number(count), taken.length));
  append(string, text + rest.join(""));
  return taken;
}

export function substring(string: Elements, start: number, count: Integer, access: number): Elements {
  if (start > arrayIn(string).length) outOfRange(access, start, string.length);
  return string.slice(start, start + Number(count));
}

export const position = (index: number): Integer => (index < 0 ? NO_POSITION : index);

export function compareTexts(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return (one.charCodeAt(at) || 0) - (other.charCodeAt(at) || 0);
}

export const WHOLE_NUMBER = /^[+-]?\d+/;
export const REAL_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/i;

/** The number that a text begins with. If there is none, `atoi` gives 0 and `stoi` stops the program. */
export function parseNumber(text: string, type: IntegerType | undefined, isLenient: boolean): Integer {
  const [digits] = (type ? WHOLE_NUMBER : REAL_NUMBER).exec(text.trimStart()) ?? [];
  if (digits === undefined) return isLenient ? 0 : refuse({ notANumber: fromBytes(text.slice(0, 40)) });
  if (!type) return Number(digits);
  const value = fromBigInt(BigInt(digits));
  return fits(value, type) ? value : refuse({ overflow: type.name });
}
