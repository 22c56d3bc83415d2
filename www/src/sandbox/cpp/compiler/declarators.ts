// Reads the type and the name that a declaration gives.
import { refuse } from "../failure";
import { hasWord, type Node, named, ofType, optional, part } from "../reading/tree";
import { checkLength } from "../runtime/memory";
import {
  arrayOf,
  BASIC_TYPES,
  byValue,
  containerOf,
  type Declared,
  functionOf,
  pairOf,
  pointerTo,
  type Type,
} from "../types";
import { compile, evaluate, lookUpType, state, temporary, type Value } from "./context";
import { wholeNumber } from "./conversions";

const ALIASES: Record<string, string> = {
  size_t: "unsigned long",
  time_t: "long",
  clock_t: "long",
  int8_t: "signed char",
  uint8_t: "unsigned char",
  int16_t: "short",
  uint16_t: "unsigned short",
  int32_t: "int",
  uint32_t: "unsigned int",
  int64_t: "long",
  uint64_t: "unsigned long",
  unsigned: "unsigned int",
};

/** The library's types that the page does not have. Any other unknown name is taken for a mistake. */
const UNSUPPORTED_TYPES =
  /^([io]?f?stream|[io]?stringstream|FILE|mt19937\w*|random_device|wchar_t|__int128|HANDLE|COORD)$/;

export function typeNamed(name: string): Type | undefined {
  const basicName = Object.hasOwn(ALIASES, name) ? ALIASES[name] : name;
  return lookUpType(name) ?? BASIC_TYPES.find((type) => type.name === basicName);
}

/** The words may come in any order, and `int` may be left out. */
function sizedType(text: string): Type {
  const words = text.split(" ").filter((word) => word !== "const");
  const isUnsigned = words.includes("unsigned");
  const size = words.filter((word) => !/^(signed|unsigned|int)$/.test(word)).join(" ") || "int";
  const plainSign = size === "char" ? "signed " : "";
  const sign = isUnsigned ? "unsigned " : plainSign;
  return BASIC_TYPES.find(({ name }) => name === sign + size) ?? refuse({ unsupported: text });
}

const lengthIn = (value: Value): number => checkLength(evaluate({ ...value, code: wholeNumber(value) }) as number);

function templateType(node: Node): Type {
  const name = part(node, "name").text;
  const [first, second, third] = named(part(node, "arguments"));
  if (!first || third || first.type !== "type_descriptor") refuse({ unsupported: node.text });
  const item = readType(first).type;
  if (item.kind === "array" || item.kind === "void") refuse({ unsupported: node.text });
  if (name === "pair" && second) return pairOf(item, readType(second).type);
  if (name === "array" && second) {
    // The parser takes a lone name here for a type.
    const length = second.type === "type_descriptor" ? { ...second, type: "identifier" } : second;
    return containerOf(name, item, lengthIn(compile.expression(length)));
  }
  if (name === "function" && item.kind === "function") return item;
  const isUnordered = item.kind === "record" && !item.isPair;
  const isContainer = name === "vector" || name === "stack" || name === "queue" || (name === "set" && !isUnordered);
  return isContainer && !second ? containerOf(name, item) : refuse({ unsupported: node.text });
}

/** An iterator is a pointer. */
function memberType(node: Node): Type {
  const owner = baseType(part(node, "scope"));
  const name = part(node, "name").text;
  if (owner.kind === "container" && /^(const_)?iterator$/.test(name)) {
    return pointerTo(owner.item, name !== "iterator" || owner.family === "set");
  }
  if (owner.kind === "container" && name === "size_type") return sizedType("unsigned long");
  return state.members.get(owner)?.types.get(name) ?? refuse({ unsupported: node.text });
}

/** The type that stands before the declarators. */
export function baseType(node: Node): Type {
  if (node.type === "sized_type_specifier") return sizedType(node.text);
  if (/^template_(type|function)$/.test(node.type)) return templateType(node);
  if (node.type === "qualified_identifier") return memberType(node);
  if (/^(struct|class|enum)_specifier$/.test(node.type)) return compile.classOrEnum(node);
  if (UNSUPPORTED_TYPES.test(node.text) && !typeNamed(node.text)) refuse({ unsupported: node.text });
  return typeNamed(node.text) ?? refuse({ unknownType: node.text });
}

