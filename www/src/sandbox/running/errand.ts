// Carries out the page's errand as the program runs: takes the frames that it asks for, and stops where it says.
import { takeStill } from "./frame";
import { addFrame, post, quit, sinceLastPost } from "./post";
import { board, given, marks, run } from "./state";
import { isReached, plantMissing } from "./targets";
import { now } from "./world";

/** Once it has the frame that is needed, a film goes on for this many frames, or characters, whichever ends first. */
const [MOST_FRAMES, MOST_CHARACTERS] = [2000, 1_500_000];

/** The milliseconds between two reports, and so between two pictures of a run at full speed. */
const PULSE = 70;

/** The steps between two looks at the clock. */
const STEPS_UNWATCHED = 2000;

/** The next cycle to film. */
let wanted = Number.POSITIVE_INFINITY;
/** The frame that shows this cycle, unless the cycle writes something more. */
let candidate: percorsi.EncodedSnapshot | undefined;
let stopsAfterCycle = false;
let target: percorsi.Target | undefined;
let [frames, characters, lastPulse] = [0, 0, now()];

export function beginErrand(): void {
  const { capture, until } = given.errand;
  if (typeof capture === "object" && "cycles" in capture) wanted = capture.cycles.from;
  target = until?.target;
  if (typeof target === "object" && "firstMistake" in target) plantMissing(target.firstMistake);
  const { sites } = given.program;
  for (const { part, line } of until?.lines ?? []) {
    // On a line where nothing runs, the stop is at the next one where something does.
    const later = sites.filter(({ sourceLine }) => sourceLine.part === part && sourceLine.line >= line);
    const first = Math.min(...later.map(({ sourceLine }) => sourceLine.line));
    for (const site of later) if (site.sourceLine.line === first) marks.stops[sites.indexOf(site)] = 1;
  }
}

const hasBegun = (): boolean => run.step >= (given.errand.until?.after ?? 0);

function keep(still: percorsi.EncodedSnapshot, at: number, { needed }: percorsi.Span): void {
  addFrame(still);
  frames++;
  characters += still.text.length;
  if (at >= needed && (frames >= MOST_FRAMES || characters >= MOST_CHARACTERS)) quit();
  if (at === needed || frames % 100 === 0) post();
}

/** The run is at a moment that the errand asked to see, or at a line where it stops. */
export function look(isStop: boolean): void {
  const { capture, limit, until } = given.errand;
  if (isStop && run.step > (until?.after ?? 0)) quit({ halt: { ...takeStill(), isWhole: false } });
  if (limit !== undefined && run.step > limit) quit();
  if (run.cycle >= wanted && (run.between || run.lastWrite === run.step - 1)) candidate = takeStill();

  const lines = typeof capture === "object" && "lines" in capture ? capture.lines : undefined;
  if (lines && run.step >= lines.from) keep(takeStill(), run.step, lines);
  if (capture === "pulses" && now() - lastPulse > PULSE && hasBegun()) wanted = Math.min(wanted, run.cycle + 1);
  if (sinceLastPost() > 2 * PULSE) post();
  run.alarm = Math.min(run.step + STEPS_UNWATCHED, lines?.from ?? Number.POSITIVE_INFINITY);
}

/** The program has written something, so the next moment shows its cycle better than any before. */
export function noteWrite(): void {
  run.lastWrite = run.step;
  if (run.cycle >= wanted) run.alarm = 0;
}

function stopAfterCycle(): void {
  [stopsAfterCycle, wanted, run.alarm] = [true, run.cycle, 0];
}

export function noteChange(cell: number, before: number): void {
  if (target !== undefined && isReached(target, cell, before) && hasBegun()) stopAfterCycle();
}

export function noteSolution(): void {
  if (typeof target === "object" && "solution" in target && board.solutions === target.solution) stopAfterCycle();
}

export const isFilming = (): boolean => run.cycle >= wanted;

/** A cycle that was being filmed has ended. */
export function keepCycle(): void {
  const { capture } = given.errand;
  const still = { ...(candidate ?? takeStill()), isWhole: true };
  candidate = undefined;
  if (stopsAfterCycle) quit({ halt: still });
  if (typeof capture === "object" && "cycles" in capture) {
    wanted += capture.cycles.stride;
    keep(still, run.cycle, capture.cycles);
  } else {
    [wanted, lastPulse] = [Number.POSITIVE_INFINITY, now()];
    post({ snapshots: [still] });
  }
}
