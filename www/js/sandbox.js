/**
 * @typedef {{ width: number, height: number, open: boolean[], placed: number }} Board
 *   `placed` is how many cells Inizializza fills.
 * @typedef {{ key: string, values: string[], box?: string, line?: number }} Fault
 * @typedef {{ ops: Int32Array, moves?: Int32Array, inSetup: boolean, idle: boolean, fault?: Fault }} SandboxReport
 */

/**
 * The words that a pupil's program may use, and the record of what it writes with them.
 * This runs in the worker, from its own text: it can name nothing outside itself.
 * @param {Board} board
 * @param {(ops: Int32Array) => void} send Takes a batch of writes, packed as `src/lab/arrays.rs` reads them.
 */
function sandboxDesk({ width, height, open, placed }, send) {
  /** A worker cannot wait for the page within a call, so all that a call writes is queued: at most this much. */
  const MILLIONS_OF_WRITES = 10;
  /** A program that writes nothing for this long is going nowhere. */
  const MILLIONS_OF_IDLE_CYCLES = 20;
  const BATCH = 32768;
  const [MATRIX, L, X, Y, SOLUTION, STEP, END] = [0, 1, 2, 3, 4, 5, 6];
  const size = open.filter(Boolean).length;
  const matrix = new Int32Array(width * height);
  const ops = new Int32Array(BATCH);
  let queued = 0;
  let writes = 0;
  let changes = 0;
  let idle = 0;
  let sentAt = Date.now();
  /** @type {Error | undefined} Once set, every word throws it, so that no `catch` keeps the program going. */
  let stop;

  /**
   * @param {string} key
   * @param {unknown[]} values
   * @returns {never}
   */
  function fail(key, ...values) {
    stop ??= Object.assign(new Error(key), { fault: { key, values: values.map(String) } });
    throw stop;
  }

  /** @type {(name: string, values: unknown[]) => string} */
  const call = (name, values) =>
    `${name}(${values.map((value) => (typeof value === "string" ? `"${value}"` : String(value)).slice(0, 20)).join(", ")})`;
  /** @type {(value: number, least: number, most: number) => boolean} */
  const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

  function take() {
    const batch = ops.slice(0, queued);
    queued = 0;
    sentAt = Date.now();
    return batch;
  }

  /** @type {(kind: number, at?: number, value?: number) => void} */
  function record(kind, at = 0, value = 0) {
    if (queued === BATCH) send(take());
    ops[queued++] = kind | (at << 3) | (value << 12);
  }

  function countWrite() {
    if (stop) throw stop;
    if (++writes > MILLIONS_OF_WRITES * 1e6) fail("fault.flood", MILLIONS_OF_WRITES);
  }

  /** @type {(name: string, kind: number) => (level: number, ...value: number[]) => number} */
  function accessor(name, kind) {
    const values = new Int32Array(size + 1);
    return (level, ...value) => {
      if (!within(level, 1, size)) fail("fault.level", call(name, [level]), size);
      if (value.length === 0) return values[level];
      if (!within(value[0], -99999, 99999)) fail("fault.value", call(name, [level, ...value]));
      countWrite();
      record(kind, level - 1, value[0]);
      values[level] = value[0];
      return value[0];
    };
  }

  /** @type {(x: number, y: number, ...value: number[]) => number} */
  function matrice(x, y, ...value) {
    if (!within(x, 1, width) || !within(y, 1, height)) fail("fault.cell", call("matrice", [x, y]), width, height);
    const cell = (y - 1) * width + x - 1;
    if (value.length === 0) return matrix[cell];
    if (!within(value[0], -99999, 99999)) fail("fault.value", call("matrice", [x, y, ...value]));
    countWrite();
    if (matrix[cell] === value[0]) return value[0];
    if (!open[cell]) fail("fault.hole", call("matrice", [x, y, ...value]));
    // A call that goes on changing the matrix, as a recursive one does, is shown one change at a time.
    if (++changes > placed) record(STEP);
    record(MATRIX, cell, value[0]);
    matrix[cell] = value[0];
    return value[0];
  }

  const words = {
    l: accessor("l", L),
    x: accessor("x", X),
    y: accessor("y", Y),
    matrice,
    /** @type {(x: number, y: number) => boolean} */
    dentro: (x, y) => within(x, 1, width) && within(y, 1, height) && open[(y - 1) * width + x - 1],
    soluzione() {
      countWrite();
      record(SOLUTION);
      if (Date.now() - sentAt > 50) send(take());
    },
    fine() {
      countWrite();
      record(END);
      stop = new Error("fine");
      throw stop;
    },
    larghezza: width,
    altezza: height,
    caselle: size,
  };

  // Square brackets on a function would be no error, and would silently do nothing.
  for (const name of /** @type {const} */ (["l", "x", "y", "matrice"])) {
    /** @type {(key: string | symbol) => boolean} */
    const allowed = (key) => !/^(-?\d|NaN|undefined)/.test(String(key)) || fail("fault.brackets", name);
    const guard = new Proxy(Function.prototype, {
      get: (base, key) => allowed(key) && Reflect.get(base, key),
      set: (_, key) => allowed(key),
    });
    Object.setPrototypeOf(words[name], guard);
  }

  return {
    words,
    fail,
    take,
    /** @type {(error: unknown) => boolean} Whether this is what fine() threw. */
    isEnd: (error) => stop !== undefined && error === stop && !("fault" in stop),
    hasRoom: () => queued < BATCH - 4096,
    endCall() {
      if (stop) throw stop;
      record(STEP);
      idle = writes === 0 ? idle + 1 : 0;
      if (idle > MILLIONS_OF_IDLE_CYCLES * 1e6) fail("fault.idle", MILLIONS_OF_IDLE_CYCLES);
      writes = 0;
      changes = 0;
    },
  };
}
