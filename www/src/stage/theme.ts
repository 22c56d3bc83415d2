// The light and the dark theme.
import { onSetting, root, showSetting } from "../dom";

const THEME_KEY = "percorsi.theme";
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

let theme = "auto";

function applyTheme(): void {
  showSetting("theme", theme);
  root.dataset.theme = theme === "dark" || (theme === "auto" && darkSystem.matches) ? "dark" : "light";
}

/** Where storage is refused, a theme holds until the page is closed. */
function ifAllowed(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export function wireTheme(): void {
  ifAllowed((storage) => {
    theme = ["light", "dark"].find((name) => name === storage.getItem(THEME_KEY)) ?? "auto";
  });
  applyTheme();
  darkSystem.addEventListener("change", applyTheme);
  onSetting("theme", (chosen) => {
    theme = chosen;
    applyTheme();
    ifAllowed((storage) => storage.setItem(THEME_KEY, theme));
  });
}
