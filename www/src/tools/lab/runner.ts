// Keeps a worker for the program that the session wants run, and passes back what it reports.
import { startWorker } from "../../dom";
import { status, watch } from "../../session";
import type { Batch } from "./recorder";
import source from "./sandbox.worker?text";

/** A program that is silent for this many seconds is taken to be in an endless loop. */
const PATIENCE = 8;

let worker: Worker | undefined;
/** Set while the worker is busy. */
let watchdog: number | undefined;

function fail(trial: number, cause: percorsi.Cause): void {
  const fault = { cause, place: undefined };
  percorsi.hearProgram(trial, new Int32Array(), { moves: undefined, inSetup: false, ended: false, fault });
}

/** Waits for a trial's worker to report. With no trial, it stops waiting. */
function expectReport(trial?: number): void {
  clearTimeout(watchdog);
  watchdog = trial ? setTimeout(() => fail(trial, { stuck: { seconds: PATIENCE } }), PATIENCE * 1000) : undefined;
}

function askForMore(): void {
  const { program } = status();
  if (!program?.hungry || watchdog !== undefined) return;
  worker?.postMessage(null);
  expectReport(program.trial);
}

function follow(trial: number | undefined): void {
  worker?.terminate();
  expectReport(trial);
  if (!trial) return;
  worker = startWorker(source);
  worker.addEventListener("message", ({ data }: MessageEvent<Batch>) => {
    if (status().program?.trial !== trial) return;
    expectReport(data.idle ? undefined : trial);
    percorsi.hearProgram(trial, data.writes, data.report);
    askForMore();
  });
  worker.addEventListener("error", () => fail(trial, "worker"));
  worker.postMessage(status().program?.setup);
}

export function wireRunner(): void {
  let running: number | undefined;
  watch(
    ({ program }) => [program?.trial, program?.hungry] as const,
    ([trial]) => {
      if (trial !== running) follow(trial);
      running = trial;
      askForMore();
    },
  );
}
