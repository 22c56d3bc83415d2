// The workers that run pupils' programs.
import { hasStopped, onStop } from "../../guard";
import type { FirstMessage } from "../../sandbox/running/listen";
import type { Message } from "../../sandbox/running/post";
import { status, watch } from "../../session";
import { superviseWorkers } from "../../workers";
import { sandboxOf } from "./sandboxes";
import { setSpareScript, startSpares, takeWorker } from "./spare";

/** A worker reports several times a second. One that is silent for this long has hung inside the browser's own code. */
const MOST_SILENT_SECONDS = 10;

/** Ends a run with a fault, in the place of a worker that cannot report. */
function reportFault(request: percorsi.RunRequest, cause: percorsi.Cause): void {
  const report = { firstSolution: 0, snapshots: [], done: true, ending: { fault: { cause } } };
  percorsi.receiveRunReport(request.number, new Float64Array(), report);
}

async function prepareWorkers(): Promise<void> {
  const language = status().boxes[0]?.language;
  const sandbox = language && (await sandboxOf(language));
  const { boxes, runs } = status();
  if (hasStopped() || boxes[0]?.language !== language) return;
  setSpareScript(sandbox?.script);
  if (runs.length === 0) startSpares();
}

export function wireRunner(): void {
  watch(({ boxes, runs }) => [boxes[0]?.language, runs.length === 0], prepareWorkers);
  onStop(() => setSpareScript(undefined));
  superviseWorkers<percorsi.RunRequest, Message>({
    requests: (status) => status.runs,
    script: async ({ setup }) => (await sandboxOf(setup.boxes.language)).script,
    firstMessage: async (request): Promise<FirstMessage> => {
      const { modules } = await sandboxOf(request.setup.boxes.language);
      return { request, modules };
    },
    takeWorker,
    onMessage: (request, { numbers, report }) => percorsi.receiveRunReport(request.number, numbers, report),
    onFailure: (request) => reportFault(request, "worker"),
    silence: {
      seconds: MOST_SILENT_SECONDS,
      onTooLong: (request) => reportFault(request, { stuck: { seconds: MOST_SILENT_SECONDS } }),
    },
  });
}
