// Turns a value into one of another type, where C++ does so.
import { refuse } from "../failure";
import {
  BOOL,
  type Declared,
  DOUBLE,
  FLOAT,
  INT,
  type IntegerType,
  isAggregate,
  isCharacter,
  isCString,
  isNumber,
  isSame,
  LONG,
  LONG_LONG,
  type PointerType,
  type RealType,
  SIZE,
  STRING,
  sizeOf,
  type Type,
  UNSIGNED,
  UNSIGNED_LONG_LONG,
} from "../types";
import { CONSTRUCTOR, compile, constant, literal, newAccess, state, type Value } from "./context";
import { addressOf, fieldOf, pin } from "./places";

type NumberType = IntegerType | RealType;

/** From the lowest rank to the highest. Each signed type is followed by its unsigned one. */
const RANKS: NumberType[] = [INT, UNSIGNED, LONG, SIZE, LONG_LONG, UNSIGNED_LONG_LONG, FLOAT, DOUBLE];

/** Arithmetic on a type smaller than `int` is done on `int`. */
export const promoted = (type: NumberType): NumberType => RANKS.find((rank) => isSame(rank, type)) ?? INT;

/** The type in which an operation on two numbers is done. */
export function commonType(one: NumberType, other: NumberType): NumberType {
  const both = [promoted(one), promoted(other)];
  if (both.includes(SIZE) && both.includes(LONG_LONG)) return UNSIGNED_LONG_LONG;
  return RANKS[Math.max(...both.map((type) => RANKS.indexOf(type)))];
}

/** The code of a `bool` or a `char` as a number, and that of any other number as it is. */
function asNumber({ type, code }: Value): string {
  if (type === BOOL) return `(+${code})`;
  if (!isCharacter(type)) return code;
  return (type as IntegerType).isSigned ? `signedCode(${code})` : `${code}.charCodeAt(0)`;
}

const holdsAllOf = (to: IntegerType, from: IntegerType): boolean =>
  to.isSigned === from.isSigned ? to.bits >= from.bits : to.isSigned && to.bits > from.bits;

function convertNumber(value: Value, from: NumberType, to: NumberType): string {
  const code = asNumber(value);
  if (to === BOOL) return `(${code}!==0)`;
  if (to.kind === "real") {
    const real = from.kind === "integer" && from.bits === 64 ? `Number(${code})` : code;
    return to === FLOAT ? `Math.fround(${real})` : real;
  }
  let whole = code;
  if (from.kind === "real") whole = `truncate(${code},${constant(to)})`;
  else if (!holdsAllOf(to, from)) whole = `wrap(${code},${constant(to)})`;
  return isCharacter(to) ? `toCharacter(${whole})` : whole;
}

/** An array whose length the program computes fits one of any length. */
function isCompatible(one: Type, other: Type): boolean {
  if (one.kind !== "array" || other.kind !== "array") return isSame(one, other);
  return (one.length ?? other.length) === (other.length ?? one.length) && isCompatible(one.item, other.item);
}

const isNull = ({ type, code }: Value): boolean => type.kind === "null" || (type === INT && code === literal(0));

function toPointer(value: Value, to: PointerType): string | undefined {
  const { type, code, block } = value;
  if (isNull(value)) return "NULL";
  if (block && to.item.kind !== "void") {
    const make = block.isZeroed ? compile.fromList([], to.item) : unsetValue(to.item);
    return `allocate(makeArray(Math.floor(Number(${block.bytes})/${sizeOf(to.item)}),()=>${make}))`;
  }
  if (type.kind !== "pointer" && type.kind !== "array") return undefined;
  // Compilers let a literal lose its `const`, with a warning.
  const isConst = type.kind === "pointer" ? type.isItemConst : value.isConst && value.text === undefined;
  return isCompatible(type.item, to.item) && (to.isItemConst || !isConst) ? code : undefined;
}

