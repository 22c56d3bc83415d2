// The program's two choices, and its file.
import "./style.css";
import { mount, onValue } from "../../dom";
import { savesOnClick } from "../../files";
import { send } from "../../session";
import markup from "./markup.html";

export function wireProgram(): void {
  mount(markup);
  onValue<percorsi.Form>("form", "change", (form) => send({ setForm: form }));
  onValue<percorsi.Notation>("notation", "change", (notation) => send({ setNotation: notation }));
  savesOnClick("save-listing", { stage: "listing" });
}
