// The operators, on values that have been compiled.
import { refuse } from "../failure";
import {
  BOOL,
  FLOAT,
  INT,
  isAggregate,
  isCharacter,
  isNumber,
  isSame,
  LONG,
  pointerTo,
  STRING,
  type Type,
} from "../types";
import { constant, temporary, type Value } from "./context";
import { commonType, convert, converted, isText, promoted, textOf, wholeNumber } from "./conversions";
import { isPosition } from "./initializers";
import { assignTo, checkChangeable, pin } from "./places";

const COMPARISONS: Record<string, string> = { "==": "===", "!=": "!==", "<": "<", "<=": "<=", ">": ">", ">=": ">=" };

export function refuseOperands(operator: string, ...values: Value[]): never {
  return refuse({ operands: { operator, types: values.map(({ type }) => type.name).join(", ") } });
}

/** Operations on `int` are by far the commonest, so most have quicker code of their own. */
function integerOperation(operator: string, left: string, right: string, type: Type): string {
  if (type === INT && "+-*".includes(operator)) return `checkInt(${left}${operator}${right})`;
  if (type === INT && "&|^".includes(operator)) return `(${left}${operator}${right})`;
  if (type === INT && operator === "/") return `divideInt(${left},${right})`;
  if (type === INT && operator === "%") return `remainderInt(${left},${right})`;
  return `calculate("${operator}",${left},${right},${constant(type)})`;
}

function onNumbers(operator: string, left: Value, right: Value): Value | undefined {
  if (!isNumber(left.type) || !isNumber(right.type)) return undefined;
  const isShift = operator === "<<" || operator === ">>";
  const type = isShift ? promoted(left.type) : commonType(left.type, right.type);
  const one = convert(left, type);
  const other = isShift ? wholeNumber(right) : convert(right, type);
  const isConstant = left.isConstant && right.isConstant;
  if (operator in COMPARISONS) return { type: BOOL, code: `(${one}${COMPARISONS[operator]}${other})`, isConstant };
  if (type.kind === "integer") return { type, code: integerOperation(operator, one, other, type), isConstant };
  if (!"+-*/".includes(operator)) return undefined;
  return { type, code: `${type === FLOAT ? "Math.fround" : ""}(${one}${operator}${other})`, isConstant };
}

/** An array stands for a pointer to its first element. */
export function decayed(value: Value): Value {
  const { type, code, name, kept, isConst } = value;
  return type.kind === "array" ? { type: pointerTo(type.item, isConst), code, name, kept } : value;
}

function comparePointers(operator: string, left: Value, right: Value): Value | undefined {
  const { type } = isPosition(left) ? left : right;
  if (type.kind !== "pointer") return undefined;
  const [one, other] = [left, right].map((value) => convert(value, pointerTo(type.item, true)));
  const isSameCode = `isSamePointer(${one},${other},${!isNumber(type.item) && type.item.kind !== "pointer"})`;
  if (operator === "==" || operator === "!=")
    return { type: BOOL, code: `(${isSameCode}${COMPARISONS[operator]}true)` };
  return { type: BOOL, code: `(distance(${one},${other})${operator}0)` };
}

function onPointers(operator: string, left: Value, right: Value): Value | undefined {
  if (operator in COMPARISONS) return comparePointers(operator, left, right);
  if (operator === "+" && left.type.kind === "integer" && isPosition(right)) return onPointers(operator, right, left);
  if (!isPosition(left) || (operator !== "+" && operator !== "-")) return undefined;
  if (right.type.kind === "integer") {
    const offset = `${operator === "-" ? "-" : ""}${convert(right, LONG)}`;
    return { type: left.type, code: `advance(${[left.code, offset, ...(left.kept ?? [])]})` };
  }
  const isDistance = operator === "-" && isSame(left.type, right.type);
  return isDistance ? { type: LONG, code: `distance(${left.code},${right.code})` } : undefined;
}

function onStrings(operator: string, left: Value, right: Value): Value | undefined {
  const isPiece = (value: Value): boolean => isText(value) || (operator === "+" && isCharacter(value.type));
  if ((left.type !== STRING && right.type !== STRING) || !isPiece(left) || !isPiece(right)) return undefined;
  if (operator === "+") return { type: STRING, code: `stringOf(${textOf(left)}+${textOf(right)})` };
  if (!(operator in COMPARISONS)) return undefined;
  return { type: BOOL, code: `(${textOf(left)}${COMPARISONS[operator]}${textOf(right)})` };
}

