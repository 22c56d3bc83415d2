/** The row of buttons at the top, and the milliseconds. */
const Controls = (() => {
  /** How long typing must rest before it counts: "0,5" passes through "0", which is flat out. */
  const TYPING_REST = 600;

  /** @type {number | undefined} */
  let typing;

  /** @returns {boolean} Whether the field holds a pace. If not, the last good one stays. */
  function readPace() {
    clearTimeout(typing);
    return Page.attempt("interval", () => {
      const pace = percorsi.setPace(Page.field("interval").value);
      Clock.setPace(pace);
      for (const button of Page.all("[data-pace]")) {
        button.setAttribute("aria-pressed", String(Number(button.dataset.pace) === pace));
      }
    });
  }

  /** @param {string} text */
  function setPace(text) {
    Page.field("interval").value = text;
    readPace();
  }

  function run() {
    readPace();
    if (Clock.isRunning()) return;
    if (percorsi.state().done) percorsi.reset();
    Clock.start();
  }

  function step() {
    Clock.stop();
    percorsi.advance(1, false);
    Page.speak();
  }

  function reset() {
    Clock.stop();
    percorsi.reset();
    Page.speak();
  }

  /** Measures the search in short slices, for the time left. */
  function measure() {
    if (percorsi.measure()) setTimeout(measure);
  }

  function wire() {
    Page.onClick("run", run);
    Page.onClick("pause", Clock.stop);
    Page.onClick("step", step);
    Page.onClick("reset", reset);
    Page.onChoice("pace", setPace);
    const field = Page.field("interval");
    field.addEventListener("input", (event) => {
      clearTimeout(typing);
      const oneKey = event instanceof InputEvent && (event.data ?? "").length <= 1;
      if (oneKey && Clock.isRunning()) typing = setTimeout(readPace, TYPING_REST);
      else readPace();
    });
    field.addEventListener("change", readPace);
    field.addEventListener("keydown", (event) => {
      if (event.key === "Enter") run();
    });
    readPace();
    measure();
  }

  return { wire };
})();
