// Functions, methods, constructors and lambdas.
import { refuse, stop } from "../failure";
import { hasWord, type Node, named, ofType, optional, part } from "../reading/tree";
import { AUTO, byValue, type FunctionType, functionOf, isSame, type RecordType, VOID } from "../types";
import {
  addSite,
  asFunction,
  CONSTRUCTOR,
  compile,
  constant,
  declarationsOf,
  declare,
  type Frame,
  inFrame,
  innermostScope,
  inScope,
  newFrame,
  newName,
  type Routine,
  state,
  type Value,
  type Variable,
} from "./context";
import { bind } from "./conversions";
import { baseType, parameterNodes, readBase, readDeclarator, readParameter } from "./declarators";
import { construct, defaultField, fromList } from "./initializers";
import { addVariable } from "./variables";

/** What a declaration tells of a function, besides its type. */
export type Membership = { owner?: RecordType; isStatic?: boolean; isPrivate?: boolean };

function newRoutine(name: string, type: FunctionType, membership: Membership, isConst: boolean): Routine {
  const { owner, isStatic = false, isPrivate = false } = membership;
  const flags = { isStatic, isConst, isPrivate, isDefined: false, isRecursive: false, isCalledByOther: false };
  const routine = { name, code: newName("f"), type, defaults: [], owner, line: state.line, ...flags };
  state.routines.push(routine);
  return routine;
}

const isConstructor = ({ name, owner }: Pick<Routine, "name" | "owner">): boolean => name === owner?.name;

const parametersText = ({ parameters }: FunctionType): string => functionOf(byValue(VOID), parameters).name;

/** Declares a function in the innermost scope, or finds its earlier declaration there. */
export function declareRoutine(name: string, written: FunctionType, signature: Node, membership: Membership): Routine {
  const { owner } = membership;
  const makesObject = owner && isConstructor({ name, owner });
  const type = makesObject ? functionOf(byValue(owner), written.parameters) : written;
  const [first, second] = type.parameters;
  if (makesObject && first && !second && isSame(first.type, owner)) refuse({ unsupported: `${name}(const ${name}&)` });
  const key = makesObject ? CONSTRUCTOR : name;
  let meaning = innermostScope().names.get(key);
  if (meaning?.kind !== "routines") {
    meaning = { kind: "routines", overloads: [] };
    declare(key, meaning);
  }
  const isConst = hasWord(signature, "const");
  const isEarlier = (known: Routine): boolean =>
    parametersText(known.type) === parametersText(type) && known.isConst === isConst;
  const routine = meaning.overloads.find(isEarlier) ?? newRoutine(name, type, membership, isConst);
  if (!isSame(routine.type, type)) stop({ syntax: { redeclared: name } });
  if (!meaning.overloads.includes(routine)) meaning.overloads.push(routine);
  parameterNodes(signature).forEach((parameter, at) => {
    const value = optional(parameter, "default_value");
    if (value) routine.defaults[at] = `${asFunction(() => bind(compile.expression(value), type.parameters[at]))}()`;
  });
  return routine;
}

/** The fields get their values in the order of the class, whatever the order of the list. */
function initializeFields(owner: RecordType, list: Node | undefined): string {
  const given = new Map((list ? named(list) : []).map((item) => [named(item)[0].text, named(item)[1]]));
  for (const name of given.keys()) {
    if (!owner.fields.some((field) => field.name === name)) refuse({ unsupported: `: ${name}(…)` });
  }
  const steps = owner.fields.map((field) => {
    const written = given.get(field.name);
    if (!written) return `self.${field.name}=${defaultField(field)};`;
    const values = named(written).map(compile.expression);
    const code =
      written.type === "initializer_list" ? fromList(values, field.type) : construct(field.type, values, "isZeroed");
    return `self.${field.name}=${code};`;
  });
  return steps.join("");
}

/** The code of what happens at the closing brace. */
function ending(routine: Routine): string {
  const { name, type } = routine;
  // A lambda with no `return` gives nothing.
  if (type.result.type === AUTO) routine.type = functionOf(byValue(VOID), type.parameters);
  if (isConstructor(routine)) return "leave(depth,undefined,true);return self;";
  if (routine.type.result.type === VOID || (name === "main" && !routine.owner)) return "leave(depth,undefined,true);";
  return `refuse({missingReturn:${JSON.stringify(name)}});`;
}

