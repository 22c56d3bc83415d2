// A worker runs a pupil's program once, from its start, for one request.
//
// The reader of a language reads the text and runs it. It tells this folder of each line, call, return, write and
// print, and this folder knows no language.
import { post } from "./post";
import { input, run } from "./state";

/** A reader that needs WebAssembly is sent it compiled. */
export type Modules = Record<string, WebAssembly.Module>;

export type FirstMessage = { request: percorsi.RunRequest; modules?: Modules };

/** `prepare` is what the reader must wait for before it can read. */
export function onRequest(runProgram: () => void, prepare?: (modules: Modules) => Promise<void>): void {
  const { error: logError } = console;
  // An error that a program throws inside a promise must not reach the page.
  self.addEventListener("unhandledrejection", (event) => event.preventDefault());
  self.addEventListener("message", async ({ data: { request, modules = {} } }: MessageEvent<FirstMessage>) => {
    input.request = request;
    input.setup = request.setup;
    try {
      if (prepare) await prepare(modules);
      runProgram();
    } catch (error) {
      if (run.isOver) return;
      logError(error);
      post({ ending: { fault: { cause: "worker" } }, done: true });
    }
  });
}
