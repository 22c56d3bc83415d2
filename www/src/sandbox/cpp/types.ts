// The types of C++, with the sizes that g++ gives them on Linux, and how a value of each is kept in JavaScript.

/** A `bool` is a boolean, and a `char` a text of one character. Any other is a number, or past 2^53 a bigint. */
export type IntegerType = { kind: "integer"; name: string; bits: number; isSigned: boolean };

export type RealType = { kind: "real"; name: "float" | "double" };

/** See `runtime/memory.ts`. */
export type PointerType = { kind: "pointer"; name: string; item: Type; isItemConst: boolean };

/** An array. Its length is unknown if the program computes it. An element with no value is `undefined`. */
export type ArrayType = { kind: "array"; name: string; item: Type; length?: number; lengthCode?: string };

export type Family = "vector" | "string" | "array" | "set" | "stack" | "queue";

/** An array too. That of a set is kept in order. */
export type ContainerType = { kind: "container"; name: string; family: Family; item: Type; length?: number };

/** A type as a variable, a parameter or a result has it. */
export type Declared = { type: Type; isConst: boolean; isReference: boolean };

/** `initializer` names the compiled function that gives the field's default value. */
export type Field = Declared & { name: string; isPrivate: boolean; initializer?: string };

/** A `struct`, a `class` or a `pair`: an object with a property for each field. */
export type RecordType = { kind: "record"; name: string; fields: Field[]; isPair: boolean; isComplete: boolean };

/** A function, a pointer to one, or a lambda. */
export type FunctionType = { kind: "function"; name: string; result: Declared; parameters: Declared[] };

/** A `list` is what stands between braces, and a `manipulator` is `endl`, `setw(3)` or the like. */
type PlainType = { kind: "void" | "auto" | "null" | "list" | "ostream" | "istream" | "manipulator"; name: string };

/** Two types are the same if they have the same name. */
export type Type =
  IntegerType | RealType | PointerType | ArrayType | ContainerType | RecordType | FunctionType | PlainType;

const integer = (name: string, bits: number): IntegerType => ({
  kind: "integer",
  name,
  bits,
  isSigned: !/^(unsigned|bool)/.test(name),
});

export const BOOL = integer("bool", 1);
export const CHAR = integer("char", 8);
export const INT = integer("int", 32);
export const UNSIGNED = integer("unsigned int", 32);
export const LONG = integer("long", 64);
export const SIZE = integer("unsigned long", 64);
export const LONG_LONG = integer("long long", 64);
export const UNSIGNED_LONG_LONG = integer("unsigned long long", 64);
export const FLOAT: RealType = { kind: "real", name: "float" };
export const DOUBLE: RealType = { kind: "real", name: "double" };
export const STRING: ContainerType = { kind: "container", name: "string", family: "string", item: CHAR };
export const VOID: Type = { kind: "void", name: "void" };
export const AUTO: Type = { kind: "auto", name: "auto" };
export const NULL_TYPE: Type = { kind: "null", name: "nullptr" };
export const LIST: Type = { kind: "list", name: "{…}" };
export const OSTREAM: Type = { kind: "ostream", name: "ostream" };
export const ISTREAM: Type = { kind: "istream", name: "istream" };
export const MANIPULATOR: Type = { kind: "manipulator", name: "endl" };

export const BASIC_TYPES: Type[] = [
  ...[BOOL, CHAR, integer("signed char", 8), integer("unsigned char", 8)],
  ...[integer("short", 16), integer("unsigned short", 16)],
  ...[INT, UNSIGNED, LONG, SIZE, LONG_LONG, UNSIGNED_LONG_LONG],
  ...[FLOAT, DOUBLE, STRING, VOID, AUTO, OSTREAM, ISTREAM],
];

export const byValue = (type: Type): Declared => ({ type, isConst: false, isReference: false });

export function pointerTo(item: Type, isItemConst = false): PointerType {
  return { kind: "pointer", name: `${item.name}*`, item, isItemConst };
}

export function arrayOf(item: Type, length?: number, lengthCode?: string): ArrayType {
  const name = item.name.replace(/(\[\d*\])*$/, (inner) => `[${length ?? ""}]${inner}`);
  return { kind: "array", name, item, length, lengthCode };
}

export function containerOf(family: Family, item: Type, length?: number): ContainerType {
  const name = `${family}<${item.name}${length === undefined ? "" : `, ${length}`}>`;
  return { kind: "container", name, family, item, length };
}

export function pairOf(first: Type, second: Type): RecordType {
  const field = (name: string, type: Type): Field => ({ ...byValue(type), name, isPrivate: false });
  const fields = [field("first", first), field("second", second)];
  return { kind: "record", name: `pair<${first.name}, ${second.name}>`, fields, isPair: true, isComplete: true };
}

export function functionOf(result: Declared, parameters: Declared[]): FunctionType {
  const text = ({ type, isConst, isReference }: Declared): string =>
    isReference ? `${isConst ? "const " : ""}${type.name}&` : type.name;
  return { kind: "function", name: `${text(result)}(${parameters.map(text).join(", ")})`, result, parameters };
}

export const isSame = (one: Type, other: Type): boolean => one.name === other.name;

export const isNumber = (type: Type): type is IntegerType | RealType => type.kind === "integer" || type.kind === "real";

export const isCharacter = (type: Type): boolean => type.kind === "integer" && type.bits === 8;

/** Whether it is kept as an array or an object, which an assignment changes in place. */
export const isAggregate = (type: Type): type is ArrayType | ContainerType | RecordType =>
  type.kind === "array" || type.kind === "container" || type.kind === "record";

/** Whether it is a text as C has them: characters, up to the first whose code is 0. */
export const isCString = (type: Type): boolean =>
  (type.kind === "array" || type.kind === "pointer") && type.item === CHAR;

const CONTAINER_SIZES: Record<Family, number> = { vector: 24, string: 32, array: 0, set: 48, stack: 80, queue: 80 };

function alignmentOf(type: Type): number {
  if (type.kind === "record") return Math.max(1, ...type.fields.map((field) => alignmentOf(field.type)));
  if (type.kind === "array" || (type.kind === "container" && type.family === "array")) return alignmentOf(type.item);
  return Math.min(8, sizeOf(type));
}

/** In bytes. It is not a number for an array whose length is unknown. */
export function sizeOf(type: Type): number {
  const roundUp = (size: number, to: Type): number => Math.ceil(size / alignmentOf(to)) * alignmentOf(to);
  switch (type.kind) {
    case "integer":
      return Math.ceil(type.bits / 8);
    case "real":
      return type === FLOAT ? 4 : 8;
    case "array":
      return Number(type.length) * sizeOf(type.item);
    case "container":
      return type.length === undefined ? CONTAINER_SIZES[type.family] : type.length * sizeOf(type.item);
    case "record": {
      const end = type.fields.reduce((size, field) => roundUp(size, field.type) + sizeOf(field.type), 0);
      return Math.max(1, roundUp(end, type));
    }
    default:
      return 8;
  }
}
