// While the laboratory is open, workers are started ahead of time, so that a run need not wait for its script to load.
import { startWorker } from "../../workers";

/** A run takes one worker to find the board, and another to run. */
const SPARE_COUNT = 2;

let spareScript: string | undefined;
const spares = new Set<Worker>();

/** From now on the spare workers run this script. With no script, there are none. */
export function setSpareScript(script: string | undefined): void {
  if (script === spareScript) return;
  spareScript = script;
  for (const worker of spares) worker.terminate();
  spares.clear();
}

function startSpare(script: string): void {
  const worker = startWorker(script);
  spares.add(worker);
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    worker.terminate();
    spares.delete(worker);
  });
}

/** Starting a worker takes time from the others, so this is called only when none is running. */
export function startSpares(): void {
  try {
    while (spareScript !== undefined && spares.size < SPARE_COUNT) startSpare(spareScript);
  } catch {
    // A request that finds no spare worker starts its own, and reports the failure.
  }
}

export function takeWorker(script: string): Worker {
  const [spare] = spares;
  if (!spare || script !== spareScript) return startWorker(script);
  spares.delete(spare);
  return spare;
}
