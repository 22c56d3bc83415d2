/** The controls that change the puzzle. */
const Editor = (() => {
  const SIDES = ["width", "height"];
  /** @type {Record<string, string>} What each field last showed of the puzzle. */
  const shown = {};

  /** Follows the puzzle. A field is rewritten only when its own part changes, so that refused text is not lost. */
  function refresh() {
    const { width, height, preset, moves } = percorsi.describe();
    for (const [id, value] of Object.entries({ width, height, moves })) {
      const typedHere = id === "moves" && document.activeElement === Page.get(id);
      if (shown[id] !== value && !typedHere) {
        Page.field(id).value = value;
        Page.refuse(id, "");
      }
      shown[id] = value;
    }
    Page.field("preset").value = preset;
    Page.refuse("brush", "");
  }

  /** @param {string} changed */
  function resize(changed) {
    const read = SIDES.map((id) => Page.attempt(id, () => percorsi.readSide(Page.field(id).value)));
    if (!read.every(Boolean)) return;
    Page.attempt(changed, () => percorsi.resize(Page.field("width").value, Page.field("height").value));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  function mark(x, y) {
    const role = Page.all("#brush :checked")[0].getAttribute("value") ?? "";
    Page.attempt("brush", () => percorsi.markCell(role, x, y));
  }

  function wire() {
    for (const id of SIDES) Page.get(id).addEventListener("change", () => resize(id));
    Page.get("preset").addEventListener("change", () => percorsi.setMoves(Page.field("preset").value));
    Page.get("moves").addEventListener("input", () =>
      Page.attempt("moves", () => percorsi.setMoves(Page.field("moves").value)),
    );
    Page.onClick("clear-path", percorsi.clearPath);
    Grid.onPick("matrix", () => Tools.current() === "puzzle", mark);
    Grid.onPick(
      "move-grid",
      () => true,
      (x, y) => Page.attempt("moves", () => percorsi.toggleMove(x, y)),
    );
    document.addEventListener("percorsi:puzzle", refresh);
    refresh();
  }

  return { wire };
})();
