// The workers that run pupils' programs.
import type { Message } from "../../sandbox/running/post";
import packed from "../../sandbox/sandbox.packed?packed";
import { watch } from "../../session";
import { unpack } from "../../unpack";
import { superviseWorkers } from "../../workers";

/** A worker reports several times a second. One that is silent for this long has hung inside the browser's own code. */
const MOST_SILENT_SECONDS = 10;

let script: Promise<string> | undefined;

/** The script is unpacked once: when the laboratory opens, or when the first hand-in is marked. */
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
  watch(
    ({ tool }) => tool === "lab",
    (isOpen) => isOpen && sandboxScript(),
  );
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
