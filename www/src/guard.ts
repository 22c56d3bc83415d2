// Notices that the module has stopped.
//
// A call that ends in a panic, a trap or any other exception leaves its work half done, so the module cannot be trusted
// again. Only a refusal of a bad argument is harmless, and src/web/host.rs marks those.

type Call = (...args: unknown[]) => unknown;

let stopped = false;
const listeners: (() => void)[] = [];

export const hasStopped = (): boolean => stopped;

/** Calls `listener` when the page stops. It must not call the module. */
export function onStop(listener: () => void): void {
  listeners.push(listener);
}

/** Calls every function, even after one that throws. Each error surfaces as an uncaught one. */
export function callEach(functions: (() => void)[]): void {
  for (const call of functions) {
    try {
      call();
    } catch (error) {
      reportError(error);
    }
  }
}

export function stopPage(): void {
  if (stopped) return;
  stopped = true;
  callEach(listeners);
}

const isRefusal = (error: unknown): boolean => error instanceof Error && "isRefusal" in error;

function guarded(call: Call): Call {
  return (...args) => {
    if (stopped) throw new Error("Percorsi has stopped on an earlier error. Reload the page.");
    try {
      return call(...args);
    } catch (error) {
      if (!isRefusal(error)) stopPage();
      throw error;
    }
  };
}

/** Guards every export. A listener for "error" would not do: from a file, it is told only "Script error.". */
export function guardCalls(): void {
  for (const [name, call] of Object.entries(percorsi)) {
    Reflect.set(percorsi, name, guarded(call as Call));
  }
}
