// Notices that the module has stopped.
//
// A call that ends in a panic, a trap or any other exception leaves its work half done, so the module cannot be trusted
// again. Only a refusal of a bad argument is harmless, and src/web/host.rs marks those.
//
// One such failure has no known cause. In WebKitGTK 2.50, from a file, a call throws on rare occasions as the laboratory
// opens. A test in `tests/browsers/` that meets it prints its message and its stack. JSC_useBBQJIT=0 with JSC_useOMGJIT=0
// in the browser's environment tells whether WebKit's compilers are to blame.

type Call = (...args: unknown[]) => unknown;

let stopped = false;
/** What has stopped the module. Later calls throw it as their cause, since from a file nothing else may show it. */
let cause: unknown;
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
    if (stopped) throw new Error("Percorsi has stopped on an earlier error. Reload the page.", { cause });
    try {
      return call(...args);
    } catch (error) {
      if (isRefusal(error)) throw error;
      cause ??= error;
      stopPage();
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
