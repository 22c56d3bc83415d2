// Copying, assigning and comparing whole values. A value does not know its type, so the type is given with it.
import { noteElement } from "../../running/arrays";
import { refuse, stop } from "../failure";
import { isAggregate, isNumber, sizeOf, type Type } from "../types";
import { accesses, arrayIn, type Elements, indexIn, NULL, outOfRange, type Pointer, read, write } from "./memory";
import { fromBigInt, keepAs, signedCode, wrap } from "./numbers";

type Fields = Record<string, unknown>;

export function copy(value: unknown, type: Type): unknown {
  if (!isAggregate(type)) return value;
  if (type.kind !== "record") {
    const items = value as Elements;
    return isAggregate(type.item) ? items.map((item) => copy(item, type.item)) : items.slice();
  }
  const fields = { ...(value as Fields) };
  for (const field of type.fields) {
    if (isAggregate(field.type)) fields[field.name] = copy(fields[field.name], field.type);
  }
  return fields;
}

/** Changes `target` in place, so that the references to it stay good. `target` is `grid[row]`, if those are given. */
export function assign(
  source: unknown,
  target: unknown,
  type: Type,
  access: number,
  grid?: unknown,
  row?: number,
): unknown {
  if (type.kind === "record") {
    const to = target as Fields;
    const from = source as Fields;
    for (const { name, type: fieldType } of type.fields) {
      to[name] = isAggregate(fieldType) ? assign(from[name], to[name], fieldType, access) : from[name];
    }
  } else if (isAggregate(type)) {
    const to = target as Elements;
    const from = source as Elements;
    const kept = Math.min(to.length, from.length);
    to.length = kept;
    for (let index = kept; index < from.length; index++) to.push(copy(from[index], type.item));
    for (let index = 0; index < kept; index++) {
      if (isAggregate(type.item)) assign(from[index], to[index], type.item, access, to, index);
      else if (to[index] !== from[index]) {
        to[index] = from[index];
        if (grid) noteElement(access, to, index, grid, row);
      }
    }
  }
  return target;
}

/** Gives `pointer[offset]` a copy of a value of any type. */
export function store(value: unknown, pointer: Pointer, offset: number, type: Type, access: number): void {
  if (isAggregate(type)) assign(value, read(pointer, offset, access), type, access);
  else write(value, pointer, offset, access);
}

export function swap(one: Pointer, other: Pointer, type: Type, access: number): void {
  const first = copy(read(one, 0, access), type);
  store(read(other, 0, access), one, 0, type, access);
  store(first, other, 0, type, access);
}

/** Negative, zero or positive, in the order of `<`. */
export function compare(one: unknown, other: unknown, type: Type): number {
  if (type.kind === "record") {
    for (const field of type.fields) {
      const order = compare((one as Fields)[field.name], (other as Fields)[field.name], field.type);
      if (order !== 0) return order;
    }
    return 0;
  }
  if (isAggregate(type)) {
    const left = one as Elements;
    const right = other as Elements;
    for (let index = 0; index < left.length && index < right.length; index++) {
      if (left[index] === right[index] && left[index] !== undefined) continue;
      // Strings are ordered by unsigned codes.
      if (type.name === "string") return String(left[index]) < String(right[index]) ? -1 : 1;
      const order = compare(left[index], right[index], type.item);
      if (order !== 0) return order;
    }
    return left.length - right.length;
  }
  if (one === undefined || other === undefined) stop({ unset: "" });
  if (type.name === "char") return signedCode(one as string) - signedCode(other as string);
  if (one === other) return 0;
  return (one as number) < (other as number) ? -1 : 1;
}

/** The value of a variable whose bytes are all this one. */
function repeatByte(byte: number, type: Type): unknown {
  if (type.kind === "integer") {
    const allBytes = fromBigInt(BigInt(byte & 255) * 0x0101010101010101n);
    return keepAs(type.bits === 1 ? byte & 255 : wrap(allBytes, type), type);
  }
  if (byte === 0 && isNumber(type)) return 0;
  return byte === 0 && type.kind === "pointer" ? NULL : refuse({ unsupported: `memset(${type.name}*, ${byte}, …)` });
}

/** Unlike `sizeOf`, it knows the size of an array whose length the program has computed. */
export function sizeOfValue(element: unknown, type: Type): number {
  if (type.kind !== "array" || !Array.isArray(element)) return sizeOf(type);
  return element.length * sizeOfValue(element[0], type.item);
}

function setBytes(array: Elements, index: number, type: Type, byte: number, access: number): void {
  if (type.kind === "record") {
    const fields = array[index] as Fields;
    for (const field of type.fields) {
      const holder = [fields[field.name]];
      setBytes(holder, 0, field.type, byte, access);
      fields[field.name] = holder[0];
    }
  } else if (type.kind === "array") {
    const row = array[index] as Elements;
    for (const column of row.keys()) {
      if (isAggregate(type.item)) setBytes(row, column, type.item, byte, access);
      else write(repeatByte(byte, type.item), row, column, access, array, index);
    }
  } else write(repeatByte(byte, type), array, index, access);
}

/** How many elements there are in so many bytes. They must be whole, and inside the array. */
function countElements(pointer: Pointer, bytes: number, type: Type, access: number): number {
  const array = arrayIn(pointer);
  const size = sizeOfValue(array[0], type);
  if (bytes % size !== 0) refuse({ partialBytes: { name: accesses[access].name, bytes, size } });
  const end = indexIn(pointer) + bytes / size;
  return end > array.length ? outOfRange(access, array.length, array.length) : bytes / size;
}

export function memset(pointer: Pointer, byte: number, bytes: number, type: Type, access: number): void {
  const count = countElements(pointer, Number(bytes), type, access);
  for (let at = 0; at < count; at++) setBytes(arrayIn(pointer), indexIn(pointer) + at, type, byte, access);
}

export function memcpy(to: Pointer, from: Pointer, bytes: number, type: Type, access: number): void {
  const count = countElements(to, Number(bytes), type, access);
  countElements(from, Number(bytes), type, access);
  const source = arrayIn(from).slice(indexIn(from), indexIn(from) + count);
  source.forEach((value, at) => {
    const row = indexIn(to) + at;
    if (isAggregate(type)) assign(value, arrayIn(to)[row], type, access, arrayIn(to), row);
    else write(value, to, at, access);
  });
}
