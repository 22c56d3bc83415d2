/** The controls of the solutions box, and the window that shows one solution large. */
const Solutions = (() => {
  let cycle = 0;

  const dialog = () => /** @type {HTMLDialogElement} */ (Page.get("solution-dialog"));

  /** @param {number} number */
  function enlarge(number) {
    const card = percorsi.solutionCard(number);
    if (!card) return;
    cycle = card.cycle;
    Page.get("solution-title").textContent = card.title;
    Page.get("solution-large").innerHTML = card.svg;
    dialog().showModal();
  }

  function goToCycle() {
    dialog().close();
    Jumps.toCycle(String(cycle));
    Page.get("step").focus();
    Page.get("demo").scrollIntoView();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  function filter(x, y) {
    percorsi.filterSolutions(x, y);
    Page.get("solutions-panel").scrollIntoView({ block: "nearest" });
  }

  function wire() {
    const clearRefusal = () => Page.refuse("solution-number", "");
    Page.onClick("reset", clearRefusal);
    document.addEventListener("percorsi:puzzle", () => {
      clearRefusal();
      dialog().close();
    });
    Page.onChoice("turn", (pages) => percorsi.turnSolutions(Number(pages)));
    Page.onSubmit("find-solution", () =>
      Page.attempt("solution-number", () => percorsi.findSolution(Page.field("solution-number").value)),
    );
    Page.onChoice("solution", (number) => enlarge(Number(number)));
    Page.onClick("solution-go", goToCycle);
    Page.onClick("all-solutions", () => filter(0, 0));
    Grid.onPick("finals", () => !Display.isProjecting(), filter);
  }

  return { wire };
})();
