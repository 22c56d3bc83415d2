// From what the program did and from its syntax tree, to the cause. Where none is certain, there is none.
import type { Node } from "../reading/tree";
import { moves } from "../running/moves";
import { board, given, here, run } from "../running/state";
import { conduct } from "./conduct";
import { bareWord, hidingOf, idleFunction, lastPassed, sharedVariable, trap, waiting, writesOwnList } from "./suspects";

type Finding = percorsi.Fault | undefined;

const at = (node: Node, cause: percorsi.Cause, step?: number): percorsi.Fault => ({
  cause,
  sourceLine: given.program.placeOf(node.start),
  step: step || undefined,
});

export function hiddenWord(word: string, near?: Node): Finding {
  const node = hidingOf(word, near);
  return node && at(node, { hiddenWord: word }, lastPassed(node));
}

function ownWords(): Finding {
  const hidden =
    (!conduct.hasWrittenMatrix && hiddenWord("matrice")) || (!conduct.hasReported && hiddenWord("soluzione"));
  if (hidden) return hidden;
  if (conduct.hasWrittenMatrix || !writesOwnList()) return undefined;
  return { cause: "ownBoard", sourceLine: conduct.hasReported ? here() : undefined, step: run.step };
}

function uncalledWord(): Finding {
  const use = bareWord();
  return use && at(use, { bareWord: use.name }, lastPassed(use));
}

function waits(): Finding {
  const node = waiting();
  return node && at(node, "async", lastPassed(node));
}

const fromZero = (): Finding => conduct.fromZero && { cause: "numbersFromZero", ...conduct.fromZero };

function trapped(): Finding {
  const found = trap();
  return found && at(found[0], { pitfall: found[1] });
}

function undone(): Finding {
  const idle = conduct.hasWrittenMatrix ? undefined : idleFunction();
  if (idle) return at(idle, { neverCalled: idle.name });
  return conduct.fullAt && !conduct.hasReported ? { cause: "neverReported", step: conduct.fullAt } : undefined;
}

/** The cycle has made the whole search, and is making it again. */
const restarted = (): Finding =>
  conduct.restartedAt && !run.inSetup ? { cause: "searchIsOver", step: conduct.restartedAt } : undefined;

function shared(): Finding {
  const [use, isDeclared = false] = (conduct.hasRecursed && sharedVariable()) || [];
  return use && at(use, { sharedVariable: { name: use.name, isDeclared } });
}

function notFreed(): Finding {
  const { abandoned } = conduct;
  if (!abandoned?.isInTheWay && !abandoned?.isLost) return undefined;
  const { cell, call, step } = abandoned;
  return { cause: { notFreed: { cell, call: call?.text } }, sourceLine: call?.sourceLine, step };
}

function stoppedEarly(): Finding {
  const { abandoned, lastSolution, looksSinceSolution } = conduct;
  const endsOnSolution = board.solutions > 0 && lastSolution.positions === board.positions;
  const isUnderWay = board.filled > given.setup.placed;
  // To print the board takes one look at each cell. A program that has looked much more has gone on searching.
  const hasGoneOn = board.solutions > 0 && looksSinceSolution > 2 * board.matrix.length;
  if (isUnderWay ? endsOnSolution && hasGoneOn : !endsOnSolution || board.solutions > 1) return undefined;
  // Marks of its own that are never cleared would look the same.
  if (!isUnderWay) return writesOwnList() ? undefined : { cause: "nothingAfterFirst", step: lastSolution.step };
  const cause = { stoppedEarly: { isFull: endsOnSolution, filled: board.filled } };
  const endsInSearch = run.top > 0 || !run.inSetup;
  if (endsInSearch) return { cause, sourceLine: here(), step: run.step };
  return { cause, sourceLine: abandoned?.call?.sourceLine, step: abandoned?.step ?? run.step };
}

/** The cause, should the judge find the solutions wrong. */
export function clue(hasEnded: boolean): Finding {
  const asynchronous = conduct.hasSuspended ? waits() : undefined;
  const found = ownWords() ?? asynchronous ?? uncalledWord() ?? trapped() ?? fromZero() ?? shared() ?? notFreed();
  return found ?? (hasEnded ? (undone() ?? stoppedEarly()) : restarted());
}

/** Whether the program has gone back to the start, with nothing left to try. */
function searchIsOver(): boolean {
  const { placed } = given.setup;
  const isSpent = board.filled <= placed && (board.arrays[0][placed] ?? 0) >= moves().length;
  return board.positions > 0 && (board.filled < placed || isSpent);
}

/** An error may only be how a deeper mistake came to light. */
export function deepen(fault: percorsi.Fault): percorsi.Fault {
  const { cause } = fault;
  const kind = typeof cause === "string" ? cause : Object.keys(cause)[0];
  const isBelowFirstLevel = typeof cause === "object" && "level" in cause && /\(0\)/.test(cause.level);
  const spins = typeof cause === "object" && "endlessCycle" in cause;
  const neverEnds =
    kind === "noEnd" || (!run.inSetup && (isBelowFirstLevel || spins || kind === "stuck") && searchIsOver());
  if (neverEnds) {
    const bare = bareWord()?.name === "fine" ? uncalledWord() : undefined;
    return hiddenWord("fine") ?? bare ?? waits() ?? { cause: searchIsOver() ? "searchIsOver" : "noEnd" };
  }
  if (/^(cell|level|value|undefined|endless\w+|stuck|recursion)$/.test(kind)) {
    const likely = kind === "cell" || kind === "endlessLoop" ? shared() : undefined;
    return uncalledWord() ?? trapped() ?? fromZero() ?? likely ?? fault;
  }
  return fault;
}
