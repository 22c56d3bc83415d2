// The worker that runs a pupil's program once, from its start, for one request.
//
// `javascript/` reads the text and runs it. It tells `running/` of each line, call, return, write and print, and
// `running/` knows no language.
import { runJavaScript } from "./javascript/run";
import { input, STOP } from "./running/state";

// An error that a program throws inside a promise must not reach the page.
self.addEventListener("unhandledrejection", (event) => event.preventDefault());

self.addEventListener("message", ({ data: request }: MessageEvent<percorsi.RunRequest>) => {
  input.request = request;
  input.setup = request.setup;
  try {
    runJavaScript();
  } catch (error) {
    if (error !== STOP) throw error;
  }
});