/** What `malloc` gives: no constructor has run. */
function unsetValue(type: Type): string {
  if (type.kind === "array") return `makeArray(${type.length},()=>${unsetValue(type.item)})`;
  if (type.kind === "container") refuse({ unsupported: `malloc(sizeof(${type.name}))` });
  if (type.kind !== "record") return "undefined";
  return `({${type.fields.map((field) => `${field.name}:${unsetValue(field.type)}`)}})`;
}

export const isText = ({ type }: Value): boolean => type === STRING || isCString(type);

/** The code of a string, of a C string or of a character, as a JavaScript text. */
export function textOf(value: Value): string {
  const { type, code, text, name } = value;
  if (text !== undefined) return literal(text.split("\0")[0]);
  if (type === STRING) return `${code}.join("")`;
  if (isCString(type)) return `readCString(${code},${newAccess(name)})`;
  return isCharacter(type) ? code : refuse({ conversion: { from: type.name, to: STRING.name } });
}

function tryToConvert(value: Value, to: Type): string | undefined {
  const { type, code, items } = value;
  if (items) return compile.fromList(items, to);
  if (to.kind === "pointer") return toPointer(value, to);
  if (isSame(type, to)) return code;
  if (isNumber(type) && isNumber(to)) return convertNumber(value, type, to);
  if (to === BOOL && (type.kind === "pointer" || type.kind === "array")) return `(${code}!==NULL)`;
  if (to === BOOL && type.kind === "istream") return `(${code},cin.isChecked=true,!cin.hasFailed)`;
  if (to === STRING && isCString(type)) return `stringOf(${textOf(value)})`;
  if (type.kind === "record" && to.kind === "record" && type.isPair && to.isPair) {
    const { setup, pinned } = pin(value);
    const fields = type.fields.map((field) => fieldOf(pinned, field));
    return `(${setup},${compile.fromList(fields, to)})`;
  }
  // A constructor that takes a number or a text also converts one.
  const hasConstructor = state.members.get(to)?.names.has(CONSTRUCTOR);
  return hasConstructor && (isNumber(type) || isText(value)) ? compile.fromList([value], to) : undefined;
}

export const convert = (value: Value, to: Type): string =>
  tryToConvert(value, to) ?? refuse({ conversion: { from: value.type.name, to: to.name } });

export const converted = (value: Value, to: Type): Value => ({
  type: to,
  code: convert(value, to),
  isConstant: value.isConstant && isNumber(to),
});

/** The code of a value that nothing else holds, for a new variable or element to keep. */
export function copyAs(value: Value, to: Type): string {
  if (to.kind === "array" && !value.items) return compile.fromList([value], to);
  const isShared = isAggregate(to) && value.place !== undefined && isSame(value.type, to);
  return isShared ? `copy(${value.code},${constant(to)})` : convert(value, to);
}

/** The code of what a parameter, a variable or a result takes: a copy, or a reference. */
export function bind(value: Value, { type, isConst, isReference }: Declared): string {
  if (!isReference) return copyAs(value, type);
  if (type.kind === "function" || type.kind === "ostream" || type.kind === "istream") return convert(value, type);
  const isInPlace = value.place !== undefined && isCompatible(value.type, type);
  if (!isConst && value.isConst) refuse({ constant: value.name ?? "" });
  if (!isConst && !value.place) refuse({ notAssignable: value.name ?? "" });
  if (!isConst && !isInPlace) refuse({ conversion: { from: value.type.name, to: `${type.name}&` } });
  if (isAggregate(type)) return isInPlace ? value.code : convert(value, type);
  return isInPlace && !value.isConstant ? addressOf(value, true).code : `[${convert(value, type)}]`;
}

/** An index, a count or a size. */
export function wholeNumber(value: Value): string {
  return value.type.kind === "integer" ? asNumber(value) : refuse({ conversion: { from: value.type.name, to: "int" } });
}
