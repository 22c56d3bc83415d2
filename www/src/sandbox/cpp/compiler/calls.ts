// Whatever is written as a call: of a function, of a method, of a lambda, or of a type.
import { refuse, stop } from "../failure";
import { type Node, named, optional, part } from "../reading/tree";
import { fromBigInt } from "../runtime/numbers";
import { BOOL, byValue, functionOf, isAggregate, isNumber, LONG, type Type, VOID } from "../types";
import { compile, literal, type Routine, state, type Value } from "./context";
import { converted } from "./conversions";
import { baseType, readType, typeNamed } from "./declarators";
import { construct } from "./initializers";
import { ALGORITHMS } from "./library/algorithms";
import { FORMAT_FUNCTIONS } from "./library/formats";
import { FUNCTIONS } from "./library/functions";
import { METHODS } from "./library/methods";
import { INPUT_METHODS, OUTPUT_METHODS, STREAM_FUNCTIONS } from "./library/streams";
import { callLibrary, hasFunction, type Library, result } from "./library/table";
import { meaningOf, memberOf, refuseName, self, valueFor } from "./names";
import { binary, refuseOperands } from "./operators";
import { callRoutine, callValue, choose, chooseOrRefuse, refuseArguments } from "./overloads";
import { checkCall } from "./pitfalls";
import { elementOf } from "./places";

const LIBRARY: Library[] = [...FUNCTIONS, ALGORITHMS, FORMAT_FUNCTIONS, STREAM_FUNCTIONS];

/** These set up the accents of a console. The page shows accents as it is. */
const CONSOLE_SETTINGS = /^(setlocale|SetConsole(Output)?CP)$/;

/** What stands before the dot or the arrow. */
export function objectIn(access: Node): Value {
  const operator = part(access, "operator").text;
  const object = compile.expression(part(access, "argument"));
  if (operator === ".") return object;
  const isPointer = object.type.kind === "pointer" || object.type.kind === "array";
  return isPointer && operator === "->"
    ? { ...elementOf(object, "0"), name: object.name }
    : refuseOperands(operator, object);
}

export function cast(value: Value, type: Type): Value {
  if (type === VOID) return result(VOID, value.code);
  if (isAggregate(type)) return result(type, construct(type, [value]));
  // A cast may take the `const` off what a pointer points to.
  const wanted = type.kind === "pointer" ? { ...type, isItemConst: true } : type;
  return { ...converted(value, wanted), type };
}

function callType(type: Type, values: Value[]): Value {
  return values.length === 1 ? cast(values[0], type) : result(type, construct(type, values));
}

function callOwn(routine: Routine, values: Value[], object?: Value): Value {
  if (!routine.owner || routine.isStatic) return callRoutine(routine, values);
  const target = object ?? self(routine.name);
  if (target.isConst && !routine.isConst) refuse({ constant: target.name ?? "this" });
  return callRoutine(routine, values, target.code);
}

function methodsOf(type: Type): Library[] | undefined {
  if (type.kind === "ostream") return [OUTPUT_METHODS];
  if (type.kind === "istream") return [INPUT_METHODS];
  return type.kind === "container" ? METHODS[type.family] : undefined;
}

function callMethod(callee: Node, values: Value[]): Value {
  const object = objectIn(callee);
  const name = part(callee, "field").text;
  const methods = methodsOf(object.type);
  if (methods) {
    if (!hasFunction(methods, name)) refuse({ unsupported: `${object.type.name.split("<")[0]}::${name}` });
    return callLibrary(methods, name, [object, ...values]) ?? refuseArguments(name, values);
  }
  const member = memberOf(object.type, name);
  if (member.kind !== "routines") return callValue(valueFor(member, callee.text, object), values);
  const usable = member.overloads.filter(({ isConst }) => isConst || !object.isConst);
  return callOwn(chooseOrRefuse(name, usable.length > 0 ? usable : member.overloads, values), values, object);
}

/** `greater<int>()` and `less<int>()` are functions that compare. */
function ordering(name: string, type: Type): Value {
  const test = binary(name === "greater" ? ">" : "<", result(type, "one"), result(type, "other"));
  return result(functionOf(byValue(BOOL), [byValue(type), byValue(type)]), `((one,other)=>${test.code})`);
}

function callTemplate(callee: Node, values: Value[]): Value {
  const name = part(callee, "name").text;
  if (!/^(static_cast|greater|less|min|max)$/.test(name)) return callType(baseType(callee), values);
  const { type } = readType(named(part(callee, "arguments"))[0] ?? refuse({ unsupported: callee.text }));
  if (name === "greater" || name === "less") return ordering(name, type);
  const all = values.map((value) => cast(value, type));
  const compiled = name === "static_cast" && all.length === 1 ? all[0] : callLibrary(LIBRARY, name, all);
  return compiled ?? refuseArguments(name, values);
}

/** `numeric_limits<int>::max()`, and the calls that only make streams quicker. */
function callQualified(callee: Node): Value {
  const scope = optional(callee, "scope");
  const name = part(callee, "name").text;
  if (name === "sync_with_stdio") return result(VOID, "0");
  const [argument] = scope?.type === "template_type" ? named(part(scope, "arguments")) : [];
  const type = argument?.text === "streamsize" ? LONG : argument && readType(argument).type;
  if (type?.kind !== "integer" || type.bits <= 8 || !/^(min|max)$/.test(name))
    return refuse({ unsupported: callee.text });
  const limit = 2n ** BigInt(type.isSigned ? type.bits - 1 : type.bits);
  const least = type.isSigned ? -limit : 0n;
  return { type, code: literal(fromBigInt(name === "max" ? limit - 1n : least)), isConstant: true };
}

/** A function of the program's own hides the library's of that name, unless it cannot take the values. */
function callNamed(callee: Node, values: Value[]): Value {
  const name = callee.text;
  const meaning = meaningOf(callee);
  if (meaning?.kind === "routines") {
    const own = choose(meaning.overloads, values);
    if (own) return callOwn(own, values);
    return callLibrary(LIBRARY, name, values) ?? callOwn(chooseOrRefuse(name, meaning.overloads, values), values);
  }
  if (meaning) {
    const value = { ...valueFor(meaning, name), name };
    if (isNumber(value.type)) stop({ notAFunction: name });
    if ("item" in value.type) stop({ callsArray: name });
    return callValue(value, values);
  }
  if (callee.type === "qualified_identifier") return callQualified(callee);
  const type = typeNamed(name);
  if (type) return callType(type, values);
  if (!hasFunction(LIBRARY, name)) refuseName(name);
  return callLibrary(LIBRARY, name, values) ?? refuseArguments(name, values);
}

export function call(node: Node): Value {
  const callee = part(node, "function");
  if (CONSOLE_SETTINGS.test(callee.text) && !meaningOf(callee)) return result(VOID, "0");
  checkCall(node);
  const values = named(part(node, "arguments")).map(compile.expression);
  state.line = node.line;
  if (callee.type === "field_expression") return callMethod(callee, values);
  if (callee.type === "template_function") return callTemplate(callee, values);
  if (/identifier$|^primitive_type$/.test(callee.type)) return callNamed(callee, values);
  return callValue(compile.expression(callee), values);
}
