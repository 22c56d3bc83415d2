/** Keeps one worker for each job that the module wants done, and passes its reports back. */
const Jobs = (() => {
  /** @type {Map<number, Worker>} */
  const workers = new Map();

  /**
   * The worker. It is started from its own text, so it can name nothing outside itself.
   * @param {typeof percorsiGlue} glue
   */
  function jobWorker(glue) {
    self.addEventListener("message", ({ data: { module, kind, link } }) => {
      const own = glue();
      own.initSync({ module });
      own.doJob(kind, link, (/** @type {string} */ line) => self.postMessage(line));
    });
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {{ number: number, kind: string, link: string }} job
   */
  function start(module, { number, kind, link }) {
    const fail = () => percorsi.hearJob(number, "failed");
    try {
      const worker = Page.worker(`(${jobWorker})(${percorsiGlue})`);
      workers.set(number, worker);
      worker.addEventListener("message", ({ data }) => percorsi.hearJob(number, data));
      worker.addEventListener("error", (event) => {
        // Left alone, the error would reach the page as if it were the page's own.
        event.preventDefault();
        fail();
      });
      worker.postMessage({ module, kind, link });
    } catch {
      setTimeout(fail);
    }
  }

  /** @param {WebAssembly.Module} module */
  function tend(module) {
    const wanted = percorsi.runningJobs();
    for (const [number, worker] of workers) {
      if (wanted.some((job) => job.number === number)) continue;
      // Ending the worker is what cancels a job, and what gives its memory back.
      worker.terminate();
      workers.delete(number);
    }
    for (const job of wanted) if (!workers.has(job.number)) start(module, job);
  }

  /** @param {WebAssembly.Module} module */
  function wire(module) {
    document.addEventListener("percorsi:jobs", () => tend(module));
    Page.onChoice("job", percorsi.startJob);
    Page.onChoice("cancel", percorsi.cancelJob);
    Page.onChoice("side", percorsi.setSquare);
    Page.onChoice("strategy", percorsi.setStrategy);
    Grid.onPick("count-grid", () => true, percorsi.pickCount);
  }

  return { wire };
})();
