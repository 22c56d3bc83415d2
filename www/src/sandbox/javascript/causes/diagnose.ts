// The causes that only the text can tell, each confirmed by the run. Those that show in what the program did to its
// board are found by `src/lab/conduct`.
import { board, input, run } from "../../running/state";
import { moves, reportMoves } from "../moves";
import { parsed } from "../program";
import type { Node } from "../reading/tree";
import {
  findBareWord,
  findHidingName,
  findMisspeltLength,
  findPitfall,
  findSharedVariable,
  findUncalledFunction,
  findUnreachedWrite,
  findWaiting,
  lastPassed,
  recursiveCalls,
  seen,
} from "./patterns";

type Finding = percorsi.Fault | undefined;

const faultAt = (node: Node, cause: percorsi.Cause, step?: number): percorsi.Fault => ({
  cause,
  sourceLine: parsed.sourceLineAt(node.start),
  step: step || undefined,
});

/** In a program that does not use the page's matrix, a name such as `x` hides nothing that it needs. */
export function hiddenWord(word: string, near?: Node): Finding {
  const node = input.program.usesMatrix ? findHidingName(word, near) : undefined;
  return node && faultAt(node, { hiddenWord: word }, lastPassed(node));
}

function uncalledWord(): Finding {
  const use = findBareWord();
  return use && faultAt(use, { bareWord: use.name }, lastPassed(use));
}

function asyncCode(): Finding {
  const node = findWaiting();
  return node && faultAt(node, "async", lastPassed(node));
}

export function pitfall(): Finding {
  const misspelt = findMisspeltLength();
  if (misspelt) return faultAt(misspelt, { pitfall: "misspeltLength" });
  const found = findPitfall();
  return found && faultAt(found.node, { pitfall: found.pitfall });
}

/** The program has filled no cell, and its text tells why. */
function neverStarted(): Finding {
  if (board.positions > input.setup.placed) return undefined;
  const uncalled = findUncalledFunction();
  if (uncalled) return faultAt(uncalled, { neverCalled: uncalled.name });
  const unreached = run.hasBoard ? undefined : findUnreachedWrite();
  return unreached && faultAt(unreached, "neverReached");
}

function sharedVariable(): Finding {
  const found = board.hasRecursed ? findSharedVariable() : undefined;
  return found && faultAt(found.use, { sharedVariable: { name: found.use.name, isDeclared: found.isDeclared } });
}

/** The cause to show if the judge finds the solutions wrong. The first that fits is taken. */
function likelyCause(): Finding {
  const asynchronous = seen.hasSuspended ? asyncCode() : undefined;
  return asynchronous ?? uncalledWord() ?? pitfall() ?? sharedVariable() ?? neverStarted();
}

/** Whether the program has gone back to the start, with nothing left to try. */
function searchIsOver(): boolean {
  const { placed } = input.setup;
  const hasTriedAllMoves = board.filled <= placed && (board.l[placed] ?? 0) >= moves().length;
  return board.positions > 0 && (board.filled < placed || hasTriedAllMoves);
}

/** The mistake that has led to an error, if one is found. Otherwise it is the error itself. */
function underlyingFault(fault: percorsi.Fault): percorsi.Fault {
  const { cause } = fault;
  const kind = typeof cause === "string" ? cause : Object.keys(cause)[0];
  const isBelowFirstLevel = typeof cause === "object" && "level" in cause && /\(0\)/.test(cause.level);
  const neverEnds =
    kind === "noEnd" || (!run.inInit && (isBelowFirstLevel || /^(endlessCycle|stuck)$/.test(kind)) && searchIsOver());
  if (neverEnds) {
    const bare = findBareWord()?.name === "fine" ? uncalledWord() : undefined;
    const found = (board.positions === 0 ? neverStarted() : undefined) ?? hiddenWord("fine") ?? bare ?? asyncCode();
    return found ?? { cause: searchIsOver() ? "searchIsOver" : "noEnd" };
  }
  if (/^(cell|level|value|undefined|outOfRange|offBoard|endless\w+|stuck|tooSlow|recursion)$/.test(kind)) {
    const likely = /^(cell|outOfRange|endlessLoop)$/.test(kind) ? sharedVariable() : undefined;
    return uncalledWord() ?? pitfall() ?? likely ?? fault;
  }
  return fault;
}

/** A generator is off the stack while those that it calls run, so its recursion shows only in the text. */
const hasRecursiveGenerator = (): boolean =>
  parsed.routines.some(({ node }) => node.generator && recursiveCalls(node).some((call) => lastPassed(call) > 0));

export function explain(error: Finding): Pick<percorsi.Ending, "fault" | "likelyCause" | "hasRecursed"> {
  const fault = reportMoves() ?? (error && underlyingFault(error));
  const hasRecursed = board.hasRecursed || hasRecursiveGenerator();
  return { fault, likelyCause: fault ? undefined : likelyCause(), hasRecursed };
}
