// Finds the cause of a mistake, from what the program did and from its syntax tree. Only a certain cause is named.
import type { Node } from "../reading/tree";
import { moves } from "../running/moves";
import { board, currentLine, input, run } from "../running/state";
import { observed } from "./observations";
import {
  findBareWord,
  findHidingName,
  findPitfall,
  findSharedVariable,
  findUncalledFunction,
  findWaiting,
  lastPassed,
  writesOwnArray,
} from "./patterns";

type Finding = percorsi.Fault | undefined;

const faultAt = (node: Node, cause: percorsi.Cause, step?: number): percorsi.Fault => ({
  cause,
  sourceLine: input.program.sourceLineAt(node.start),
  step: step || undefined,
});

export function hiddenWord(word: string, near?: Node): Finding {
  const node = findHidingName(word, near);
  return node && faultAt(node, { hiddenWord: word }, lastPassed(node));
}

/** The program never reaches `matrice` or `soluzione`, because it has a name or a board of its own. */
function unusedVocabulary(): Finding {
  const hidden =
    (!observed.hasWrittenMatrix && hiddenWord("matrice")) || (!observed.hasReported && hiddenWord("soluzione"));
  if (hidden) return hidden;
  if (observed.hasWrittenMatrix || !writesOwnArray()) return undefined;
  return { cause: "ownBoard", sourceLine: observed.hasReported ? currentLine() : undefined, step: run.step };
}

function uncalledWord(): Finding {
  const use = findBareWord();
  return use && faultAt(use, { bareWord: use.name }, lastPassed(use));
}

function asyncCode(): Finding {
  const node = findWaiting();
  return node && faultAt(node, "async", lastPassed(node));
}

const fromZero = (): Finding => observed.fromZero && { cause: "numbersFromZero", ...observed.fromZero };

function pitfall(): Finding {
  const found = findPitfall();
  return found && faultAt(found.node, { pitfall: found.pitfall });
}

/** The search is never called, or a full board is never reported. */
function missingCall(): Finding {
  const uncalled = observed.hasWrittenMatrix ? undefined : findUncalledFunction();
  if (uncalled) return faultAt(uncalled, { neverCalled: uncalled.name });
  return observed.fullAt && !observed.hasReported ? { cause: "neverReported", step: observed.fullAt } : undefined;
}

/** The cycle has made the whole search, and is making it again. */
const restarted = (): Finding =>
  observed.restartedAt && !run.inInit ? { cause: "searchIsOver", step: observed.restartedAt } : undefined;

function sharedVariable(): Finding {
  const found = observed.hasRecursed ? findSharedVariable() : undefined;
  return found && faultAt(found.use, { sharedVariable: { name: found.use.name, isDeclared: found.isDeclared } });
}

function notFreed(): Finding {
  const { abandoned } = observed;
  if (!abandoned?.hasReadSince && !abandoned?.hasFilledSince) return undefined;
  const { cell, call, step } = abandoned;
  return { cause: { notFreed: { cell, call: call?.text } }, sourceLine: call?.sourceLine, step };
}

function stoppedEarly(): Finding {
  const { abandoned, lastSolution, readsSinceSolution } = observed;
  const endsOnSolution = board.solutions > 0 && lastSolution.positions === board.positions;
  const isUnderWay = board.filled > input.setup.placed;
  // Printing the board reads each cell once. A program that has read much more has gone on searching.
  const hasGoneOn = board.solutions > 0 && readsSinceSolution > 2 * board.matrix.length;
  if (!isUnderWay) {
    if (!endsOnSolution || board.solutions > 1) return undefined;
    // A program that marks cells in its own array, and never clears the marks, would look the same.
    return writesOwnArray() ? undefined : { cause: "nothingAfterFirst", step: lastSolution.step };
  }
  if (endsOnSolution && hasGoneOn) return undefined;
  const cause = { stoppedEarly: { isFull: endsOnSolution, filled: board.filled } };
  const endsInSearch = run.depth > 0 || !run.inInit;
  if (endsInSearch) return { cause, sourceLine: currentLine(), step: run.step };
  return { cause, sourceLine: abandoned?.call?.sourceLine, step: abandoned?.step ?? run.step };
}

/** The cause to show if the judge finds the solutions wrong. The first that fits is taken. */
export function likelyCause(hasCalledFine: boolean): Finding {
  const asynchronous = observed.hasSuspended ? asyncCode() : undefined;
  const found =
    unusedVocabulary() ?? asynchronous ?? uncalledWord() ?? pitfall() ?? fromZero() ?? sharedVariable() ?? notFreed();
  return found ?? (hasCalledFine ? (missingCall() ?? stoppedEarly()) : restarted());
}

/** Whether the program has gone back to the start, with nothing left to try. */
function searchIsOver(): boolean {
  const { placed } = input.setup;
  const hasTriedAllMoves = board.filled <= placed && (board.l[placed] ?? 0) >= moves().length;
  return board.positions > 0 && (board.filled < placed || hasTriedAllMoves);
}

/** The mistake that has led to an error, if one is found. Otherwise it is the error itself. */
export function underlyingFault(fault: percorsi.Fault): percorsi.Fault {
  const { cause } = fault;
  const kind = typeof cause === "string" ? cause : Object.keys(cause)[0];
  const isBelowFirstLevel = typeof cause === "object" && "level" in cause && /\(0\)/.test(cause.level);
  const isEndlessCycle = typeof cause === "object" && "endlessCycle" in cause;
  const neverEnds =
    kind === "noEnd" || (!run.inInit && (isBelowFirstLevel || isEndlessCycle || kind === "stuck") && searchIsOver());
  if (neverEnds) {
    const bare = findBareWord()?.name === "fine" ? uncalledWord() : undefined;
    return hiddenWord("fine") ?? bare ?? asyncCode() ?? { cause: searchIsOver() ? "searchIsOver" : "noEnd" };
  }
  if (/^(cell|level|value|undefined|endless\w+|stuck|recursion)$/.test(kind)) {
    const likely = kind === "cell" || kind === "endlessLoop" ? sharedVariable() : undefined;
    return uncalledWord() ?? pitfall() ?? fromZero() ?? likely ?? fault;
  }
  return fault;
}
