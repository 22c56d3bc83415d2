/** Going back, the slider and the jumps. */
const Jumps = (() => {
  /**
   * @param {string} field Where a refusal shows.
   * @param {() => void} aim
   */
  function jump(field, aim) {
    Clock.stop();
    for (const id of ["jumps", "go-cycle"]) Page.refuse(id, "");
    if (Page.attempt(field, aim)) Clock.travel();
  }

  /** @param {string} moment */
  const to = (moment) => jump("jumps", () => percorsi.aimAt(moment));

  /** @param {string} cycle */
  const toCycle = (cycle) => jump("go-cycle", () => percorsi.aimAtCycle(cycle));

  const back = () => (Tools.current() === "play" ? Play.takeBack() : to("back"));

  function goToTyped() {
    toCycle(Page.field("go-cycle").value);
    // The focus leaves the field, so that the keys work from here on.
    if (!Page.get("go-cycle").hasAttribute("aria-invalid")) Page.get("run").focus({ preventScroll: true });
  }

  function wire() {
    Page.onClick("back", back);
    Page.onChoice("jump", to);
    Page.onChoice("cycle", toCycle);
    Page.onChoice("lift", (levels) => percorsi.liftTree(Number(levels)));
    Page.onSubmit("go-form", goToTyped);
    Page.get("timeline").addEventListener("input", () => toCycle(Page.field("timeline").value));
    document.addEventListener("percorsi:puzzle", () => jump("jumps", () => {}));
  }

  return { back, to, toCycle, wire };
})();
