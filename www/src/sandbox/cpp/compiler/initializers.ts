// The first value of a variable: from nothing, from a list between braces, or from the arguments of a constructor.
import { refuse } from "../failure";
import {
  type ArrayType,
  arrayOf,
  BOOL,
  CHAR,
  type ContainerType,
  type Field,
  isAggregate,
  isCharacter,
  isNumber,
  isSame,
  type RecordType,
  SIZE,
  type Type,
} from "../types";
import { CONSTRUCTOR, constant, literal, newAccess, newName, type Routine, state, type Value } from "./context";
import { convert, copyAs, isText, textOf } from "./conversions";
import { callRoutine, chooseOrRefuse, refuseArguments, succeeds } from "./overloads";
import { keep } from "./places";

export function constructorsOf(type: Type): Routine[] {
  const meaning = state.members.get(type)?.names.get(CONSTRUCTOR);
  return meaning?.kind === "routines" ? meaning.overloads : [];
}

function zeroOf(type: Type): string {
  if (type === BOOL) return "false";
  if (isCharacter(type)) return literal("\0");
  if (isNumber(type)) return "0";
  if (type.kind === "pointer") return "NULL";
  return type.kind === "function" ? "undefined" : refuse({ unsupported: `${type.name} …;` });
}

/** In the code that makes an object, `self` is that object and `isZeroed` is as for `defaultValue`. */
export const defaultField = ({ type, initializer }: Field): string =>
  initializer ? `${initializer}(self)` : defaultValue(type, "isZeroed");

function makerOf(type: RecordType): string {
  let maker = state.makers.get(type);
  if (!maker) {
    maker = newName("make");
    const fields = type.fields.map((field) => `self.${field.name}=${defaultField(field)};`);
    state.functions.push(`function ${maker}(isZeroed){const self={};${fields.join("")}return self}`);
    state.makers.set(type, maker);
  }
  return maker;
}

const lengthOf = (type: ArrayType | ContainerType): string =>
  String(type.length ?? (type as ArrayType).lengthCode ?? refuse("needsLength"));

const hasFixedLength = (type: Type): type is ArrayType | (ContainerType & { family: "array" }) =>
  type.kind === "array" || (type.kind === "container" && type.family === "array");

/** What a variable holds if it is given nothing. `isZeroed` is the code that tells whether it is global or static. */
export function defaultValue(type: Type, isZeroed: string): string {
  if (hasFixedLength(type)) return `makeArray(${lengthOf(type)},()=>${defaultValue(type.item, isZeroed)})`;
  if (type.kind === "container") return "[]";
  if (type.kind !== "record") return `(${isZeroed}?${zeroOf(type)}:undefined)`;
  if (!type.isComplete) refuse({ unknownType: type.name });
  if (type.isPair) return `${makerOf(type)}(true)`;
  const constructors = constructorsOf(type);
  if (constructors.length === 0) return `${makerOf(type)}(${isZeroed})`;
  return callRoutine(chooseOrRefuse(type.name, constructors, []), [], isZeroed).code;
}

const isPlainRecord = (type: Type): type is RecordType & { isPair: false } =>
  type.kind === "record" && !type.isPair && constructorsOf(type).length === 0;

const isCharacterArray = (type: Type): type is ArrayType => type.kind === "array" && type.item === CHAR;

/** Takes from a list the values for one element or field. Inner braces may be left out. */
function takeValue(queue: Value[], type: Type): string {
  const [next] = queue;
  const isWhole = next.items || isSame(next.type, type) || (isCharacterArray(type) && next.text !== undefined);
  if (!isWhole && hasFixedLength(type)) return takeElements(queue, type).code;
  if (!isWhole && isPlainRecord(type) && type.fields.length > 0) return takeFields(queue, type);
  queue.shift();
  return copyAs(next, type);
}

function takeElements(queue: Value[], type: ArrayType | ContainerType): { code: string; length: number } {
  const text = isCharacterArray(type) ? queue[0]?.text : undefined;
  const codes = text === undefined ? [] : [...text, "\0"].map(literal);
  if (text !== undefined) queue.shift();
  while (text === undefined && queue.length > 0 && codes.length !== type.length)
    codes.push(takeValue(queue, type.item));
  const hasLength = type.length !== undefined || ("lengthCode" in type && type.lengthCode !== undefined);
  if (codes.length > (type.length ?? codes.length)) refuse("tooManyValues");
  if (!hasLength || codes.length === type.length) return { code: `[${codes}]`, length: codes.length };
  const rest = `makeArray(${lengthOf(type)}-${codes.length},()=>${defaultValue(type.item, "true")})`;
  return { code: `[${codes}].concat(${rest})`, length: codes.length };
}

