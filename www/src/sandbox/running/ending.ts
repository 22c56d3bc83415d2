// The end of a run: by itself, by an error, or at a solution that the judge has refused.
import { quit } from "./post";
import { endOpenLine, outputToCheck } from "./prints";
import { takeEncodedSnapshot } from "./snapshot";
import { board, currentLine, input, run, STOP } from "./state";
import { endSurvey, survey } from "./survey";
import { traceEnd } from "./trace";

function finish(error: percorsi.Fault | undefined): never {
  if (run.isOver) throw STOP;
  if (survey.isOn) endSurvey();
  endOpenLine();
  if (run.isTracing && !error) traceEnd();
  const { fault, likelyCause, hasRecursed } = input.program.explain(error);
  run.step++;
  run.event = undefined;
  run.isBetweenCalls = true;
  const ending: percorsi.Ending = {
    snapshot: run.isShown ? { ...takeEncodedSnapshot(), showsCycle: true } : undefined,
    fault,
    likelyCause,
    hasRecursed,
    inInit: run.inInit,
    lacksBoard: !run.hasBoard,
    hasMetDeadEnd: board.hasMetDeadEnd || board.ownPositions > 0,
    positions: Math.max(board.positions, board.ownPositions),
    nearSolutions: board.nearSolutions,
    output: outputToCheck(),
  };
  quit({ ending });
}

/** The program has ended by itself, or has reached the solution that the judge has refused. */
export const end = (): never => finish(undefined);

export const failWith = (fault: percorsi.Fault): never => finish(fault);

export const fail = (cause: percorsi.Cause): never => failWith({ cause, sourceLine: currentLine() });
