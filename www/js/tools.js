/** Moving between the first screen and the additions. */
const Tools = (() => {
  let last = "examples";

  /** @returns {string} The open tool's name, or "". */
  const current = () => Page.get("page").dataset.open ?? "";

  const isNarrow = () => matchMedia("(width < 980px)").matches;

  /** @param {string} name */
  function open(name) {
    // In these two the panels show something other than the search, so a run does not carry across their doors.
    if (name !== current() && [name, current()].some((tool) => tool === "lab" || tool === "play")) Clock.stop();
    percorsi.openTool(name);
    last = name || last;
    document.dispatchEvent(new Event("percorsi:tool"));
    Page.get(name === "play" ? "matrix" : name ? `tab-${name}` : "more").focus({ preventScroll: true });
    // In one column the tools lie under the matrix, which some of them need in view.
    const first = ["play", "puzzle", "zeros"].includes(name) ? "matrix-panel" : "tools";
    Page.get(name && isNarrow() ? first : "demo").scrollIntoView();
  }

  function wire() {
    Page.onChoice("tool", open);
    Page.onChoice("link", () => isNarrow() && Page.get("demo").scrollIntoView());
    Page.onClick("more", () => open(current() ? "" : last));
  }

  return { current, open, wire };
})();
