// A copy made by the browser's "Save page as" holds the page as it stood: drawn, translated, perhaps running.
import page from "../index.html";
import { root } from "./dom";

/** Puts back the markup that the page was written with, if this is such a copy. */
export function startFresh(): void {
  if (!root.hasAttribute("data-staged")) return;
  const written = new DOMParser().parseFromString(page, "text/html");
  for (const name of root.getAttributeNames()) root.removeAttribute(name);
  for (const { name, value } of written.documentElement.attributes) root.setAttribute(name, value);
  for (const selector of ["title", "#page", "#paper"]) {
    document.querySelector(selector)?.replaceWith(written.querySelector(selector) ?? "");
  }
}
