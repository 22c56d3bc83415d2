// Stampa una verifica.
import "./style.css";
import { byId, field, mount, onClick, root } from "../../dom";
import { send } from "../../session";
import markup from "./markup.html";

function printPaper(): void {
  const rows = field("paper-rows").value;
  const seed = field("paper-seed").value;
  const isShort = field("paper-short").checked;
  if (!send({ paper: { rows, seed, isShort } })) return;
  byId("test-paper").innerHTML = percorsi.exportPart("paper", 0)?.text ?? "";
  root.toggleAttribute("data-printing", true);
  // A sandboxed frame ignores print() in silence, but then it does not announce it either.
  byId("framed-print").hidden = window.top === window;
  print();
}

export function wirePaper(): void {
  mount(markup);
  // A pupil who opens the same page must not find the teacher's test there.
  field("paper-seed").value = String(1000 + Math.floor(Math.random() * 9000));
  onClick("print-paper", printPaper);
  window.addEventListener("beforeprint", () => byId("framed-print").toggleAttribute("hidden", true));
  // The mark stays until the page is next touched, since some browsers lay out the paper after print() returns.
  for (const event of ["pointerdown", "keydown"]) {
    document.addEventListener(event, () => root.toggleAttribute("data-printing", false));
  }
}
