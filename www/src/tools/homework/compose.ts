// Crea un compito, and opening one.
import "./compose.css";
import { copy } from "../../clipboard";
import { field, mount, onChoice, onClick, onValue } from "../../dom";
import { openFile, savesOnClick } from "../../files";
import { focus } from "../../focus";
import { send } from "../../session";
import { openClassHome } from "../open";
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
  if (send({ homework: { create: location.href.split("#")[0] } })) focus("save-task");
}

async function openChosen(): Promise<void> {
  const file = field("task-file").files?.[0];
  if (!file) return;
  await openFile(file);
  field("task-file").value = "";
}

export function wireCompose(): void {
  mount(markup);
  onValue("task-form", "input", readForm);
  onValue<percorsi.Language>("task-language", "change", (language) => send({ setNotation: language }));
  onClick("create-task", create);
  savesOnClick("save-task", "task");
  onClick("copy-task-link", async () =>
    send({ homework: { copied: await copy("task-link", field("task-link").value) } }),
  );
  onChoice("task", (open) => send({ homework: { open } }));
  onChoice("open-task", () => {
    // A file that is refused is told of there.
    openClassHome();
    field("task-file").click();
  });
  onValue("task-file", "change", openChosen);
}
