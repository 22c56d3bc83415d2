// Stands in for the worker that runs a pupil's program. The script is the page's own.
import { promiseHooks } from "node:v8";
import vm from "node:vm";
import { readBuilt } from "./module.js";

/** Only a sandbox that has hung reaches this. */
const TIMEOUT_MS = 120_000;

const TERMINATED = Symbol("terminated");

const sandbox = new vm.Script(readBuilt("sandbox.packed.js", "utf8"), { filename: "sandbox.packed.js" });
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
  // Where Node.js has this option, the realm's globals are as quick to read as a worker's.
  const realm = vm.createContext(vm.constants?.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const listeners = new Map();
  const waiting = [];
  let isWanted = true;
  function deliverWaiting() {
    for (const message of waiting.splice(0)) isWanted &&= receive(structuredClone(message));
  }
  Object.assign(realm, {
    self: vm.runInContext("globalThis", realm),
    performance,
    structuredClone,
    addEventListener: (type, listener) => listeners.set(type, listener),
    close: () => undefined,
    deliver: () => listeners.get("message")({ data: structuredClone(request) }),
    postMessage(message) {
      waiting.push(message);
      if (hasSpareStack()) deliverWaiting();
      if (!isWanted) throw TERMINATED;
    },
  });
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
  deliverWaiting();
}
