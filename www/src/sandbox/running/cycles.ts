// Cuts a run into cycles. A call of a box is one. A call that goes on changing the matrix, as a recursive one does, is
// shown one change at a time.
import { captureCycle, checkRequest, isCapturingCycle, noteWrite } from "./capture";
import { board, input, run } from "./state";

let changesInCall = 0;

/** Counts a step that belongs to no line. */
function addStep(): void {
  run.isBetweenCalls = true;
  if (++run.step >= run.nextCheck || isCapturingCycle()) checkRequest(false);
  run.isBetweenCalls = false;
}

/** `shownAt` is the step that shows the cycle. */
function closeCycle(shownAt: number): void {
  if (isCapturingCycle()) captureCycle();
  run.cycleStart = shownAt;
  run.cycle++;
  board.change = "nothing";
}

/**
 * Called before each change to the matrix. The first cycle of a call holds as many changes as there are given cells.
 * Each later change starts a new cycle.
 */
export function beforeChange(): void {
  if (++changesInCall <= input.setup.placed) return;
  // Two changes on one line have no step between them, so one is added.
  if (run.lastWrite === run.step) addStep();
  closeCycle(run.lastWrite + 1);
}

/** A program with no board has a cycle for each call, return, write and print. */
export function addCycleWithoutBoard(): void {
  beforeChange();
  noteWrite();
}

/** Called after each call of a box. */
export function afterCall(): void {
  run.depth = 0;
  changesInCall = 0;
  addStep();
  closeCycle(run.step);
}
