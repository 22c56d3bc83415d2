// Keeps the stack of open calls equal to Python's own. An error or a generator changes that without a call or a return.
import { enter } from "../running/events";
import { run, stack } from "../running/state";
import { brython, type Frame, type FrameChain } from "./brython";

/** For each open call, by depth. At depth 0 is the program's module. */
export const frames: Frame[] = [];

/** Makes the open calls those of the program's functions that are in this chain. */
function follow(innermost: FrameChain): void {
  const chain: Frame[] = [];
  for (let link = innermost; link; link = link.prev) {
    if (link.frame.routine !== undefined && link.frame !== chain[0]) chain.unshift(link.frame);
  }
  let depth = 0;
  while (depth < run.depth && frames[depth + 1] === chain[depth]) depth++;
  run.depth = depth;
  for (const frame of chain.slice(depth)) {
    frames[enter(frame.routine as number)] = frame;
    stack.sites[run.depth] = frame.site as number;
  }
}

/** The depth of the call that this frame runs in. The body of a class runs in the call that defines it. */
export function depthOf(frame: Frame): number {
  if (frames[run.depth] === frame) return run.depth;
  // The first frame to be seen is the module's.
  frames[0] ??= frame;
  follow({ frame, prev: brython.frame_obj });
  return run.depth;
}

/** Puts a call that is beginning on the stack, and gives its depth. */
export function open(frame: Frame, routine: number): number {
  const caller = brython.frame_obj?.prev ?? null;
  if (caller?.frame !== frames[run.depth]) follow(caller);
  frame.routine = routine;
  frames[enter(routine)] = frame;
  return run.depth;
}
