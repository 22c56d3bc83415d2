/**
 * The worker that runs a pupil's program. It is started from its own text, so it can name nothing outside itself.
 * The first message brings the program; each later one asks for more cycles.
 * @param {typeof sandboxDesk} makeDesk
 */
function sandboxWorker(makeDesk) {
  /** The language's own names. Everything else that a worker has, such as storage and the network, is removed. */
  const KEPT = new RegExp(
    "^(Object|Function|Array|Number|Boolean|String|Symbol|BigInt|Date|RegExp|Math|JSON|Reflect|Proxy|Promise|Iterator|" +
      "(Weak)?(Map|Set)|\\w*Error|(Big)?(Int|Uint|Float)\\d+\\w*Array|ArrayBuffer|DataView|parse(Int|Float)|" +
      "is(NaN|Finite)|Infinity|NaN|undefined|globalThis|console|structuredClone|constructor)$",
  );
  /** @type {(report: SandboxReport) => void} */
  const post = self.postMessage.bind(self);
  // biome-ignore lint/security/noGlobalEval: running the pupil's text is this worker's job
  const evaluate = eval;
  /** @type {ReturnType<typeof sandboxDesk>} */
  let desk;
  /** @type {(() => unknown) | undefined} Reads the program's `mosse`, until it has been told. */
  let readMoves;
  /** @type {() => void} */
  let cycle;
  let inSetup = true;
  /** @type {{ box?: string, line?: number }} Where the program defines its `mosse`. */
  let movesPlace = {};
  /** @type {{ box: string, first: number, count: number }[]} Where each box lies in the text being evaluated. */
  let layout = [];

  /** @returns {Int32Array | undefined | null} The moves, if they are news; null if they cannot be read. */
  function newMoves() {
    let moves;
    try {
      moves = readMoves?.();
    } catch {
      return undefined;
    }
    if (moves === undefined) return undefined;
    readMoves = undefined;
    const pairs = Array.isArray(moves) ? Array.from(moves.slice(0, 1000), asPair) : [[]];
    const isWhole = (/** @type {unknown} */ value) => typeof value === "number" && (value | 0) === value;
    if (!pairs.every((pair) => pair.length === 2 && pair.every(isWhole))) return null;
    return Int32Array.from(pairs.flat());
  }

  /** @type {(move: any) => number[]} */
  const asPair = (move) => (Array.isArray(move) ? move : [move?.dx ?? move?.x, move?.dy ?? move?.y]);

  /** @type {(ops: Int32Array, idle?: boolean, fault?: Fault) => void} */
  function send(ops, idle = false, fault = undefined) {
    const moves = newMoves();
    // Writes that come with unreadable moves cannot be judged.
    if (moves === null)
      post({ ops: new Int32Array(), inSetup, idle, fault: { key: "fault.moves", values: [], ...movesPlace } });
    else post({ ops, moves, inSetup, idle, fault });
  }

  /** @type {(line: number) => { box?: string, line?: number }} */
  function locate(line) {
    const place = layout.filter(({ first }) => first <= line).pop();
    return place ? { box: place.box, line: Math.min(line - place.first + 1, place.count) } : {};
  }

  /** @type {(error: any) => Fault} */
  function explain(error) {
    const message = String(error?.message ?? error).slice(0, 200);
    /** @type {[RegExp, string][]} Chromium's, Firefox's and Safari's words for each kind of error. */
    const kinds = [
      [/call stack|too much recursion/, "fault.recursion"],
      [/^(\S+) is not defined|find variable: (\S+)/, "fault.unknown-name"],
      [/['`](\S+)' before initialization/, "fault.too-early"],
      [/left-hand side|assign to function call|Left side of assignment/i, "fault.assignment"],
      [/^(l|x|y|matrice|dentro) is not a function/, "fault.hidden-word"],
      [/^(.+?) is not a function(?! or)/, "fault.not-a-function"],
      [/undefined|not iterable/, "fault.undefined"],
    ];
    const [pattern, key] = kinds.find(([pattern]) => pattern.test(message)) ?? [/$/, "fault.other"];
    const fault = error?.fault ?? { key, values: [pattern.exec(message)?.slice(1).find(Boolean) ?? message] };
    return { ...fault, ...locate(Number(/programma:(\d+)/.exec(String(error?.stack))?.[1])) };
  }

  /** @param {() => void} work Calls the program. */
  function attempt(work) {
    let fault;
    try {
      work();
    } catch (error) {
      if (!desk.isEnd(error)) fault = explain(error);
    }
    send(desk.take(), true, fault);
  }

  /** A caught syntax error has no line in Chromium, so it is left uncaught and comes here. */
  self.addEventListener("error", (event) => {
    event.preventDefault();
    const message = event.message.replace(/^.*?SyntaxError: /, "").slice(0, 200);
    const pastTheText = layout.length === 1 && event.lineno >= layout[0].first + layout[0].count;
    let key = pastTheText ? "fault.unclosed" : "fault.syntax";
    if (/already been declared|redeclaration/.test(message)) key = "fault.redeclared";
    post({ ops: new Int32Array(), inSetup, idle: true, fault: { key, values: [message], ...locate(event.lineno) } });
  });

  /**
   * Evaluates boxes as one text: each on lines of its own, after what leads into it.
   * @param {[string, string, string][]} pieces What leads in, the box's name, and its text.
   * @param {string} ending
   */
  function compile(pieces, ending) {
    let line = 2;
    layout = pieces.map(([, box, text]) => {
      const place = { box, first: line, count: text.split(/\r\n|[\r\n\u2028\u2029]/).length };
      line += place.count + 1;
      return place;
    });
    const text = pieces.map(([lead, , text]) => `${lead}\n${text}\n`).join("");
    return evaluate(`${text}${ending}\n//# sourceURL=programma`);
  }

  function isolate() {
    for (let scope = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
      for (const name of Object.getOwnPropertyNames(scope)) {
        if (!KEPT.test(name)) Reflect.deleteProperty(scope, name);
      }
    }
  }

  /** @param {{ board: Board, boxes: Record<string, string> }} program */
  function start({ board, boxes }) {
    desk = makeDesk(board, send);
    isolate();
    for (const [box, text] of Object.entries(boxes)) {
      const line = text.split("\n").findIndex((line) => /\bmosse\s*=[^=]/.test(line)) + 1;
      if (line) movesPlace = { box, line };
    }
    for (const [box, text] of Object.entries(boxes)) compile([["if (false) { (function () {", box, text]], "}) }");
    // The words lie in an outer scope, so that a program may reuse their names. Inizializza comes after
    // prova, so that its own functions win, and the cycle is handed over first, since fine() may come at any time.
    const program = compile(
      [
        [`(({ ${Object.keys(desk.words)} }, $give) => function () { $give(() => mosse, () => {`, "cycle", boxes.cycle],
        ["});", "try", boxes.try],
        [";", "init", boxes.init],
      ],
      "})",
    );
    /** @type {(moves: () => unknown, body: () => void) => void} */
    const give = (moves, body) => {
      readMoves = moves;
      cycle = body;
    };
    attempt(() => {
      program(desk.words, give)();
      desk.endCall();
      inSetup = false;
      if (boxes.cycle.replace(/\/\/.*/g, "").trim() === "") desk.fail("fault.no-end");
    });
  }

  function more() {
    const until = Date.now() + 20;
    attempt(() => {
      for (let count = 1; desk.hasRoom() && (count % 16 !== 0 || Date.now() < until); count++) {
        cycle();
        desk.endCall();
      }
    });
  }

  self.addEventListener("message", ({ data }) => (data ? start(data) : more()));
}
