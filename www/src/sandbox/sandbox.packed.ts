// The worker that runs a pupil's program once, from its start, for one request.
import { faultOf } from "./causes/errors";
import { newDetector } from "./causes/repeats";
import { instrument } from "./reading/instrument";
import { findScopes } from "./reading/scopes";
import { readSource, type Source } from "./reading/source";
import { startCapture } from "./running/capture";
import { afterCall } from "./running/cycles";
import { checkMoves, failWith } from "./running/ending";
import { isolate } from "./running/environment";
import { checkCycle, hooks, thrownFault } from "./running/hooks";
import { findMovesWith } from "./running/moves";
import { quit } from "./running/post";
import { board, input, run, STOP, siteState } from "./running/state";
import { makeVocabulary } from "./running/vocabulary";

// biome-ignore lint/security/noGlobalEval: running the pupil's text is this worker's job
const evaluate = eval;

function prepare(source: Source): void {
  const scopes = findScopes(source.nodes);
  const instrumented = instrument(source, scopes);
  const area = input.setup.open.length;
  input.program = { ...source, ...instrumented, scopes };
  siteState.lastPassed = new Float64Array(instrumented.sites.length);
  siteState.breakpoints = new Uint8Array(instrumented.sites.length);
  board.matrix = new Int32Array(area);
  board.finals = Array(area).fill(0);
  startCapture();
}

function runProgram(): never {
  const { code, prefix, cycle } = input.program;
  let runCycle = (): void => undefined;
  // The program's first statement calls this hook, to hand over its `mosse` and Ciclo di valutazione.
  const register = (readMoves: () => unknown, cycleBody: () => void): void => {
    findMovesWith(readMoves);
    runCycle = cycleBody;
  };
  const vocabulary = makeVocabulary();
  const allHooks = { ...hooks, register };
  const hookNames = Object.keys(allHooks).map((name) => `${name}: ${prefix}${name}`);
  isolate();
  // The vocabulary is in an outer scope, so that a program may reuse its names.
  const makeProgram = evaluate(`({ ${Object.keys(vocabulary)} }, { ${hookNames} }) => ${code}`);
  const runInit = makeProgram(vocabulary, allHooks);
  runInit();

  checkMoves();
  if (cycle.body.type === "BlockStatement" && cycle.body.body.length === 0) failWith({ cause: "noEnd" });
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

function runRequest(request: percorsi.RunRequest): void {
  input.request = request;
  input.setup = request.setup;
  const source = readSource(request.setup.boxes);
  if ("cause" in source) quit({ ending: { fault: source } });
  prepare(source);
  try {
    runProgram();
  } catch (error) {
    failWith(thrownFault(error) ?? faultOf(error));
  }
}

// An error that a program throws inside a promise must not reach the page.
self.addEventListener("unhandledrejection", (event) => event.preventDefault());

self.addEventListener("message", ({ data }: MessageEvent<percorsi.RunRequest>) => {
  try {
    runRequest(data);
  } catch (error) {
    if (error !== STOP) throw error;
  }
});
