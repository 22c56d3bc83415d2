// Declares a variable, and gives it its first value.
import { refuse } from "../failure";
import { descendants, type Node, named } from "../reading/tree";
import { AUTO, type Declared, isAggregate, isNumber } from "../types";
import {
  compile,
  declare,
  evaluate,
  type Frame,
  literal,
  newName,
  state,
  temporary,
  type Value,
  type Variable,
} from "./context";
import { bind, converted } from "./conversions";
import type { Declarator } from "./declarators";
import { construct, defaultValue, withLength } from "./initializers";
import { decayed } from "./operators";
import { elementOf, fieldOf, isReferredByPointer } from "./places";

export function addVariable(declaration: Node, declared: Declared, frame: Frame = state.frame): Variable {
  const { type, isConst, isReference } = declared;
  if (type.kind === "void" || type.kind === "list" || type.kind === "auto") refuse({ needsValue: declaration.text });
  const variable: Variable = {
    type,
    isConst,
    isReference,
    name: declaration.text,
    code: newName("v"),
    declaration,
    frame,
    isParameter: false,
    isIndirect: isReferredByPointer(type) && (isReference || state.referenced.has(declaration)),
    mayBeUnset: false,
  };
  frame.variables.push(variable);
  declare(variable.name, { kind: "variable", variable });
  return variable;
}

/** The statement that gives a variable its first value. */
export function initialize({ code, isIndirect, isReference }: Variable, value: string): string {
  return isIndirect && !isReference ? `${code}=[${value}];` : `${code}=${value};`;
}

/** What `auto` stands for. */
function deduced(declared: Declared, value: Value): Declared {
  const { type, isReference } = declared;
  if (type.kind === "pointer" && type.item === AUTO) return { ...declared, type: decayed(value).type };
  if (type !== AUTO) return { ...declared, type: withLength(type, value) };
  if (!isReference) return { ...declared, type: decayed(value).type };
  return { ...declared, type: value.type, isConst: declared.isConst || Boolean(value.isConst) };
}

/** `auto [x, y] = value` */
function takeApart(names: Node[], declared: Declared, value: Value): string {
  const { type, isConst } = deduced(declared, value);
  const whole: Value = { type, code: temporary(), place: { kind: "object" }, isConst };
  const isIndexed = type.kind === "array" || type.kind === "container";
  const count = type.kind === "record" ? type.fields.length : isIndexed && type.length;
  if (count !== names.length)
    refuse({ operands: { operator: `[${names.map(({ text }) => text)}]`, types: type.name } });
  const steps = names.map((name, at) => {
    const piece = type.kind === "record" ? fieldOf(whole, type.fields[at]) : elementOf(whole, String(at));
    return declareFrom(name, { type: piece.type, isConst, isReference: declared.isReference }, piece);
  });
  return `${whole.code}=${declared.isReference ? value.code : bind(value, { ...declared, type })};${steps.join("")}`;
}

/** Declares a variable from a value that has been compiled, so that the value cannot speak of it. */
export function declareFrom(name: Node, declared: Declared, value: Value, frame: Frame = state.frame): string {
  if (name.type === "structured_binding_declarator") return takeApart(named(name), declared, value);
  const variable = addVariable(name, deduced(declared, value), frame);
  const [only] = value.items?.length === 1 ? value.items : [value];
  if (variable.isConst && isNumber(variable.type) && only.isConstant) {
    variable.constant = literal(evaluate(converted(only, variable.type)));
  }
  return initialize(variable, bind(value, variable));
}

const needsValue = ({ type, isConst, isReference }: Declared): boolean =>
  isReference || (isConst && !isAggregate(type)) || type === AUTO;

/** In its own initializer, a variable has no value yet. */
function declareRecursive(name: Node, declared: Declared, initializer: Node, frame: Frame): string {
  const variable = addVariable(name, declared, frame);
  variable.mayBeUnset = true;
  const value = bind(compile.expression(initializer), variable);
  return `${initialize(variable, "undefined")}${variable.code}${variable.isIndirect ? "[0]" : ""}=${value};`;
}

function declareConstructed(name: Node, declared: Declared, values: Value[], frame: Frame): string {
  const { type } = declared;
  if (values.length === 1 && !isAggregate(type)) return declareFrom(name, declared, values[0], frame);
  const code = construct(type, values, String(frame === state.globals));
  return initialize(addVariable(name, declared, frame), code);
}

/** The statements that declare one variable. A global or a static one belongs to the frame of the globals. */
export function declareVariable(
  declarator: Declarator,
  name: Node,
  initializer: Node | undefined,
  frame: Frame,
): string {
  const { type, setup } = declarator;
  const isGlobal = frame === state.globals;
  if (isGlobal && setup !== "") refuse("needsConstant");
  if (!initializer) {
    if (needsValue(declarator)) refuse({ needsValue: name.text });
    const code = defaultValue(type, String(isGlobal));
    const variable = addVariable(name, declarator, frame);
    variable.mayBeUnset = !isAggregate(type) && (!isGlobal || type.kind === "function");
    return setup + initialize(variable, code);
  }
  if (initializer.type === "argument_list") {
    return setup + declareConstructed(name, declarator, named(initializer).map(compile.expression), frame);
  }
  const isOwnName = (node: Node): boolean => node.type === "identifier" && node.text === name.text;
  if (type !== AUTO && descendants(initializer).some(isOwnName)) {
    return setup + declareRecursive(name, declarator, initializer, frame);
  }
  return setup + declareFrom(name, declarator, compile.expression(initializer), frame);
}
