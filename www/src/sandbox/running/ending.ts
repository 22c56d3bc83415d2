// The end of a run: by `fine()`, by an error, or at a solution that the judge has refused.
import { conduct } from "../causes/conduct";
import { clue, deepen } from "../causes/diagnose";
import { lastPassed, recursiveCalls } from "../causes/suspects";
import { takeStill } from "./frame";
import { tellMoves } from "./moves";
import { quit } from "./post";
import { board, given, here, run, STOP } from "./state";

/** A generator is off the stack while those that it calls run, so its recursion shows only in the text. */
const hasRecursiveGenerator = (): boolean =>
  given.program.routines.some(
    ({ node }) => node.generator && recursiveCalls(node).some((call) => lastPassed(call) > 0),
  );

function finish(fault: percorsi.Fault | undefined, hasEnded: boolean): never {
  if (run.over) throw STOP;
  const cause = tellMoves() ?? (fault && deepen(fault));
  const found = cause ? undefined : clue(hasEnded);
  const hasRecursed = conduct.hasRecursed || hasRecursiveGenerator();
  run.step++;
  run.between = true;
  const snapshot = { ...takeStill(), isWhole: true };
  quit({
    ending: {
      snapshot,
      fault: cause,
      likelyCause: found,
      inSetup: run.inSetup,
      hasRecursed,
      positions: board.positions,
    },
  });
}

export const end = (): never => finish(undefined, true);

export const endOnFlaw = (): never => finish(undefined, false);

export const failWith = (fault: percorsi.Fault): never => finish(fault, false);

export const fail = (cause: percorsi.Cause): never => failWith({ cause, sourceLine: here() });

export function checkMoves(): void {
  const fault = tellMoves();
  if (fault) failWith(fault);
}
