/** Keeps the worker that runs a pupil's program, and passes what it reports to the module. */
const Runner = (() => {
  /** A program that is silent for this many seconds is taken to be in an endless loop. */
  const PATIENCE = 8;

  /** @type {Worker | undefined} */
  let worker;
  /** @type {number | undefined} Set while the worker is busy. */
  let watchdog;
  /** The text that the run was started from. */
  let started = "";

  function end() {
    worker?.terminate();
    worker = undefined;
    clearTimeout(watchdog);
    watchdog = undefined;
  }

  /** @param {Fault} fault */
  function fail({ key, values, box, line }) {
    end();
    const cause = percorsi.say(key, values);
    const place = box ? [percorsi.say(`box.${box}`), String(line)] : [];
    percorsi.labFail(percorsi.say(box ? "fault.at" : "fault.anywhere", [...place, cause]));
    if (box && line) CodeBox.markLine(box, line);
  }

  function watch() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail({ key: "fault.stuck", values: [String(PATIENCE)] }), PATIENCE * 1000);
  }

  /** Asks for more cycles when the queue runs low, and lets the worker go when the run is over. */
  function tend() {
    if (!worker) return;
    const need = percorsi.labNeed();
    if (need === "over" || need === "start") end();
    else if (need === "more" && watchdog === undefined) {
      worker.postMessage(null);
      watch();
    }
  }

  /** @param {SandboxReport} report */
  function receive({ ops, moves, inSetup, idle, fault }) {
    clearTimeout(watchdog);
    watchdog = undefined;
    if (!idle) watch();
    percorsi.labFeed(ops, moves, inSetup);
    const FINE = 6;
    if (fault) fail(fault);
    else if (ops.at(-1) === FINE) end();
    tend();
  }

  /** Before Esegui or a step: starts the program, unless a run of this very text is under way. */
  function prepare() {
    const boxes = CodeBox.read();
    const text = JSON.stringify(boxes);
    if (text === started && percorsi.labNeed() !== "start") return;
    end();
    started = text;
    CodeBox.markLine("", 0);
    const board = percorsi.labStart(Page.field("exercise").value);
    const own = Page.worker(`(${sandboxWorker})(${sandboxDesk})`);
    worker = own;
    own.addEventListener("message", ({ data }) => own === worker && receive(data));
    own.addEventListener("error", () => own === worker && fail({ key: "fault.worker", values: [] }));
    own.postMessage({ board, boxes });
    watch();
  }

  return { prepare, tend };
})();
