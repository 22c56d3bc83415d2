// Keeps a worker for each request that the session has, and passes back what it reports.
import { startWorker } from "../../dom";
import type { Message } from "../../sandbox/running/post";
import packed from "../../sandbox/sandbox.packed?packed";
import { status, watch } from "../../session";
import { unpack } from "../../unpack";

/** A worker reports several times a second. One that is silent for this many has hung inside the browser's own code. */
const PATIENCE = 10;

let source: Promise<string> | undefined;

/** For each request under way, what ends it. */
const running = new Map<number, () => void>();

function fail(number: number, cause: percorsi.Cause): void {
  const report = { firstSolution: 0, snapshots: [], done: true, ending: { fault: { cause } } };
  percorsi.receiveRunReport(number, new Float64Array(), report);
}

function start(request: percorsi.RunRequest, script: string): () => void {
  const worker = startWorker(script);
  let silentFor = 0;
  // Seconds are counted one by one, so that a computer which has slept does not blame the program.
  const watchdog = setInterval(
    () => ++silentFor > PATIENCE && fail(request.number, { stuck: { seconds: PATIENCE } }),
    1000,
  );
  worker.addEventListener("message", ({ data }: MessageEvent<Message>) => {
    silentFor = 0;
    percorsi.receiveRunReport(request.number, data.solutions, data.report);
  });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    fail(request.number, "worker");
  });
  worker.postMessage(request);
  return () => {
    clearInterval(watchdog);
    worker.terminate();
  };
}

async function follow(): Promise<void> {
  if (status().runs.length === 0 && running.size === 0) return;
  source ??= unpack(packed).text();
  const script = await source;
  const { runs } = status();
  for (const [number, end] of running) {
    if (runs.some((request) => request.number === number)) continue;
    end();
    running.delete(number);
  }
  for (const request of runs) if (!running.has(request.number)) running.set(request.number, start(request, script));
}

export function wireRunner(): void {
  watch(({ runs }) => runs.map(({ number }) => number), follow);
}
