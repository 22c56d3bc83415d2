// Crea un compito, and opening one.
import { copy } from "../../clipboard";
import { byId, field, onChoice, onClick, onValue } from "../../dom";
import { openFile, savesOnClick } from "../../files";
import { focus } from "../../focus";
import { send } from "../../session";

function readForm(): boolean {
  const [title, statement, work] = ["title", "statement", "work"].map((name) => field(`task-${name}`).value);
  return send({ tasks: { fill: { title, statement, work, hints: field("task-hints").checked } } });
}

function create(): void {
  readForm();
  const isMade = send({ tasks: { create: location.href.split("#")[0] } });
  if (isMade) focus("save-task");
  byId("pane-class").scrollTop = isMade ? byId("created-task").offsetTop : 0;
}

async function openChosen(): Promise<void> {
  await openFile(field("task-file").files?.[0]);
  field("task-file").value = "";
  if (byId("open-task-error").textContent) byId("pane-class").scrollTop = byId("open-task-error").offsetTop;
}

export function wireCompose(): void {
  onValue("task-form", "input", readForm);
  onClick("create-task", create);
  savesOnClick("save-task", "task");
  onClick("copy-task-link", async () => send({ tasks: { copied: await copy("task-link", field("task-link").value) } }));
  onChoice("task", (open) => send({ tasks: { open } }) && focus("task-text"));
  onClick("open-task", () => field("task-file").click());
  onValue("task-file", "change", openChosen);
}