/** The code of a function, from its parameters on. */
function compileBody(routine: Routine, frame: Frame, signature: Node | undefined, definition: Node): string {
  const body = part(definition, "body");
  const { owner } = routine;
  const makesObject = owner && isConstructor(routine);
  return inFrame(frame, () => {
    const parameters = parameterNodes(signature).map((node): Variable | undefined => {
      const parameter = readParameter(node);
      return parameter.name && Object.assign(addVariable(parameter.name, parameter), { isParameter: true });
    });
    const names = parameters.map((parameter) => parameter?.code ?? newName("unused"));
    if (owner && !routine.isStatic) names.unshift(makesObject ? "isZeroed" : "self");
    const boxed = frame.variables.filter(({ isIndirect, isReference }) => isIndirect && !isReference);
    const start = addSite(definition.line);
    const fields = makesObject ? initializeFields(owner, ofType(definition, "field_initializer_list")) : "";
    const statements = compile.statements(named(body));
    const end = addSite(body.lastLine);
    const values = [...frame.variables.map(({ code }) => code), ...(frame.self ? ["self"] : [])];
    return [
      `(${names}){${declarationsOf(frame)}`,
      makesObject ? "const self={};" : "",
      ...boxed.map(({ code }) => `${code}=[${code}];`),
      `const depth=enter(${state.routines.indexOf(routine)});begin(${start},depth,()=>[${values}]);`,
      `${fields}${statements}within(${end},depth);${ending(routine)}}`,
    ].join("");
  });
}

export function defineRoutine(routine: Routine, signature: Node, definition: Node): void {
  if (routine.isDefined) stop({ syntax: { redeclared: routine.name } }, definition.line);
  routine.isDefined = true;
  routine.line = definition.line;
  const { owner, isStatic, isConst } = routine;
  const access = isConst ? "const" : "changeable";
  const frame: Frame = { ...newFrame(), routine, owner, self: owner && !isStatic ? access : undefined };
  state.functions.push(`function ${routine.code}${compileBody(routine, frame, signature, definition)}`);
}

/** The class that a definition such as `void Board::print()` belongs to. */
export function ownerIn(definition: Node): RecordType | undefined {
  let node: Node | undefined = definition;
  while (node && node.type !== "qualified_identifier") {
    node = optional(node, "declarator") ?? (node.type === "reference_declarator" ? named(node)[0] : undefined);
  }
  const scope = node && optional(node, "scope");
  const owner = scope && baseType(scope);
  return owner?.kind === "record" ? owner : undefined;
}

/** A function that is defined outside any class, though it may belong to one. */
export function functionDefinition(node: Node): string {
  if (state.frame !== state.globals) refuse("nestedFunction");
  const base = readBase(node);
  const owner = ownerIn(node);
  const define = (): void => {
    const { name, type, signature } = readDeclarator(base, part(node, "declarator"));
    if (!name || !signature || type.kind !== "function" || !optional(node, "body")) stop({ syntax: "unclear" });
    const ownName = owner ? part(name, "name").text : name.text;
    if (ownName.startsWith("~")) refuse({ unsupported: `${ownName}()` });
    if (!owner && !optional(node, "type") && ownName !== "main") refuse({ needsType: ownName });
    const count = state.routines.length;
    const routine = declareRoutine(ownName, type, signature, { owner });
    if (owner && state.routines.length > count) refuse({ noMember: { owner: owner.name, name: ownName } });
    defineRoutine(routine, signature, node);
  };
  if (owner) inScope(define, state.members.get(owner));
  else define();
  return "";
}

/** Whether a lambda takes a copy of a variable, by what is between its square brackets. */
function isCopied(captures: string[], { name, constant: value }: Variable): boolean {
  if (captures.includes(`&${name}`)) return false;
  if (captures.includes(name)) return true;
  if (!captures.includes("&") && !captures.includes("=") && !value) refuse({ notCaptured: name });
  return captures.includes("=");
}

function copyOf({ code, type, isIndirect }: Variable): string {
  return isIndirect ? `[arrayIn(${code})[indexIn(${code})]]` : `copy(${code},${constant(type)})`;
}

export function lambda(node: Node): Value {
  const signature = optional(node, "declarator");
  const captures = part(node, "captures").text.slice(1, -1).split(",");
  if (signature && hasWord(signature, "mutable")) refuse({ unsupported: "mutable" });
  if (captures.some((capture) => /.=/.test(capture))) refuse({ unsupported: `[${captures}]` });
  const type = signature ? readDeclarator(byValue(AUTO), signature).type : functionOf(byValue(AUTO), []);
  const routine = newRoutine("", type as FunctionType, {}, false);
  routine.isDefined = true;
  const { owner, self } = state.frame;
  const frame: Frame = { ...newFrame(), routine, owner, self, outer: state.frame };
  const code = `function${compileBody(routine, frame, signature, node)}`;
  state.line = node.line;
  const copied = [...frame.captured].filter((variable) => isCopied(captures, variable));
  return { type: routine.type, code: `((${copied.map((variable) => variable.code)})=>${code})(${copied.map(copyOf)})` };
}