/** Pairs and containers are compared element by element. */
function isComparable(type: Type): boolean {
  if (type.kind === "container") return isComparable(type.item);
  return type.kind === "record"
    ? type.isPair && type.fields.every((field) => isComparable(field.type))
    : isNumber(type);
}

function onAggregates(operator: string, left: Value, right: Value): Value | undefined {
  const { type } = left;
  if (!(operator in COMPARISONS) || !isSame(type, right.type) || !isComparable(type)) return undefined;
  return { type: BOOL, code: `(compare(${left.code},${right.code},${constant(type)})${COMPARISONS[operator]}0)` };
}

export function binary(operator: string, left: Value, right: Value): Value {
  if (operator === "&&" || operator === "||") {
    const code = `(${convert(left, BOOL)}${operator}${convert(right, BOOL)})`;
    return { type: BOOL, code, isConstant: left.isConstant && right.isConstant };
  }
  return (
    onNumbers(operator, left, right) ??
    onStrings(operator, left, right) ??
    onAggregates(operator, left, right) ??
    onPointers(operator, decayed(left), decayed(right)) ??
    refuseOperands(operator, left, right)
  );
}

export const wholeConstant = (value: number): Value => ({ type: INT, code: `(${value})`, isConstant: true });

export function unary(operator: string, value: Value): Value {
  const { type, isConstant } = value;
  if (operator === "!") return { type: BOOL, code: `(!${convert(value, BOOL)})`, isConstant };
  if (!isNumber(type)) return refuseOperands(operator, value);
  if (operator === "+") return converted(value, promoted(type));
  if (operator === "~") return binary("^", value, wholeConstant(-1));
  return type.kind === "real" ? { type, code: `(-${value.code})`, isConstant } : binary("-", wholeConstant(0), value);
}

export function assignment(target: Value, value: Value): Value {
  const { type } = target;
  const source = type === STRING && isCharacter(value.type) ? `stringOf(${value.code})` : undefined;
  if (type.kind === "array") refuse({ arrayAssigned: target.name ?? "" });
  const code = assignTo(target, source ?? convert(value, type));
  return { type, code, place: isAggregate(type) ? { kind: "object" } : undefined };
}

/** `target += value`, and the like. The value is computed first. */
export function compoundAssignment(operator: string, target: Value, value: Value): Value {
  const { type } = target;
  checkChangeable(target);
  const kept = temporary();
  if (type === STRING && operator === "+") {
    const text = textOf(isNumber(value.type) ? converted(value, STRING.item) : value);
    return { type, code: `(${kept}=${text},append(${target.code},${kept}))`, place: { kind: "object" } };
  }
  const { setup, pinned } = pin(target);
  const result = binary(operator, pinned, { type: value.type, code: kept });
  return { type, code: `(${kept}=${value.code},${setup},${assignTo(pinned, convert(result, type))})` };
}

/** `++` and `--`. The operator is `+` or `-`. */
export function increment(operator: string, target: Value, givesOldValue: boolean): Value {
  const { type } = target;
  if (type === BOOL || (!isNumber(type) && type.kind !== "pointer")) refuseOperands(operator + operator, target);
  // An iterator that a call has given can be stepped, though it is no variable.
  if (!target.place && type.kind === "pointer" && !givesOldValue) return binary(operator, target, wholeConstant(1));
  checkChangeable(target);
  const { setup, pinned } = pin(target);
  const old = temporary();
  const change = assignTo(pinned, convert(binary(operator, { type, code: old }, wholeConstant(1)), type));
  return { type, code: `(${setup},${old}=${pinned.code},${change}${givesOldValue ? `,${old}` : ""})` };
}

function typeOfEither(one: Value, other: Value): Type {
  if (isSame(one.type, other.type)) return one.type;
  if (isNumber(one.type) && isNumber(other.type)) return commonType(one.type, other.type);
  if (one.type === STRING || other.type === STRING) return STRING;
  return one.type.kind === "pointer" ? one.type : other.type;
}

export function conditional(test: Value, whenTrue: Value, whenFalse: Value): Value {
  const one = decayed(whenTrue);
  const other = decayed(whenFalse);
  const type = typeOfEither(one, other);
  const code = `(${convert(test, BOOL)}?${convert(one, type)}:${convert(other, type)})`;
  const isConstant = test.isConstant && one.isConstant && other.isConstant;
  const isShared = type.kind === "record" || type.kind === "container";
  return { type, code, isConstant, place: isShared ? { kind: "object" } : undefined, isConst: one.isConst };
}
