// Keeps one worker for each job that the session wants done, and passes its reports back.
import { startWorker } from "../dom";
import { watch } from "../session";
import source from "./job.worker?text";

const workers = new Map<number, Worker>();

function start(module: WebAssembly.Module, order: percorsi.JobOrder): void {
  const fail = (): void => percorsi.receiveJobReport(order.number);
  try {
    const worker = startWorker(`var percorsi = (${percorsiGlue})();\n${source}`);
    workers.set(order.number, worker);
    worker.addEventListener("message", ({ data }) => percorsi.receiveJobReport(order.number, data));
    worker.addEventListener("error", (event) => {
      // Left alone, the error would reach the page as if it were the page's own.
      event.preventDefault();
      fail();
    });
    worker.postMessage({ module, order });
  } catch {
    setTimeout(fail);
  }
}

function follow(module: WebAssembly.Module, orders: percorsi.JobOrder[]): void {
  for (const [number, worker] of workers) {
    if (orders.some((order) => order.number === number)) continue;
    // Ending the worker is what cancels a job, and what gives its memory back.
    worker.terminate();
    workers.delete(number);
  }
  for (const order of orders) if (!workers.has(order.number)) start(module, order);
}

export function wireJobs(module: WebAssembly.Module): void {
  watch(
    ({ jobs }) => jobs,
    (orders) => follow(module, orders),
  );
}
