// Printing what the session exports, in the place of the page.
import "./printing.css";
import { all, byId, root } from "./dom";

export function printExport(what: percorsi.Export): void {
  byId("printed").innerHTML = percorsi.exportPart(what, 0)?.text ?? "";
  root.toggleAttribute("data-printing", true);
  // A sandboxed frame ignores print() in silence, but then it does not announce it either.
  if (window.top !== window) {
    all(".class-page:not([hidden]) > .heading")[0]?.after(byId("framed-print"));
    byId("framed-print").hidden = false;
  }
  print();
}

export function wirePrinting(): void {
  window.addEventListener("beforeprint", () => byId("framed-print").toggleAttribute("hidden", true));
  // The mark stays until the page is next used, since some browsers lay out the paper after print() returns.
  const stop = (): boolean => root.toggleAttribute("data-printing", false);
  document.addEventListener("pointerdown", stop);
  // Ctrl+P prints the same again.
  document.addEventListener("keydown", ({ ctrlKey, metaKey }) => ctrlKey || metaKey || stop());
}
