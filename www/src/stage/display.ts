// How the page looks: its theme, the size of its boards, and the projector mode.
import { all, byId, field, onValue, root } from "../dom";

const THEME_KEY = "percorsi.theme";
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

let theme = "auto";
let projecting = false;

function applyTheme(): void {
  field("theme").value = theme;
  root.dataset.theme = theme === "dark" || (theme === "auto" && darkSystem.matches) ? "dark" : "light";
}

/** Where storage is refused, a theme holds until the page is closed. */
function ifAllowed(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export const isProjecting = (): boolean => projecting;

export function project(on: boolean): void {
  if (on === projecting) return;
  projecting = on;
  root.toggleAttribute("data-projector", on);
  byId("run").focus();
  // Where full screen is refused, the mode still fills the window.
  if (on) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** Tells the style sheet how much room each board has. Container units would, but make every frame five times slower. */
function measureRooms(): void {
  const observer = new ResizeObserver((rooms) => {
    for (const { target, contentRect } of rooms) {
      const { style } = target as HTMLElement;
      style.setProperty("--inner-width", `${contentRect.width}px`);
      style.setProperty("--inner-height", `${contentRect.height}px`);
    }
  });
  for (const room of all(".frame, #pane-count")) observer.observe(room);

  // While the whole stack shows, the module need not measure it on each cycle to keep the level in view.
  const stack = byId("stack");
  const fit = new ResizeObserver(() => stack.toggleAttribute("data-fits", stack.scrollWidth <= stack.clientWidth));
  for (const part of all("#stack, #stack table")) fit.observe(part);
}

export function wireDisplay(): void {
  measureRooms();
  ifAllowed((storage) => {
    theme = ["light", "dark"].find((name) => name === storage.getItem(THEME_KEY)) ?? "auto";
  });
  applyTheme();
  darkSystem.addEventListener("change", applyTheme);
  onValue("theme", "change", (chosen) => {
    theme = chosen;
    applyTheme();
    ifAllowed((storage) => storage.setItem(THEME_KEY, theme));
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));
}
