// Compiles an expression, by its kind.
import { refuse } from "../failure";
import { type Node, named, optional, part } from "../reading/tree";
import { BOOL, isNumber, LIST, NULL_TYPE, pointerTo, SIZE, sizeOf, type Type, VOID } from "../types";
import { call, cast, objectIn } from "./calls";
import { compile, constant, literal, newAccess, state, temporary, type Value } from "./context";
import { wholeNumber } from "./conversions";
import { baseType, readType } from "./declarators";
import { construct, defaultValue, fromList, withLength } from "./initializers";
import { extraction, insertion } from "./library/streams";
import { characterLiteral, numberLiteral, stringLiteral } from "./literals";
import { memberOf, nameValue, self, valueFor } from "./names";
import { assignment, binary, compoundAssignment, conditional, increment, refuseOperands, unary } from "./operators";
import { mayHaveEffects } from "./overloads";
import { addressOf, elementOf } from "./places";

const operand = (node: Node, field: string): Value => expression(part(node, field));

const operatorOf = (node: Node): string => part(node, "operator").text;

/** The code of an expression whose value nobody takes. */
export function discard(node: Node): string {
  const { discarded, code, type, name = "" } = expression(node);
  if (type.kind === "function" && node.type === "identifier") refuse({ notCalled: name });
  return discarded ?? code;
}

/** In `total + f()`, g++ reads the variable after the call, which may have changed it. */
function readsLeftLast(operator: string, left: Value, right: Value): boolean {
  const isPlainVariable = left.place?.kind === "variable" && !left.place.variable.isReference && !left.isConstant;
  const canSwap = /^([+*&|^]|[=!<>]=|[<>])$/.test(operator) && left.type === right.type && isNumber(left.type);
  return isPlainVariable && canSwap && mayHaveEffects(right);
}

function binaryExpression(node: Node): Value {
  const operator = operatorOf(node);
  const left = operand(node, "left");
  const right = operand(node, "right");
  if (operator === "<<" && left.type.kind === "ostream") return insertion(left, right);
  if (operator === ">>" && left.type.kind === "istream") return extraction(left, right);
  if (!readsLeftLast(operator, left, right)) return binary(operator, left, right);
  const kept = temporary();
  const result = binary(operator, left, { type: right.type, code: kept });
  return { ...result, code: `(${kept}=${right.code},${result.code})` };
}

function assignmentExpression(node: Node): Value {
  const operator = operatorOf(node).slice(0, -1);
  const target = operand(node, "left");
  const value = operand(node, "right");
  return operator === "" ? assignment(target, value) : compoundAssignment(operator, target, value);
}

function pointerExpression(node: Node): Value {
  const value = operand(node, "argument");
  const { kind } = value.type;
  if (kind === "function") return value;
  if (operatorOf(node) === "&") return addressOf(value);
  return kind === "pointer" || kind === "array" ? elementOf(value, "0") : refuseOperands("*", value);
}

function subscript(node: Node): Value {
  const array = operand(node, "argument");
  const [index, second] = named(part(node, "indices"));
  const { type } = array;
  if (!index || second) refuse({ oneIndexEach: node.text });
  if (type.kind === "container" && /^(set|stack|queue)$/.test(type.family)) refuseOperands("[]", array);
  return elementOf(array, wholeNumber(expression(index)));
}

function sizeofExpression(node: Node): Value {
  const descriptor = optional(node, "type");
  const value = descriptor ? undefined : operand(node, "value");
  const type = value?.type ?? readType(part(node, "type")).type;
  const size = sizeOf(type);
  if (!Number.isNaN(size)) return { type: SIZE, code: literal(size), isConstant: true };
  return { type: SIZE, code: `sizeOfValue(${value?.code ?? refuse("needsConstant")},${constant(type)})` };
}

