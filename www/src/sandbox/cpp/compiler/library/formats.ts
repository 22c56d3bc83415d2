// `printf`, `scanf` and the other functions of C that print and read. A format is read while compiling.
import { refuse } from "../../failure";
import { CHAR, DOUBLE, FLOAT, INT, ISTREAM, isCString, OSTREAM, sizeOf, type Type } from "../../types";
import { constant, literal, newAccess, state, temporary, type Value } from "../context";
import { convert, textOf } from "../conversions";
import { typeNamed } from "../declarators";
import { fromLastToFirst } from "../overloads";
import { type Library, result } from "./table";

const PRINTED = /(%[-+ 0#]*(?:\d+|\*)?(?:\.(?:\*|\d*))?(?:l{1,2}|z|h|I64)?.?)/s;
const PRINTED_PARTS = /^%([-+ 0#]*)(\d+|\*)?(?:\.(\d*|\*))?(l{1,2}|z|h|I64)?([diuxXocsfFeEgG])$/;

function formatText({ text, name = "" }: Value): string {
  return text ?? refuse({ unsupported: `printf(${name}, …)` });
}

/** The type that a conversion takes its value as. `length` is what stands before its letter. */
function printedType(letter: string, length = ""): Type {
  if (letter === "c") return CHAR;
  if (/[feg]/i.test(letter)) return DOUBLE;
  const bits = { "": 32, h: 16 }[length] ?? 64;
  return typeNamed(`${/[di]/.test(letter) ? "" : "u"}int${bits}_t`) ?? INT;
}

function printedValue(
  conversion: string,
  letter: string,
  length: string | undefined,
  value: Value | undefined,
): string {
  if (!value) return refuse({ missingValue: conversion });
  const type = printedType(letter, length);
  const fits = letter === "s" ? isCString(value.type) : value.type.kind === type.kind;
  if (!fits) refuse({ format: { conversion, name: value.type.name } });
  return letter === "s" ? textOf(value) : convert(value, type);
}

/** The code of the text that `printf` would print. */
function formatted(format: Value, values: Value[]): string {
  const queue = [...values];
  const codes: string[] = [];
  const take = (code: string): number => codes.push(code) - 1;
  const pieces = formatText(format)
    .split(PRINTED)
    .map((piece, at): ((given: string[]) => string) => {
      if (at % 2 === 0 || piece === "%%") return () => literal(piece.replace("%%", "%"));
      const [, flags, width = "0", precision = "-1", length, letter] =
        PRINTED_PARTS.exec(piece) ?? refuse({ unsupported: `printf("${piece}")` });
      const size = (text: string): number =>
        take(text === "*" ? printedValue(piece, "d", undefined, queue.shift()) : String(Number(text)));
      const places = [size(width), size(precision), take(printedValue(piece, letter, length, queue.shift()))];
      return (given) => `formatField(${places.map((place) => given[place])},"${flags}","${letter}")`;
    });
  // A value that no conversion prints is computed all the same.
  for (const unused of queue) take(unused.code);
  return fromLastToFirst(values, codes, (given) => `(${pieces.map((piece) => piece(given)).join("+")})`);
}

function print(text: string): Value {
  state.firstPrint ??= state.line;
  const count = temporary();
  return result(INT, `(${count}=put(${text}),flush(),${count})`);
}

const SCANNED = /%(?:(l{1,2}|z|h|I64)?([diufegc])|\d*(s)|\d*(\[\^\n\]))|%\S*|\s+|./gs;

/** A type of the size and the kind that a conversion of `scanf` writes. */
function scannedType(letter: string, length: string | undefined): Type {
  if (/[feg]/.test(letter)) return length ? DOUBLE : FLOAT;
  return printedType(letter, length);
}

function scanf(format: Value, ...values: Value[]): Value {
  const queue = [...values];
  const directives = [...formatText(format).matchAll(SCANNED)].map(([conversion, length, letter, word, wholeLine]) => {
    if (!conversion.startsWith("%")) return literal(conversion.trim() || " ");
    if (!letter && !word && !wholeLine) refuse({ unsupported: `scanf("${conversion}")` });
    const { type, code, name } = queue.shift() ?? refuse({ missingValue: conversion });
    if (type.kind !== "pointer" && type.kind !== "array") return refuse({ scanfNeedsAddress: name ?? "" });
    const wanted = letter ? scannedType(letter, length) : CHAR;
    const fits = type.item.kind === wanted.kind && sizeOf(type.item) === sizeOf(wanted);
    if (!fits) refuse({ format: { conversion, name: type.item.name } });
    return `[${code},${constant(letter ? type.item : type)},${newAccess(name)},${wholeLine !== undefined}]`;
  });
  const code = `scanf([${directives}])`;
  return { type: INT, code, discarded: `(${code}<${values.length}&&explainFailedRead())` };
}

export const FORMAT_FUNCTIONS: Library = {
  "printf 1 +": (format, ...values) => print(formatted(format, values)),
  "fprintf 2 +": (stream, format, ...values) =>
    stream.type === OSTREAM ? print(formatted(format, values)) : undefined,
  "sprintf 2 +": (target, format, ...values) => {
    const text = temporary();
    const store = `writeCString(${text}=${formatted(format, values)},${target.code},0,${newAccess(target.name)})`;
    return isCString(target.type) ? result(INT, `(${store},${text}.length)`) : undefined;
  },
  "puts 1": (text) => (isCString(text.type) ? print(`${textOf(text)}+"\\n"`) : undefined),
  "putchar 1": (character) => print(convert(character, CHAR)),
  "scanf 1 +": scanf,
  "getchar 0": () => result(INT, "getchar()"),
  "fflush 1": (stream) => (stream.type === OSTREAM || stream.type === ISTREAM ? result(INT, "0") : undefined),
};
