// While the laboratory is open, one worker is started ahead of time, so that a run need not wait for its script to load.
import { startWorker } from "../../workers";

let wanted: Promise<string> | undefined;
let spare: { script: string; worker: Worker } | undefined;

function startSpare(script: string): void {
  const worker = startWorker(script);
  spare = { script, worker };
  // The request that would have had this worker starts its own, and reports the failure.
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    if (spare?.worker === worker) spare = undefined;
  });
}

/** From now on the spare worker runs this script. With no script, there is no spare. */
export function keepSpare(script: Promise<string> | undefined): void {
  wanted = script;
  spare?.worker.terminate();
  spare = undefined;
  script?.then((text) => wanted === script && startSpare(text)).catch(console.error);
}

export function takeWorker(script: string): Worker {
  if (spare?.script !== script) return startWorker(script);
  const { worker } = spare;
  startSpare(script);
  return worker;
}
