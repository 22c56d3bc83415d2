// The workers that run pupils' programs.
import type { Message } from "../../sandbox/running/post";
import packed from "../../sandbox/sandbox.packed?packed";
import { unpack } from "../../unpack";
import { superviseWorkers } from "../../workers";

/** A worker reports several times a second. One that is silent for this long has hung inside the browser's own code. */
const MOST_SILENT_SECONDS = 10;

let script: Promise<string> | undefined;

/** The script is unpacked when the first program runs. */
function sandboxScript(): Promise<string> {
  script ??= unpack(packed).text();
  return script;
}

/** Ends a run with a fault, in the place of a worker that cannot report. */
function reportFault(request: percorsi.RunRequest, cause: percorsi.Cause): void {
  const report = { firstSolution: 0, snapshots: [], done: true, ending: { fault: { cause } } };
  percorsi.receiveRunReport(request.number, new Float64Array(), report);
}

export function wireRunner(): void {
  superviseWorkers<percorsi.RunRequest, Message>({
    requests: (status) => status.runs,
    script: sandboxScript,
    firstMessage: (request) => request,
    onMessage: (request, { numbers, report }) => percorsi.receiveRunReport(request.number, numbers, report),
    onFailure: (request) => reportFault(request, "worker"),
    silence: {
      seconds: MOST_SILENT_SECONDS,
      onTooLong: (request) => reportFault(request, { stuck: { seconds: MOST_SILENT_SECONDS } }),
    },
  });
}
