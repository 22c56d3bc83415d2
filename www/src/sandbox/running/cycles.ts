// Cuts a run into cycles. A call of a box is one. A call that goes on changing the matrix, as a recursive one does, is
// shown one change at a time.
import { isFilming, keepCycle, look } from "./errand";
import { board, given, run } from "./state";

let changesInCall = 0;

/** A moment that is no line's. */
function pause(): void {
  run.between = true;
  if (++run.step >= run.alarm || isFilming()) look(false);
  run.between = false;
}

function closeCycle(shownAt: number): void {
  if (isFilming()) keepCycle();
  run.cycleStart = shownAt;
  run.cycle++;
  board.change = "nothing";
}

export function beforeChange(): void {
  if (++changesInCall <= given.setup.placed) return;
  // Two changes on one line have no moment between them, unless one is made.
  if (run.lastWrite === run.step) pause();
  closeCycle(run.lastWrite + 1);
}

export function afterCall(): void {
  run.top = 0;
  changesInCall = 0;
  pause();
  closeCycle(run.step);
}
