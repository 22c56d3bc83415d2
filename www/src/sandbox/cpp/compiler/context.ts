// What the compiler knows at some point of the text: the names in scope, and the function that it is in.
//
// A function of C++ becomes one of JavaScript. All its variables are declared at its top, each under a name of its own.
import { refuse, stop } from "../failure";
import type { Node } from "../reading/tree";
import { execute } from "../runtime";
import { accesses } from "../runtime/memory";
import type { Declared, Field, FunctionType, RecordType, Type } from "../types";

export type Variable = Declared & {
  name: string;
  /** Its name in JavaScript. */
  code: string;
  declaration: Node;
  frame: Frame;
  isParameter: boolean;
  /** Whether `code` holds a pointer to the value. So it is for a reference, and for a variable that one refers to. */
  isIndirect: boolean;
  mayBeUnset: boolean;
  /** The code of its value, if the text alone tells that. */
  constant?: string;
};

/** One of the program's functions, methods or constructors. */
export type Routine = {
  name: string;
  code: string;
  type: FunctionType;
  /** For each parameter that has a default value, its code. */
  defaults: (string | undefined)[];
  /** The class, for a member. */
  owner?: RecordType;
  isStatic: boolean;
  isConst: boolean;
  isPrivate: boolean;
  isDefined: boolean;
  isRecursive: boolean;
  isCalledByOther: boolean;
  /** The line of its declaration, and that of its first use. */
  line: number;
  usedAt?: number;
};

/** Where a value is kept. An `object` is a record or a container, whose own code is enough to change it. */
export type Place =
  | { kind: "variable"; variable: Variable }
  | { kind: "field"; record: string; name: string }
  | { kind: "element"; array: string; index: string; access: number; outer: string[] }
  | { kind: "object" };

/** A compiled expression. */
export type Value = {
  type: Type;
  code: string;
  /** Its text, for messages. */
  name?: string;
  place?: Place;
  isConst?: boolean;
  /** Whether the code can run while compiling. */
  isConstant?: boolean;
  /** For an element: the variables that hold its array and its index once the code has run. */
  kept?: string[];
  /** For a list between braces. */
  items?: Value[];
  /** For a literal between quotes, its bytes. */
  text?: string;
  /** For `malloc`, whose type is told by the pointer that takes it. */
  block?: { bytes: string; isZeroed: boolean };
  /** For `cout << …`: the code that prints without showing it yet, for the next `<<` to go on from. */
  unflushed?: string;
  /** For a read: the code to run if nobody looks at its result. */
  discarded?: string;
};

export type Meaning =
  | { kind: "variable"; variable: Variable }
  | { kind: "field"; field: Field; owner: RecordType }
  | { kind: "routines"; overloads: Routine[] }
  | { kind: "value"; value: Value };

/** The name under which a class keeps its constructors. */
export const CONSTRUCTOR = "(constructor)";

export type Scope = { names: Map<string, Meaning>; types: Map<string, Type> };

/** The function that is being compiled, or the top of the program. */
export type Frame = {
  variables: Variable[];
  temporaries: string[];
  routine?: Routine;
  /** The class whose members are in reach, and whether there is an object of it, which is called `self`. */
  owner?: RecordType;
  self?: "const" | "changeable";
  /** For a lambda: the frame around it, and the variables of other frames that it uses. */
  outer?: Frame;
  captured: Set<Variable>;
  /** The code of a `break`, of a `continue`, and of a `goto` to each label in reach. */
  jumps: Map<string, string>;
};

/** A point at which the program can be paused, with the variables in scope there. */
export type Site = { line: number; variables: Variable[]; frame: Frame };

export const newScope = (): Scope => ({ names: new Map(), types: new Map() });

export const newFrame = (): Frame => ({ variables: [], temporaries: [], captured: new Set(), jumps: new Map() });

