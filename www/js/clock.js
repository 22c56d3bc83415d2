/** The one timer that runs the search. The page is running exactly when it is set. */
const Clock = (() => {
  /** Browsers do not fire an interval faster than this, in milliseconds. Faster paces are batched. */
  const FASTEST = 5;
  /** The interval between batches. */
  const FRAME = 16;
  /** A longer gap between batches, as in a hidden tab, is not made up for. */
  const LONGEST_GAP = 100;
  const SLICES_PER_DRAW = 6;

  /** @type {number | undefined} */
  let timer;
  let pace = 200;

  /**
   * @param {number} cycles
   * @param {boolean} [draw]
   */
  function advance(cycles, draw = true) {
    try {
      if (!percorsi.advance(cycles, Page.field("stop-on-solution").checked, draw)) stop();
      Runner.tend();
    } catch (error) {
      // An interval keeps firing after its callback throws.
      halt();
      throw error;
    }
  }

  /** @returns {() => void} A callback that runs the cycles that have come due since its last call. */
  function batches() {
    let last = performance.now();
    let due = 0;
    return () => {
      const now = performance.now();
      due += Math.min(now - last, LONGEST_GAP) / pace;
      last = now;
      const cycles = Math.floor(due);
      due = due % 1 || 0;
      advance(cycles);
    };
  }

  /** @returns {() => void} A callback that runs one slice. Drawing is what slows a run, so most slices skip it. */
  function flatOut() {
    let slices = 0;
    return () => advance(Infinity, slices++ % SLICES_PER_DRAW === 0);
  }

  function start() {
    clearInterval(timer);
    if (pace >= FASTEST) timer = setInterval(() => advance(1), pace);
    else if (pace > 0) timer = setInterval(batches(), FRAME);
    else timer = setInterval(flatOut(), 0);
    document.documentElement.toggleAttribute("data-running", true);
  }

  /** Stops without calling the module, which may be broken. */
  function halt() {
    clearInterval(timer);
    timer = undefined;
    document.documentElement.toggleAttribute("data-running", false);
  }

  function stop() {
    if (timer === undefined) return;
    halt();
    percorsi.draw();
    Page.speak();
  }

  return {
    start,
    stop,
    halt,
    /** @returns {boolean} */
    isRunning: () => timer !== undefined,
    /** @param {number} milliseconds */
    setPace(milliseconds) {
      if (milliseconds === pace) return;
      pace = milliseconds;
      if (timer !== undefined) start();
    },
  };
})();
