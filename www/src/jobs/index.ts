// The workers that do the session's jobs, each with an instance of the module of its own.
import { superviseWorkers } from "../workers";
import source from "./job.worker?text";

export function wireJobs(module: WebAssembly.Module): void {
  superviseWorkers<percorsi.JobRequest, unknown>({
    orders: (status) => status.jobs,
    script: () => `var percorsi = (${percorsiGlue})();\n${source}`,
    firstMessage: (order) => ({ module, order }),
    onMessage: (order, report) => percorsi.receiveJobReport(order.number, report),
    onFailure: (order) => percorsi.receiveJobReport(order.number),
  });
}
