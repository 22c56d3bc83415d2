// Stands in for the worker that runs a pupil's program. The script is the page's own.
import { readFileSync } from "node:fs";
import { promiseHooks } from "node:v8";
import vm from "node:vm";
import { readBuilt } from "./module.js";

/** Only a sandbox that has hung reaches this. */
const TIMEOUT_MS = 120_000;

const TERMINATED = Symbol("terminated");

const script = (name) => new vm.Script(readBuilt(`${name}.packed.js`, "utf8"), { filename: `${name}.packed.js` });
const wasm = (path) => new WebAssembly.Module(readFileSync(new URL(`../../node_modules/${path}`, import.meta.url)));

const LOADERS = {
  js: () => ({ sandbox: script("javascript") }),
  python: () => ({ sandbox: script("python") }),
  cpp: () => ({
    sandbox: script("cpp"),
    modules: {
      parser: wasm("web-tree-sitter/web-tree-sitter.wasm"),
      grammar: wasm("tree-sitter-cpp/tree-sitter-cpp.wasm"),
    },
  }),
};
const loaded = {};

// A sandbox empties its global object, but cannot take away a constant.
const keepDeliver = new vm.Script("const deliver = standIn");
const deliverRequest = new vm.Script("deliver()");

/** The module needs no more stack than this many calls take. */
const SPARE_CALLS = 3000;

const descend = (calls) => (calls === 0 ? 0 : 1 + descend(calls - 1));

/** Here the module shares its stack with the program, and an endless recursion leaves it none. */
function hasSpareStack() {
  try {
    return descend(SPARE_CALLS) === SPARE_CALLS;
  } catch {
    return false;
  }
}

/** Carries out one run request in a new realm. `receive` gets each message, and returns false to end the run. */
export function runInSandbox(request, performance, receive) {
  const { language } = request.setup.boxes;
  loaded[language] ??= LOADERS[language]();
  const { sandbox, modules } = loaded[language];
  // Where Node.js has this option, the realm's globals are as quick to read as a worker's.
  const realm = vm.createContext(vm.constants?.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const listeners = new Map();
  const waiting = [];
  const faults = [];
  let isWanted = true;
  function deliverWaiting() {
    for (const message of waiting.splice(0)) isWanted &&= receive(structuredClone(message));
  }
  Object.assign(realm, {
    self: vm.runInContext("globalThis", realm),
    performance,
    structuredClone,
    TextEncoder,
    TextDecoder,
    URL,
    WebAssembly,
    // A fault of the sandbox's own is logged, and must fail the test.
    console: { ...vm.runInContext("console", realm), error: (error) => faults.push(error) },
    addEventListener: (type, listener) => listeners.set(type, listener),
    close: () => undefined,
    setTimeout: () => undefined,
    standIn: () => listeners.get("message")({ data: { request: structuredClone(request), modules } }),
    postMessage(message) {
      waiting.push(message);
      if (hasSpareStack()) deliverWaiting();
      if (!isWanted) throw TERMINATED;
    },
  });
  keepDeliver.runInContext(realm);
  sandbox.runInContext(realm);
  const promises = [];
  const stopCollecting = promiseHooks.onInit((promise) => promises.push(promise));
  try {
    deliverRequest.runInContext(realm, { timeout: TIMEOUT_MS });
  } catch (error) {
    if (error !== TERMINATED) throw error;
  } finally {
    stopCollecting();
    // The worker ignores what a program throws inside a promise. Node.js would fail the test.
    for (const promise of promises) promise.catch(() => undefined);
  }
  const fault = faults.find((error) => error !== TERMINATED);
  if (fault) throw fault;
  deliverWaiting();
}
