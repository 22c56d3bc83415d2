// Carries out the page's request as the program runs: takes the snapshots that it asks for, and halts where it says.
import { addSnapshot, post, quit, sinceLastPost } from "./post";
import { takeEncodedSnapshot } from "./snapshot";
import { board, input, now, run, siteState } from "./state";
import { isReached } from "./targets";

/** Once it has the snapshot that is needed, a capture goes on until it reaches one of these two totals. */
const MOST_SNAPSHOTS = 2000;
const MOST_CHARACTERS = 1_500_000;

const SNAPSHOTS_IN_A_REPORT = 100;

/** The milliseconds between two snapshots of a run at full speed. */
const PERIOD = 70;

/** The first one comes later. A run that is over by then is drawn only once, and so ends sooner. */
const FIRST_PERIOD = 200;

/** The most steps between two calls of `checkRequest`, which reads the clock. */
const STEPS_BETWEEN_CHECKS = 2000;

const NEVER = Number.POSITIVE_INFINITY;

let nextCapturedCycle = NEVER;
/** The snapshot that will show this cycle, unless the cycle writes something more. */
let candidate: percorsi.EncodedSnapshot | undefined;
let haltsAfterCycle = false;
let target: percorsi.Target | undefined;
let snapshotCount = 0;
let characterCount = 0;
let nextPeriodicTime = NEVER;

export function startCapture(): void {
  const { capture, until } = input.request;
  if (typeof capture === "object" && "cycles" in capture) nextCapturedCycle = capture.cycles.from;
  target = until?.target;
  nextPeriodicTime = now() + FIRST_PERIOD;
  for (const breakpoint of until?.lines ?? []) setBreakpoint(breakpoint);
}

/** A breakpoint on a line where nothing runs moves to the next line where something does. */
function setBreakpoint({ part, line }: percorsi.SourceLine): void {
  const { lines } = input.program;
  const later = lines.filter((other) => other.part === part && other.line >= line);
  const firstLine = Math.min(...later.map((other) => other.line));
  lines.forEach((other, site) => {
    if (other.part === part && other.line === firstLine) siteState.breakpoints[site] = 1;
  });
}

/** The step that the page was showing when it made the request. The run is only repeating itself up to there. */
const startingStep = (): number => input.request.until?.after ?? 0;

export const isCapturingCycle = (): boolean => run.cycle >= nextCapturedCycle;

/** Adds a snapshot to the report. `number` is that of its step or of its cycle, whichever the span counts. */
function collect(snapshot: percorsi.EncodedSnapshot, number: number, { needed }: percorsi.Span): void {
  addSnapshot(snapshot);
  snapshotCount++;
  characterCount += snapshot.text.length;
  const hasEnough = snapshotCount >= MOST_SNAPSHOTS || characterCount >= MOST_CHARACTERS;
  if (number >= needed && hasEnough) quit();
  if (number === needed || snapshotCount % SNAPSHOTS_IN_A_REPORT === 0) post();
}

/** Does whatever the request wants at this step. It is called at `run.nextCheck`, and at each breakpoint. */
export function checkRequest(isBreakpoint: boolean): void {
  const { capture, limit } = input.request;
  if (isBreakpoint && run.step > startingStep()) quit({ halt: { ...takeEncodedSnapshot(), showsCycle: false } });
  if (limit !== undefined && run.step > limit) quit();

  const followsWrite = run.lastWrite === run.step - 1;
  if (isCapturingCycle() && (run.isBetweenCalls || followsWrite)) candidate = takeEncodedSnapshot();

  const lines = typeof capture === "object" && "lines" in capture ? capture.lines : undefined;
  if (lines && run.step >= lines.from) collect(takeEncodedSnapshot(), run.step, lines);
  if (capture === "periodic" && now() > nextPeriodicTime && run.step >= startingStep()) {
    nextCapturedCycle = Math.min(nextCapturedCycle, run.cycle + 1);
  }
  // The page takes a long silence for a worker that has hung.
  if (sinceLastPost() > 2 * PERIOD) post();
  run.nextCheck = Math.min(run.step + STEPS_BETWEEN_CHECKS, lines?.from ?? NEVER);
}

/** The program has written something. A cycle is shown by the step that follows its last write. */
export function noteWrite(): void {
  run.lastWrite = run.step;
  if (run.cycle >= nextCapturedCycle) run.nextCheck = 0;
}

function haltAfterCycle(): void {
  haltsAfterCycle = true;
  nextCapturedCycle = run.cycle;
  run.nextCheck = 0;
}

/** A cell of the matrix has changed. */
export function noteChange(cell: number): void {
  if (target !== undefined && isReached(target, cell) && run.step >= startingStep()) haltAfterCycle();
}

export function noteSolution(): void {
  if (typeof target === "object" && "solution" in target && board.solutions === target.solution) haltAfterCycle();
}

/** Reports the snapshot of a captured cycle, which has just ended. */
export function captureCycle(): void {
  const { capture } = input.request;
  const snapshot = { ...(candidate ?? takeEncodedSnapshot()), showsCycle: true };
  candidate = undefined;
  if (haltsAfterCycle) quit({ halt: snapshot });
  if (typeof capture === "object" && "cycles" in capture) {
    nextCapturedCycle += capture.cycles.stride;
    collect(snapshot, run.cycle, capture.cycles);
  } else {
    nextCapturedCycle = NEVER;
    nextPeriodicTime = now() + PERIOD;
    post({ snapshots: [snapshot] });
  }
}
