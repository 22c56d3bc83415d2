/** The keys that drive the page from across the room. */
const Keys = (() => {
  /** @type {EventTarget | null} A button or a tick box that has the focus only because it was clicked. */
  let clicked = null;

  const help = () => /** @type {HTMLDialogElement} */ (Page.get("keys-dialog")).showModal();
  /** @param {string} name */
  const toggle = (name) => Tools.open(Tools.current() === name ? "" : name);

  /** @type {Record<string, () => unknown>} */
  const ACTIONS = {
    " ": () => (Clock.isRunning() ? Clock.stop() : Controls.run()),
    arrowright: () => Controls.step(),
    pagedown: () => Controls.step(),
    arrowleft: () => Jumps.back(),
    pageup: () => Jumps.back(),
    "+": () => Controls.shiftPace(true),
    "=": () => Controls.shiftPace(true),
    "-": () => Controls.shiftPace(false),
    0: () => Controls.reset(),
    s: () => Jumps.to("next-solution"),
    a: () => Jumps.to("previous-solution"),
    v: () => Jumps.to("dead-end"),
    r: () => Jumps.to("leave-branch"),
    t: () => toggle("tree"),
    z: () => toggle("zeros"),
    g: () => toggle("play"),
    h: () => Tools.current() === "play" && Play.toggleCoach(),
    c: () => toggle("count"),
    m: () => toggle("strategy"),
    l: () => Links.ask(),
    d: () => Tools.open(""),
    p: () => Display.project(!Display.isProjecting()),
    escape: () => Display.project(false),
    "?": help,
  };
  /** Some presenters send these. They step only where there is nothing to scroll to. */
  const ON_PROJECTOR = /** @type {Record<string, string>} */ ({ arrowdown: "arrowright", arrowup: "arrowleft" });

  /**
   * Whether a key already means something where the focus is.
   * @param {Element} target
   * @param {string} key
   */
  function isTaken(target, key) {
    if (target.closest("dialog, textarea, select, input:not([type=range], [type=checkbox], [type=radio])")) return true;
    // A pupil who starts typing outside a box must not be thrown out of the laboratory.
    if (Tools.current() === "lab" && /^[a-z0-9=+-]$/.test(key)) return true;
    if (key.startsWith("arrow")) {
      const scrolls = target.matches("pre, #stack, #tree-box") && target.scrollWidth > target.clientWidth + 1;
      return scrolls || target.matches("[type=range], [type=radio]");
    }
    if (key === " " && target !== clicked && target.matches("input:not([type=range]), button:not(#run, #pause)"))
      return true;
    // Someone reading further down expects these to scroll.
    return /^( |page)/.test(key) && Page.get("stage").getBoundingClientRect().bottom < 0;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.key === "Tab") clicked = null;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = event.key.toLowerCase();
    const key = (Display.isProjecting() && ON_PROJECTOR[typed]) || typed;
    const target = event.target instanceof Element ? event.target : document.body;
    if (!Object.hasOwn(ACTIONS, key) || isTaken(target, key)) return;
    event.preventDefault();
    // Firefox presses a focused button when the space comes up, whatever became of it going down.
    if (key === " ") target.addEventListener("keyup", (up) => up.preventDefault(), { once: true });
    if (!event.repeat || /^(arrow|page)/.test(key)) ACTIONS[key]();
  }

  function wire() {
    document.addEventListener("keydown", press);
    document.addEventListener("pointerdown", ({ target }) => {
      clicked = target instanceof Element ? (target.closest("label")?.control ?? target.closest("button")) : null;
    });
    Page.onClick("show-keys", help);
  }

  return { wire };
})();
