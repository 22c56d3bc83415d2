// The timers. Esegui makes the session ask for one, and Pausa makes it stop asking.
import { root } from "./dom";
import { onStop } from "./guard";
import { watch } from "./session";

let running: number | undefined;
let working: number | undefined;

function run(timer: percorsi.Timer | undefined): void {
  clearInterval(running);
  root.toggleAttribute("data-running", timer !== undefined);
  // From 5 ms up: one cycle for each interval.
  if (timer?.call === "tick") running = setInterval(() => percorsi.tick(), timer.every);
  // No browser fires faster than that, so each beat runs as many cycles as are due.
  if (timer?.call === "beat") running = setInterval(() => percorsi.beat(), timer.every);
}

/** Measures the search, or checks a pupil's solutions, a slice at a time. */
function work(busy: boolean): void {
  clearInterval(working);
  if (busy) working = setInterval(() => percorsi.work());
}

/** An interval keeps firing after its callback throws. */
function halt(): void {
  run(undefined);
  work(false);
}

export function wireClock(): void {
  onStop(halt);
  watch(({ timer }) => timer, run);
  watch(({ busy }) => busy, work);
}
