// Crea un compito, and opening one.
import "./compose.css";
import { copy } from "../../clipboard";
import { byId, field, mount, onChoice, onClick, onValue } from "../../dom";
import { openFile, savesOnClick } from "../../files";
import { focus } from "../../focus";
import { send } from "../../session";
import markup from "./compose.html";

function readForm(): boolean {
  const form = {
    title: field("task-title").value,
    statement: field("task-statement").value,
    work: field("task-work").value as percorsi.TaskWork,
    hints: field("task-hints").checked,
  };
  return send({ homework: { fill: form } });
}

function create(): void {
  readForm();
  const isMade = send({ homework: { create: location.href.split("#")[0] } });
  if (isMade) focus("save-task");
  byId("pane-class").scrollTop = isMade ? byId("created-task").offsetTop : 0;
}

async function openChosen(): Promise<void> {
  const file = field("task-file").files?.[0];
  if (!file) return;
  const isAccepted = await openFile(file);
  field("task-file").value = "";
  if (!isAccepted) byId("pane-class").scrollTop = byId("open-task-error").offsetTop;
}

export function wireCompose(): void {
  mount(markup);
  onValue("task-form", "input", readForm);
  onClick("create-task", create);
  savesOnClick("save-task", "task");
  onClick("copy-task-link", async () =>
    send({ homework: { copied: await copy("task-link", field("task-link").value) } }),
  );
  onChoice("task", (open) => send({ homework: { open } }) && focus("task-text"));
  onClick("open-task", () => field("task-file").click());
  onValue("task-file", "change", openChosen);
}
