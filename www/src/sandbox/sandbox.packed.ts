// The worker that runs a pupil's program once, from its start, for one errand.
import { faultOf } from "./causes/errors";
import { newWatch } from "./causes/repeats";
import { instrument } from "./reading/instrument";
import { findScopes } from "./reading/scopes";
import { readSource, type Source } from "./reading/source";
import { afterCall } from "./running/cycles";
import { checkMoves, failWith } from "./running/ending";
import { beginErrand } from "./running/errand";
import { checkCycle, hooks, thrownFault } from "./running/hooks";
import { findMovesWith } from "./running/moves";
import { quit } from "./running/post";
import { board, given, marks, run, STOP } from "./running/state";
import { makeWords } from "./running/words";
import { isolate } from "./running/world";

// biome-ignore lint/security/noGlobalEval: running the pupil's text is this worker's job
const evaluate = eval;

function prepare(source: Source): void {
  const scopes = findScopes(source.nodes);
  const instrumented = instrument(source, scopes);
  const area = given.setup.open.length;
  given.program = { ...source, ...instrumented, scopes };
  marks.passed = new Float64Array(instrumented.sites.length);
  marks.stops = new Uint8Array(instrumented.sites.length);
  Object.assign(board, { matrix: new Int32Array(area), finals: Array(area).fill(0), arrays: [[], [], []] });
  beginErrand();
}

function runProgram(): never {
  const { code, prefix, cycle } = given.program;
  let turn = (): void => undefined;
  const give = (moves: () => unknown, body: () => void): void => {
    findMovesWith(moves);
    turn = body;
  };
  const [words, ours] = [makeWords(), { ...hooks, give }];
  const names = Object.keys(ours).map((name) => `${name}: ${prefix}${name}`);
  isolate();
  // The words lie in an outer scope, so that a program may reuse their names.
  evaluate(`({ ${Object.keys(words)} }, { ${names} }) => ${code}`)(words, ours)();

  checkMoves();
  if (cycle.body.type === "BlockStatement" && cycle.body.body.length === 0) failWith({ cause: "noEnd" });
  afterCall();
  run.inSetup = false;
  for (const watch = newWatch(); !run.over; ) {
    turn();
    checkCycle(watch);
    afterCall();
  }
  throw STOP;
}

function carryOut(errand: percorsi.RunRequest): void {
  Object.assign(given, { errand, setup: errand.setup });
  const source = readSource(errand.setup.boxes);
  if ("cause" in source) quit({ ending: { fault: source } });
  prepare(source);
  try {
    runProgram();
  } catch (error) {
    failWith(thrownFault(error) ?? faultOf(error));
  }
}

// What a program throws inside a promise is no concern of the page's.
self.addEventListener("unhandledrejection", (event) => event.preventDefault());

self.addEventListener("message", ({ data }: MessageEvent<percorsi.RunRequest>) => {
  try {
    carryOut(data);
  } catch (error) {
    if (error !== STOP) throw error;
  }
});