/** In C, a function with no type gives an `int`. */
export function readBase(node: Node): Declared {
  const specifier = optional(node, "type");
  const type = specifier ? baseType(specifier) : sizedType("int");
  const isConst = hasWord(node, "const") || hasWord(node, "constexpr") || (!!specifier && hasWord(specifier, "const"));
  return { type, isConst, isReference: false };
}

export type Declarator = Declared & {
  /** There is none in a cast, and a parameter need not have one. */
  name?: Node;
  /** For a function, the declarator that lists its parameters. */
  signature?: Node;
  /** The code that computes the lengths of an array, where the text does not tell them. */
  setup: string;
};

export function parameterNodes(signature: Node | undefined): Node[] {
  const list = signature && optional(signature, "parameters");
  return list ? named(list).filter(({ text }) => text !== "void") : [];
}

/** A parameter that is declared as an array is a pointer. */
export function readParameter(node: Node): Declarator {
  if (!/parameter_declaration$/.test(node.type)) refuse({ unsupported: node.text });
  const read = readDeclarator(readBase(node), optional(node, "declarator"), true);
  const { type, isConst, isReference } = read;
  if (type.kind === "auto") refuse({ unsupported: `(${node.text})` });
  return type.kind === "array" && !isReference
    ? { ...read, type: pointerTo(type.item, isConst), isConst: false }
    : read;
}

function arrayDeclared(outer: Declarator, size: Node | undefined, isParameter: boolean): Declarator {
  if (outer.isReference || outer.type.kind === "void") refuse({ unsupported: `${outer.type.name}&[]` });
  // The length of a parameter's array may be another parameter, which is not in scope yet. It is not needed.
  const value = size && (!isParameter || isKnown(size)) ? compile.expression(size) : undefined;
  if (value?.isConstant) return { ...outer, type: arrayOf(outer.type, lengthIn(value)) };
  if (!value || isParameter) return { ...outer, type: arrayOf(outer.type) };
  const length = temporary();
  const setup = `${outer.setup}${length}=${wholeNumber(value)};`;
  return { ...outer, type: arrayOf(outer.type, undefined, length), setup };
}

function isKnown(node: Node): boolean {
  if (node.type !== "identifier") return node.children.every(isKnown);
  return state.scopes.some(({ names }) => names.has(node.text));
}

function wrap(outer: Declarator, node: Node, isParameter: boolean): Declarator {
  const kind = node.type.replace(/^abstract_|_declarator$/g, "");
  if (kind === "parenthesized") return outer;
  if (kind === "reference") return { ...outer, isReference: true, isConst: outer.isConst || hasWord(node, "&&") };
  if (kind === "array") return arrayDeclared(outer, optional(node, "size"), isParameter);
  if (kind === "pointer") {
    // A pointer to a function is kept as the function is.
    if (outer.type.kind === "function") return { ...outer, signature: undefined };
    return { ...outer, type: pointerTo(outer.type, outer.isConst), isConst: hasWord(node, "const") };
  }
  if (kind !== "function") return refuse({ unsupported: node.text });
  const trailing = ofType(node, "trailing_return_type");
  const { type, isConst, isReference } = trailing ? readType(named(trailing)[0]) : outer;
  const parameters = parameterNodes(node).map(readParameter);
  return { ...byValue(functionOf({ type, isConst, isReference }, parameters)), signature: node, setup: "" };
}

/** Applies a declarator to a type, from the outside in. */
export function readDeclarator(base: Declared, declarator: Node | undefined, isParameter = false): Declarator {
  let read: Declarator = { ...base, setup: "" };
  let node = declarator;
  while (node?.type.endsWith("_declarator") && node.type !== "structured_binding_declarator") {
    if (node.type !== "init_declarator") read = wrap(read, node, isParameter);
    const isWrapper = /^(abstract_)?(reference|parenthesized)_/.test(node.type);
    node = isWrapper ? named(node)[0] : optional(node, "declarator");
  }
  return { ...read, name: node };
}

/** A type as a cast or a template has it. */
export const readType = (descriptor: Node): Declared =>
  readDeclarator(readBase(descriptor), optional(descriptor, "declarator"));
