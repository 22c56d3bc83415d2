// Correggi le consegne: files that are chosen, dropped or pasted, and the table of results.
import "./style.css";
import { buttons, field, mount, onChoice, onClick, onValue } from "../../dom";
import { openFile, savesOnClick, textOf } from "../../files";
import { send, status } from "../../session";
import markup from "./markup.html";

async function take(files: File[]): Promise<void> {
  if (files.length === 0 || !send({ marking: { expect: files.length } })) return;
  for (const file of files) send({ marking: { addFile: [file.name, await textOf(file)] } });
}

function addText(paste: string): boolean {
  const isAccepted = send({ marking: { paste } });
  if (isAccepted) field("pasted-hand-ins").value = "";
  return isAccepted;
}

/** While the hand-ins are on show, what is pasted anywhere is meant for them. */
function paste(event: ClipboardEvent): void {
  if (!status().marking || status().sharing || !event.clipboardData) return;
  const { files } = event.clipboardData;
  const text = event.clipboardData.getData("text");
  if (files.length > 0) take([...files]);
  if (files.length > 0 || addText(text)) event.preventDefault();
}

/** A browser would leave the page to show a file that is dropped on it. */
function wireDrops(): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") === true;
  document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 1 || status().marking) take(files);
    else if (files.length === 1) openFile(files[0]);
  };
  document.addEventListener("drop", drop, true);
}

export function wireMarking(): void {
  mount(markup);
  onClick("choose-hand-ins", () => field("hand-ins").click());
  onValue("hand-ins", "change", async () => {
    await take([...(field("hand-ins").files ?? [])]);
    field("hand-ins").value = "";
  });
  document.addEventListener("paste", paste);
  onClick("add-pasted", () => addText(field("pasted-hand-ins").value));
  wireDrops();
  onValue("marked-task", "change", (chooseTask) => send({ marking: { chooseTask } }));
  buttons({ "toggle-marking": { marking: "cancelOrResume" }, "clear-hand-ins": { marking: "clear" } });
  savesOnClick("save-results", "results");
  onChoice("inspect", (row) => send({ marking: { inspect: Number(row) } }) && window.scrollTo(0, 0));
}
