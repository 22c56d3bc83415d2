// The worker that runs a pupil's program. The first message brings the program; each later one asks for more cycles.
import { causeFrom } from "./causes";
import { type Batch, makeRecorder, type Recorder } from "./recorder";

type Pair = [number, number];

/** The language's own names. Everything else that a worker has, such as storage and the network, is removed. */
const KEPT = new RegExp(
  "^(Object|Function|Array|Number|Boolean|String|Symbol|BigInt|Date|RegExp|Math|JSON|Reflect|Proxy|Promise|Iterator|" +
    "(Weak)?(Map|Set)|\\w*Error|(Big)?(Int|Uint|Float)\\d+\\w*Array|ArrayBuffer|DataView|parse(Int|Float)|" +
    "is(NaN|Finite)|Infinity|NaN|undefined|globalThis|console|structuredClone|constructor)$",
);
const post: (batch: Batch) => void = self.postMessage.bind(self);
// biome-ignore lint/security/noGlobalEval: running the pupil's text is this worker's job
const evaluate = eval;

let recorder: Recorder;
/** Reads the program's `mosse`, until it has been told. */
let readMoves: (() => unknown) | undefined;
let cycle: () => void;
let inSetup = true;
let ended = false;
/** Where the program defines its `mosse`. */
let movesPlace: percorsi.Place | undefined;
/** Where each box lies in the text being evaluated. */
let layout: { part: percorsi.Part; first: number; count: number }[] = [];

const asPair = (move: Record<string, unknown> | undefined): unknown[] =>
  Array.isArray(move) ? move : [move?.dx ?? move?.x, move?.dy ?? move?.y];
const isPair = (pair: unknown[]): pair is Pair =>
  pair.length === 2 && [...pair].every((value) => typeof value === "number" && (value | 0) === value);

/** The moves, if they are news; null if they cannot be read. */
function newMoves(): Pair[] | undefined | null {
  let moves: unknown;
  try {
    moves = readMoves?.();
  } catch {
    return undefined;
  }
  if (moves === undefined) return undefined;
  readMoves = undefined;
  const pairs = Array.isArray(moves) ? Array.from(moves.slice(0, 1000), asPair) : [[]];
  return pairs.every(isPair) ? pairs.map(([dx, dy]) => [dx | 0, dy | 0]) : null;
}

function send(writes: Int32Array, idle = false, fault?: percorsi.Fault): void {
  const moves = newMoves();
  // Writes that come with unreadable moves cannot be judged.
  if (moves === null) send(new Int32Array(), idle, { cause: "unreadableMoves", place: movesPlace });
  else post({ writes, idle, report: { moves, inSetup, ended, fault } });
}

function locate(line: number): percorsi.Place | undefined {
  const box = layout.filter(({ first }) => first <= line).pop();
  return box && { part: box.part, line: Math.min(line - box.first + 1, box.count) };
}

/** Calls the program. */
function attempt(work: () => void): void {
  let fault: percorsi.Fault | undefined;
  try {
    work();
  } catch (thrown) {
    const error = thrown as Partial<Error> | undefined;
    const cause = recorder.causeOf(error) ?? causeFrom(String(error?.message ?? error).slice(0, 200));
    if (cause === "fine") ended = true;
    else fault = { cause, place: locate(Number(/programma:(\d+)/.exec(String(error?.stack))?.[1])) };
  }
  send(recorder.take(), true, fault);
}

// A caught syntax error has no line in Chromium, so it is left uncaught and comes here.
self.addEventListener("error", (event) => {
  event.preventDefault();
  const message = event.message.replace(/^.*?SyntaxError: /, "").slice(0, 200);
  const pastTheText = layout.length === 1 && event.lineno >= layout[0].first + layout[0].count;
  let cause: percorsi.Cause = pastTheText ? "unclosed" : { syntax: message };
  if (/already been declared|redeclaration/.test(message)) cause = { redeclared: message };
  send(new Int32Array(), true, { cause, place: locate(event.lineno) });
});

/** Evaluates boxes as one text: each on lines of its own, after what leads into it. */
function compile(boxes: percorsi.Boxes, pieces: [lead: string, part: percorsi.Part][], ending: string): unknown {
  let line = 2;
  layout = pieces.map(([, part]) => {
    const box = { part, first: line, count: boxes[part].split(/\r\n|[\r\n\u2028\u2029]/).length };
    line += box.count + 1;
    return box;
  });
  const text = pieces.map(([lead, part]) => `${lead}\n${boxes[part]}\n`).join("");
  return evaluate(`${text}${ending}\n//# sourceURL=programma`);
}

function isolate(): void {
  for (let scope: object = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!KEPT.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

function start(setup: percorsi.Setup): void {
  const { boxes } = setup;
  recorder = makeRecorder(setup, send);
  isolate();
  for (const part of ["init", "cycle", "try"] as const) {
    const line = boxes[part].split("\n").findIndex((line) => /\bmosse\s*=[^=]/.test(line)) + 1;
    if (line) movesPlace = { part, line };
    compile(boxes, [["if (false) { (function () {", part]], "}) }");
  }
  const give = (moves: () => unknown, body: () => void): void => {
    readMoves = moves;
    cycle = body;
  };
  // The words lie in an outer scope, so that a program may reuse their names. Inizializza comes after
  // prova, so that its own functions win, and the cycle is handed over first, since fine() may come at any time.
  const program = compile(
    boxes,
    [
      [`(({ ${Object.keys(recorder.words)} }, $give) => function () { $give(() => mosse, () => {`, "cycle"],
      ["});", "try"],
      [";", "init"],
    ],
    "})",
  ) as (words: Recorder["words"], handOver: typeof give) => () => void;
  attempt(() => {
    program(recorder.words, give)();
    recorder.endCall();
    inSetup = false;
    if (boxes.cycle.replace(/\/\/.*/g, "").trim() === "") recorder.fail("noEnd");
  });
}

function more(): void {
  const until = Date.now() + 20;
  attempt(() => {
    for (let count = 1; recorder.hasRoom() && (count % 16 !== 0 || Date.now() < until); count++) {
      cycle();
      recorder.endCall();
    }
  });
}

self.addEventListener("message", ({ data }: MessageEvent<percorsi.Setup | null>) => (data ? start(data) : more()));