/** `referenced` has the declarations of the variables whose address is taken. */
function newState(referenced: Set<Node>, watchesReads: boolean) {
  const globals = newFrame();
  return {
    referenced,
    watchesReads,
    line: 1,
    scopes: [newScope()],
    frame: globals,
    globals,
    /** The members of each class and of each `enum`. */
    members: new Map<Type, Scope>(),
    /** For each class, the function that makes an object when there is no constructor. */
    makers: new Map<Type, string>(),
    routines: [] as Routine[],
    functions: [] as string[],
    /** The statements that give the static members of classes their values. */
    staticMembers: [] as string[],
    sites: [] as Site[],
    constants: [] as unknown[],
    /** Lines that run, but may not do what they seem to. */
    suspects: [] as { cause: percorsi.Cause; line: number }[],
    firstPrint: undefined as number | undefined,
    writesGrids: false,
    /** Whether the text asks if a read has failed. */
    checksInput: false,
    nameCount: 0,
  };
}

export const state = newState(new Set(), false);

export function resetState(referenced: Set<Node>, watchesReads: boolean): void {
  Object.assign(state, newState(referenced, watchesReads));
  accesses.length = 0;
}

/** Expressions, types and statements hold one another. They call one another through this, which `index.ts` fills. */
export const compile = {} as {
  expression(node: Node): Value;
  fromList(items: Value[], type: Type): string;
  classOrEnum(node: Node): Type;
  lambda(node: Node): Value;
  statements(nodes: Node[], lineAbove?: number): string;
};

export const newName = (prefix: string): string => `${prefix}${state.nameCount++}`;

export function temporary(frame: Frame = state.frame): string {
  const name = newName("t");
  frame.temporaries.push(name);
  return name;
}

/** The code that gives this very value while the program runs. */
export function constant(value: unknown): string {
  if (!state.constants.includes(value)) state.constants.push(value);
  return `constants[${state.constants.indexOf(value)}]`;
}

export const newAccess = (name = "", isString = false): number =>
  accesses.push({ name, line: state.line, isString }) - 1;

export function evaluate(value: Value): unknown {
  if (!value.isConstant) refuse("needsConstant");
  return execute(`return ${value.code}`, state.constants);
}

export function literal(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `(${value}n)`;
  return Object.is(value, -0) ? "(-0)" : `(${value})`;
}

export const innermostScope = (): Scope => state.scopes[state.scopes.length - 1];

export function inScope<T>(work: () => T, scope: Scope = newScope()): T {
  state.scopes.push(scope);
  const result = work();
  state.scopes.pop();
  return result;
}

export function inFrame<T>(frame: Frame, work: () => T): T {
  const outer = state.frame;
  state.frame = frame;
  const result = inScope(work);
  state.frame = outer;
  return result;
}

export function declarationsOf({ variables, temporaries }: Frame): string {
  const names = [...variables.map(({ code }) => code), ...temporaries];
  return names.length > 0 ? `var ${names};` : "";
}

/** Compiles an expression that runs in another place than it is written, as the code of a function of `self`. */
export function asFunction(work: () => string, owner?: RecordType): string {
  const frame: Frame = { ...newFrame(), owner, self: owner && "changeable" };
  const code = inFrame(frame, work);
  return `(self => {${declarationsOf(frame)}return ${code}})`;
}

export function declare(name: string, meaning: Meaning): void {
  if (innermostScope().names.has(name)) stop({ syntax: { redeclared: name } });
  innermostScope().names.set(name, meaning);
}

const innermostFirst = (): Scope[] => [...state.scopes].reverse();

export const lookUp = (name: string): Meaning | undefined =>
  innermostFirst()
    .find(({ names }) => names.has(name))
    ?.names.get(name);

export const lookUpType = (name: string): Type | undefined =>
  innermostFirst()
    .find(({ types }) => types.has(name))
    ?.types.get(name);

export function addSite(line: number): number {
  const meanings = new Map(state.scopes.flatMap(({ names }) => [...names]));
  const visible = [...meanings.values()].flatMap((meaning) => (meaning.kind === "variable" ? meaning.variable : []));
  const variables = visible.filter(({ frame }) => frame === state.frame);
  return state.sites.push({ line, variables, frame: state.frame }) - 1;
}
