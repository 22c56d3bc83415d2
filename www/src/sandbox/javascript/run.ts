// Reads a program in JavaScript, and runs it.
import { afterCall } from "../running/cycles";
import { end, failWith } from "../running/ending";
import { quit } from "../running/post";
import { startRun } from "../running/start";
import { input, run, STOP } from "../running/state";
import { explain } from "./causes/diagnose";
import { faultOf } from "./causes/errors";
import { findSharedRow, recursiveCalls } from "./causes/patterns";
import { newDetector } from "./causes/repeats";
import { replaceConsole } from "./console";
import { isolate } from "./environment";
import { checkCycle, hooks, thrownFault } from "./hooks";
import { checkMoves, findMovesWith, moves } from "./moves";
import { preview } from "./preview";
import { isProvided, parsed, usesWord, variablesAt } from "./program";
import { instrument } from "./reading/instrument";
import { findScopes } from "./reading/scopes";
import { isWholeProgram, readSource, type Source } from "./reading/source";
import { makeVocabulary } from "./vocabulary";

// biome-ignore lint/security/noGlobalEval: running the pupil's text is this worker's job
const evaluate = eval;

function read(): Source {
  const { boxes, othersAreUntouched } = input.setup;
  // Someone who pastes a whole program into Inizializza does not mean the boxes of the page's own to follow it.
  run.isAlone = othersAreUntouched && isWholeProgram(boxes.init);
  const source = readSource(run.isAlone ? { ...boxes, cycle: "", try: "" } : boxes);
  if ("cause" in source) quit({ ending: { fault: source } });
  return source;
}

function sharedRowLine(): percorsi.SourceLine | undefined {
  const node = findSharedRow();
  return node && parsed.sourceLineAt(node.start);
}

function prepare(source: Source): void {
  const scopes = findScopes(source.nodes);
  Object.assign(parsed, source, instrument(source, scopes, input.request.capture === "trace"), { scopes });
  const areRecursive = parsed.routines.map(({ node }) => recursiveCalls(node).length > 0);
  const hasRecursion = areRecursive.includes(true);
  const print = scopes.variables.find(({ name, scope }) => /^(console|process)$/.test(name) && !scope)?.uses[0];
  const isOnlySkeleton = usesWord("fine") && !hasRecursion && !print;
  startRun({
    lines: parsed.sites.map(({ sourceLine }) => sourceLine),
    routines: parsed.routines.map(({ name }, at) => ({ name, isInTree: areRecursive[at] || !hasRecursion })),
    usesMatrix: usesWord("matrice"),
    reportsByCall: usesWord("soluzione"),
    expectsJudge: usesWord("soluzione") || isOnlySkeleton,
    writes: parsed.elements.map(({ name, node }) => ({ name, sourceLine: source.sourceLineAt(node.start) })),
    firstPrint: print && source.sourceLineAt(print.start),
    writesGrids: parsed.elements.some(({ isWrite, isInGrid }) => isWrite && isInGrid),
    sharedRowLine,
    variablesAt,
    preview,
    moves,
    checkMoves,
    explain,
  });
}

function runProgram(): never {
  const { code, prefix, cycle } = parsed;
  const { usesMatrix } = input.program;
  let runCycle = (): void => undefined;
  // The program's first statement calls this hook, to hand over its `mosse` and Ciclo di valutazione.
  const register = (readMoves: () => unknown, cycleBody: () => void): void => {
    // In a program that does not use the vocabulary's board, that name may stand for anything.
    if (usesMatrix || (usesWord("fine") && !input.program.writesGrids)) findMovesWith(readMoves);
    runCycle = cycleBody;
  };
  const vocabulary = makeVocabulary();
  const allHooks = { ...hooks, register };
  const hookNames = Object.keys(allHooks).map((name) => `${name}: ${prefix}${name}`);
  replaceConsole();
  isolate();
  // The vocabulary is in an outer scope, so that a program may reuse its names.
  const makeProgram = evaluate(`({ ${Object.keys(vocabulary).filter(isProvided)} }, { ${hookNames} }) => ${code}`);
  const runInit = makeProgram(vocabulary, allHooks);
  runInit();

  checkMoves();
  const hasCycle = cycle.body.type !== "BlockStatement" || cycle.body.body.length > 0;
  if (!hasCycle && usesMatrix && input.program.reportsByCall && input.setup.isJudged) failWith({ cause: "noEnd" });
  if (!hasCycle) end();
  afterCall();
  run.inInit = false;
  const detector = newDetector();
  while (!run.isOver) {
    runCycle();
    checkCycle(detector);
    afterCall();
  }
  throw STOP;
}

const SAMPLE = `const m = Array.from({ length: 2 }, () => [0, -1]);
function f(x, n) {
  for (const [a, b] of m) if (n === 1 && a < b) m[a][x] = f(x + 1, n++);
  for (let k = 0; k < 2; k++) console.log("" + k);
  return n;
}`;

/** The browser compiles the reader's code on its first use. A worker that waits for its request can get that done. */
export function warmUp(): void {
  const source = readSource({ init: SAMPLE, cycle: "", try: "", language: "js", input: "" });
  if (!("cause" in source)) instrument(source, findScopes(source.nodes), false);
}

export function runJavaScript(): void {
  prepare(read());
  try {
    runProgram();
  } catch (error) {
    failWith(thrownFault(error) ?? faultOf(error));
  }
}
