// Loads Brython, which compiles Python into JavaScript, and names the parts of it that the reader uses.
import { removeGlobals } from "../running/environment";

/** A node of the syntax tree, with the fields of Python's `ast` module. `to_js` compiles it. */
export type Node = {
  constructor: { $name?: string };
  lineno: number;
  end_lineno: number;
  to_js(scopes: unknown): string;
  name: string;
  id?: string;
  attr?: string;
  arg: string;
  ctx?: Node;
  op?: Node;
  body: Node[];
  orelse?: Node[];
  elts: Node[];
  args: { posonlyargs: Node[]; args: Node[]; kwonlyargs: Node[]; vararg?: Node; kwarg?: Node };
  value: Node;
  slice: Node;
  test: Node;
  func: Node;
  left: Node;
  right: Node;
  operand: Node;
};

/** An open call. The reader adds its own notes to those of the program's functions. */
export type Frame = [name: string, variables: Record<string, unknown>] & { routine?: number; site?: number };

export type FrameChain = { frame: Frame; prev: FrameChain } | null;

export type PythonError = { args: unknown[]; msg?: string; lineno?: number; code?: unknown };

type Callable = (...values: unknown[]) => unknown;

type Brython = {
  builtins: Record<string, Callable>;
  imported: Record<string, unknown>;
  file_cache: Record<string, string>;
  url2name: Record<string, string>;
  frame_obj: FrameChain;
  recursion_limit: number;
  protocol: string;
  use_VFS: boolean;
  NULL: unknown;
  builtin_function_or_method: unknown;
  module: { $factory(name: string): unknown };
  Parser: new (source: string, file: string, mode: "file") => unknown;
  _PyPegen: { run_parser(parser: unknown): Node };
  future_features(tree: Node, file: string): unknown;
  _PySymtable_Build(tree: Node, file: string, future: unknown): unknown;
  js_from_root(parts: { ast: Node; symtable: unknown; filename: string; src: string }): { js: string };
  py2js(source: { src: string; filename: string }, module: string): { to_js(): string };
  update_VFS(library: unknown): void;
  make_import_paths(file: string): void;
  module_setattr(module: unknown, name: string, value: unknown): void;
  get_class(value: unknown): { tp_name: string };
  get_dict(value: unknown): unknown;
  dict_key_values(dict: unknown): Iterable<[unknown, unknown]>;
  make_js_iterator(iterable: unknown, frame: unknown): Iterable<unknown>;
  $isinstance(value: unknown, type: unknown): boolean;
  is_type(value: unknown): boolean;
  exception(error: unknown): PythonError;
  String(text: string): unknown;
  $getitem(container: unknown, key: unknown, position?: number): unknown;
  $setitem(container: unknown, key: unknown, value: unknown, position?: number): unknown;
  rich_op(operation: string, left: unknown, right: unknown, position?: number): unknown;
  set_lineno(frame: Frame, line: number): true;
  set_exc(error: unknown, frame: Frame): void;
  trace_return_and_leave(frame: Frame, value: unknown): unknown;
};

// The build puts these two before the worker's own script.
declare const startBrython: () => void;
declare const BRYTHON_LIBRARY: string;

const NEEDED_NAMES = "eval Intl WeakRef FinalizationRegistry TextEncoder TextDecoder escape unescape".split(" ");

const nothing = (): undefined => undefined;

/** Brython looks for a worker's objects. It gets these, which lead nowhere. */
function standIns(): Record<string, unknown> {
  // Brython would fail on the language "C", which WebKitGTK reports where none is set.
  class WorkerNavigator {
    language = "en";
  }
  return {
    __BRYTHON__: {},
    self: globalThis,
    name: "",
    WorkerGlobalScope: class {},
    Event: class {},
    WorkerNavigator,
    navigator: new WorkerNavigator(),
    importScripts: nothing,
    addEventListener: nothing,
    queueMicrotask: nothing,
    console: { log: nothing, info: nothing, warn: nothing, error: nothing, debug: nothing },
    performance: { now: () => Date.now() },
    crypto: { getRandomValues: (array: Uint8Array) => array.set(array.map(() => Math.random() * 2 ** 32)) ?? array },
  };
}

/** Browsers from before 2024 lack this method, and Brython's own replacement for it does not work. */
function difference(this: Set<unknown>, other: Set<unknown>): Set<unknown> {
  return new Set([...this].filter((item) => !other.has(item)));
}

/** It is set by `loadBrython`. */
export let brython: Brython;

export function loadBrython(): void {
  removeGlobals(NEEDED_NAMES);
  Object.assign(globalThis, standIns());
  Object.assign(Set.prototype, { difference });
  startBrython();
  brython = Reflect.get(globalThis, "__BRYTHON__");
  // A script would make these global, and a function does not.
  Object.assign(globalThis, { $B: brython, _b_: brython.builtins });
  // As from a file, it looks for modules only in the library that it has been given.
  brython.protocol = "file";
  brython.use_VFS = true;
  brython.update_VFS(JSON.parse(BRYTHON_LIBRARY));
}

export const kindOf = (node: Node | undefined): string | undefined => node?.constructor.$name;

export const className = (value: unknown): string => brython.get_class(value).tp_name;

export const isInstance = (value: unknown, type: string): boolean => brython.$isinstance(value, brython.builtins[type]);

/** Runs Python as a module of this name, which starts with these variables. */
export function runModule(name: string, code: string, variables: Record<string, unknown> = {}): void {
  const module = brython.module.$factory(name);
  brython.imported[name] = module;
  for (const [key, value] of Object.entries(variables)) brython.module_setattr(module, key, value);
  new Function(code)();
}
