// The events that a reader reports: a line, a call and a return. They run hundreds of millions of times.
import { noteCall, noteReturn } from "./calls";
import { checkRequest } from "./capture";
import { addCycleWithoutBoard } from "./cycles";
import { checkLimits } from "./limits";
import { board, input, run, siteState, stack } from "./state";
import { traceReturn } from "./trace";

const { sites, routines } = stack;

/** For each open call, how many cells were filled when it began. */
const filledAtEntry: number[] = [0];

/** With no board, a call and its return are cycles, unless the function has no name, as those given to `map`. */
const isCycle = (depth: number): boolean => !run.hasBoard && input.program.routines[routines[depth]].name !== "";

function check(isBreakpoint: boolean): void {
  checkRequest(isBreakpoint);
  checkLimits();
}

/** Notes the site that the program is at, without counting a step. */
export function within(site: number, depth: number): void {
  run.depth = depth;
  sites[depth] = site;
}

/** The program passes a site, which is one step. */
export function passLine(site: number, depth: number): void {
  within(site, depth);
  if (++run.step >= run.nextCheck || siteState.breakpoints[site] === 1) check(siteState.breakpoints[site] === 1);
  siteState.lastPassed[site] = run.step;
}

/** Puts a call on the stack, and returns its depth. */
export function enter(routine: number): number {
  const depth = ++run.depth;
  run.callCount++;
  routines[depth] = routine;
  filledAtEntry[depth] = board.filled;
  return depth;
}

/** The start of a call, once its parameters have their values, is a step of its own. */
export function beginCall(site: number, depth: number): void {
  within(site, depth);
  if (isCycle(depth)) addCycleWithoutBoard();
  run.step++;
  if (run.isShown) noteCall(depth);
  if (run.step < run.nextCheck) return;
  run.event = "call";
  check(false);
  run.event = undefined;
}

/** So is its return. With `isLine`, it is also the step of the function's last line. */
export function endCall(depth: number, value: unknown, isLine: boolean): void {
  run.depth = depth;
  if (isCycle(depth)) addCycleWithoutBoard();
  run.step++;
  if (run.isShown) noteReturn(depth, value);
  if (run.isTracing && board.filled > filledAtEntry[depth]) traceReturn(depth);
  const isBreakpoint = isLine && siteState.breakpoints[sites[depth]] === 1;
  if (run.step >= run.nextCheck || isBreakpoint) {
    run.event = "return";
    run.returned = value;
    check(isBreakpoint);
    run.event = undefined;
  }
  if (isLine) siteState.lastPassed[sites[depth]] = run.step;
  run.depth = depth - 1;
}
