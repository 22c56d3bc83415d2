// In classe: the projector, the worksheet and the language.
import "./style.css";
import { byId, mount, onClick, onValue, root } from "../../dom";
import { send } from "../../session";
import { project } from "../../stage/room";
import markup from "./markup.html";

function printWorksheet(): void {
  if (!send("prepareWorksheet")) return;
  byId("worksheet").innerHTML = percorsi.exportPart("worksheet", 0)?.text ?? "";
  root.toggleAttribute("data-printing", true);
  // A sandboxed frame ignores print() in silence, but then it does not announce it either.
  byId("framed-print").hidden = window.top === window;
  print();
}

export function wireClass(): void {
  mount(markup);
  onClick("projector", () => send({ openTool: undefined }) && project(true));
  onClick("leave-projector", () => project(false));
  onValue<percorsi.Lang>("language", "change", (lang) => send({ setLang: lang }));
  onClick("print-worksheet", printWorksheet);
  window.addEventListener("beforeprint", () => byId("framed-print").toggleAttribute("hidden", true));
  // The mark stays until the page is next touched, since some browsers lay out the paper after print() returns.
  for (const event of ["pointerdown", "keydown"]) {
    document.addEventListener(event, () => root.toggleAttribute("data-printing", false));
  }
}
