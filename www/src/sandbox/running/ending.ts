// The end of a run: by `fine()`, by an error, or at a solution that the judge has refused.

import { likelyCause, underlyingFault } from "../causes/diagnose";
import { observed } from "../causes/observations";
import { lastPassed, recursiveCalls } from "../causes/patterns";
import { reportMoves } from "./moves";
import { quit } from "./post";
import { takeEncodedSnapshot } from "./snapshot";
import { board, currentLine, input, run, STOP } from "./state";

/** A generator is off the stack while those that it calls run, so its recursion shows only in the text. */
const hasRecursiveGenerator = (): boolean =>
  input.program.routines.some(
    ({ node }) => node.generator && recursiveCalls(node).some((call) => lastPassed(call) > 0),
  );

/** Posts the ending. `hasCalledFine` is false if the run is cut short by an error or by the judge. */
function finish(error: percorsi.Fault | undefined, hasCalledFine: boolean): never {
  if (run.isOver) throw STOP;
  const fault = reportMoves() ?? (error && underlyingFault(error));
  const cause = fault ? undefined : likelyCause(hasCalledFine);
  const hasRecursed = observed.hasRecursed || hasRecursiveGenerator();
  run.step++;
  run.isBetweenCalls = true;
  const snapshot = { ...takeEncodedSnapshot(), showsCycle: true };
  quit({
    ending: {
      snapshot,
      fault,
      likelyCause: cause,
      inInit: run.inInit,
      hasRecursed,
      positions: board.positions,
    },
  });
}

/** The vocabulary's `fine()`. */
export const end = (): never => finish(undefined, true);

/** Ends the run at the solution that the judge has refused. */
export const endOnFlaw = (): never => finish(undefined, false);

export const failWith = (fault: percorsi.Fault): never => finish(fault, false);

export const fail = (cause: percorsi.Cause): never => failWith({ cause, sourceLine: currentLine() });

/** Reports the program's own moves, and fails if they cannot be read. */
export function checkMoves(): void {
  const fault = reportMoves();
  if (fault) failWith(fault);
}
