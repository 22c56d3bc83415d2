// The words that a pupil's program may use, and the record of what it writes with them. This runs in the worker.

/** What the worker posts. It is `idle` if it now waits to be asked for more. */
export type Batch = { writes: Int32Array; report: percorsi.SandboxReport; idle: boolean };

export type Recorder = {
  words: Record<string, unknown>;
  fail: (cause: percorsi.Cause) => never;
  /** The writes not yet sent. */
  take: () => Int32Array;
  /** What made a word throw this error, if one did. */
  causeOf: (error: unknown) => percorsi.Cause | "fine" | undefined;
  hasRoom: () => boolean;
  endCall: () => void;
};

/** A worker cannot wait for the page within a call, so all that a call writes is queued: at most 40 MB. */
const MILLIONS_OF_WRITES = 10;
/** A program that writes nothing for this long, a second or so, is going nowhere. */
const MILLIONS_OF_IDLE_CYCLES = 20;
/** The writes in one message, and the room to keep for one more cycle's. */
const [BATCH, SPARE] = [32768, 4096];
/** The kinds of write, as `src/lab/arrays.rs` unpacks them. */
const [MATRIX, L, X, Y, SOLUTION, STEP, END] = [0, 1, 2, 3, 4, 5, 6];

const show = (value: unknown): string => (typeof value === "string" ? `"${value}"` : String(value)).slice(0, 20);
const call = (name: string, values: unknown[]): string => `${name}(${values.map(show).join(", ")})`;
const within = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export function makeRecorder(
  { width, height, open, placed }: percorsi.Setup,
  send: (writes: Int32Array) => void,
): Recorder {
  const size = open.filter(Boolean).length;
  const matrix = new Int32Array(width * height);
  const ops = new Int32Array(BATCH);
  let queued = 0;
  let writes = 0;
  let changes = 0;
  let idle = 0;
  let sentAt = Date.now();
  /** Once set, every word throws it, so that no `catch` keeps the program going. */
  let stop: { error: Error; cause: percorsi.Cause | "fine" } | undefined;

  function fail(cause: percorsi.Cause | "fine"): never {
    stop ??= { error: new Error(cause === "fine" ? cause : "fault"), cause };
    throw stop.error;
  }

  function take(): Int32Array {
    const batch = ops.slice(0, queued);
    queued = 0;
    sentAt = Date.now();
    return batch;
  }

  function record(kind: number, at = 0, value = 0): void {
    if (queued === BATCH) send(take());
    ops[queued++] = kind | (at << 3) | (value << 12);
  }

  function countWrite(): void {
    if (stop) throw stop.error;
    if (++writes > MILLIONS_OF_WRITES * 1e6) fail({ flood: { millions: MILLIONS_OF_WRITES } });
  }

  function accessor(name: string, kind: number): (level: number, ...value: number[]) => number {
    const values = new Int32Array(size + 1);
    return (level, ...value) => {
      if (!within(level, 1, size)) fail({ level: call(name, [level]) });
      if (value.length === 0) return values[level];
      if (!within(value[0], -99999, 99999)) fail({ value: call(name, [level, ...value]) });
      countWrite();
      record(kind, level - 1, value[0]);
      values[level] = value[0];
      return value[0];
    };
  }

  function matrice(x: number, y: number, ...value: number[]): number {
    if (!within(x, 1, width) || !within(y, 1, height)) fail({ cell: call("matrice", [x, y]) });
    const cell = (y - 1) * width + x - 1;
    if (value.length === 0) return matrix[cell];
    if (!within(value[0], -99999, 99999)) fail({ value: call("matrice", [x, y, ...value]) });
    countWrite();
    if (matrix[cell] === value[0]) return value[0];
    if (!open[cell]) fail({ hole: call("matrice", [x, y, ...value]) });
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
    dentro: (x: number, y: number): boolean =>
      within(x, 1, width) && within(y, 1, height) && open[(y - 1) * width + x - 1],
    soluzione(): void {
      countWrite();
      record(SOLUTION);
      if (Date.now() - sentAt > 50) send(take());
    },
    fine(): never {
      countWrite();
      record(END);
      fail("fine");
    },
    larghezza: width,
    altezza: height,
    caselle: size,
  };

  // Square brackets on a function would be no error, and would silently do nothing.
  for (const name of ["l", "x", "y", "matrice"] as const) {
    const allowed = (key: string | symbol): boolean =>
      !/^(-?\d|NaN|undefined)/.test(String(key)) || fail({ brackets: name });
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
    causeOf: (error) => (stop && error === stop.error ? stop.cause : undefined),
    hasRoom: () => queued < BATCH - SPARE,
    endCall() {
      if (stop) throw stop.error;
      record(STEP);
      idle = writes === 0 ? idle + 1 : 0;
      if (idle > MILLIONS_OF_IDLE_CYCLES * 1e6) fail({ idle: { millions: MILLIONS_OF_IDLE_CYCLES } });
      writes = 0;
      changes = 0;
    },
  };
}
