// Homework: the task that a pupil has open, who is working on it, and Consegna.
import "./style.css";
import { copy } from "../../clipboard";
import { buttons, byId, closeDialogs, field, mount, onChoice, onClick, onSubmit } from "../../dom";
import { savesOnClick } from "../../files";
import { focus, showDialog } from "../../focus";
import { send, watch } from "../../session";
import { wireCompose } from "./compose";
import markup from "./markup.html";

function askForPupil(isAsking: boolean): void {
  field("pupil-name").value = "";
  field("claim").checked = false;
  if (isAsking) focus("pupil-name");
}

function signIn(name: string): void {
  if (send({ homework: { signIn: [name, field("claim").checked] } })) focus("task-text");
}

function openHandIn(): void {
  send({ drive: "pause" });
  if (send({ homework: { handIn: true } })) showDialog("hand-in-dialog", "save-hand-in");
}

async function copyHandIn(): Promise<void> {
  send({ homework: { copied: await copy("hand-in-text", field("hand-in-text").value) } });
}

export function wireHomework(): void {
  mount(markup);
  wireCompose();
  watch((status) => status.asksForPupil, askForPupil);
  onSubmit("pupil-name", "sign-in", signIn);
  onChoice("hand-in", openHandIn);
  const dialog = byId<HTMLDialogElement>("hand-in-dialog");
  // The event comes a moment later, when the box may be open again.
  dialog.addEventListener("close", () => dialog.open || send({ homework: { handIn: false } }));
  savesOnClick("save-hand-in", "handIn");
  onClick("copy-hand-in", copyHandIn);
  onClick("close-hand-in-dialog", closeDialogs);
  window.addEventListener("popstate", closeDialogs);
  buttons({ "task-pupil": { homework: "signOut" }, "close-task": { homework: "close" } });
}
