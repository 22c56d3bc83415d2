// The program's two choices, its file, and the way to edit it.
import "./style.css";
import { all, mount, onValue } from "../../dom";
import { savesOnClick } from "../../files";
import { send, watch } from "../../session";
import markup from "./markup.html";

/** Two buttons lead to the laboratory. The promised id goes to one that can be pressed. */
export function wireEditProgram(): void {
  watch(
    ({ showsProgram }) => (showsProgram ? "program" : "card"),
    (shown) => {
      for (const button of all("[data-edit]")) {
        if (button.dataset.edit === shown) button.id = "edit-program";
        else button.removeAttribute("id");
      }
    },
  );
}

export function wireProgram(): void {
  mount(markup);
  onValue<percorsi.Form>("form", "change", (form) => send({ setForm: form }));
  onValue<percorsi.Notation>("notation", "change", (notation) => send({ setNotation: notation }));
  savesOnClick("save-listing", { stage: "listing" });
}
