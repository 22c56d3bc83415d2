// Arrays, pointers and references. Each access is checked.
//
// A pointer to the first element of an array is that array itself. Any other pointer is an `Offset`. A variable whose
// address is taken is kept in an array of one element. So `p[i]` is compiled in one way, for arrays and pointers alike:
// where JavaScript finds nothing there, `read` finds the element or the fault.
import { noteElement } from "../../running/arrays";
import { refuse, stop } from "../failure";

/** `version` counts the changes to a set. */
export type Elements = unknown[] & { isFreed?: boolean; version?: number };

export class Offset {
  readonly version: number | undefined;

  /** For a field, `array` is the record and `index` the field's name. For an element of `grid[row]`, those are given. */
  constructor(
    readonly array: Elements,
    readonly index: number,
    readonly grid?: unknown,
    readonly row?: unknown,
    /** For a reference to an element, the access that names its array. */
    readonly access?: number,
  ) {
    this.version = array.version;
  }
}

export type Pointer = Elements | Offset;

export const NULL = new Offset([], 0);

/** For each access in the text: the name of the array or of the variable, and whether it is a `string`. */
export const accesses: { name: string; line: number; isString: boolean }[] = [];

/** The most elements that a program may allocate. They take about 160 MB. */
export const MOST_ELEMENTS = 20_000_000;

export const arrayIn = (pointer: Pointer): Elements => (pointer instanceof Offset ? pointer.array : pointer);

export const indexIn = (pointer: Pointer): number => (pointer instanceof Offset ? pointer.index : 0);

export const unset = (access: number): never => stop({ unset: accesses[access].name });

export function outOfRange(access: number, index: number | bigint, length: number): never {
  return stop({ outOfRange: { name: accesses[access].name, index: String(index), first: 0, length } });
}

/** The index of `pointer[offset]` in its array. */
function checkedIndex(pointer: Pointer, offset: number, access: number): number {
  if (pointer === NULL) refuse({ nullPointer: accesses[access].name });
  const array = arrayIn(pointer);
  const start = indexIn(pointer);
  if (typeof start === "string") return offset === 0 ? start : outOfRange(access, offset, 1);
  if (array.isFreed) refuse({ freed: accesses[access].name });
  if (pointer instanceof Offset && pointer.version !== array.version) refuse("staleIterator");
  const index = start === 0 ? offset : start + Number(offset);
  if (index >= 0 && index < array.length) return index;
  return isInLaterRow(pointer, index) ? refuse("flatPointer") : outOfRange(access, index, array.length);
}

/** Whether a pointer to `grid[0][0]` has been taken for one to all of the grid, row after row. */
function isInLaterRow(pointer: Pointer, index: number): boolean {
  if (!(pointer instanceof Offset) || pointer.row !== 0 || !Array.isArray(pointer.grid)) return false;
  return index > 0 && index < pointer.grid.length * pointer.array.length;
}

export function read(pointer: Pointer, offset: number, access: number): unknown {
  const { name, isString } = accesses[access];
  if (isString && offset === arrayIn(pointer).length) return "\0";
  const index = checkedIndex(pointer, offset, access);
  const array = arrayIn(pointer);
  return array[index] ?? stop({ unset: array.length > 1 ? `${name}[${index}]` : name });
}

/** Writes `pointer[offset]`. If the text says that the pointer is `grid[row]`, those are given. */
export function write<T>(value: T, pointer: Pointer, offset: number, access: number, grid?: unknown, row?: unknown): T {
  if (pointer instanceof Offset) {
    const index = checkedIndex(pointer, offset, access);
    pointer.array[index] = value;
    noteElement(pointer.access ?? access, pointer.array, index, pointer.grid, pointer.row);
    return value;
  }
  if (!(offset >= 0 && offset < pointer.length)) checkedIndex(pointer, offset, access);
  pointer[offset] = value;
  noteElement(access, pointer, offset, grid, row);
  return value;
}

/** Writes to a variable that is reached by reference. */
export function writeThrough<T>(value: T, reference: Pointer, access: number): T {
  if (reference instanceof Offset) return write(value, reference, 0, access);
  reference[0] = value;
  return value;
}

/** `&pointer[offset]`. It may be outside the array, as long as nobody reads there. */
export function advance(pointer: Pointer, offset: number, grid?: unknown, row?: unknown): Pointer {
  if (!(pointer instanceof Offset)) return new Offset(pointer, Number(offset), grid, row);
  if (offset === 0) return pointer;
  if (pointer.version !== pointer.array.version) refuse("staleIterator");
  return new Offset(pointer.array, pointer.index + Number(offset), pointer.grid, pointer.row);
}

/** A reference to `pointer[offset]`, which must exist. */
export function refer(pointer: Pointer, offset: number, access: number, grid?: unknown, row?: unknown): Pointer {
  const index = checkedIndex(pointer, offset, access);
  return pointer instanceof Offset ? advance(pointer, offset) : new Offset(pointer, index, grid, row, access);
}

export function distance(pointer: Pointer, from: Pointer): number {
  return arrayIn(pointer) === arrayIn(from) ? indexIn(pointer) - indexIn(from) : refuse("badRange");
}

/** The address of a record or of a container is made anew each time, so those are compared by what they point to. */
export function isSamePointer(one: Pointer, other: Pointer, toAggregates: boolean): boolean {
  if (arrayIn(one) === arrayIn(other)) return indexIn(one) === indexIn(other);
  const target = arrayIn(one)[indexIn(one)];
  return toAggregates && target !== undefined && target === arrayIn(other)[indexIn(other)];
}

export function checkLength(length: number | bigint): number {
  if (length < 0 || length >= 2 ** 63) refuse({ negativeSize: String(BigInt.asIntN(64, BigInt(length))) });
  return length > MOST_ELEMENTS ? stop({ tooLarge: "" }) : Number(length);
}

export function makeArray(length: number | bigint, make: () => unknown): Elements {
  checkLength(length);
  const array: Elements = [];
  for (let index = 0; index < length; index++) {
    array.push(make());
    if (index === 0 && Array.isArray(array[0])) checkLength(Number(length) * array[0].length);
  }
  return array;
}

/** How many elements `new` and `malloc` have given that have not been given back. */
let allocated = 0;

/** What a block takes besides its elements, counted in elements. */
const BLOCK_OVERHEAD = 10;

export function allocate(block: Elements): Elements {
  allocated += block.length + BLOCK_OVERHEAD;
  checkLength(allocated);
  return block;
}

export function release(pointer: Pointer, access: number): void {
  if (pointer === NULL) return;
  const block = arrayIn(pointer);
  if (block.isFreed) refuse({ freed: accesses[access].name });
  allocated = Math.max(0, allocated - block.length - BLOCK_OVERHEAD);
  block.length = 0;
  block.isFreed = true;
}