function takeFields(queue: Value[], type: RecordType): string {
  const hidden = type.fields.find(({ isPrivate }) => isPrivate);
  if (hidden && queue.length > 0) refuse({ private: hidden.name });
  const given = type.fields.flatMap((field) => (queue.length > 0 ? takeValue(queue, field.type) : []));
  if (given.length === type.fields.length) return `({${type.fields.map(({ name }, at) => `${name}:${given[at]}`)}})`;
  // The given values may speak of another `self`, so they are computed outside the function.
  const steps = type.fields.map(
    (field, at) => `self.${field.name}=${given[at] ? `given[${at}]` : defaultField(field)}`,
  );
  return `((self,isZeroed,given)=>(${steps},self))({},true,[${given}])`;
}

/** An array declared with `[]` is as long as its list. */
export function withLength(type: Type, value: Value | undefined): Type {
  if (type.kind !== "array" || type.length !== undefined || type.lengthCode !== undefined || !value) return type;
  return arrayOf(type.item, takeElements([...(value.items ?? [value])], type).length);
}

export function fromList(items: Value[], type: Type): string {
  const [first] = items;
  if (items.length === 1 && type.kind !== "array" && isSame(first.type, type)) return copyAs(first, type);
  if (items.length === 0) return defaultValue(type, "true");
  if (hasFixedLength(type) || isPlainRecord(type)) {
    // An `array` is a record that holds an array, so its list may have two pairs of braces.
    const hasTwoPairs = type.kind === "container" && items.length === 1 && first.items;
    const queue = [...(hasTwoPairs || items)];
    const code = type.kind === "record" ? takeFields(queue, type) : takeElements(queue, type).code;
    return queue.length === 0 ? code : refuse("tooManyValues");
  }
  if (type.kind === "container" && /^(vector|set|string)$/.test(type.family)) {
    const elements = (): string => `[${items.map((item) => copyAs(item, type.item))}]`;
    const isListed = succeeds(elements) || !succeeds(() => construct(type, items));
    if (isListed) return type.family === "set" ? `makeSet(${elements()},${constant(type.item)})` : elements();
  }
  return isAggregate(type) || items.length === 1 ? construct(type, items) : refuse("tooManyValues");
}

export const isPosition = ({ type }: Value): boolean => type.kind === "pointer" || type.kind === "array";

/** The code of copies of the elements between two pointers, if that is what the values are. */
export function copiesBetween(first: Value, last: Value, item: Type): string | undefined {
  const fits = (value: Value): boolean => isPosition(value) && "item" in value.type && isSame(value.type.item, item);
  if (!fits(first) || !fits(last)) return undefined;
  return `copyEach(between(${first.code},${last.code},${newAccess(first.name)}),${constant(item)})`;
}

/** The code of a function that gives a new copy of a value each time, or a default value. The value is computed once. */
export function copier(value: Value | undefined, type: Type): string {
  if (!value) return `()=>${defaultValue(type, "true")}`;
  const [first, again] = keep(convert(value, type));
  return `(${first},()=>copy(${again},${constant(type)}))`;
}

function constructContainer(type: ContainerType, values: Value[]): string | undefined {
  const { family, item } = type;
  const [first, second] = values;
  if (values.length > 2 || !/^(vector|set|string)$/.test(family)) return undefined;
  const range = second && copiesBetween(first, second, item);
  if (range) return family === "set" ? `makeSet(${range},${constant(item)})` : range;
  if (family === "string" && !second) return isText(first) ? `stringOf(${textOf(first)})` : undefined;
  if (family === "set" || !isNumber(first.type)) return undefined;
  return `makeArray(${convert(first, SIZE)},${copier(second, item)})`;
}

/** `Type(values)` */
export function construct(type: Type, values: Value[], isZeroed = "false"): string {
  const [first] = values;
  const constructors = constructorsOf(type);
  if (values.length === 1 && (isSame(first.type, type) || !isAggregate(type))) return copyAs(first, type);
  if (constructors.length > 0)
    return callRoutine(chooseOrRefuse(type.name, constructors, values), values, isZeroed).code;
  if (values.length === 0) return defaultValue(type, "true");
  if (type.kind === "record" && type.isPair && values.length === 2) return takeFields([...values], type);
  if (values.length === 1 && first.items) return fromList(first.items, type);
  const code = type.kind === "container" ? constructContainer(type, values) : undefined;
  return code ?? refuseArguments(type.name, values);
}
