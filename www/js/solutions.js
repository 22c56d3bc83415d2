/** The controls of the solutions box. */
const Solutions = {
  wire() {
    Page.get("reset").addEventListener("click", () => Page.refuse("solution-number", ""));
    document.addEventListener("percorsi:puzzle", () => Page.refuse("solution-number", ""));
    Page.onChoice("turn", (pages) => percorsi.turnSolutions(Number(pages)));
    Page.onSubmit("find-solution", () =>
      Page.attempt("solution-number", () => percorsi.findSolution(Page.field("solution-number").value)),
    );
  },
};
