// The methods of the library's containers, and its algorithms, which work between two pointers.
import { refuse } from "../failure";
import type { Type } from "../types";
import {
  advance,
  arrayIn,
  checkLength,
  distance,
  type Elements,
  indexIn,
  makeArray,
  Offset,
  outOfRange,
  type Pointer,
  read,
} from "./memory";
import { compare, copy, store } from "./values";

type Less = (one: unknown, other: unknown) => boolean;

/** The elements from `first` up to `last`, which is left out. */
export function between(first: Pointer, last: Pointer, access: number): unknown[] {
  const count = distance(last, first);
  if (count < 0) refuse("badRange");
  let offset = 0;
  return makeArray(count, () => read(first, offset++, access));
}

export const copyEach = (values: unknown[], type: Type): unknown[] => values.map((value) => copy(value, type));

function storeEach(values: unknown[], first: Pointer, type: Type, access: number): void {
  copyEach(values, type).forEach((value, offset) => {
    store(value, first, offset, type, access);
  });
}

export const endOf = (array: Elements): Pointer => new Offset(array, array.length);

export function removeAt(array: Elements, index: number, access: number): void {
  if (array.length === 0) outOfRange(access, 0, 0);
  array.splice(index, 1);
}

export function resize(array: Elements, length: number, make: () => unknown): void {
  const added = makeArray(Math.max(0, checkLength(length) - array.length), make);
  array.length = Math.min(array.length, length);
  for (const item of added) array.push(item);
}

/** Takes out the elements between two pointers, and puts others there. Gives a pointer to that place. */
export function splice(array: Elements, first: Pointer, last: Pointer, added: unknown[]): Pointer {
  const count = distance(last, first);
  const start = distance(first, array);
  if (count < 0 || start < 0 || start + count > array.length) refuse("badRange");
  const rest = array.splice(start).slice(count);
  for (const item of [...added, ...rest]) array.push(item);
  if (array.version !== undefined) array.version++;
  return new Offset(array, start);
}

/** A loop over a container goes wrong if the container grows or shrinks meanwhile. */
export function checkUnchanged(array: Elements, length: number): void {
  if (array.length !== length) refuse("changedInLoop");
}

/** Where a value is in a set, or would be. */
function lowerBound(set: Elements, value: unknown, type: Type): number {
  let low = 0;
  let high = set.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(set[middle], value, type) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of a value in a set, or else the set's length. */
export function findInSet(set: Elements, value: unknown, type: Type): number {
  const index = lowerBound(set, value, type);
  return index < set.length && compare(set[index], value, type) === 0 ? index : set.length;
}

export function addToSet(set: Elements, value: unknown, type: Type): { first: Pointer; second: boolean } {
  const index = lowerBound(set, value, type);
  const isNew = index === set.length || compare(set[index], value, type) !== 0;
  if (isNew) {
    set.splice(index, 0, value);
    set.version = (set.version ?? 0) + 1;
  }
  return { first: new Offset(set, index), second: isNew };
}

/** Gives how many values it has taken out. */
export function removeFromSet(set: Elements, value: unknown, type: Type): number {
  const removed = set.splice(findInSet(set, value, type), 1).length;
  set.version = (set.version ?? 0) + removed;
  return removed;
}

export function makeSet(values: unknown[], type: Type): Elements {
  const set: Elements = [];
  for (const value of values) addToSet(set, value, type);
  return set;
}

export function sort(first: Pointer, last: Pointer, less: Less, type: Type, access: number): void {
  const values = between(first, last, access);
  values.sort((one, other) => (less(one, other) ? -1 : Number(less(other, one))));
  storeEach(values, first, type, access);
}

export function reverse(first: Pointer, last: Pointer, type: Type, access: number): void {
  storeEach(between(first, last, access).reverse(), first, type, access);
}

export function fill(first: Pointer, last: Pointer, make: () => unknown, type: Type, access: number): void {
  const count = distance(last, first);
  for (let offset = 0; offset < count; offset++) store(make(), first, offset, type, access);
}

export function find(first: Pointer, last: Pointer, isWanted: (value: unknown) => boolean, access: number): Pointer {
  const offset = between(first, last, access).findIndex(isWanted);
  return offset < 0 ? last : advance(first, offset);
}

/** The first element than which no other is less. */
export function findLeast(first: Pointer, last: Pointer, less: Less, access: number): Pointer {
  const values = between(first, last, access);
  let least = 0;
  for (let offset = 1; offset < values.length; offset++) {
    if (less(values[offset], values[least])) least = offset;
  }
  return new Offset(arrayIn(first), indexIn(first) + least);
}

/** After the last permutation it gives the first, and false. */
export function nextPermutation(first: Pointer, last: Pointer, less: Less, type: Type, access: number): boolean {
  const values = between(first, last, access);
  let tail = values.length - 1;
  while (tail > 0 && !less(values[tail - 1], values[tail])) tail--;
  const ascending = values.splice(tail).reverse();
  if (tail > 0) {
    const pivot = values[tail - 1];
    const larger = ascending.findIndex((value) => less(pivot, value));
    values[tail - 1] = ascending[larger];
    ascending[larger] = pivot;
  }
  storeEach([...values, ...ascending], first, type, access);
  return tail > 0;
}
