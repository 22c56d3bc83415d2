// Reading, writing and pointing to what is kept somewhere: a variable, a field or an element.
import { refuse } from "../failure";
import { type Field, isAggregate, isNumber, type PointerType, pointerTo, type Type } from "../types";
import { constant, newAccess, state, temporary, type Value, type Variable } from "./context";

const isSimple = (code: string): boolean => /^(\w+|\(\d+\))$/.test(code);

/** The code that computes a value and keeps it, and the code that gives it again. */
export function keep(code: string): [first: string, again: string] {
  if (isSimple(code)) return [code, code];
  const name = temporary();
  return [`(${name}=${code})`, name];
}

/** `outer` has the variables that hold the grid and the row, if the array is a row. */
export function elementAt(array: string, index: string, type: Type, access: number, outer: string[] = []): Value {
  const [firstArray, keptArray] = keep(array);
  const [firstIndex, keptIndex] = keep(index);
  const code = `(${firstArray}[${firstIndex}]??read(${keptArray},${keptIndex},${access}))`;
  return {
    type,
    code: state.watchesReads && outer.length > 0 ? `traced(${code})` : code,
    place: { kind: "element", array, index, access, outer },
    kept: [keptArray, keptIndex],
  };
}

export function elementOf(array: Value, index: string): Value {
  const { type } = array;
  if (!("item" in type) || type.item.kind === "void") return refuse({ operands: { operator: "[]", types: type.name } });
  const element = elementAt(array.code, index, type.item, newAccess(array.name, type.name === "string"), array.kept);
  const isInSet = type.kind === "container" && type.family === "set";
  return { ...element, isConst: type.kind === "pointer" ? type.isItemConst : array.isConst || isInSet };
}

const unlessUnset = (code: string, name: string): string => `(${code}??unset(${newAccess(name)}))`;

export function variableValue(variable: Variable): Value {
  const { name, type, isConst, code } = variable;
  // A lambda uses the variables of the functions around it.
  for (let frame = state.frame; frame !== variable.frame && frame.outer; frame = frame.outer) {
    if (variable.frame !== state.globals) frame.captured.add(variable);
  }
  const place = { kind: "variable", variable } as const;
  if (variable.constant) return { type, code: variable.constant, place, isConst, isConstant: true };
  if (variable.isIndirect) return { type, code: `(${code}[0]??read(${code},0,${newAccess(name)}))`, place, isConst };
  return { type, code: variable.mayBeUnset ? unlessUnset(code, name) : code, place, isConst };
}

function fieldAt(record: string, name: string, type: Type, text: string): Value {
  const code = `${record}.${name}`;
  return { type, code: isAggregate(type) ? code : unlessUnset(code, text), place: { kind: "field", record, name } };
}

export function fieldOf(record: Value, { name, type, isConst }: Field, text: string = name): Value {
  return { ...fieldAt(record.code, name, type, text), isConst: isConst || record.isConst };
}

/** The same place, for code that uses it twice. `setup` finds it, and must run first. */
export function pin(value: Value): { setup: string; pinned: Value } {
  const { place, type, isConst, name = "" } = value;
  if (place?.kind === "element") {
    const array = temporary();
    const index = temporary();
    const pinned = { ...elementAt(array, index, type, place.access, place.outer), isConst, name };
    return { setup: `${array}=${place.array},${index}=${place.index}`, pinned };
  }
  if (place?.kind === "variable") return { setup: "0", pinned: value };
  const kept = temporary();
  if (place?.kind !== "field") return { setup: `${kept}=${value.code}`, pinned: { ...value, code: kept } };
  return { setup: `${kept}=${place.record}`, pinned: { ...fieldAt(kept, place.name, type, name), isConst, name } };
}

export function checkChangeable({ place, isConst, name = "" }: Value): void {
  if (!place) refuse({ notAssignable: name });
  if (isConst) refuse({ constant: name });
}

/** The code that gives a place a new value, which is computed first. */
export function assignTo(target: Value, code: string): string {
  checkChangeable(target);
  const { place, type, name = "" } = target;
  if (isAggregate(type)) {
    return `assign(${[code, target.code, constant(type), newAccess(name), ...(target.kept ?? [])]})`;
  }
  if (place?.kind === "element") {
    state.writesGrids ||= place.outer.length > 0;
    return `write(${[code, place.array, place.index, place.access, ...place.outer]})`;
  }
  if (place?.kind === "field") {
    const value = temporary();
    return `(${value}=${code},${place.record}.${place.name}=${value})`;
  }
  if (place?.kind !== "variable") return refuse({ notAssignable: name });
  const { variable } = place;
  return variable.isIndirect
    ? `writeThrough(${code},${variable.code},${newAccess(name)})`
    : `(${variable.code}=${code})`;
}

/** `&value`. With `mustExist`, an element outside its array stops the program. */
export function addressOf(value: Value, mustExist = false): Value & { type: PointerType } {
  const { place, name } = value;
  const pointer = (code: string) => ({ type: pointerTo(value.type, value.isConst), code, name });
  if (!place) return refuse({ notAssignable: name ?? "" });
  if (place.kind === "element") {
    const { array, index, access, outer } = place;
    state.writesGrids ||= outer.length > 0;
    return pointer(mustExist ? `refer(${[array, index, access, ...outer]})` : `advance(${[array, index, ...outer]})`);
  }
  if (place.kind === "field") return pointer(`new Offset(${place.record},"${place.name}")`);
  if (place.kind === "object" || !isReferredByPointer(value.type)) return pointer(`[${value.code}]`);
  state.referenced.add(place.variable.declaration);
  return pointer(place.variable.code);
}

/** A reference to a number or to a pointer is a pointer. Any other is the very object that it refers to. */
export const isReferredByPointer = (type: Type): boolean => isNumber(type) || type.kind === "pointer";

export function referredBy(code: string, type: Type, isConst: boolean, name?: string): Value {
  if (!isReferredByPointer(type)) return { type, code, place: { kind: "object" }, isConst };
  return { ...elementAt(code, "0", type, newAccess(name)), isConst };
}
