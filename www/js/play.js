/** The controls of the game played by hand. */
const Play = (() => {
  /** @param {() => void} change */
  function turn(change) {
    change();
    // The cursor stays on a taken cell, since picking it again goes back there.
    if (!document.querySelector("#matrix .blocked")) pointAtPiece();
    Page.speak();
  }

  function pointAtPiece() {
    if (Tools.current() === "play") Grid.point("matrix", ...Grid.place(document.querySelector("#matrix .head")));
  }

  /** @param {number} level */
  const backTo = (level) => turn(() => percorsi.playBackTo(level));
  const takeBack = () => backTo(percorsi.state().level - 1);
  const redo = () => backTo(percorsi.state().level + 1);

  /** Leaves the game for the search, which starts from the game's position. */
  function handOver() {
    percorsi.handOver();
    Tools.open("");
    Page.get("run").focus();
  }

  /** @param {boolean} on */
  function coach(on) {
    Page.field("coach").checked = on;
    percorsi.setCoach(on);
  }

  function wire() {
    Grid.onPick(
      "matrix",
      () => Tools.current() === "play",
      (x, y) => turn(() => percorsi.playCell(x, y)),
    );
    Page.get("matrix").addEventListener("focus", pointAtPiece);
    document.addEventListener("percorsi:puzzle", pointAtPiece);
    Page.onClick("take-back", takeBack);
    Page.onClick("hand-over", Controls.run);
    Page.onChoice("back-to", (level) => backTo(Number(level)));
    // After a click, the arrows and Enter go on playing. So they do if the button that was pressed goes away.
    Page.get("pane-play").addEventListener("click", ({ detail, target }) => {
      const pressed = target instanceof HTMLButtonElement || target instanceof HTMLInputElement ? target : null;
      if (pressed && (detail > 0 || pressed.id === "coach-undo") && Tools.current() === "play") {
        Page.get("matrix").focus({ preventScroll: true });
      }
    });
    Page.get("coach").addEventListener("change", () => coach(Page.field("coach").checked));
  }

  return { takeBack, redo, backTo, handOver, toggleCoach: () => coach(!Page.field("coach").checked), wire };
})();
