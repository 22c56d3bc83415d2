// The arithmetic of C++. An unsigned result wraps round. A signed one that does not fit stops the program.
import { refuse } from "../failure";
import { INT, type IntegerType } from "../types";

/** It is a bigint only if it is too large to be exact as a number. */
export type Integer = number | bigint;

export type Operator = "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<<" | ">>";

export function fromBigInt(value: bigint): Integer {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : value;
}

export function fits(value: Integer, { bits, isSigned }: IntegerType): boolean {
  const limit = 2 ** (isSigned ? bits - 1 : bits);
  return value < limit && value >= (isSigned ? -limit : 0);
}

const overflow = ({ name }: IntegerType): never => refuse({ overflow: name });

/** Keeps the low bits, as a conversion to a smaller type does. */
export function wrap(value: Integer, type: IntegerType): Integer {
  if (fits(value, type)) return value;
  const keep = type.isSigned ? BigInt.asIntN : BigInt.asUintN;
  return fromBigInt(keep(type.bits, BigInt(value)));
}

/** Checks the sum, the difference or the product of two values of type `int`. */
export function checkInt(result: number): number {
  const int = result | 0;
  return int === result ? int : overflow(INT);
}

export function divideInt(left: number, right: number): number {
  return right === 0 ? refuse("divisionByZero") : checkInt(Math.trunc(left / right));
}

export function remainderInt(left: number, right: number): number {
  return right === 0 ? refuse("divisionByZero") : (left % right) | 0;
}

/** The result if it is exact as a number, which is far quicker to compute than a bigint. */
function calculateNumbers(operator: Operator, left: number, right: number): number | undefined {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return (left - (left % right)) / right;
    case "%":
      return left % right;
    case "<<":
      return left * 2 ** right;
    case ">>":
      return Math.floor(left / 2 ** right);
  }
  if ((left | 0) !== left || (right | 0) !== right) return undefined;
  if (operator === "&") return left & right;
  return operator === "|" ? left | right : left ^ right;
}

const BIG_OPERATIONS: Record<Operator, (left: bigint, right: bigint) => bigint> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "&": (left, right) => left & right,
  "|": (left, right) => left | right,
  "^": (left, right) => left ^ right,
  "<<": (left, right) => left << right,
  ">>": (left, right) => left >> right,
};

export function calculate(operator: Operator, left: Integer, right: Integer, type: IntegerType): Integer {
  if (right === 0 && (operator === "/" || operator === "%")) refuse("divisionByZero");
  const isShift = operator === "<<" || operator === ">>";
  if (isShift && (right < 0 || right >= type.bits)) refuse({ shift: { by: String(right), name: type.name } });
  const areNumbers = typeof left === "number" && typeof right === "number";
  const quick = areNumbers ? calculateNumbers(operator, left, right) : undefined;
  const isExact = quick !== undefined && Number.isSafeInteger(quick);
  // Adding 0 turns the negative zero of JavaScript into 0.
  const result = isExact ? quick + 0 : fromBigInt(BIG_OPERATIONS[operator](BigInt(left), BigInt(right)));
  if (fits(result, type)) return result;
  return type.isSigned && !isShift ? overflow(type) : wrap(result, type);
}

/** Drops the decimals. */
export function truncate(value: number, type: IntegerType): Integer {
  const whole = Math.trunc(value) + 0;
  if (!fits(whole, type)) overflow(type);
  return Number.isSafeInteger(whole) ? whole : BigInt(whole);
}

export const toCharacter = (code: number): string => String.fromCharCode(code & 255);

export const signedCode = (character: string): number => (character.charCodeAt(0) << 24) >> 24;

/** A number as a variable of this type keeps it. */
export function keepAs(value: Integer, type: IntegerType): Integer | boolean | string {
  if (type.bits === 1) return value !== 0;
  return type.bits === 8 ? toCharacter(Number(value)) : value;
}

/** Halves go away from zero. */
export const round = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

let randomState = 1;

export function srand(seed: number): void {
  randomState = seed;
}

/** Each compiler's library has its own numbers. These come from Mulberry32. */
export function rand(): number {
  randomState = (randomState + 0x6d2b79f5) | 0;
  let mixed = Math.imul(randomState ^ (randomState >>> 15), randomState | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return (mixed ^ (mixed >>> 14)) >>> 1;
}