/** `Type{…}`, and `(Type){…}` in C. */
function compoundLiteral(node: Node): Value {
  const written = part(node, "type");
  const list = operand(node, "value");
  const type = withLength(written.type === "type_descriptor" ? readType(written).type : baseType(written), list);
  return { type, code: fromList(list.items ?? [], type) };
}

function newExpression(node: Node): Value {
  let type: Type = baseType(part(node, "type"));
  // The parser has moved the stars of the type into the keyword.
  for (const _ of node.children[0].text.matchAll(/\*/g)) type = pointerTo(type);
  const given = optional(node, "arguments");
  const values = given ? named(given).map(expression) : [];
  const declarator = optional(node, "declarator");
  const one = (code: string): Value => ({ type: pointerTo(type), code: `allocate([${code}])` });
  if (!declarator && !given) return one(defaultValue(type, "false"));
  if (!declarator) return one(given?.type === "initializer_list" ? fromList(values, type) : construct(type, values));
  if (named(declarator).length > 1 || values.length > 0) refuse({ unsupported: node.text });
  const length = wholeNumber(operand(declarator, "length"));
  return { type: pointerTo(type), code: `allocate(makeArray(${length},()=>${defaultValue(type, String(!!given))}))` };
}

function deleteExpression(node: Node): Value {
  const pointer = expression(named(node)[0]);
  if (pointer.type.kind !== "pointer") refuseOperands("delete", pointer);
  return { type: VOID, code: `release(${pointer.code},${newAccess(pointer.name)})` };
}

function commaExpression(node: Node): Value {
  const first = discard(part(node, "left"));
  const { type, code, place } = operand(node, "right");
  return { type, code: `(${first},${code})`, place: place && { kind: "object" } };
}

const KINDS: Record<string, (node: Node) => Value> = {
  number_literal: numberLiteral,
  char_literal: characterLiteral,
  string_literal: (node) => stringLiteral([node]),
  concatenated_string: (node) => stringLiteral(named(node)),
  true: () => ({ type: BOOL, code: "true", isConstant: true }),
  false: () => ({ type: BOOL, code: "false", isConstant: true }),
  null: () => ({ type: NULL_TYPE, code: "NULL" }),
  this: () => addressOf(self("this")),
  identifier: nameValue,
  qualified_identifier: nameValue,
  parenthesized_expression: (node) => expression(named(node)[0]),
  initializer_list: (node) => ({ type: LIST, code: "", items: named(node).map(expression) }),
  unary_expression: (node) => unary(operatorOf(node), operand(node, "argument")),
  update_expression: (node) =>
    increment(operatorOf(node)[0], operand(node, "argument"), node.children[0].field === "argument"),
  binary_expression: binaryExpression,
  assignment_expression: assignmentExpression,
  conditional_expression: (node) =>
    optional(node, "consequence")
      ? conditional(operand(node, "condition"), operand(node, "consequence"), operand(node, "alternative"))
      : refuse({ unsupported: "?:" }),
  comma_expression: commaExpression,
  pointer_expression: pointerExpression,
  subscript_expression: subscript,
  field_expression: (node) => {
    const object = objectIn(node);
    if (object.type.kind === "container") refuse({ notCalled: node.text });
    return valueFor(memberOf(object.type, part(node, "field").text), node.text, object);
  },
  call_expression: call,
  cast_expression: (node) => {
    const { type, isReference } = readType(part(node, "type"));
    return isReference ? refuse({ unsupported: `(${type.name}&)` }) : cast(operand(node, "value"), type);
  },
  sizeof_expression: sizeofExpression,
  compound_literal_expression: compoundLiteral,
  new_expression: newExpression,
  delete_expression: deleteExpression,
  lambda_expression: (node) => compile.lambda(node),
};

export function expression(node: Node): Value {
  state.line = node.line;
  if (!Object.hasOwn(KINDS, node.type)) refuse({ unsupported: node.text.slice(0, 40) });
  return { ...KINDS[node.type](node), name: node.text };
}
