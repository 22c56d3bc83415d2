/** Moving between the first screen and the additions. */
const Tools = (() => {
  let last = "examples";

  /** @returns {string} The open tool's name, or "". */
  const current = () => Page.get("page").dataset.open ?? "";

  /** @param {string} name */
  function open(name) {
    // The controls drive another program in the laboratory, so a run does not carry across its door.
    if ((name === "lab") !== (current() === "lab")) Clock.stop();
    percorsi.openTool(name);
    last = name || last;
    document.dispatchEvent(new Event("percorsi:tool"));
    Page.get(name ? `tab-${name}` : "more").focus({ preventScroll: true });
    Page.get(name && matchMedia("(width < 980px)").matches ? "tools" : "demo").scrollIntoView();
  }

  function wire() {
    Page.onChoice("tool", open);
    Page.onClick("more", () => open(current() ? "" : last));
  }

  return { current, open, wire };
})();
