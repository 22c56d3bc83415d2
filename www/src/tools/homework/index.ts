// Homework: the task that a pupil has open, and Consegna.
import "./style.css";
import { copy } from "../../clipboard";
import { buttons, closeDialogs, field, mount, onChoice, onClick, onValue } from "../../dom";
import { savesOnClick } from "../../files";
import { showDialog } from "../../focus";
import { send } from "../../session";
import { wireCompose } from "./compose";
import markup from "./markup.html";

const sign = (): boolean => send({ homework: { sign: field("pupil-name").value } });

const prepare = (): boolean => sign() && send({ homework: "prepareHandIn" });

async function copyHandIn(): Promise<void> {
  if (prepare()) send({ homework: { copied: await copy("hand-in-text", field("hand-in-text").value) } });
}

export function wireHomework(): void {
  mount(markup);
  wireCompose();
  onChoice("hand-in", () => {
    send({ drive: "pause" });
    sign();
    showDialog("hand-in-dialog", "pupil-name");
  });
  onValue("pupil-name", "input", sign);
  savesOnClick("save-hand-in", "handIn", prepare);
  onClick("copy-hand-in", copyHandIn);
  onClick("close-hand-in-dialog", closeDialogs);
  window.addEventListener("popstate", closeDialogs);
  buttons({ "close-task": { homework: "close" } });
}
