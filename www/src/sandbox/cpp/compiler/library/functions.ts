// The library's other functions: mathematics, characters, C strings, memory and the system.
import { refuse } from "../../failure";
import {
  BOOL,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  type IntegerType,
  isCString,
  isNumber,
  LONG,
  LONG_LONG,
  pointerTo,
  SIZE,
  STRING,
  UNSIGNED,
  VOID,
} from "../../types";
import { constant, newAccess, temporary, type Value } from "../context";
import { convert, converted, isText, promoted, textOf } from "../conversions";
import { binary, conditional, decayed, unary, wholeConstant } from "../operators";
import { action, type Library, type LibraryFunction, result } from "./table";

/** A function of real numbers. If it is given only `float`, so is its result. */
const real =
  (name: string): LibraryFunction =>
  (...values) => {
    const code = `${name}(${values.map((value) => convert(value, DOUBLE))})`;
    return values.every(({ type }) => type === FLOAT) ? result(FLOAT, `Math.fround(${code})`) : result(DOUBLE, code);
  };

const abs: LibraryFunction = (value) => {
  if (!isNumber(value.type)) return undefined;
  if (value.type.kind === "real") return real("Math.abs")(value);
  const kept = result(promoted(value.type), temporary());
  const { code } = conditional(binary("<", kept, wholeConstant(0)), unary("-", kept), kept);
  return result(kept.type, `(${kept.code}=${convert(value, kept.type)},${code})`);
};

const ONE_ARGUMENT = "sqrt cbrt floor ceil trunc exp log log2 log10 sin cos tan asin acos atan".split(" ");

const MATHEMATICS: Library = {
  ...Object.fromEntries(ONE_ARGUMENT.map((name) => [`${name} 1`, real(`Math.${name}`)])),
  "abs 1": abs,
  "labs 1": abs,
  "llabs 1": abs,
  "fabs 1": real("Math.abs"),
  "round 1": real("round"),
  "pow 2": real("Math.pow"),
  "hypot 2": real("Math.hypot"),
  "atan2 2": real("Math.atan2"),
  "fmod 2": real("((one,other)=>one%other)"),
  "rand 0": () => result(INT, "rand()"),
  "srand 1": (seed) => action(`srand(${convert(seed, UNSIGNED)})`),
};

const isOf =
  (pattern: string): LibraryFunction =>
  (character) =>
    result(BOOL, `/${pattern}/.test(${convert(character, CHAR)})`);

const withCase =
  (pattern: string, method: string): LibraryFunction =>
  (character) =>
    converted(result(CHAR, `${convert(character, CHAR)}.replace(/${pattern}/,letter=>letter.${method}())`), INT);

const parsed =
  (type: IntegerType | typeof DOUBLE, isLenient: boolean): LibraryFunction =>
  (text) => {
    const whole = type.kind === "integer" ? constant(type) : "undefined";
    return isText(text) ? result(type, `parseNumber(${textOf(text)},${whole},${isLenient})`) : undefined;
  };

const onCStrings =
  (use: LibraryFunction): LibraryFunction =>
  (...values) =>
    values.every(({ type }) => isCString(type)) ? use(...values) : undefined;

function copied(text: Value, target: Value, offset: string): Value {
  const to = convert(target, pointerTo(CHAR));
  return result(pointerTo(CHAR), `writeCString(${textOf(text)},${to},${offset},${newAccess(target.name)})`);
}

const TEXTS: Library = {
  "isdigit 1": isOf("[0-9]"),
  "isalpha 1": isOf("[a-zA-Z]"),
  "isalnum 1": isOf("[a-zA-Z0-9]"),
  "isupper 1": isOf("[A-Z]"),
  "islower 1": isOf("[a-z]"),
  "isspace 1": isOf("[ \\t-\\r]"),
  "ispunct 1": isOf("[!-\\/:-@[-`{-~]"),
  "toupper 1": withCase("[a-z]", "toUpperCase"),
  "tolower 1": withCase("[A-Z]", "toLowerCase"),
  "to_string 1": (value) => {
    if (!isNumber(value.type)) return undefined;
    const number = convert(value, promoted(value.type));
    return result(
      STRING,
      `stringOf(${value.type.kind === "real" ? `formatReal(${number},"f")` : `String(${number})`})`,
    );
  },
  "stoi 1": parsed(INT, false),
  "stol 1": parsed(LONG, false),
  "stoll 1": parsed(LONG_LONG, false),
  "stod 1": parsed(DOUBLE, false),
  "atoi 1": parsed(INT, true),
  "atof 1": parsed(DOUBLE, true),
  "strlen 1": onCStrings((text) => result(SIZE, `${textOf(text)}.length`)),
  "strcmp 2": onCStrings((one, other) => result(INT, `compareTexts(${textOf(one)},${textOf(other)})`)),
  "strchr 2": (text, character) =>
    isCString(text.type)
      ? result(decayed(text).type, `strchr(${text.code},${convert(character, CHAR)},${newAccess(text.name)})`)
      : undefined,
  "strcpy 2": onCStrings((target, text) => copied(text, target, "0")),
  "strcat 2": onCStrings((target, text) => copied(text, target, `${textOf(target)}.length`)),
};

const block = (bytes: string, isZeroed: boolean): Value => ({
  ...result(pointerTo(VOID), "NULL"),
  block: { bytes, isZeroed },
});

/** Compiles `memset` or `memcpy`. Both work on whole elements of the type that the first pointer has. */
function onBytes(
  name: string,
  target: Value,
  second: (item: Value["type"]) => string,
  bytes: Value,
): Value | undefined {
  const { type } = decayed(target);
  if (type.kind !== "pointer") return undefined;
  const to = convert(target, pointerTo(type.item));
  return action(
    `${name}(${[to, second(type.item), convert(bytes, SIZE), constant(type.item), newAccess(target.name)]})`,
  );
}

const MEMORY: Library = {
  "malloc 1": (bytes) => block(convert(bytes, SIZE), false),
  "calloc 2": (count, size) => block(binary("*", converted(count, SIZE), converted(size, SIZE)).code, true),
  "free 1": (pointer) =>
    pointer.type.kind === "pointer" ? action(`release(${pointer.code},${newAccess(pointer.name)})`) : undefined,
  "memset 3": (target, byte, bytes) => onBytes("memset", target, () => convert(byte, INT), bytes),
  "memcpy 3": (target, source, bytes) =>
    onBytes("memcpy", target, (item) => convert(source, pointerTo(item, true)), bytes),
};

const nothing: LibraryFunction = () => result(INT, "0");

const SYSTEM: Library = {
  "system 1": ({ text = "", name }) =>
    /^\s*(pause|cls|clear|color|chcp|title)\b/i.test(text) ? nothing() : refuse({ unsupported: `system(${name})` }),
  "getch 0": nothing,
  "_getch 0": nothing,
  "Sleep 1": nothing,
  "sleep 1": nothing,
  "usleep 1": nothing,
  "exit 1": (status) => action(`(${convert(status, INT)},exit())`),
  "assert 1": (test) => action(`(${convert(test, BOOL)}||refuse("assertion"))`),
  "time 1": () => result(LONG, "Math.floor(Date.now()/1000)"),
  "clock 0": () => result(LONG, "((Date.now()-startTime)*1000)"),
};

export const FUNCTIONS: Library[] = [MATHEMATICS, TEXTS, MEMORY, SYSTEM];
