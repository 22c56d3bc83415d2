// The workers that do the session's jobs, each with an instance of the module of its own.
import { superviseWorkers } from "../workers";
import source from "./job.worker?text";

export function wireJobs(module: WebAssembly.Module): void {
  superviseWorkers<percorsi.JobRequest, unknown>({
    requests: (status) => status.jobs,
    script: () => `var percorsi = (${percorsiGlue})();\n${source}`,
    firstMessage: (request) => ({ module, request }),
    onMessage: (request, report) => percorsi.receiveJobReport(request.number, report),
    onFailure: (request) => percorsi.receiveJobReport(request.number),
  });
}
