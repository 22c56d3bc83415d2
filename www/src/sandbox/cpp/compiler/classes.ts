// `struct`, `class` and `enum`.
import { refuse, stop } from "../failure";
import { hasWord, type Node, named, ofType, optional, part } from "../reading/tree";
import { type Declared, type Field, INT, type RecordType, type Type } from "../types";
import {
  asFunction,
  compile,
  declare,
  evaluate,
  innermostScope,
  inScope,
  literal,
  lookUpType,
  newName,
  newScope,
  state,
} from "./context";
import { converted, copyAs } from "./conversions";
import { readBase, readDeclarator } from "./declarators";
import { declareRoutine, defineRoutine } from "./functions";
import { declareVariable } from "./variables";

/** An `enum` is an `int` with names for some values. */
function enumType(node: Node, body: Node): Type {
  const type = { ...INT };
  const members = newScope();
  const isScoped = hasWord(node, "class") || hasWord(node, "struct");
  state.members.set(type, members);
  let next = 0;
  for (const enumerator of named(body)) {
    const written = optional(enumerator, "value");
    if (written) next = inScope(() => evaluate(converted(compile.expression(written), INT)) as number, members);
    const name = part(enumerator, "name").text;
    const meaning = { kind: "value", value: { type, code: literal(next), isConstant: true } } as const;
    members.names.set(name, meaning);
    if (!isScoped) declare(name, meaning);
    next++;
  }
  return type;
}

/** What is known of a class while its members are read. Their bodies are compiled once all of them are declared. */
type Reading = { owner: RecordType; isPrivate: boolean; later: (() => void)[] };

function addField(
  { owner, isPrivate, later }: Reading,
  name: string,
  declared: Declared,
  value: Node | undefined,
): void {
  const { type, isConst, isReference } = declared;
  if (isReference) refuse({ unsupported: `${type.name}& ${name}` });
  const innermost = (outer: Type): Type => (outer.kind === "array" ? innermost(outer.item) : outer);
  const item = innermost(type);
  if (item.kind === "record" && !item.isComplete) refuse({ unknownType: item.name });
  const field: Field = { name, type, isConst, isReference, isPrivate, initializer: value && newName("initial") };
  owner.fields.push(field);
  declare(name, { kind: "field", field, owner });
  if (!value) return;
  later.push(() => {
    const code = asFunction(() => copyAs(compile.expression(value), type), owner);
    state.functions.push(`function ${field.initializer}(self){return ${code}(self)}`);
  });
}

function addMember(reading: Reading, node: Node, base: Declared, declarator: Node, value: Node | undefined): void {
  const { owner, isPrivate, later } = reading;
  const read = readDeclarator(base, declarator);
  const { name = stop({ syntax: "unclear" }), type, signature, setup } = read;
  const isStatic = hasWord(node, "static");
  const body = optional(node, "body");
  const isDefaulted = ofType(node, "default_method_clause") !== undefined;
  if (setup !== "") refuse("needsConstant");
  if (name.type === "destructor_name") {
    if (body?.text !== "{}" && !isDefaulted) refuse({ unsupported: `${name.text}()` });
  } else if (signature && type.kind === "function") {
    const routine = declareRoutine(name.text, type, signature, { owner, isStatic, isPrivate });
    const withEmptyBody: Node = { ...node, children: [{ ...node, field: "body", children: [] }] };
    if (body || isDefaulted) later.push(() => defineRoutine(routine, signature, body ? node : withEmptyBody));
  } else if (isStatic) {
    // A static member is a global variable that is named through its class.
    if (state.frame !== state.globals) refuse({ misplaced: "static" });
    state.staticMembers.push(declareVariable(read, name, value, state.globals));
  } else addField(reading, name.text, read, value);
}

function readMember(reading: Reading, node: Node): void {
  state.line = node.line;
  if (node.type === "access_specifier") {
    reading.isPrivate = node.text !== "public";
    return;
  }
  if (/^(type_definition|alias_declaration)$/.test(node.type)) {
    compile.statements([node]);
    return;
  }
  if (!/^(field_declaration|declaration|function_definition)$/.test(node.type) || ofType(node, "bitfield_clause")) {
    refuse({ unsupported: node.text.slice(0, 40) });
  }
  const base = readBase(node);
  const children = named(node);
  children.forEach((child, at) => {
    const value = children[at + 1]?.field === "default_value" ? children[at + 1] : undefined;
    if (child.field === "declarator") addMember(reading, node, base, child, value);
  });
}

function readClass(owner: RecordType, node: Node, body: Node): void {
  if (ofType(node, "base_class_clause")) refuse("inheritance");
  const members = newScope();
  state.members.set(owner, members);
  const reading: Reading = { owner, isPrivate: node.type === "class_specifier", later: [] };
  inScope(() => {
    for (const member of named(body)) readMember(reading, member);
    owner.isComplete = true;
    for (const work of reading.later) work();
  }, members);
}

export function classOrEnum(node: Node): Type {
  const name = optional(node, "name")?.text;
  const body = optional(node, "body");
  const { types } = innermostScope();
  const known = body ? types.get(name ?? "") : lookUpType(name ?? "");
  if (known && !body) return known;
  if (known && (known.kind !== "record" || known.isComplete)) stop({ syntax: { redeclared: known.name } });
  if (node.type === "enum_specifier") {
    const type = body ? enumType(node, body) : refuse({ unknownType: name ?? "enum" });
    if (name) types.set(name, type);
    return type;
  }
  const fresh = { name: name ?? newName("struct "), fields: [], isPair: false, isComplete: false };
  const record: RecordType = known?.kind === "record" ? known : { kind: "record", ...fresh };
  if (name) types.set(name, record);
  if (body) readClass(record, node, body);
  return record;
}
