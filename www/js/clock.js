/** The one timer that runs the search. The page is running exactly when it is set. */
const Clock = (() => {
  /** Browsers do not fire an interval faster than this, in milliseconds. Faster paces are batched. */
  const FASTEST = 5;
  /** The interval between batches. */
  const FRAME = 16;
  /** A longer gap between batches, as in a hidden tab, is not made up for. */
  const LONGEST_GAP = 100;
  const TURNS_PER_DRAW = 7;

  /** @type {number | undefined} */
  let timer;
  let pace = 200;
  /** Whether the timer, when set, makes a jump, which has no pace. */
  let travelling = false;

  /**
   * Sets the timer.
   * @param {() => boolean} work Tells whether to go on.
   * @param {number} interval
   */
  function every(work, interval) {
    clearInterval(timer);
    timer = setInterval(() => {
      try {
        if (!work()) stop();
      } catch (error) {
        // An interval keeps firing after its callback throws.
        halt();
        throw error;
      }
    }, interval);
    document.documentElement.toggleAttribute("data-running", true);
  }

  /** @type {(cycles: number, draw?: boolean) => boolean} */
  function advance(cycles, draw = true) {
    const goesOn = percorsi.advance(cycles, Page.field("stop-on-solution").checked, draw);
    Runner.tend();
    return goesOn;
  }

  /** @returns {() => boolean} A callback that runs the cycles that have come due since its last call. */
  function batches() {
    let last = performance.now();
    let due = 0;
    return () => {
      const now = performance.now();
      due += Math.min(now - last, LONGEST_GAP) / pace;
      last = now;
      const cycles = Math.floor(due);
      due = due % 1 || 0;
      return advance(cycles);
    };
  }

  /**
   * Runs slice after slice. Drawing is what slows a run, so it takes only one turn in several.
   * @param {() => boolean} slice
   */
  function flatOut(slice) {
    let turns = 0;
    every(() => {
      if (turns++ % TURNS_PER_DRAW !== 1) return slice();
      percorsi.glance();
      return true;
    }, 0);
  }

  function start() {
    travelling = false;
    if (pace >= FASTEST) every(() => advance(1), pace);
    else if (pace > 0) every(batches(), FRAME);
    else flatOut(() => advance(Infinity, false));
  }

  /** Makes the jump that has been aimed, if any. A long one runs on the timer, so that Pausa stops it. */
  function travel() {
    travelling = true;
    if (percorsi.travel()) flatOut(percorsi.travel);
    else Page.speak();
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
    percorsi.rest();
    Page.speak();
  }

  return {
    start,
    stop,
    halt,
    travel,
    /** @returns {boolean} */
    isRunning: () => timer !== undefined,
    /** @param {number} milliseconds */
    setPace(milliseconds) {
      if (milliseconds === pace) return;
      pace = milliseconds;
      if (timer !== undefined && !travelling) start();
    },
  };
})();
