/** How the page looks: its theme, the size of its boards, and the projector mode. */
const Display = (() => {
  const root = document.documentElement;
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");

  function applyTheme() {
    const choice = Page.field("theme").value;
    root.dataset.theme = choice === "dark" || (choice === "auto" && darkSystem.matches) ? "dark" : "light";
  }

  function chooseTheme() {
    applyTheme();
    Page.remember("theme", Page.field("theme").value);
  }

  function recallTheme() {
    const saved = Page.recall("theme");
    if (saved === "light" || saved === "dark") Page.field("theme").value = saved;
    applyTheme();
  }

  const isProjecting = () => root.hasAttribute("data-projector");

  /** @param {boolean} on */
  function project(on) {
    if (on === isProjecting()) return;
    root.toggleAttribute("data-projector", on);
    if (on && Tools.current() === "lesson") Tools.open("");
    Page.get("run").focus();
    // Where full screen is refused, the mode still fills the window.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  /** Tells the style sheet how much room each board has. Container units would, but make every frame five times slower. */
  function measureRooms() {
    const observer = new ResizeObserver((rooms) => {
      for (const { target, contentRect } of rooms) {
        const { style } = /** @type {HTMLElement} */ (target);
        style.setProperty("--inner-width", `${contentRect.width}px`);
        style.setProperty("--inner-height", `${contentRect.height}px`);
      }
    });
    for (const room of Page.all(".frame, #pane-count")) observer.observe(room);

    // While the whole stack shows, the module need not measure it on each cycle to keep the level in view.
    const stack = Page.get("stack");
    const fit = new ResizeObserver(() => stack.toggleAttribute("data-fits", stack.scrollWidth <= stack.clientWidth));
    for (const part of Page.all("#stack, #stack table")) fit.observe(part);
  }

  function wire() {
    measureRooms();
    recallTheme();
    darkSystem.addEventListener("change", applyTheme);
    Page.get("theme").addEventListener("change", chooseTheme);
    Page.onClick("projector", () => project(true));
    Page.onClick("leave-projector", () => project(false));
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));
  }

  return { isProjecting, project, wire };
})();
