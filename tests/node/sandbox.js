// Stands in for the worker that runs a pupil's program. The script is the page's own.
import { promiseHooks } from "node:v8";
import vm from "node:vm";
import { readBuilt } from "./module.js";

/** Only a sandbox that has hung reaches this. */
const TIMEOUT_MS = 120_000;

const TERMINATED = Symbol("terminated");

const sandbox = new vm.Script(readBuilt("sandbox.packed.js", "utf8"), { filename: "sandbox.packed.js" });
const deliverRequest = new vm.Script("deliver()");

/** Carries out one run request in a new realm. `receive` gets each message, and returns false to end the run. */
export function runInSandbox(request, receive) {
  // Where Node.js has this option, the realm's globals are as quick to read as a worker's.
  const realm = vm.createContext(vm.constants?.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const listeners = new Map();
  let isWanted = true;
  Object.assign(realm, {
    self: vm.runInContext("globalThis", realm),
    performance,
    structuredClone,
    addEventListener: (type, listener) => listeners.set(type, listener),
    close: () => undefined,
    deliver: () => listeners.get("message")({ data: structuredClone(request) }),
    postMessage(message) {
      isWanted &&= receive(structuredClone(message));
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
}
