// `cout` and `cin`, with their manipulators and their methods.
import { refuse } from "../../failure";
import {
  BOOL,
  CHAR,
  INT,
  ISTREAM,
  isCharacter,
  isCString,
  isNumber,
  MANIPULATOR,
  OSTREAM,
  SIZE,
  STRING,
} from "../../types";
import { constant, newAccess, state, type Value } from "../context";
import { convert, isText, textOf } from "../conversions";
import { refuseOperands } from "../operators";
import { addressOf, assignTo, checkChangeable } from "../places";
import { action, type Library, result } from "./table";

const manipulator = (code: string): Value => ({ type: MANIPULATOR, code: `(${code})` });

export const STREAM_NAMES: Record<string, Value> = {
  cout: result(OSTREAM, "true"),
  cerr: result(OSTREAM, "true"),
  stdout: result(OSTREAM, "true"),
  stderr: result(OSTREAM, "true"),
  cin: result(ISTREAM, "true"),
  stdin: result(ISTREAM, "true"),
  endl: manipulator('put("\\n")'),
  flush: manipulator("true"),
  left: manipulator("format.isLeft=true"),
  right: manipulator("format.isLeft=false"),
  fixed: manipulator('format.style="f"'),
  scientific: manipulator('format.style="e"'),
  defaultfloat: manipulator('format.style="g"'),
  showpoint: manipulator("format.showsPoint=true"),
  boolalpha: manipulator("format.isBoolAlpha=true"),
  noboolalpha: manipulator("format.isBoolAlpha=false"),
  hex: manipulator("format.radix=16"),
  oct: manipulator("format.radix=8"),
  dec: manipulator("format.radix=10"),
  ws: manipulator("skipSpaces()"),
};

function putCode(value: Value): string | undefined {
  const { type, code } = value;
  if (type === MANIPULATOR) return code;
  if (type === BOOL) return `putBool(${code})`;
  if (isText(value) || isCharacter(type)) return `putText(${textOf(value)})`;
  if (type.kind === "integer") return `putInteger(${code},${constant(type)})`;
  if (type.kind === "pointer" || type.kind === "array") refuse({ printsAddress: value.name ?? "" });
  return type.kind === "real" ? `putReal(${code})` : undefined;
}

/** `stream << value` */
export function insertion(stream: Value, value: Value): Value {
  state.firstPrint ??= state.line;
  const unflushed = `${stream.unflushed ?? stream.code},${putCode(value) ?? refuseOperands("<<", stream, value)}`;
  return { type: OSTREAM, code: `(${unflushed},flush())`, unflushed };
}

/** The code of where a read puts its value, of that value's type, and of the access. */
export function targetOf(value: Value): string {
  const pointer = isCString(value.type) ? value.code : addressOf(value, true).code;
  checkChangeable(value);
  return `${pointer},${constant(value.type)},${newAccess(value.name)}`;
}

function reading(stream: Value, code: string): Value {
  const both = `(${stream.code},${code})`;
  return { type: ISTREAM, code: both, discarded: `(${both},checkRead())` };
}

/** `stream >> target` */
export function extraction(stream: Value, target: Value): Value {
  if (target.code === STREAM_NAMES.ws.code) return reading(stream, target.code);
  if (!isNumber(target.type) && !isText(target)) refuseOperands(">>", stream, target);
  return reading(stream, `extract(${targetOf(target)})`);
}

export const STREAM_FUNCTIONS: Library = {
  "setw 1": (width) => manipulator(`format.width=${convert(width, INT)}`),
  "setfill 1": (fill) => manipulator(`format.fill=${convert(fill, CHAR)}`),
  "setprecision 1": (digits) => manipulator(`format.precision=Math.max(0,${convert(digits, INT)})`),
  "getline 2": (stream, target) =>
    stream.type === ISTREAM && target.type === STRING ? reading(stream, `getline(${targetOf(target)})`) : undefined,
};

const after = (stream: Value, code: string): string => `(${stream.code},${code})`;

/** Each takes its stream first. */
export const OUTPUT_METHODS: Library = {
  "width 2": (stream, width) => action(after(stream, `format.width=${convert(width, INT)}`)),
  "fill 2": (stream, fill) => action(after(stream, `format.fill=${convert(fill, CHAR)}`)),
  "precision 2": (stream, digits) => action(after(stream, `format.precision=Math.max(0,${convert(digits, INT)})`)),
  "put 2": (stream, character) => result(OSTREAM, after(stream, `put(${convert(character, CHAR)}),flush()`)),
  "flush 1": (stream) => stream,
  "tie 2": (stream) => stream,
};

function asks(stream: Value, test: string): Value {
  state.checksInput = true;
  return result(BOOL, after(stream, test));
}

export const INPUT_METHODS: Library = {
  "fail 1": (stream) => asks(stream, "cin.hasFailed"),
  "eof 1": (stream) => asks(stream, "cin.isAtEnd"),
  "good 1": (stream) => asks(stream, "!cin.hasFailed&&!cin.isAtEnd"),
  "clear 1": (stream) => action(after(stream, "cin.hasFailed=cin.isAtEnd=false")),
  "get 1": (stream) => result(INT, after(stream, "getchar()")),
  "get 2": (stream, target) => {
    const store = assignTo(target, convert(result(INT, "code"), target.type));
    return reading(stream, `(code=>code<0?cin.hasFailed=true:${store})(getchar())`);
  },
  "ignore 1 2 3": (stream, count, last) =>
    action(after(stream, `ignore(${count ? convert(count, SIZE) : 1},${last ? convert(last, CHAR) : "undefined"})`)),
  "sync 1": (stream) => stream,
  "tie 2": (stream) => stream,
};
