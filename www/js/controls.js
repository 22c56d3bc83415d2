/** The row of buttons at the top, and the milliseconds. */
const Controls = (() => {
  /** How long typing must rest, during a run, before it counts. */
  const REST = 600;
  /** The same, when the text looks unfinished: "0,5" passes through "0", which is flat out. */
  const LONG_REST = 3000;

  /** @type {number | undefined} */
  let typing;
  /** @type {number | undefined} */
  let measuring;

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

  /** @param {boolean} [faster] With no direction, the field is only rewritten. */
  function shiftPace(faster) {
    setPace(percorsi.paceText(faster === undefined ? 0 : faster ? 1 : -1));
  }

  function run() {
    readPace();
    if (Clock.isRunning()) return;
    if (Tools.current() === "play") Play.handOver();
    if (percorsi.state().done) percorsi.reset();
    if (Tools.current() === "lab") Runner.prepare();
    Clock.start();
  }

  function step() {
    if (Tools.current() === "play") return Play.redo();
    Clock.stop();
    if (Tools.current() === "lab") Runner.prepare();
    percorsi.step();
    Runner.tend();
    Page.speak();
  }

  function reset() {
    if (Tools.current() === "play") return Play.backTo(1);
    Clock.stop();
    percorsi.reset();
    Runner.tend();
    Page.speak();
  }

  /** Measures the search in short slices, for the time left. */
  function measure() {
    clearTimeout(measuring);
    if (percorsi.measure()) measuring = setTimeout(measure);
  }

  function wire() {
    Page.onClick("run", run);
    Page.onClick("pause", Clock.stop);
    Page.onClick("step", step);
    Page.onClick("reset", reset);
    Page.onChoice("pace", setPace);
    const field = Page.field("interval");
    let keyIsDown = false;
    field.addEventListener("keydown", (event) => {
      keyIsDown = true;
      if (event.key !== "Enter" || !readPace()) return;
      // The focus leaves the field, so that the space bar and a presenter work from here on.
      event.preventDefault();
      Page.get("run").focus();
      keyIsDown = false;
      run();
    });
    field.addEventListener("keyup", () => {
      keyIsDown = false;
    });
    field.addEventListener("input", (event) => {
      clearTimeout(typing);
      const deleting = event instanceof InputEvent && event.inputType.startsWith("delete");
      const halfway = deleting || !/[1-9]/.test(field.value);
      if (keyIsDown && Clock.isRunning()) typing = setTimeout(readPace, halfway ? LONG_REST : REST);
      else readPace();
    });
    field.addEventListener("change", () => {
      keyIsDown = false;
      readPace();
    });
    document.addEventListener("percorsi:lang", () => shiftPace());
    for (const event of ["percorsi:puzzle", "percorsi:program-ended"]) {
      document.addEventListener(event, () => {
        // A new link may have a jump to make, which stopping would give up.
        if (event === "percorsi:puzzle") Clock.halt();
        else Clock.stop();
        Runner.tend();
        measure();
      });
    }
    readPace();
    measure();
  }

  return { run, step, reset, shiftPace, wire };
})();
