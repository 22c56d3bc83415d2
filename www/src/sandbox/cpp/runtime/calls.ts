// What the compiled program calls to tell where it is, and how it ends.
import { end } from "../../running/ending";
import { beginCall, endCall } from "../../running/events";
import { traceRead } from "../../running/trace";
import { refuse } from "../failure";
import { flush } from "./output";

export { enter, passLine, within } from "../../running/events";
export { noteTurns } from "../../running/limits";

/** Gives the values of all the variables of a call, by their number. */
type Reader = () => unknown[];

/** For each open call, by depth. */
export const readers: Reader[] = [];

export function begin(site: number, depth: number, reader: Reader): void {
  readers[depth] = reader;
  beginCall(site, depth);
}

/** With `isLine`, the call has reached its closing brace. */
export function leave<T>(depth: number, value: T, isLine: boolean): T {
  endCall(depth, value, isLine);
  return value;
}

/** In a trace, the program has read this value from an array of arrays. */
export function traced<T>(value: T): T {
  traceRead();
  return value;
}

export function exit(): never {
  flush();
  return end();
}

export { refuse };
