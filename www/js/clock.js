/** The one timer that runs the search. The page is running exactly when it is set. */
const Clock = (() => {
  /** Browsers do not fire an interval faster than this, in milliseconds. Faster paces are batched. */
  const FASTEST = 5;
  /** The interval between batches. */
  const FRAME = 16;
  /** A longer gap between batches, as in a hidden tab, is not made up for. */
  const LONGEST_GAP = 100;

  /** @type {number | undefined} */
  let timer;
  let pace = 200;

  /** @param {number} cycles */
  function advance(cycles) {
    try {
      if (!percorsi.advance(cycles, Page.field("stop-on-solution").checked)) stop();
    } catch (error) {
      // An interval keeps firing after its callback throws.
      stop();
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

  function start() {
    clearInterval(timer);
    if (pace >= FASTEST) timer = setInterval(() => advance(1), pace);
    else if (pace > 0) timer = setInterval(batches(), FRAME);
    else timer = setInterval(() => advance(Infinity), 0);
    document.documentElement.toggleAttribute("data-running", true);
  }

  function stop() {
    if (timer === undefined) return;
    clearInterval(timer);
    timer = undefined;
    document.documentElement.toggleAttribute("data-running", false);
    Page.speak();
  }

  return {
    start,
    stop,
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
